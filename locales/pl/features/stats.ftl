### Statistics, export and import.

stats-empty = Ukończ rundę, a zobaczysz tu swoje wyniki.
stats-learning = Nauka
stats-study-days = Dni
stats-answers = Odpowiedzi
stats-tests = Testy
stats-known = Ile już znasz
stats-words = Słowa
stats-played = Gry
stats-best-streak = Rekord serii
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
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
stats-guesses =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }
stats-more-guesses = Ponad { $count }
stats-countries = Kraje
stats-daily = Gry dnia
stats-sets = Zestawy słów
stats-challenges = Pojedynki
remind-safari = Safari usuwa twoje postępy, jeśli nie wejdziesz tu przez siedem dni. Nie przeniosą się też, gdy dodasz { -parlour } do ekranu początkowego. Z kopią zapasową ich nie stracisz.
remind-home-screen = Masz już postępy w Safari? Pobierz tam kopię zapasową, a potem wczytaj ją tutaj.
remind-backup =
    { $rounds ->
        [one] Twoja { $rounds } runda jest zapisana
        [few] Twoje { $rounds } rundy są zapisane
       *[many] Twoich { $rounds } rund jest zapisanych
    } tylko w tej przeglądarce. Pobrać kopię zapasową?
remind-backup-of-work = Twoje postępy są zapisane tylko w tej przeglądarce. Pobrać kopię zapasową?
not-now = Nie teraz
transfer-title = Kopia zapasowa postępów
transfer-why = Twoje postępy są zapisane tylko w tej przeglądarce, a ona może je kiedyś usunąć. Pobierz kopię zapasową, aby ich nie stracić lub przenieść je na inne urządzenie. Gdy wczytasz kopię, dodamy ją do tego, co już tu masz.
export = Pobierz kopię
downloaded = Poszukaj pliku { $file } w pobranych. Jeśli go tam nie ma, udostępnij lub skopiuj jego tekst.
download-doubtful = Ta przeglądarka może nie pozwalać na pobieranie plików. Udostępnij lub skopiuj tekst i zachowaj go w bezpiecznym miejscu.
import = Wczytaj kopię
imported-none = Masz już wszystko, co jest w tej kopii.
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
        [one] { $count } runda miała
        [few] { $count } rundy miały
       *[many] { $count } rund miało
    } różne wyniki na twoich dwóch urządzeniach. Zostaje wcześniejszy wynik, chyba że to była gra po terminie.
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
imported-classes =
    { $count ->
        [one] Dodano { $count } klasę.
        [few] Dodano { $count } klasy.
       *[many] Dodano { $count } klas.
    }
imported-friends =
    Dodano { $count ->
        [one] { $count } wynik
        [few] { $count } wyniki
       *[many] { $count } wyników
    } dnia od znajomych.
imported-duels =
    { $count ->
        [one] Dodano { $count } pojedynek.
        [few] Dodano { $count } pojedynki.
       *[many] Dodano { $count } pojedynków.
    }
imported-matches =
    { $count ->
        [one] Dodano { $count } mecz z „Zagrajcie razem”.
        [few] Dodano { $count } mecze z „Zagrajcie razem”.
       *[many] Dodano { $count } meczów z „Zagrajcie razem”.
    }
imported-match-stays =
    { $count ->
        [one] Masz niedokończony mecz w „Zagrajcie razem”. Ten mecz zostaje, a mecz z kopii pominięto.
        [few] Masz { $count } niedokończone mecze w „Zagrajcie razem”. Te mecze zostają, a mecze z kopii pominięto.
       *[many] Masz { $count } niedokończonych meczów w „Zagrajcie razem”. Te mecze zostają, a mecze z kopii pominięto.
    }
imported-names = Dodano imiona graczy.
imported-answers =
    { $count ->
        [1] Dodano { $count } odpowiedź z twoich lekcji.
       *[other] Dodano { $count } odpowiedzi z twoich lekcji.
    }
imported-tests =
    { $count ->
        [one] Dodano { $count } wynik testu.
        [few] Dodano { $count } wyniki testów.
       *[many] Dodano { $count } wyników testów.
    }
imported-lessons = Do lekcji i testów wrócisz w tym samym miejscu.
imported-settings = Dodano twoje ustawienia. Te, które były już tu wybrane, się nie zmieniły.
imported-not-kept = Przeglądarka jest pełna albo nie pozwala zapisywać. Część postępów zniknie, gdy zamkniesz stronę, więc zachowaj kopię zapasową.
paste-summary = Wklej kopię jako tekst
paste-field = Tekst twojej kopii zapasowej
paste-import = Wczytaj ten tekst
imported-memory = Dodano to, co pamięta Jasnowidz.
file-unopened = Nie udało się otworzyć tego pliku.
file-too-large = Ten plik jest za duży. Może mieć najwyżej 50 MB.
file-empty = Ten plik jest pusty.
file-not-ours = Ten plik nie jest kopią zapasową z { -parlour }.
file-cut-off = Brakuje końca tego pliku.
file-newer = Ten plik działa w nowszej wersji { -parlour }. Odśwież stronę i spróbuj jeszcze raz.
file-damaged-at-line = Ten plik jest uszkodzony w linijce { $line }.
file-damaged-round = Ten plik jest uszkodzony: nie da się odczytać rundy nr { $round }.
file-damaged = Ten plik jest uszkodzony: brakuje jego części albo nie da się jej odczytać.
file-no-room = W tej przeglądarce nie ma miejsca na tę kopię.
nothing-changed = Niczego nie zmieniono.
damaged-title = Uszkodzone postępy
damaged-explained = Nie udało się odczytać części twoich postępów, więc zachowaliśmy ją osobno. Reszta działa jak zwykle.
damaged-download = Pobierz uszkodzoną część
damaged-delete = Usuń ją
damaged-deleted = Usunięto uszkodzoną część.
