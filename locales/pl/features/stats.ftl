### Statistics, export and import.

stats-empty = Ukończ rundę, a pojawi się tutaj.
stats-played = Rozegrane
stats-best-streak = Najwięcej z rzędu
stats-best-score = Najlepszy wynik
stats-total-score = Suma punktów
stats-outcome =
    { $outcome ->
       *[won] Wygrane
        [lost] Przegrane
        [tied] Remisy
    }
stats-misses =
    { $count ->
        [one] { $count } pudło
        [few] { $count } pudła
       *[many] { $count } pudeł
    }
stats-guesses =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }
stats-more-guesses = Ponad { $count }
stats-countries = Kraje
stats-sets = Własne słowa
stats-challenges = Wyzwania
transfer-title = Zachowaj postępy
transfer-why = Twoje postępy są tylko w tej przeglądarce, a ona może je usunąć. Eksportuj kopię co jakiś czas lub gdy zmieniasz urządzenie. Import dodaje dane do tych, które już tu są.
export = Eksportuj
downloaded = Poszukaj pliku { $file } w pobranych. Jeśli go tam nie ma, udostępnij lub skopiuj jego tekst.
download-doubtful = Pliki mogą tu być blokowane. Udostępnij lub skopiuj tekst i zachowaj go w bezpiecznym miejscu.
import = Importuj
imported-none = W pliku nie ma nic nowego.
imported-rounds =
    { $count ->
        [one] Dodano { $count } ukończoną rundę.
        [few] Dodano { $count } ukończone rundy.
       *[many] Dodano { $count } ukończonych rund.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Dodano { $count } rundę do dokończenia.
        [few] Dodano { $count } rundy do dokończenia.
       *[many] Dodano { $count } rund do dokończenia.
    }
imported-disputed =
    { $count ->
        [one] { $count } runda skończyła się
        [few] { $count } rundy skończyły się
       *[many] { $count } rund skończyło się
    } inaczej na każdym z urządzeń: liczy się wcześniejszy wynik, chyba że padł po czasie.
imported-place = Dodano twoje postępy w zestawie słów.
imported-sets =
    { $count ->
        [one] Dodano { $count } zestaw słów.
        [few] Dodano { $count } zestawy słów.
       *[many] Dodano { $count } zestawów słów.
    }
imported-results =
    { $count ->
        [one] Dodano { $count } wynik z klasy.
        [few] Dodano { $count } wyniki z klasy.
       *[many] Dodano { $count } wyników z klasy.
    }
imported-friends = Dodane wyniki dnia od znajomych: { $count }.
imported-matches = Dodane mecze dwóch osób lub drużyn: { $count }.
imported-match-stays = Mecze dwóch osób lub drużyn, które już tu trwają: { $count }. Zostają, a te z pliku pominięto.
imported-names = Przyjęto imiona z pliku.
imported-answers =
    { $count ->
        [1] Dodano { $count } odpowiedź z twoich lekcji.
       *[other] Dodano { $count } odpowiedzi z twoich lekcji.
    }
imported-settings = Przeniesiono ustawienia, które nie były tu jeszcze wybrane.
imported-not-kept = Pamięć jest zablokowana lub pełna, więc część danych zniknie po zamknięciu strony. Zachowaj plik.
paste-summary = Wklej tekst eksportu
paste-field = Tekst eksportu
paste-import = Importuj ten tekst
imported-memory = Dodano to, co pamięta Telepata.
file-unopened = Nie udało się otworzyć tego pliku.
file-too-large = Ten plik jest za duży: limit to 50 MB.
file-empty = Ten plik jest pusty.
file-not-ours = Ten plik nie jest eksportem z { -parlour }.
file-cut-off = Ten plik jest ucięty.
file-newer = Ten plik pochodzi z nowszej wersji { -parlour }. Odśwież stronę, by ją pobrać, i spróbuj ponownie.
file-damaged-at-line = Ten plik jest uszkodzony w wierszu { $line }.
file-damaged-round = Ten plik jest uszkodzony: nie da się odczytać rundy nr { $round }.
file-damaged = Ten plik jest uszkodzony: brakuje jego części albo nie da się jej odczytać.
file-no-room = W pamięci tej przeglądarki nie ma miejsca na ten plik.
nothing-changed = Niczego nie zmieniono.
damaged-title = Uszkodzone dane
damaged-explained = Części zapisanych danych nie dało się odczytać, więc odłożono je na bok. Cała reszta działa jak dotąd.
damaged-download = Pobierz uszkodzone dane
damaged-delete = Usuń je
damaged-deleted = Uszkodzone dane usunięto.
remind-safari = Safari usuwa postępy po siedmiu dniach bez odwiedzin, a aplikacja dodana do ekranu początkowego jest na starcie pusta. Wyeksportuj postępy, by ich nie stracić.
remind-home-screen = Ta aplikacja jest na starcie pusta. Jeśli masz postępy w Safari, wyeksportuj je tam i zaimportuj tutaj.
remind-backup =
    { $rounds ->
        [one] Twoja { $rounds } runda jest
        [few] Twoje { $rounds } rundy są
       *[many] Twoich { $rounds } rund jest
    } tylko w tej przeglądarce. Zachować kopię?
remind-backup-of-work = Cała twoja praca jest tylko w tej przeglądarce. Zachować kopię?
not-now = Nie teraz
