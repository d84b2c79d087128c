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
atlas-how-lessons = Krijg je een land bij ‘Landen leren’, dan telt het als gezien. Heb je het op een latere dag meteen goed, zonder hint, dan telt het als geleerd. Kende je het daarvoor al? Geef dat dan aan op het kaartje van het land, of geef het goede antwoord in een toets.
atlas-play = Speel Galgje
atlas-borders = De kaart laat zien hoe groot landen echt zijn. De grenzen komen van Natural Earth en Visionscarto. Over sommige grenzen is niet iedereen het eens. Wij kiezen geen kant.
atlas-search = Zoek een land of hoofdstad
atlas-found =
    { $count ->
        [0] Geen land of hoofdstad heeft dat in de naam.
        [one] { $count } land
       *[other] { $count } landen
    }
atlas-found-more = Je ziet de eerste { $shown } van de { $count } landen. Typ meer letters om de andere te vinden.
learn-invitation = Ligging, vlaggen en hoofdsteden, elke dag een paar
learn-left-today =
    { $count ->
        [0] Klaar voor vandaag
        [one] { $count } vraag voor vandaag
       *[other] { $count } vragen voor vandaag
    }
