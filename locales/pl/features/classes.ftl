### A class's results.

shelf-results = Wyniki twoich uczniów
class-title = Wyniki klasy
class-pupils =
    { $count ->
        [one] { $count } osoba
        [few] { $count } osoby
       *[many] { $count } osób
    }
class-filed =
    { $filed ->
       *[new] Dodano wynik: { $name }.
        [improved] Dodano kolejny wynik: { $name }.
        [renamed] Ten wynik był zapisany pod innym imieniem. Teraz jest pod imieniem: { $name }.
        [known] Ten wynik już tu jest: { $name }.
    }
class-not-kept = Nie zapisano wyniku: { $name }. Przeglądarka jest pełna albo nie pozwala zapisywać. Zachowaj link.
class-empty = Na tym urządzeniu nie ma wyników tego zestawu. Aby dodać wynik, otwórz link od kogoś z klasy.
own-result = To twój wynik: { $name }. Wyślij go nauczycielce lub nauczycielowi.
own-result-teacher = Uczę tę klasę. Dodaj do dziennika
class-found = Za 1. razem
class-found-on-retry = Odgadnięte za kolejnym razem
class-score = { $found }/{ $count }
class-key = ✓ odgadnięte bez błędu · 1, 2, 3: odgadnięte z tyloma błędami · ↻ odgadnięte za kolejnym razem · ✗ nieodgadnięte · ★ jedno z najtrudniejszych słów
class-lesson-key = W ćwiczeniach i testach liczba mówi, ile było podpowiedzi, a mały tekst to odpowiedź wpisana przez dziecko. Kreska oznacza, że tego słowa jeszcze nie było.
class-activity =
    { $test ->
        [true] Test
       *[false] Ćwiczenie
    }
class-hard = (jedno z najtrudniejszych słów)
class-hardest = Najtrudniejsze słowa
class-none-hard = Wszyscy odgadli wszystkie słowa.
class-missed-by =
    { $missed ->
        [one] nie odgadła { $missed } osoba
        [few] nie odgadły { $missed } osoby
       *[many] nie odgadło { $missed } osób
    } na { $count }
class-make-set = Zrób zestaw z tych słów
class-hardest-title = { $title }: najtrudniejsze słowa
class-numbered = Dopóki zestawu nie ma na tym urządzeniu, zamiast słów widać numery. Aby zobaczyć słowa, otwórz tu link do zestawu.
class-self-reported = Uczniowie sami wysyłają te wyniki i nie możemy ich sprawdzić. Wyniki zostają na tym urządzeniu.
class-download-note = Liczby w pliku mówią, ile było błędów w Wisielcu albo podpowiedzi w ćwiczeniu.
class-download = Pobierz jako arkusz
class-download-doubtful = Ta przeglądarka może nie pozwalać na pobieranie plików. Zamiast tego możesz skopiować tekst.
class-csv-retried = za kolejnym razem
class-csv-missed = nieodgadnięte
class-remove-all = Usuń wszystkie te wyniki
class-removed =
    { $count ->
        [one] Usunięto wynik: { $name }.
        [few] Usunięto { $count } wyniki.
       *[many] Usunięto { $count } wyników.
    }
