### The page of a day's three games.

daily-edition = Dzień { $number }.
daily-to-go = Każdy dostaje te same trzy gry. Ukończ wszystkie, aby przedłużyć serię dni. Nie musisz wygrać.
daily-finished = Każdy dostaje te same trzy gry.
daily-still-counts = Ukończ te gry dziś, a jeszcze przedłużysz serię dni.
daily-early = To gry na jutro: tam, gdzie mieszka znajoma osoba, już jest jutro. Liczą się do twojej serii dni.
daily-late = Ten dzień już minął. Możesz zagrać, ale gry po terminie nie liczą się do serii dni.
daily-friends-waiting = Masz już wyniki tych osób: { $names }. Ukończ wszystkie trzy gry, aby porównać punkty.
daily-card =
    { $game ->
       *[hangman] Kraj
        [high-low] Liczba
        [rps] Jasnowidz
    }
daily-invitation =
    { $game ->
       *[hangman] Odgadnij kraj. Masz 5 szans.
        [high-low] Odgadnij liczbę od 0 do 100. Masz 7 szans.
        [rps] Kamień, papier, nożyce: 20 ruchów.
    }
daily-under-way = Ta gra jest już zaczęta.
daily-points =
    { $points ->
        [one] { $points } punkt
        [few] { $points } punkty
       *[many] { $points } punktów
    }
daily-keys = Ten klawisz tu nie działa. Naciśnij: 1 – Kraj, 2 – Liczba, 3 – Jasnowidz.
daily-rescue = Masz zaczęte gry z wczoraj. Ukończ je dziś, a jeszcze przedłużysz serię dni.
daily-finish-yesterday =
    { $game ->
       *[hangman] Odgadnij wczorajszy kraj
        [high-low] Odgadnij wczorajszą liczbę
        [rps] Dokończ wczorajszy mecz
    }
daily-streak = Seria dni
daily-best-streak = Rekord serii
daily-next =
    { $hours ->
        [one] Nowe gry za około godzinę
        [few] Nowe gry za około { $hours } godziny
       *[many] Nowe gry za około { $hours } godzin
    }
daily-next-soon =
    { $minutes ->
        [one] Nowe gry za { $minutes } minutę
        [few] Nowe gry za { $minutes } minuty
       *[many] Nowe gry za { $minutes } minut
    }
daily-closed-title = Jeszcze za wcześnie
daily-closed = Gry na dzień { $edition } pojawią się { $date }.
daily-title =
    { $game ->
       *[hangman] Kraj dnia
        [high-low] Liczba dnia
        [rps] Mecz z Jasnowidzem
    }
daily-context = Gry na dziś, dzień { $number }
daily-context-yesterday = Gry z wczoraj, dzień { $number }
daily-context-tomorrow = Gry na jutro, dzień { $number }
daily-context-late = Dzień { $number }, gra po terminie
see-todays-games = Zobacz gry na dziś
played-late = Gry po terminie nie liczą się do serii dni.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Dalej: kraj dnia
                [high-low] Dalej: liczba dnia
                [rps] Dalej: mecz z Jasnowidzem
            }
       *[false]
            { $game ->
               *[hangman] Dalej: kraj z tego dnia
                [high-low] Dalej: liczba z tego dnia
                [rps] Dalej: mecz z Jasnowidzem
            }
    }
earned-points =
    { $count ->
        [one] { $points } punkt do wyniku dnia
        [few] { $points } punkty do wyniku dnia
       *[many] { $points } punktów do wyniku dnia
    }
challenge-link-daily = Wyślij ten link. Znajoma osoba zagra w tę samą grę, a potem zobaczy twój wynik.
daily-found-country =
    { $helped ->
        [true] Odgadnięty z pomocą,
       *[false] Odgadnięty,
    } { $misses ->
        [0] bez błędu.
        [one] { $misses } błąd.
        [few] { $misses } błędy.
       *[many] { $misses } błędów.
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
daily-gave-up = Gra poddana.
daily-score = { $score } na { $best } punktów
daily-verdict =
    { $rating ->
        [brilliant] Wspaniały wynik!
        [great] Bardzo dobry wynik!
       *[good] Dobry wynik!
        [hard] To był trudny dzień
    }
daily-name = Dodaj swoje imię, jeśli chcesz
daily-scoring-title = Jak liczymy punkty
daily-scoring = Za grę z pomocą dostajesz połowę punktów. Jeśli się poddasz albo nie znajdziesz odpowiedzi, dostajesz 0.
daily-scoring-game =
    { $game ->
       *[hangman] 40 punktów za odgadnięcie. Za każdy błąd tracisz 4.
        [high-low] 30 punktów za odgadnięcie. Za każdą złą próbę tracisz 2.
        [rps] Na początku masz 15 punktów. Za wygrany ruch dostajesz 1, a za przegrany tracisz 1. Możesz mieć najwyżej 30.
    }
daily-symbols = Znaczki nie zdradzają odpowiedzi. Zielony kwadrat to dobre litery albo cztery ruchy, które poszły ci dobrze.
daily-share-title = { -parlour }, dzień { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Wynik: { $score } na { $best }.
daily-share-streak =
    { $days ->
        [1] Seria: { $days } dzień.
       *[other] Seria: { $days } dni.
    }
daily-share-late = Gry po terminie.
you-and-friends = Ty i znajomi
friend-numbered = Osoba { $number }
daily-score-column = Wynik
daily-late-mark = po terminie
daily-not-shared = Jeszcze nie udostępniono.
calendar = Kalendarz
calendar-month = Miesiąc
calendar-year = Rok
calendar-earlier = Poprzedni miesiąc
calendar-later = Następny miesiąc
calendar-day = { $date }, dzień { $edition }: { $result }
calendar-unplayed = bez gry
calendar-late =
    { $points ->
        [one] { $points } punkt, po terminie
        [few] { $points } punkty, po terminie
       *[many] { $points } punktów, po terminie
    }
calendar-key-finished = W terminie
calendar-key-late = Po terminie
calendar-key-begun = Zaczęte
