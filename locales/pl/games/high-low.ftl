### High/Low, with Liar and Reverse.

range-setting = Zakres
range-applies-later = Jeśli runda już trwa, zmiana zadziała od następnej.
range-option =
    { $chances ->
        [one] 0–{ $max } ({ $chances } szansa)
        [few] 0–{ $max } ({ $chances } szanse)
       *[many] 0–{ $max } ({ $chances } szans)
    }
number-welcome =
    Cześć! Myślę o liczbie całkowitej od 0 do { $max }. Masz { $chances ->
        [one] { $chances } szansę
        [few] { $chances } szanse
       *[many] { $chances } szans
    }, by ją odgadnąć.
number-welcome-theirs =
    Odgadnij ukrytą liczbę od 0 do { $max }. Masz { $chances ->
        [one] { $chances } szansę.
        [few] { $chances } szanse.
       *[many] { $chances } szans.
    }
liar-welcome =
    Cześć! Zgadnij liczbę od 0 do { $max }. Masz { $chances ->
        [one] { $chances } szansę.
        [few] { $chances } szanse.
       *[many] { $chances } szans.
    } Raz mogę skłamać, więc wolno powtarzać liczby.
guess-field = Twoja próba, od 0 do { $max }
your-guesses = Twoje próby
guess-chip =
    { $verdict ->
       *[too-low] za mało
        [too-high] za dużo
        [correct] trafione
    }
guess-chip-lie = kłamstwo
guess-too-low = { $guess } to za mało, celuj wyżej.
guess-too-high = { $guess } to za dużo, celuj niżej.
guess-ruled-out = Ta liczba była już wykluczona.
guess-chances-left =
    { $count ->
        [one] Została { $count } szansa.
        [few] Zostały { $count } szanse.
       *[many] Zostało { $count } szans.
    }
guess-repeated = Ta liczba już była, więc nie tracisz szansy.
guess-pointed = { $guess }? Naciśnij „Zgaduj”.
guess-unreadable =
    { $error ->
        [empty] Pole jest puste.
       *[not-a-number] To nie jest liczba.
        [fraction] To ułamek.
        [below-zero] To mniej niż 0.
        [above-max] To więcej niż { $max }.
    } Wpisz liczbę całkowitą od 0 do { $max }. Nie tracisz szansy.
one-remains = Zostaje tylko { $number }
several-remain = Zostają liczby { $low }–{ $high }
none-remains = Nie zostaje żadna liczba
remaining-fitting = Pasujące liczby: { $numbers }.
remaining-after-lie = Kłamstwo już padło. Nadal możliwe: { $numbers }.
remaining-both = Jeśli nie skłamałem: { $fitting }. Jeśli skłamałem: { $needing }.
number-lost-low = Twoja ostatnia liczba była za mała.
number-lost-high = Twoja ostatnia liczba była za duża.
number-revealed =
    { $mine ->
        [true] Moja liczba to { $secret }.
       *[false] Ukryta liczba to { $secret }.
    }
have-another-go = Spróbuj jeszcze raz!
lie-too-low = Kłamstwem była odpowiedź nr { $place }: { $guess } to wcale nie za mało.
lie-too-high = Kłamstwem była odpowiedź nr { $place }: { $guess } to wcale nie za dużo.
no-lie = Tym razem nie skłamałem.
suggest = Doradź
suggest-last = Spróbuj { $guess }: została tylko ta liczba.
suggest-halve = Spróbuj { $guess }: to środek. Z { $left } liczb zostawisz najwyżej { $worst }.
suggest-split = Spróbuj { $guess }: to najlepszy podział { $left } liczb, z poprawką na kłamstwo.
suggest-outlook =
    { $certain ->
        [true] Wygrana wciąż pewna.
       *[false] Przyda się szczęście.
    }
review-title = Okiem trenera
review-flawless = Po każdej próbie wygrana była pewna. Dobra robota!
review-abandoned = W chwili rezygnacji wygrana była jeszcze pewna.
review-each-guess = Próba po próbie
review-guess = Próba
review-left = Ile liczb zostało
review-certain = Wygrana wciąż pewna?
review-certainty =
    { $certainty ->
       *[kept] Tak
        [lucky] Tak, fartem
        [given-away] Już nie
        [gone] Nie
    }
reverse-welcome = Cześć! Pomyśl liczbę całkowitą od 0 do 100, a zgadnę ją w 7 próbach. Czy to { $guess }? A może więcej lub mniej?
reverse-question = Czy to { $guess }? A może więcej lub mniej?
reverse-reply =
    { $reply ->
       *[higher] Więcej
        [lower] Mniej
        [correct] Trafione
    }
reverse-reply-key =
    { $reply ->
       *[higher] w
        [lower] m
        [correct] t
    }
reverse-keys =
    { $undo ->
        [true] Ten klawisz tu nie działa. Naciśnij: 1 lub W – więcej, 2 lub M – mniej, 3 lub T – trafione, 4 lub C – cofnij.
       *[false] Ten klawisz tu nie działa. Naciśnij: 1 lub W – więcej, 2 lub M – mniej, 3 lub T – trafione.
    }
undo = Cofnij odpowiedź
undo-key = c
reverse-to-go =
    { $count ->
        [one] To musi być to
        [few] Jeszcze najwyżej { $count } próby
       *[many] Jeszcze najwyżej { $count } prób
    }
reverse-stuck = Coś tu nie pasuje
your-answers = Twoje odpowiedzi
reverse-chip =
    { $reply ->
       *[higher] więcej
        [lower] mniej
        [correct] trafione
    }
reverse-out-of-range =
    { $higher ->
        [true] Mówisz „więcej niż { $guess }”, a liczba ma być od 0 do 100.
       *[false] Mówisz „mniej niż { $guess }”, a liczba ma być od 0 do 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Najpierw „więcej niż { $first }”, potem „mniej niż { $second }”. Nie ma takiej liczby całkowitej.
       *[false] Najpierw „mniej niż { $first }”, potem „więcej niż { $second }”. Nie ma takiej liczby całkowitej.
    }
take-back =
    { $higher ->
        [true] Cofnij „więcej niż { $guess }”
       *[false] Cofnij „mniej niż { $guess }”
    }
take-it-back-keys = Ten klawisz tu nie działa. Naciśnij 1, by cofnąć odpowiedź.
take-back-either-keys = Ten klawisz tu nie działa. Naciśnij 1, by cofnąć pierwszą odpowiedź, lub 2, by cofnąć drugą.
reverse-start-over = Od nowa
reverse-outcome = Mam ją!
reverse-found = Twoja liczba to { $number }!
reverse-needed = Zgadłem w { $guesses }. próbie.
