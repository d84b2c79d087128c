### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = { -parlour } nie działa w tej przeglądarce
unsupported = Brakuje funkcji WebAssembly albo jest ona wyłączona. Włącz ją lub użyj nowej przeglądarki Firefox, Chrome albo Safari.
too-old-title = Ta przeglądarka jest za stara dla { -parlour }
too-old = Zaktualizuj ją albo użyj innej. Potrzebujesz co najmniej Safari 16, Chrome 105 lub Firefox 115.
failed-title = { -parlour } się nie wczytał
failed = Sprawdź, czy masz internet, i odśwież stronę.
stalled-title = { -parlour } długo się wczytuje
stalled = Włączy się, gdy będzie gotowy. Poczekaj albo sprawdź, czy masz internet, i odśwież stronę.
crashed-title = Coś poszło nie tak
crashed = { -parlour } przestał działać. To nie twoja wina. Odśwież stronę, aby grać dalej.
update-ready = Jest nowa wersja.
update-now = Aktualizuj
update-later = Później
