### High/Low, with Liar and Reverse.

range-setting = Zahlenraum
range-applies-later = Hast du schon angefangen, gilt er erst ab der nächsten Runde.
range-option =
    { $chances ->
        [one] 0 bis { $max } ({ $chances } Chance)
       *[other] 0 bis { $max } ({ $chances } Chancen)
    }
number-welcome =
    Hallo! Ich denke an eine ganze Zahl von 0 bis { $max }. Errate sie! Du hast { $chances ->
        [one] { $chances } Chance.
       *[other] { $chances } Chancen.
    }
number-welcome-theirs =
    Errate die geheime Zahl von 0 bis { $max }. Du hast { $chances ->
        [one] { $chances } Chance.
       *[other] { $chances } Chancen.
    }
liar-welcome =
    Errate meine Zahl von 0 bis { $max } mit { $chances ->
        [one] { $chances } Chance!
       *[other] { $chances } Chancen!
    } Einmal darf ich lügen, also frag ruhig doppelt.
guess-field = Deine Zahl, 0 bis { $max }
your-guesses = Deine Versuche
guess-chip =
    { $verdict ->
       *[too-low] zu klein
        [too-high] zu groß
        [correct] richtig
    }
guess-chip-lie = gelogen
guess-too-low = { $guess } ist zu klein. Höher!
guess-too-high = { $guess } ist zu groß. Tiefer!
guess-ruled-out = Diese Zahl war schon ausgeschlossen.
guess-chances-left =
    { $count ->
        [one] Noch { $count } Chance.
       *[other] Noch { $count } Chancen.
    }
guess-repeated = Die hattest du schon. Kostet keine Chance.
guess-pointed = { $guess }? Dann drück „Raten“.
guess-unreadable =
    { $error ->
        [empty] Das Feld ist leer.
       *[not-a-number] Das ist keine Zahl.
        [fraction] Das ist ein Bruch.
        [below-zero] Das ist unter 0.
        [above-max] Das ist über { $max }.
    } Nimm eine ganze Zahl von 0 bis { $max }. Kostet keine Chance.
one-remains = Nur { $number } ist übrig
several-remain = Übrig: { $low } bis { $high }
none-remains = Keine Zahl ist übrig
remaining-fitting = Passt zu allen Antworten: { $numbers }.
remaining-after-lie = Die Lüge war schon dabei. Noch möglich: { $numbers }.
remaining-both = Passt zu allen Antworten: { $fitting }. Nur mit Lüge: { $needing }.
number-lost-low = Deine letzte Zahl war zu klein.
number-lost-high = Deine letzte Zahl war zu groß.
number-revealed =
    { $mine ->
        [true] Meine Zahl war { $secret }.
       *[false] Die Zahl war { $secret }.
    }
have-another-go = Versuch es noch mal!
lie-too-low = Antwort { $place } war gelogen: { $guess } war nicht zu klein.
lie-too-high = Antwort { $place } war gelogen: { $guess } war nicht zu groß.
no-lie = Diesmal habe ich nicht gelogen.
suggest = Vorschlag
suggest-last = Nimm { $guess }: Nur diese Zahl ist übrig.
suggest-halve =
    Nimm { $guess }: Das halbiert die { $left } übrigen Zahlen, { $worst ->
        [one] höchstens { $worst } bleibt.
       *[other] höchstens { $worst } bleiben.
    }
suggest-split = Nimm { $guess }: Das teilt die { $left } übrigen Zahlen am besten, trotz Lüge.
suggest-outlook =
    { $certain ->
        [true] Der Sieg bleibt sicher.
       *[false] Du brauchst etwas Glück.
    }
review-title = Das sagt der Coach
review-flawless = Nach jedem Versuch blieb dir der Sieg sicher. Gut gespielt!
review-abandoned = Als du aufgegeben hast, war dir der Sieg noch sicher.
review-each-guess = Versuch für Versuch
review-guess = Versuch
review-left = Zahlen danach übrig
review-certain = Sieg noch sicher?
review-certainty =
    { $certainty ->
       *[kept] Ja
        [lucky] Ja, mit Glück
        [given-away] Nein, verschenkt
        [gone] Nein
    }
reverse-welcome = Denk dir eine ganze Zahl von 0 bis 100. Mir reichen 7 Versuche! Ist sie { $guess }, größer oder kleiner?
reverse-question = Ist deine Zahl { $guess }, größer oder kleiner?
reverse-reply =
    { $reply ->
       *[higher] Größer
        [lower] Kleiner
        [correct] Richtig
    }
reverse-reply-key =
    { $reply ->
       *[higher] g
        [lower] k
        [correct] r
    }
reverse-keys =
    { $undo ->
        [true] Diese Taste geht hier nicht. Drück 1 oder G für Größer, 2 oder K für Kleiner, 3 oder R für Richtig, 4 oder Z zum Zurücknehmen.
       *[false] Diese Taste geht hier nicht. Drück 1 oder G für Größer, 2 oder K für Kleiner, 3 oder R für Richtig.
    }
undo = Antwort zurücknehmen
undo-key = z
reverse-to-go =
    { $count ->
        [1] Das muss sie sein
       *[other] Noch bis zu { $count } Versuche
    }
reverse-stuck = Eine Antwort passt nicht
your-answers = Deine Antworten
reverse-chip =
    { $reply ->
       *[higher] größer
        [lower] kleiner
        [correct] richtig
    }
reverse-out-of-range =
    { $higher ->
        [true] Du hast „größer als { $guess }“ gesagt, aber es geht nur von 0 bis 100.
       *[false] Du hast „kleiner als { $guess }“ gesagt, aber es geht nur von 0 bis 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Du hast „größer als { $first }“ gesagt, dann „kleiner als { $second }“. Dazu passt keine ganze Zahl.
       *[false] Du hast „kleiner als { $first }“ gesagt, dann „größer als { $second }“. Dazu passt keine ganze Zahl.
    }
take-back =
    { $higher ->
        [true] „Größer als { $guess }“ zurücknehmen
       *[false] „Kleiner als { $guess }“ zurücknehmen
    }
take-it-back-keys = Diese Taste geht hier nicht. Drück 1, um die Antwort zurückzunehmen.
take-back-either-keys = Diese Taste geht hier nicht. Mit 1 nimmst du die erste Antwort zurück, mit 2 die zweite.
reverse-start-over = Neu anfangen
reverse-outcome = Erraten!
reverse-found = Deine Zahl ist { $number }!
reverse-needed =
    { $guesses ->
        [one] Ich habe { $guesses } Versuch gebraucht.
       *[other] Ich habe { $guesses } Versuche gebraucht.
    }
