### Challenges to a friend.

challenge-context-word = Wyzwanie. Słowa wpisała osoba, która utworzyła link.
challenge-context-language = Wyzwanie w języku osoby, która utworzyła link ({ $language }).
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Wyzwanie w trybie Kłamca
               *[false] Wyzwanie w trybie Kłamca: raz może paść kłamstwo.
            }
       *[false]
            { $over ->
                [true] Wyzwanie dla ciebie
               *[false] Wyzwanie dla ciebie. Na końcu porównacie wyniki.
            }
    }
play-another = Nowa runda
challenge-a-friend = Rzuć komuś wyzwanie
challenge-link = Link do tej samej zagadki. Na końcu druga osoba zobaczy twój wynik.
challenge-link-liar = Link do tej samej zagadki Kłamcy, z tym samym kłamstwem. Na końcu druga osoba zobaczy twój wynik.
challenge-ahead = Twój wynik jest lepszy!
challenge-tied = Macie remis.
challenge-behind = Tym razem wygrywa druga osoba.
challenge-lost =
    { $helped ->
        [true] Przegrana mimo pomocy
       *[false] Przegrana
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [one] Wygrana, { $count } pudło, z pomocą
                [few] Wygrana, { $count } pudła, z pomocą
               *[many] Wygrana, { $count } pudeł, z pomocą
            }
       *[false]
            { $count ->
                [one] Wygrana, { $count } pudło
                [few] Wygrana, { $count } pudła
               *[many] Wygrana, { $count } pudeł
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true] Wygrana w { $count }. próbie, z pomocą
       *[false] Wygrana w { $count }. próbie
    }
