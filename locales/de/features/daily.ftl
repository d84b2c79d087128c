### The page of a day's three games.

daily-edition = Tag { $number }.
daily-to-go = Alle bekommen dieselben drei Spiele. Spiel sie zu Ende, dann wächst deine Serie. Du musst nicht gewinnen.
daily-finished = Alle bekommen dieselben drei Spiele.
daily-still-counts = Spiel diese Spiele heute zu Ende, dann zählen sie noch für deine Serie.
daily-early = Der Link kommt von einem Ort, wo schon morgen ist. Darum sind das die Spiele von morgen. Sie zählen für deine Serie.
daily-late = Du kannst die Spiele von diesem Tag nachholen. Sie zählen aber nicht für deine Serie.
daily-friends-waiting = Wer schon gespielt hat: { $names }. Spiel alle drei Spiele, dann kannst du die Punkte vergleichen.
daily-card =
    { $game ->
       *[hangman] Land
        [high-low] Zahl
        [rps] Gedankenleser
    }
daily-invitation =
    { $game ->
       *[hangman] Errate das Land. Fünf Chancen.
        [high-low] Eine Zahl von 0 bis 100. Sieben Chancen.
        [rps] 20-mal Schere, Stein, Papier.
    }
daily-under-way = Du hast schon angefangen.
daily-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
daily-keys = Diese Taste geht hier nicht. Drück 1 für das Land, 2 für die Zahl oder 3 für den Gedankenleser.
daily-rescue = Du hast die Spiele von gestern angefangen. Spiel sie heute zu Ende, dann zählen sie noch für deine Serie.
daily-finish-yesterday =
    { $game ->
       *[hangman] Zum Land von gestern
        [high-low] Zur Zahl von gestern
        [rps] Zum Gedankenleser von gestern
    }
daily-streak = Serie (Tage)
daily-best-streak = Beste Serie
daily-next =
    { $hours ->
        [one] Neue Spiele in etwa { $hours } Stunde
       *[other] Neue Spiele in etwa { $hours } Stunden
    }
daily-next-soon =
    { $minutes ->
        [one] Neue Spiele in { $minutes } Minute
       *[other] Neue Spiele in { $minutes } Minuten
    }
daily-closed-title = Noch nicht
daily-closed = Die Spiele für Tag { $edition } gibt es erst am { $date }.
daily-title =
    { $game ->
       *[hangman] Land des Tages
        [high-low] Zahl des Tages
        [rps] Gedankenleser
    }
daily-context = Tag { $number }: Spiele des Tages
daily-context-yesterday = Tag { $number }: Spiele von gestern
daily-context-tomorrow = Tag { $number }: Spiele von morgen
daily-context-late = Tag { $number }, nachgeholt
see-todays-games = Zu den Spielen des Tages
played-late = Nachgeholte Spiele zählen nicht für deine Serie.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Weiter zum Land des Tages
                [high-low] Weiter zur Zahl des Tages
                [rps] Weiter zum Gedankenleser
            }
       *[false]
            { $game ->
               *[hangman] Weiter zum Land
                [high-low] Weiter zur Zahl
                [rps] Weiter zum Gedankenleser
            }
    }
earned-points =
    { $count ->
        [one] { $points } Punkt für den Tag
       *[other] { $points } Punkte für den Tag
    }
challenge-link-daily = Verschick diesen Link. Wer ihn öffnet, spielt dasselbe Spiel und sieht danach dein Ergebnis.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Ohne Fehler erraten, mit Hilfe.
                [one] Mit Hilfe und { $misses } Fehler erraten.
               *[other] Mit Hilfe und { $misses } Fehlern erraten.
            }
       *[false]
            { $misses ->
                [0] Ohne Fehler erraten.
                [one] Mit { $misses } Fehler erraten.
               *[other] Mit { $misses } Fehlern erraten.
            }
    }
daily-found-number =
    { $helped ->
        [true] Im { $guesses }. Versuch erraten, mit Hilfe.
       *[false] Im { $guesses }. Versuch erraten.
    }
daily-not-found =
    { $helped ->
        [true] Nicht erraten, trotz Hilfe.
       *[false] Nicht erraten.
    }
daily-match =
    { $outcome ->
        [won] { $won } zu { $lost } gewonnen.
        [lost] { $won } zu { $lost } verloren.
       *[tied] { $won } zu { $lost }, unentschieden.
    }
daily-gave-up = Aufgegeben.
daily-score = { $score } von { $best } Punkten
daily-verdict =
    { $rating ->
        [brilliant] Ein Spitzentag!
        [great] Ein toller Tag!
       *[good] Ein guter Tag!
        [hard] Ein schwerer Tag
    }
daily-name = Dein Name, wenn du magst
daily-scoring-title = So gibt es Punkte
daily-scoring = Mit Hilfe gibt ein Spiel nur halb so viele Punkte. Wenn du aufgibst oder die Lösung nicht findest, gibt es 0 Punkte.
daily-scoring-game =
    { $game ->
       *[hangman] 40 Punkte, wenn du es errätst. Jeder Fehler kostet 4.
        [high-low] 30 Punkte, wenn du sie errätst. Jeder falsche Versuch kostet 2.
        [rps] Du fängst mit 15 Punkten an. Jeder gewonnene Zug bringt 1 Punkt, jeder verlorene kostet 1. Mehr als 30 gibt es nicht.
    }
daily-symbols = Die Zeichen verraten keine Lösung. Ein grünes Quadrat steht für richtige Buchstaben oder für vier Züge, die gut gelaufen sind.
daily-share-title = { -parlour }, Tag { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Punkte: { $score } von { $best }.
daily-share-streak =
    { $days ->
        [one] Serie: { $days } Tag.
       *[other] Serie: { $days } Tage.
    }
daily-share-late = Nachgeholt.
you-and-friends = Du und die anderen
friend-numbered = Person { $number }
daily-score-column = Punkte
daily-late-mark = nachgeholt
daily-not-shared = Noch nicht geteilt.
calendar = Kalender
calendar-month = Monat
calendar-year = Jahr
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }, Tag { $edition }: { $result }
calendar-unplayed = nicht gespielt
calendar-late =
    { $points ->
        [one] { $points } Punkt, nachgeholt
       *[other] { $points } Punkte, nachgeholt
    }
calendar-key-finished = Pünktlich
calendar-key-late = Nachgeholt
calendar-key-begun = Angefangen
