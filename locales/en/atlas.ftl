### The atlas.

# $known (Number), $seen (Number), $unseen (Number)
atlas-map = World map of the countries: { $known } known, { $seen } seen and { $unseen } unseen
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
atlas-play = Play Hangman
atlas-borders = An equal-area map. Borders follow Natural Earth, as amended by Visionscarto. They are for play and take no side.
