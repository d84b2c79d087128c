### Challenges to a friend.

challenge-context-word = Eine Herausforderung. Die Wörter sind von der Person, die den Link erstellt hat.
challenge-context-language = Eine Herausforderung, verfasst von der Person, die den Link erstellt hat. Sprache: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Eine Lügner-Herausforderung
               *[false] Lügner-Herausforderung: Eine Antwort kann gelogen sein.
            }
       *[false]
            { $over ->
                [true] Eine Herausforderung
               *[false] Jemand fordert dich heraus. Am Ende wird verglichen.
            }
    }
play-another = Neue Runde
challenge-a-friend = Jemanden herausfordern
challenge-link = Ein Link zu genau diesem Rätsel. Wer es spielt, sieht am Ende dein Ergebnis.
challenge-link-liar = Ein Link zu genau diesem Lügner-Rätsel, mit derselben Lüge. Wer es spielt, sieht am Ende dein Ergebnis.
challenge-ahead = Du hast dein Gegenüber geschlagen!
challenge-tied = Ihr seid gleichauf.
challenge-behind = Diesmal gewinnt dein Gegenüber.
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
