### Lessons.

learn-progress = { $asked } von { $count } beantwortet
learn-new-country = Neu: Merk dir Flagge, Lage und Hauptstadt
learn-pass = Kenne ich
learn-next = Weiter
learn-dont-know = Weiß ich nicht
learn-answer-button = Prüfen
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
learn-place-in-words =
    { $borders ->
        [true] { $region }. Das Land grenzt an: { $neighbours }. Dort leben etwa { $people } Menschen.
       *[false] { $region }. Das Land grenzt an kein anderes. In der Nähe: { $neighbours }. Es hat etwa { $people } Einwohner.
    }
learn-map = Eine Karte ohne Namen. Zuerst zu sehen: { $continent }
learn-ask-in-words = Mit Worten nach der Lage fragen
learn-how-to-tap = Tippe es auf der Karte an. Du kannst vorher zoomen.
learn-how-to-name = Gib die Antwort ein oder errate sie Buchstabe für Buchstabe.
learn-astray =
    { $land ->
        [true] Das ist keins unserer Länder. Versuch es noch mal.
       *[false] Das ist das Meer. Versuch es noch mal.
    }
learn-right =
    { $at-once ->
        [true] Ja!
       *[false] Geschafft!
    }
learn-slip = Ja, aber man schreibt es „{ $spelling }“.
learn-also-right = Ja, „{ $answer }“ zählt auch.
learn-it-is = Die Lösung: { $country }.
learn-tapped-other = Nein, angetippt hast du: { $country }.
learn-shown-on-map = Die Karte zeigt jetzt: { $country }.
learn-capital-is = Die Hauptstadt heißt { $capital }.
learn-marked-capital-is = Das Land: { $country }. Die Hauptstadt: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Monacos Flagge ist etwas quadratischer als die von Indonesien.
        [chad-romania] Beim Tschad ist das Blau etwas dunkler als bei Rumänien.
        [netherlands-luxembourg] Bei Luxemburg ist das Blau heller als bei den Niederlanden.
    }
learn-comes-back =
    { $today ->
        [true] Die Frage kommt nachher noch mal.
       *[false] Die Frage kommt morgen noch mal.
    }
learn-how-to-know = Gib es nächstes Mal ganz ein, dann gilt es als gewusst.
learn-now-known = In deinem Atlas gilt das jetzt als gewusst.
learn-done =
    { $played ->
        [true] Das war’s für heute!
       *[false] Heute steht nichts an
    }
learn-questions = Fragen
learn-right-first-time = Gleich richtig
learn-new-countries = Neue Länder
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
learn-next-in =
    Morgen steht nichts an. Die nächsten Fragen kommen in { $days ->
        [one] { $days } Tag.
       *[other] { $days } Tagen.
    }
learn-all-off = Alle Fragearten sind aus. Schalte in den Spieloptionen eine ein.
learn-more = Mehr lernen
learn-met-so-far = Schon gesehen (von { $count })
learn-look-again = Schau dir das noch mal an
learn-missed-fact =
    { $kind ->
       *[place] die Lage
        [flag] die Flagge
        [capital] { $capital }
    }
learn-where = Wo?
learn-in-words = Lage in Worten
