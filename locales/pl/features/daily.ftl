### The page of a day's three.

daily-edition = Numer { $number }.
daily-to-go = Te same trzy gry dla wszystkich. Ukończ je, z wygraną lub bez, by przedłużyć serię dni.
daily-finished = Te same trzy gry dla wszystkich.
daily-still-counts = Ukończ je dziś, a jeszcze wliczą się do serii dni.
daily-early = To jutrzejsze gry, ale u osoby, od której masz link, już jest jutro. Liczą się do serii dni.
daily-late = Ten dzień już minął. Możesz zagrać, ale nie wliczy się to do serii dni.
daily-friends-waiting = Masz z kim porównać wynik: { $names }. Najpierw ukończ swoją trójkę.
daily-card =
    { $game ->
       *[hangman] Kraj
        [high-low] Liczba
        [rps] Telepata
    }
daily-invitation =
    { $game ->
       *[hangman] Jeden kraj, pięć szans.
        [high-low] Od 0 do 100, siedem szans.
        [rps] 20 ruchów, bez zerkania.
    }
daily-under-way = Gra trwa. Graj dalej.
daily-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
daily-keys = Ten klawisz tu nie działa. Naciśnij: 1 – kraj, 2 – liczba, 3 – Telepata.
daily-rescue = Masz zaczętą wczorajszą trójkę. Ukończ ją dziś, a jeszcze wliczy się do serii dni.
daily-finish-yesterday =
    { $game ->
       *[hangman] Dokończ wczorajszy kraj
        [high-low] Dokończ wczorajszą liczbę
        [rps] Dokończ wczorajszy mecz
    }
daily-streak = Dni z rzędu
daily-best-streak = Najwięcej dni z rzędu
daily-next-soon = Nowa trójka za { $minutes } min
daily-closed-title = Poczekaj
daily-closed = Numer { $edition } będzie dostępny { $date }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [one] Odgadnięty, { $misses } pudło, z pomocą.
                [few] Odgadnięty, { $misses } pudła, z pomocą.
               *[many] Odgadnięty, { $misses } pudeł, z pomocą.
            }
       *[false]
            { $misses ->
                [one] Odgadnięty, { $misses } pudło.
                [few] Odgadnięty, { $misses } pudła.
               *[many] Odgadnięty, { $misses } pudeł.
            }
    }
daily-found-number =
    { $helped ->
        [true] Odgadnięta w { $guesses }. próbie, z pomocą.
       *[false] Odgadnięta w { $guesses }. próbie.
    }
daily-not-found =
    { $helped ->
        [true] Nie udało się mimo pomocy.
       *[false] Nie udało się.
    }
daily-match =
    { $outcome ->
        [won] Wygrana { $won }:{ $lost }.
        [lost] Przegrana { $won }:{ $lost }.
       *[tied] Remis { $won }:{ $lost }.
    }
daily-gave-up = Rezygnacja.
daily-score = { $score } na { $best }
daily-name = Twoje imię w linku (jeśli chcesz)
daily-scoring-title = Jak liczymy punkty
daily-symbols = Symbole niczego nie zdradzają. Kwadrat to kilka trafionych liter z rzędu albo cztery ruchy z twoją przewagą.
daily-share-title = { -parlour }: trójka dnia nr { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Wynik: { $score } na { $best }.
daily-share-streak =
    { $days ->
        [1] { $days } dzień z rzędu.
       *[other] { $days } dni z rzędu.
    }
daily-share-late = Zagrane po czasie.
you-and-friends = Ty i znajomi
friend-numbered = Osoba { $number }
daily-score-column = Wynik
daily-late-mark = po czasie
daily-not-shared = Jeszcze nie udostępniono.
calendar = Kalendarz
calendar-month = Miesiąc
calendar-year = Rok
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-day = { $date }, numer { $edition }: { $result }
calendar-unplayed = bez gry
calendar-late =
    { $points ->
        [one] { $points } punkt, po czasie
        [few] { $points } punkty, po czasie
       *[many] { $points } punktów, po czasie
    }
calendar-key-finished = Na czas
calendar-key-late = Po czasie
calendar-key-begun = Zaczęte
daily-title =
    { $game ->
       *[hangman] Kraj dnia
        [high-low] Liczba dnia
        [rps] Mecz dnia
    }
daily-context = Trójka dnia nr { $number }
daily-context-yesterday = Wczorajsza trójka, nr { $number }
daily-context-tomorrow = Jutrzejsza trójka, nr { $number }
daily-context-late = Trójka dnia nr { $number }, po czasie
see-todays-games = Zobacz trójkę dnia
played-late = Gra po czasie, więc nie liczy się do serii dni.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Dalej: kraj dnia
                [high-low] Dalej: liczba dnia
                [rps] Dalej: mecz dnia
            }
       *[false]
            { $game ->
               *[hangman] Dalej: kraj z tego dnia
                [high-low] Dalej: liczba z tego dnia
                [rps] Dalej: mecz z tego dnia
            }
    }
challenge-link-daily = Link do zagadki z tego dnia. Druga osoba rozwiąże ją w swojej trójce dnia, a na końcu zobaczy twój wynik.
