### Playing a set of words.

set-untitled = Zestaw słów
set-place =
    { $retry ->
        [true] Jeszcze raz: { $place } z { $count }.
       *[false] Słowo { $place } z { $count }.
    }
set-credit = Ktoś udostępnił ci ten zestaw.
set-not-you = To nie ty? Zacznij od nowa
set-undo-start = Nie zaczynaj od nowa
set-end-retry = Zakończ
set-end-trial = Wyjdź z zestawu
set-summary = Odgadnięte: { $found } z { $count }
set-word-found =
    { $misses ->
        [0] Odgadnięte, bez błędu
        [one] Odgadnięte, { $misses } błąd
        [few] Odgadnięte, { $misses } błędy
       *[many] Odgadnięte, { $misses } błędów
    }
set-word-retried = Odgadnięte za kolejnym razem
set-word-missed = Nieodgadnięte
set-retry = Powtórz nieodgadnięte słowa
set-start-again = Zacznij od nowa
set-restart-note = Gra teraz ktoś inny? Może zacząć od nowa, od pierwszego słowa.
set-restart = Zacznij zestaw od nowa
set-trial-note = To była gra na próbę, więc wyniki się nie zapisały.
set-more-sets = Więcej zestawów słów
hand-in = Oddaj swoje wyniki
hand-in-name = Twoje imię
hand-in-link = Wyślij ten link nauczycielce lub nauczycielowi albo pokaż kod QR
hand-in-note = Twoje imię i wyniki zobaczą tylko osoby, które dostaną ten link.
hand-in-blank = W tym imieniu nie widać żadnych liter. Wpisz je jeszcze raz.
hand-in-now = Oddaj
hand-in-so-far = Słowa zrobione do tej pory: { $done } z { $count }. Potem możesz grać dalej i oddać wyniki jeszcze raz.
earlier-results = Wcześniejsze nieoddane wyniki: { $count }
earlier-result = Dobrze: { $found } z { $count }, { $date }
who-is-playing = Kto gra?
who-began = Ktoś już grał w ten zestaw na tym urządzeniu.
who-same = To ja. Gram dalej
who-new = Jestem kimś innym
see-how-you-did = Zobacz swój wynik
