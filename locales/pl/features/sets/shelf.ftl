### The shelf of word sets, and a class's results.

shelf-intro = Wisielec z twoimi słowami, w europejskich alfabetach. Zestaw wysyłasz jednym linkiem, a wyniki wracają drugim.
shelf-new = Nowy zestaw
shelf-yours = Twoje zestawy
shelf-starters = Dla najmłodszych
shelf-results = Oddane wyniki
shelf-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
shelf-linked = Z linku
shelf-retrying = Trwa poprawka
shelf-faulty = Zawiera błędy
shelf-under-way = Słowo { $place } z { $count }
shelf-finished = Odgadnięte: { $found } z { $count }
shelf-play =
    { $resumes ->
        [true] Wznów
       *[false] Graj
    }
shelf-edit = Edytuj
shelf-copy = Zrób kopię
shelf-copy-title = { $title } (kopia)
shelf-delete = Usuń
shelf-deleted = Usunięto zestaw „{ $title }”.
undo-delete = Cofnij
shelf-link = Link do zestawu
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
class-empty = Na tym urządzeniu nie ma wyników tego zestawu. Aby dodać wynik, otwórz link od kogoś z klasy.
class-name = Imię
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
class-remove = Usuń
class-remove-name = Usuń wynik: { $name }
class-remove-all = Usuń wszystkie te wyniki
class-removed =
    { $count ->
        [one] Usunięto wynik: { $name }.
        [few] Usunięto { $count } wyniki.
       *[many] Usunięto { $count } wyników.
    }
