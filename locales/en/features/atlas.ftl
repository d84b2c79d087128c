### The atlas.

# $layer (String), $known (Number), $seen (Number), $unseen (Number)
atlas-map = World map. { $layer }: { $known } known, { $seen } seen and { $unseen } not seen yet
atlas-layers = What the map shows
atlas-names = Names
# $standing (Standing), $count (Number)
atlas-count =
    { $standing ->
        [known] { $count } known
        [seen] { $count } seen
       *[unseen] { $count } not seen yet
    }
# After a country's name. $known (Boolean)
atlas-standing =
    { $known ->
        [true] known
       *[false] seen
    }
# $known (Number), $count (Number), $seen (Number)
atlas-continent = { $known } of { $count } known, { $seen } seen
atlas-how = Play a country in Hangman, and it counts as seen. Win without a hint, and it counts as known.
atlas-how-lessons = A place, flag or capital counts as seen once a lesson has shown it. It counts as known once you get it right on a later day, at the first try and without a hint. If you knew it before any lesson, say so on its card or get it right in a test.
atlas-play = Play Hangman
atlas-borders = Countries are shown at their true size. Borders come from Natural Earth and Visionscarto. Some are disputed, and we take no side.
atlas-search = Find a country or a capital
# $count (Number)
atlas-found =
    { $count ->
        [0] No country or capital has that in its name.
        [one] { $count } country
       *[other] { $count } countries
    }
# $count (Number) is more than $shown (Number).
atlas-found-more = Showing the first { $shown } of { $count } countries. Type more letters to find the others.
learn-invitation = Places, flags and capitals, a few each day
# $count (Number)
learn-left-today =
    { $count ->
        [0] Done for today
        [one] { $count } question for today
       *[other] { $count } questions for today
    }
