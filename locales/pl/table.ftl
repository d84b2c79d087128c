### What surrounds every game's board.

chances-left =
    { $count ->
        [one] Masz { $count } szansę
        [few] Masz { $count } szanse
       *[many] Masz { $count } szans
    }
give-up = Rezygnuję
give-up-question =
    { $loses ->
        [true] Rezygnujesz? To będzie przegrana.
       *[false] Od nowa? Twoje odpowiedzi znikną.
    }
give-up-confirm =
    { $loses ->
        [true] Tak, rezygnuję
       *[false] Tak, od nowa
    }
play-on = Gram dalej
gave-up = Tym razem rezygnujesz.
last-result = Ostatni wynik
skipped = Tamta runda się nie liczy. Oto nowa.
already-played = Tę grę masz już za sobą.
already-played-word = Odpowiedź: { $answer }
already-played-number = Liczba: { $number }
goodbye = Dzięki za grę. Miłego dnia!
options = Opcje
options-done = Gotowe
outcome =
    { $outcome ->
       *[won] Wygrywasz!
        [lost] Przegrana
        [tied] Remis
    }
played-with-help = Gra z pomocą.
earned-score =
    { $best ->
        [true] Nowy rekord: { $score }
       *[false] Wynik: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [one] Nowy rekord: { $streak } wygrana z rzędu
                [few] Nowy rekord: { $streak } wygrane z rzędu
               *[many] Nowy rekord: { $streak } wygranych z rzędu
            }
       *[false]
            { $count ->
                [one] { $streak } wygrana z rzędu
                [few] { $streak } wygrane z rzędu
               *[many] { $streak } wygranych z rzędu
            }
    }
earned-best = Rekord: { $streak }
play-again = Jeszcze raz?
see-your-day = Zobacz wynik dnia
next-word = Następne słowo
back-to-round = Wróć do rundy
yes = Tak
no = Nie
rematch = Rewanż
again-keys =
    { $rematch ->
        [true] Ten klawisz tu nie działa. Naciśnij: 1 – Tak, 2 – Nie, 3 – Rewanż.
       *[false] Ten klawisz tu nie działa. Naciśnij: 1 – Tak, 2 – Nie.
    }
onward-keys = Ten klawisz tu nie działa. Naciśnij 1, by przejść dalej.
own-link = To twój własny link. Wyślij go znajomym!
your-friend = Druga osoba
back-to-menu = Wróć do menu
ways-to-play = Tryby gry
classic = Klasyka
