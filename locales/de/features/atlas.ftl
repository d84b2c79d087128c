### The atlas.

atlas-map = Weltkarte. { $layer }: { $known } gewusst, { $seen } gesehen und { $unseen } unentdeckt
atlas-layers = Was die Karte zeigt
atlas-names = Namen
atlas-count =
    { $standing ->
        [known] { $count } gewusst
        [seen] { $count } gesehen
       *[unseen] { $count } unentdeckt
    }
atlas-standing =
    { $known ->
        [true] gewusst
       *[false] gesehen
    }
atlas-continent = { $known } von { $count } gewusst, { $seen } gesehen
atlas-how = Mit jeder Runde Galgenmännchen kommt ein Land dazu. Gewinnst du ohne Tipp, gilt es als gewusst.
atlas-how-lessons = Als gewusst gilt, was du frühestens am Tag nach dem Lernen auf Anhieb richtig beantwortest.
atlas-play = Galgenmännchen spielen
atlas-borders = Eine flächentreue Karte. Die Grenzen stammen von Natural Earth, bearbeitet von Visionscarto. Sie dienen dem Spiel und sind keine politische Aussage.
atlas-search = Land oder Hauptstadt suchen
atlas-found =
    { $count ->
        [0] Kein Land und keine Hauptstadt hat das im Namen.
        [one] { $count } Land
       *[other] { $count } Länder
    }
learn-invitation = Täglich Lage, Flaggen und Hauptstädte
learn-left-today =
    { $count ->
        [0] Fertig für heute
        [one] Heute wartet { $count } Frage
       *[other] Heute warten { $count } Fragen
    }
