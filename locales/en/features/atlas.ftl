### The atlas.

# $layer (String), $known (Number), $seen (Number), $unseen (Number)
atlas-map = World map. { $layer }: { $known } known, { $seen } seen and { $unseen } unseen
atlas-layers = What the map shows
atlas-names = Names
# $standing (Standing), $count (Number)
atlas-count =
    { $standing ->
        [known] { $count } known
        [seen] { $count } seen
       *[unseen] { $count } unseen
    }
# After a country's name. $known (Boolean)
atlas-standing =
    { $known ->
        [true] known
       *[false] seen
    }
# $known (Number), $count (Number), $seen (Number)
atlas-continent = { $known } of { $count } known, { $seen } seen
atlas-how = Each round of Hangman adds its country. Win without a hint, and it is known.
atlas-how-facts = A fact is known once you get it outright on a later day than you met it.
atlas-play = Play Hangman
atlas-borders = An equal-area map. Borders follow Natural Earth, as amended by Visionscarto. They are for play and take no side.
atlas-search = Find a country or a capital
# $count (Number)
atlas-found =
    { $count ->
        [0] No country or capital has that in its name.
        [one] { $count } country
       *[other] { $count } countries
    }
learn-invitation = Places, flags and capitals, daily
# $count (Number)
learn-left-today =
    { $count ->
        [0] Done for today
        [one] { $count } question is waiting today
       *[other] { $count } questions are waiting today
    }
