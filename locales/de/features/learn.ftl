### Lessons.

learn-progress = { $asked } von { $count } beantwortet
learn-new-country = Neu! Merk dir Flagge, Lage und Hauptstadt.
learn-pass =
    { $kind ->
       *[place] Lage kenne ich
        [flag] Flagge kenne ich
        [capital] Hauptstadt kenne ich
    }
learn-next = Weiter
learn-dont-know = Weiß ich nicht
learn-answer-button = Prüfen
learn-answer-box = Deine Antwort
learn-hint = Tipp
learn-speak = Anhören
learn-cannot-hear = Ich höre nichts
learn-cover = Abdecken
learn-peek = Noch mal ansehen
ask-where = { $country }: Wo liegt das Land?
ask-which-country =
    { $described ->
        [true] Welches Land ist das?
       *[false] Welches Land ist markiert?
    }
ask-whose-flag = Welches Land hat diese Flagge?
ask-capital = { $country }: Wie heißt die Hauptstadt?
ask-marked-capital =
    { $described ->
        [true] Wie heißt die Hauptstadt dieses Landes?
       *[false] Welche Hauptstadt hat das markierte Land?
    }
ask-clue = Welches Wort ist das?
ask-listen = Hör zu und schreib dann das Wort.
ask-look = Schau dir jeden Buchstaben an und sprich das Wort.
ask-spell = Wie schreibt man das Wort?
learn-place-in-words =
    { $borders ->
        [true] Das Land liegt in dieser Region: { $region }. Seine Nachbarn: { $neighbours }. Dort leben etwa { $people } Menschen.
       *[false] Das Land liegt in dieser Region: { $region }. Es grenzt an kein anderes Land. In der Nähe: { $neighbours }. Dort leben etwa { $people } Menschen.
    }
learn-map = Eine Karte ohne Namen. Sie zeigt zuerst: { $continent }.
learn-ask-in-words = Frag mich ohne Karte
learn-how-to-tap = Tippe es auf der Karte an. Du kannst vorher zoomen.
learn-how-to-type = Gib deine Antwort ein.
learn-how-to-cover = Deck es dann ab und schreib es auswendig.
learn-how-to-test = Gib deine Antwort ein. Das Ergebnis siehst du am Ende.
learn-hinted = Du hattest einen Tipp. Darum kommt die Frage früher wieder.
learn-empty = Gib zuerst deine Antwort ein.
learn-no-letters = Diese Buchstaben passen hier nicht. Stell die Sprache deiner Tastatur um oder tippe die Buchstaben an.
learn-no-such-country = Dieses Land kennen wir nicht. Ist es richtig geschrieben?
learn-two-countries = Zwei Länder heißen so. Welches meinst du?
learn-did-you-mean = Meinst du: { $names }?
learn-astray =
    { $land ->
        [true] Nach diesem Gebiet fragen wir nicht. Versuch es noch mal.
       *[false] Das ist das Meer. Versuch es noch mal.
    }
learn-right =
    { $at-once ->
        [true] Ja!
       *[false] Geschafft!
    }
learn-slip = Ja! Man schreibt es so: „{ $spelling }“.
learn-also-right = Ja, „{ $answer }“ ist auch richtig.
learn-it-is = Die Lösung: { $country }.
learn-tapped-other = Nein, du hast dieses Land angetippt: { $country }.
learn-named-other = Nein, das ist ein anderes Land: { $country }.
learn-other-capital = Nein, diese Hauptstadt gehört zu einem anderen Land: { $country }.
learn-not-that = Nein, das stimmt nicht.
learn-word-is = Das Wort heißt „{ $word }“.
learn-our-word = Wir dachten an „{ $word }“.
learn-accent = Fast! Achte auf Pünktchen und Akzente.
learn-typo = Fast! Schau dir die markierten Buchstaben an.
learn-wrong-word = Das ist nicht das gesuchte Wort.
learn-copy = Schreib es jetzt richtig.
learn-not-copied = Noch nicht. Schreib das Wort Buchstabe für Buchstabe ab.
learn-copied = Genau: „{ $word }“.
learn-you-typed = Deine Antwort
learn-the-word = Das Wort
learn-shown-on-map = Die Karte zeigt jetzt: { $country }.
learn-capital-is = Die Hauptstadt heißt { $capital }.
learn-marked-capital-is = Das Land: { $country }. Die Hauptstadt: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Die Flagge von Monaco ist etwas kürzer als die von Indonesien.
        [chad-romania] Beim Tschad ist das Blau etwas dunkler als bei Rumänien.
        [netherlands-luxembourg] Bei Luxemburg ist das Blau heller als bei den Niederlanden.
    }
learn-comes-back =
    { $today ->
        [true] Die Frage kommt nachher noch mal.
       *[false] Die Frage kommt morgen noch mal.
    }
learn-how-to-know = Versuch es nächstes Mal ohne Tipp.
learn-now-known =
    { $country ->
        [true] In deinem Atlas zählt das jetzt als gelernt.
       *[false] Dieses Wort hast du jetzt gelernt.
    }
learn-done =
    { $played ->
        [true] Fertig für heute!
       *[false] Heute keine Fragen
    }
learn-round-done = Runde geschafft!
learn-questions = Fragen
learn-right-first-time = Sofort richtig
learn-new-countries = Neue Länder
learn-more-today =
    { $count ->
        [one] Heute wartet noch { $count } Frage.
       *[other] Heute warten noch { $count } Fragen.
    }
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Morgen gibt es { $new } neue Frage.
           *[other] Morgen gibt es { $new } neue Fragen.
        }
        [one] { $new ->
            [0] Morgen gibt es { $old } Frage zum Wiederholen.
           *[other] Morgen gibt es { $old } Frage zum Wiederholen und { $new } neue.
        }
       *[other] { $new ->
            [0] Morgen gibt es { $old } Fragen zum Wiederholen.
           *[other] Morgen gibt es { $old } Fragen zum Wiederholen und { $new } neue.
        }
    }
learn-next-in = Morgen gibt es keine Fragen. Die nächsten kommen in { $days } Tagen.
learn-all-off = Lage, Flaggen und Hauptstädte sind ausgeschaltet. Schalte in den Optionen etwas davon ein.
learn-so-far = Gesehen: { $seen } von { $count }. Gelernt: { $known }.
learn-forecast = Wenn du jeden Tag übst, hast du wohl bis zum { $date } alles gelernt.
learn-next-round = Nächste Runde
learn-more =
    { $words ->
        [true] Mehr Wörter
       *[false] Mehr Länder
    }
learn-anyway = Trotzdem üben
learn-also-waiting = Das wartet heute auch noch
learn-passed = Du hast gesagt, das kennst du schon
learn-look-again = Schau dir das noch mal an
learn-mended = Das hast du verbessert
learn-missed-fact =
    { $kind ->
       *[place] die Lage
        [flag] die Flagge
        [capital] { $capital }
    }
quiz-title = { $pool }: { $kind }
tests-intro = Im Test kommt jedes Land einmal dran, ohne Tipps. Das Ergebnis siehst du am Ende.
tests-best = Rekord: { $right }/{ $count }
test-score = Du hast { $right } von { $count } richtig
test-time = Zeit
test-best = Dein Rekord
test-new-best = Das ist dein neuer Rekord!
test-practise-misses = Üben, was falsch war
test-again = Test wiederholen
learn-where = Teil der Welt
learn-in-words = Ohne Karte fragen
learn-dictation = Wörter ohne Hinweis
learn-dictation-name =
    { $listens ->
        [true] Vorlesen
       *[false] Zeigen, dann abdecken
    }
