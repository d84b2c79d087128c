### The atlas.

atlas-map = Weltkarte. { $layer }: { $known } gelernt, { $seen } gesehen und { $unseen } noch nicht gesehen
atlas-layers = Was die Karte zeigt
atlas-names = Namen
atlas-count =
    { $standing ->
        [known] { $count } gelernt
        [seen] { $count } gesehen
       *[unseen] { $count } noch nicht gesehen
    }
atlas-standing =
    { $known ->
        [true] gelernt
       *[false] gesehen
    }
atlas-continent = { $known } von { $count } gelernt, { $seen } gesehen
atlas-how = Kommt ein Land bei Galgenmännchen dran, zählt es als gesehen. Gewinnst du ohne Tipp, zählt es als gelernt.
atlas-how-lessons = Kommt ein Land bei „Länder lernen“ dran, zählt es als gesehen. Antwortest du an einem späteren Tag sofort richtig und ohne Tipp, zählt es als gelernt. Kanntest du es schon vorher? Dann gib das auf seiner Karte an oder antworte in einem Test richtig.
atlas-play = Galgenmännchen spielen
atlas-borders = Die Karte zeigt, wie groß die Länder wirklich sind. Die Grenzen stammen von Natural Earth und Visionscarto. Um manche gibt es Streit. Wir halten zu keiner Seite.
atlas-search = Land oder Hauptstadt suchen
atlas-found =
    { $count ->
        [0] Kein Land und keine Hauptstadt hat das im Namen.
        [one] { $count } Land
       *[other] { $count } Länder
    }
atlas-found-more = Du siehst die ersten { $shown } von { $count } Ländern. Gib mehr Buchstaben ein, um die anderen zu finden.
learn-invitation = Lage, Flaggen und Hauptstädte, jeden Tag ein paar
learn-left-today =
    { $count ->
        [0] Fertig für heute
        [one] { $count } Frage für heute
       *[other] { $count } Fragen für heute
    }
