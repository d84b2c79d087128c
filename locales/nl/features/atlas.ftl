### The atlas.

atlas-map = Wereldkaart. { $layer }: { $known } geleerd, { $seen } gezien en { $unseen } nog niet gezien
atlas-layers = Wat de kaart laat zien
atlas-names = Namen
atlas-count =
    { $standing ->
        [known] { $count } geleerd
        [seen] { $count } gezien
       *[unseen] { $count } nog niet gezien
    }
atlas-standing =
    { $known ->
        [true] geleerd
       *[false] gezien
    }
atlas-continent = { $known } van { $count } geleerd, { $seen } gezien
atlas-how = Krijg je een land bij Galgje, dan telt het als gezien. Win je zonder hint, dan telt het als geleerd.
atlas-play = Speel Galgje
atlas-borders = De kaart laat zien hoe groot landen echt zijn. De grenzen komen van Natural Earth en Visionscarto. Over sommige grenzen is niet iedereen het eens. Wij kiezen geen kant.
atlas-search = Zoek een land of hoofdstad
atlas-found =
    { $count ->
        [0] Geen land of hoofdstad heeft dat in de naam.
        [one] { $count } land
       *[other] { $count } landen
    }
learn-invitation = Ligging, vlaggen en hoofdsteden, elke dag een paar
learn-left-today =
    { $count ->
        [0] Klaar voor vandaag
        [one] { $count } vraag voor vandaag
       *[other] { $count } vragen voor vandaag
    }
