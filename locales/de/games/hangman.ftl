### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Errate das Land, Buchstabe für Buchstabe! Jeder Fehler kostet eine Chance.
        [balloons] Errate das Land, Buchstabe für Buchstabe! Bei jedem Fehler fliegt ein Ballon weg.
    }
hangman-welcome-to-word = Errate das Wort, Buchstabe für Buchstabe! Jeder Fehler kostet eine Chance.
hangman-welcome-back = Weiter geht’s!
hangman-standing =
    Noch { $letters ->
        [one] { $letters } Buchstabe
       *[other] { $letters } Buchstaben
    } und { $chances ->
        [one] { $chances } Chance.
       *[other] { $chances } Chancen.
    }
hangman-hit =
    { $times ->
        [1] Ja, { $letter } ist dabei.
       *[other] Ja, { $letter } ist { $times }-mal dabei.
    }
hangman-miss = Leider kein { $letter }.
hangman-wrong-country = { $country }? Leider nein.
hangman-wrong-word = Nein, das ist es nicht.
hangman-after-miss =
    { $teams ->
        [true] Teamwechsel!
       *[false] Weiter!
    }
hangman-won = Glückwunsch! Die Lösung ist: { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Keine Chance mehr: Das Männchen hängt!
        [balloons] Der letzte Ballon ist weggeflogen!
    }
hangman-revealed = Die Lösung war: { $answer }.
hangman-letter-repeated = { $letter } hattest du schon. Kostet keine Chance.
hangman-not-a-letter =
    { $plain ->
        [true] „{ $typed }“ ist kein Buchstabe von A bis Z. Kostet keine Chance.
       *[false] „{ $typed }“ ist keiner dieser Buchstaben. Kostet keine Chance.
    }
hangman-other-script =
    { $plain ->
        [true] „{ $typed }“ gehört nicht zu A bis Z. Stell die Tastatur auf Deutsch oder tippe die Buchstaben an. Kostet keine Chance.
       *[false] „{ $typed }“ ist aus einem anderen Alphabet. Stell die Tastatur um oder tippe die Buchstaben an. Kostet keine Chance.
    }
hangman-wrong-length =
    { $letters ->
        [one] Die Lösung hat { $letters } Buchstaben. Kostet keine Chance.
       *[other] Die Lösung hat { $letters } Buchstaben. Kostet keine Chance.
    }
hangman-name-repeated = Das hattest du schon. Kostet keine Chance.
hangman-no-such-country = Das Land kennen wir nicht. Richtig geschrieben? Kostet keine Chance.
hangman-two-countries = So heißen zwei Länder. Welches meinst du? Kostet keine Chance.
hangman-empty-name = Gib erst die Lösung oder einen Buchstaben ein.
tile-hidden = verdeckt
tile-space = Leerzeichen
tile-hyphen = Bindestrich
tile-apostrophe = Apostroph
keyboard = Buchstaben
key-tried =
    { $there ->
        [true] { $letter }, probiert, dabei
       *[false] { $letter }, probiert, nicht dabei
    }
clue = Hinweis
flag = Flagge
hint-button =
    { $hint ->
       *[region] Tipp: Region
        [capital] Tipp: Hauptstadt
        [flag] Tipp: Flagge
    }
hint-button-spent = Kein Tipp mehr
hints-spent = Hierfür gibt es keine Tipps mehr.
hint-region = Tipp zur Region: { $region }.
hint-capital = Tipp: Die Hauptstadt heißt { $capital }.
hint-flag = Tipp: Das ist die Flagge.
hint-flag-stand-in = Ein Land in der Nähe: { $country }.
type-the-answer = Lösung nennen
name-field = Die ganze Lösung oder ein Buchstabe
name-field-placeholder = Wort/Buchstabe
pool-setting = Welche Länder?
pool-populous = Die 50 bevölkerungsreichsten
pool-practice = Meine Fehler üben
pool-practice-note = Was nicht geklappt hat, kommt in immer größeren Abständen wieder. Dazwischen gibt es andere Länder.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Es gibt nichts mehr zu üben, darum kommt hier ein anderes Land.
           *[false] Geschafft! Es gibt nichts mehr zu üben.
        }
        [one] { $filler ->
            [true] Noch { $count } Land zum Üben. Bis es wiederkommt, gibt es ein anderes.
           *[false] Noch { $count } Land zum Üben.
        }
       *[other] { $filler ->
            [true] Noch { $count } Länder zum Üben. Bis eins wiederkommt, gibt es ein anderes.
           *[false] Noch { $count } Länder zum Üben.
        }
    }
hangman-options-apply-later = Hast du schon angefangen, gilt beides erst ab der nächsten Runde.
your-atlas = Dein Atlas
earned-country = Ein neues Land, { $known } von { $all }
earned-sight = Neu in deinem Atlas
