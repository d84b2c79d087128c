### Challenges to a friend.

challenge-context-word = Wyzwanie: słowo wybrała znajoma osoba.
challenge-context-language = Wyzwanie od znajomej osoby. Język odpowiedzi: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Wyzwanie od znajomej osoby: Kłamca
               *[false] Wyzwanie „Kłamca”: jedna odpowiedź może być kłamstwem.
            }
       *[false]
            { $over ->
                [true] Wyzwanie od znajomej osoby
               *[false] Wyzwanie od znajomej osoby. Na końcu porównacie wyniki.
            }
    }
play-another = Nowa runda
challenge-a-friend = Wyślij komuś wyzwanie
challenge-link = Wyślij ten link. Znajoma osoba dostanie tę samą zagadkę, a potem zobaczy twój wynik.
challenge-link-liar = Wyślij ten link. Znajoma osoba dostanie tę samą zagadkę z tym samym kłamstwem, a potem zobaczy twój wynik.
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
