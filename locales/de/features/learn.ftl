### Lessons.

learn-progress = { $asked } von { $count } beantwortet
learn-new-country = Neu! Merk dir Flagge, Lage und Hauptstadt.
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
        [true] Das Land liegt in dieser Region: { $region }. Seine Nachbarn: { $neighbours }. Dort leben etwa { $people } Menschen.
       *[false] Das Land liegt in dieser Region: { $region }. Es grenzt an kein anderes Land. In der Nähe: { $neighbours }. Dort leben etwa { $people } Menschen.
    }
learn-map = Eine Karte ohne Namen. Sie zeigt zuerst: { $continent }.
learn-ask-in-words = Frag mich ohne Karte
learn-how-to-tap = Tippe es auf der Karte an. Du kannst vorher zoomen.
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
learn-done =
    { $played ->
        [true] Fertig für heute!
       *[false] Heute keine Fragen
    }
learn-questions = Fragen
learn-right-first-time = Sofort richtig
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
learn-next-in = Morgen gibt es keine Fragen. Die nächsten kommen in { $days } Tagen.
learn-all-off = Lage, Flaggen und Hauptstädte sind ausgeschaltet. Schalte in den Optionen etwas davon ein.
learn-look-again = Schau dir das noch mal an
learn-missed-fact =
    { $kind ->
       *[place] die Lage
        [flag] die Flagge
        [capital] { $capital }
    }
learn-where = Teil der Welt
learn-in-words = Ohne Karte fragen
