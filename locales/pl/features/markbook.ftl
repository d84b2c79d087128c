### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Dziennik
book-open = Otwórz dziennik
book-class = Klasa
book-all-classes = Wszystkie klasy
book-unnamed =
    { $first ->
        [true] Moi uczniowie
       *[false] Nowa klasa
    }
book-add-class = Dodaj klasę
book-edit = Nazwa klasy i lista uczniów
book-class-name = Nazwa klasy
book-roster = Lista uczniów, jedno imię w wierszu
book-roster-too-long = Limit osób w klasie: { $most }. Dalsze imiona są pomijane.
book-term = Pierwszy zestaw w tym półroczu
book-save = Zapisz
book-remove-class = Usuń klasę i jej wyniki
book-class-removed = Usunięto klasę „{ $name }”.

book-paste = Wklej linki od uczniów
book-paste-note = Cały czat albo kolumna z formularza
book-paste-too-long = Ten tekst jest za długi. Wklej go w mniejszych częściach.
book-no-links = W tym tekście nie ma linków od uczniów.
book-taken = Nowe: { $new } · Zaktualizowane: { $updated } · Już były: { $known } · Nieczytelne: { $unreadable }
book-unreadable =
    { $count ->
        [1] Link w wierszu { $lines } jest ucięty lub zmieniony. Poproś o niego jeszcze raz.
       *[other] Linki w wierszach { $lines } są ucięte lub zmienione. Poproś o nie jeszcze raz.
    }
book-not-kept = Nie zapisano tych wyników. Przeglądarka jest pełna albo nie pozwala zapisywać. Zachowaj linki.

book-empty = Nie ma jeszcze wyników. Kto skończy zestaw, dostaje link do wysłania tobie. Wklej te linki powyżej albo otwórz je na tym urządzeniu.
book-key = Każdy wynik to liczba słów poprawnych za pierwszym razem. Wybierz imię, aby zobaczyć błędy tej osoby.
book-missing = „{ $set }” – jeszcze nie oddali ({ $count }):
book-none-missing = Wszyscy oddali zestaw „{ $set }”.
book-not-on-roster = spoza listy
book-attempts =
    { $count ->
        [one] { $count } próba
        [few] { $count } próby
       *[many] { $count } prób
    }
book-unfinished = nieukończone
book-same-pupil = Czy „{ $one }” i „{ $other }” to ta sama osoba?
book-merge = Ta sama osoba
book-keep-apart = Dwie osoby
book-merged = „{ $one }” liczy się teraz jako „{ $other }”.
book-csv-right = { $set }: dobrze za 1. razem
book-csv-asked = { $set }: zadane słowa
book-csv-missed = { $set }: błędy

book-no-results = W tym półroczu nic nie oddano.
book-hinted = Odgadnięte z podpowiedzią
book-handed-in = Wysłano jako „{ $name }”. Dodano: { $date }.
book-move = Przenieś do…
book-other-class = Klasa: { $name }
book-moved = Przeniesiono wynik. Teraz jest tu: { $name }.
