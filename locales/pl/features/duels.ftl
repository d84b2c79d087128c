### Duels: two friends take turns, and send each turn as a link.

duels-invitation = Graj na odległość, przez link
duels-new = Zacznij pojedynek
duels-rules = Zagraj i wyślij link. Znajoma osoba zagra i odeśle ci swój.
duels-yours = Twoje pojedynki
duels-ended = Zakończone pojedynki
duel-invitation =
    { $game ->
       *[hangman] Wybierajcie słowa dla siebie nawzajem.
        [high-low] Zgadujcie nawzajem swoje liczby. Wygrywa, kto ma mniej prób.
        [rps] Twoje pięć ruchów kontra pięć ruchów znajomej osoby.
    }
duel-score =
    { $lead ->
        [won] Prowadzisz { $ours }:{ $theirs }.
        [lost] Przegrywasz { $ours }:{ $theirs }.
       *[tied] Wynik to { $ours }:{ $theirs }.
    }
duel-our-turn = Twoja kolej.
duel-their-turn = { $name } ma teraz ruch.
duel-unsent = Twój link nie jest jeszcze wysłany.
duel-ended = Ten pojedynek się skończył.
duel-end = Zakończ ten pojedynek
duel-end-short = Zakończ
duel-link-repeated = Ten link był już otwierany.
duel-link-old = To stary link.
duel-link-rival = Masz już inny link do tej kolejki.
duel-link-own = To twój własny link.
duel-start-afresh = Nie twój pojedynek? Zacznij od 0:0
duel-watch =
    { $game ->
       *[hangman] { $name } zgaduje słowo…
        [high-low] { $name } szuka liczby…
        [rps] { $name } odpowiada na twoje pięć ruchów…
    }
duel-skip = Pomiń
duel-their-moves = Próby znajomej osoby
duel-move-answer =
    { $right ->
        [true] Dobra odpowiedź
       *[false] Zła odpowiedź
    }
duel-move-hint = Podpowiedź
duel-move-gave-up = Gra poddana
duel-they-found =
    { $found ->
        [true] { $name }: udało się
       *[false] { $name }: nie udało się
    }
duel-language = Język odpowiedzi: { $language }.
duel-welcome = { $name } wyzywa cię na pojedynek! Zagraj i odeślij link.
duel-welcome-country = Macie ten sam kraj. Wygrywa, kto ma mniej błędów i podpowiedzi.
duel-found =
    { $found ->
        [true] Udało ci się!
       *[false] Nie udało się
    }
duel-point =
    { $outcome ->
        [won] Zdobywasz punkt!
        [lost] { $name } zdobywa punkt.
       *[tied] Nikt nie zdobywa punktu.
    }
duel-to-beat =
    { $ours ->
        [true] Teraz znajoma osoba. Wygrywa, kto ma mniej prób.
       *[false] Teraz ty. Wygrywa, kto ma mniej prób.
    }
duel-same-country = Znajoma osoba dostanie ten sam kraj.
duel-next =
    { $game ->
       *[hangman] Dalej: wybierz słowo
        [high-low] Dalej: wybierz liczbę
        [rps] Dalej: pięć nowych ruchów
    }
duel-next-send = Dalej: wyślij link
duel-pick =
    { $number ->
        [true] Wybierz liczbę dla znajomej osoby
       *[false] Wybierz słowo dla znajomej osoby
    }
duel-deal = Ten sam kraj dla was
duel-throws-heading =
    { $answering ->
        [true] Odpowiedz na pięć ruchów znajomej osoby
       *[false] Zrób pięć ruchów. Znajoma osoba odpowie
    }
duel-thrown = Twój ruch: { $throw }.
duel-opening = Oto ruchy znajomej osoby…
duel-exchange =
    { $outcome ->
        [won] Wygrana
        [lost] Porażka
       *[tied] Remis
    }
duel-ready = Teraz wyślij link
duel-waiting = { $name } ma teraz ruch
duel-reply-note = Znajoma osoba odeśle ci link. Otwórz go, aby grać dalej.
duel-your-name = Twoje imię
duel-friend-name = Imię znajomej osoby
duel-same-name = Znasz już ten pojedynek? Wpisz to samo imię co wtedy.
duel-send = Wyślij: { $name }
duel-send-unnamed = Wyślij znajomej osobie
duel-link = Możesz też skopiować link
duel-text =
    { $first ->
        [true] Wyzywam cię na pojedynek: { $game }!
       *[false] Twoja kolej w naszym pojedynku: { $game }!
    }
duel-habits-title = Jasnowidz obserwował znajomą osobę
duel-habits-later = Musi zobaczyć więcej ruchów. Zajrzyj tu, gdy znów zagrasz.
duel-habit-none = Na razie nie zauważył żadnego zwyczaju.
duel-habit-favourite = Ulubiony ruch znajomej osoby to { $throw }.
duel-habit-shift =
    { $shift ->
       *[stay] Znajoma osoba często powtarza ten sam ruch.
        [up] Znajoma osoba często gra po kolei: Kamień, Papier, Nożyce.
        [down] Znajoma osoba często gra po kolei: Nożyce, Papier, Kamień.
    }
duel-habit-restless = Znajoma osoba prawie nigdy nie robi tego samego ruchu dwa razy z rzędu.
challenge-context = Wyzwanie od znajomej osoby
challenge-a-friend = Wyślij komuś wyzwanie
challenge-ahead = Twój wynik jest lepszy!
challenge-tied = Macie remis.
challenge-behind = Tym razem wygrywa znajoma osoba.
challenge-lost =
    { $helped ->
        [true] Przegrana mimo pomocy
       *[false] Przegrana
    }
challenge-won-with-misses =
    { $helped ->
        [true] Wygrana z pomocą,
       *[false] Wygrana,
    } { $count ->
        [0] bez błędu
        [one] { $count } błąd
        [few] { $count } błędy
       *[many] { $count } błędów
    }
challenge-won-in-guesses =
    { $helped ->
        [true] Wygrana w { $count }. próbie, z pomocą
       *[false] Wygrana w { $count }. próbie
    }
