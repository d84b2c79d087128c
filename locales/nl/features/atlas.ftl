### The atlas.

atlas-map = Wereldkaart. { $layer }: { $known } geleerd, { $seen } gezien en { $unseen } niet gezien
atlas-layers = Wat de kaart toont
atlas-names = Namen
atlas-count =
    { $standing ->
        [known] { $count } geleerd
        [seen] { $count } gezien
       *[unseen] { $count } niet gezien
    }
atlas-standing =
    { $known ->
        [true] geleerd
       *[false] gezien
    }
atlas-continent = { $known } van { $count } geleerd, { $seen } gezien
atlas-how = Na elke ronde Galgje komt het land erbij. Win je zonder hint, dan telt het als geleerd.
atlas-how-lessons = Een weetje telt als geleerd als je het op een latere dag meteen goed hebt.
atlas-play = Speel Galgje
atlas-borders = Op deze kaart kloppen de oppervlaktes. De grenzen volgen Natural Earth, aangepast door Visionscarto. Ze zijn voor het spel bedoeld en kiezen geen partij.
atlas-search = Zoek een land of hoofdstad
atlas-found =
    { $count ->
        [0] Geen land of hoofdstad heeft dat in de naam.
        [one] { $count } land
       *[other] { $count } landen
    }
learn-invitation = Elke dag landen, vlaggen en hoofdsteden
learn-left-today =
    { $count ->
        [0] Klaar voor vandaag
        [one] Vandaag wacht er { $count } vraag
       *[other] Vandaag wachten er { $count } vragen
    }
