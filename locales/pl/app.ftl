### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Cześć! Rozgość się i wybierz grę.
menu-invitation =
    { $game ->
       *[hangman] Odgadnij kraj, litera po literze.
        [high-low] Zgadnij moją liczbę, póki masz szanse.
        [rps] Zmierz się z losem, oszustem lub telepatą.
    }
notice-not-kept = Postępy się nie zapisują: pamięć jest zablokowana lub pełna.
notice-export = Eksportuj je
notice-import-unfinished = Import nie został dokończony. Zaimportuj plik jeszcze raz.
notice-damaged = Część zapisanych danych była uszkodzona i została odłożona na bok.
notice-download = Pobierz je
notice-newer = Są tu dane z nowszej wersji { -parlour }. Pozostają nietknięte: odśwież stronę, by pobrać tę wersję.
