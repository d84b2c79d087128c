### A class's results.

shelf-results = Oddane wyniki
class-title = Wyniki klasy
class-pupils =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
class-filed =
    { $filed ->
       *[new] Dodano wynik: { $name }.
        [improved] Dodano poprawkę: { $name }.
        [known] Ten wynik już tu jest: { $name }.
    }
class-not-kept = Nie zapisano: { $name }. Pamięć jest zablokowana lub pełna. Zachowaj link.
class-empty = Na tym urządzeniu nie ma wyników tego zestawu. Aby dodać wynik, otwórz link od kogoś z klasy.
class-found = Za 1. razem
class-found-on-retry = Odgadnięte w poprawce
class-score = { $found }/{ $count }
class-key = ✓ odgadnięte bez pudła · liczba: odgadnięte z tyloma pudłami · ↻ odgadnięte w poprawce · ✗ nieodgadnięte · ★ jedno z najtrudniejszych
class-hard = (jedno z najtrudniejszych)
class-hardest = Najtrudniejsze słowa
class-none-hard = Wszyscy odgadli wszystkie słowa.
class-missed-by = nieodgadnięte: { $missed } na { $count }
class-make-set = Zrób z nich zestaw
class-hardest-title = { $title }: najtrudniejsze słowa
class-numbered = Ten zestaw jest za długi, by jego słowa zmieściły się w linku z wynikami. Otwórz tu raz link do zestawu, a się pojawią.
class-self-reported = Wyniki przesyłają sami grający i nic ich nie sprawdza. Zostają na tym urządzeniu.
class-download-note = Liczby w pliku oznaczają pudła.
class-download = Pobierz jako CSV
class-download-doubtful = Ta przeglądarka może blokować pobieranie. Możesz też skopiować tekst.
class-csv-retried = poprawka
class-csv-missed = nieodgadnięte
class-remove-all = Usuń wszystkie te wyniki
class-removed =
    { $count ->
        [one] Usunięto wynik: { $name }.
        [few] Usunięto { $count } wyniki.
       *[many] Usunięto { $count } wyników.
    }
