### Playing a set of words.

set-untitled = Zestaw słów
set-place =
    { $retry ->
        [true] Poprawka { $place } z { $count }.
       *[false] Słowo { $place } z { $count }.
    }
set-credit = Słowa wpisała osoba, która utworzyła link.
set-not-you = To nie ty? Zacznij od nowa
set-undo-start = Cofnij „Zacznij od nowa”
set-end-retry = Zakończ
set-end-trial = Zakończ próbę
set-summary = Odgadnięte: { $found } z { $count }
set-word-found =
    { $misses ->
        [one] Odgadnięte, { $misses } pudło
        [few] Odgadnięte, { $misses } pudła
       *[many] Odgadnięte, { $misses } pudeł
    }
set-word-retried = Odgadnięte w poprawce
set-word-missed = Nieodgadnięte
set-retry = Popraw nieodgadnięte
set-start-again = Zacznij od nowa
set-restart-note = Gra teraz ktoś inny? Postępy w tym zestawie zostaną usunięte.
set-restart = Zacznij zestaw od nowa
set-answers-hidden = Odpowiedzi są teraz ukryte, bo po tobie może grać ktoś inny.
set-trial-note = To była gra na próbę, więc nic się nie zapisało.
set-more-sets = Więcej zestawów słów
hand-in = Oddaj wynik
hand-in-name = Twoje imię
hand-in-link = Wyślij ten link osobie, która cię uczy, albo pokaż jej kod QR
hand-in-note = Twoje imię i wyniki zobaczy tylko osoba, której dasz link.
see-how-you-did = Zobacz swój wynik
