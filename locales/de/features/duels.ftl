### Challenges to a friend.

challenge-context-word = Jemand fordert dich mit einem eigenen Wort heraus.
challenge-context-language = Jemand fordert dich heraus. Die Lösung ist auf { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Eine Lügner-Herausforderung
               *[false] Jemand fordert dich heraus. Eine Antwort kann gelogen sein.
            }
       *[false]
            { $over ->
                [true] Eine Herausforderung
               *[false] Jemand fordert dich heraus. Am Ende siehst du, wer besser war.
            }
    }
play-another = Neue Runde
challenge-a-friend = Jemanden herausfordern
challenge-link = Verschick diesen Link. Wer ihn öffnet, bekommt dasselbe Rätsel und sieht danach dein Ergebnis.
challenge-link-liar = Verschick diesen Link. Wer ihn öffnet, bekommt dasselbe Rätsel mit derselben Lüge und sieht danach dein Ergebnis.
challenge-ahead = Du warst besser!
challenge-tied = Ihr wart gleich gut.
challenge-behind = Diesmal war die andere Person besser.
challenge-lost =
    { $helped ->
        [true] Verloren, trotz Hilfe
       *[false] Verloren
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Ohne Fehler gewonnen, mit Hilfe
                [one] Mit Hilfe und { $count } Fehler gewonnen
               *[other] Mit Hilfe und { $count } Fehlern gewonnen
            }
       *[false]
            { $count ->
                [0] Ohne Fehler gewonnen
                [one] Mit { $count } Fehler gewonnen
               *[other] Mit { $count } Fehlern gewonnen
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true] Im { $count }. Versuch gewonnen, mit Hilfe
       *[false] Im { $count }. Versuch gewonnen
    }
