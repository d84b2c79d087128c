### The shelf of word sets.

shelf-intro = Galgje met je eigen woorden, in de alfabetten van Europa. Je deelt een set met één link, en de resultaten komen met een andere link terug.
shelf-yours = Je sets
picture-games = Voor jonge kinderen
shelf-words =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
shelf-linked = Uit een link
shelf-retrying = Bezig met de herkansing
shelf-faulty = Nog te verbeteren
shelf-under-way = Bij woord { $place } van { $count }
shelf-finished = { $found } van { $count } geraden
shelf-play =
    { $resumes ->
        [true] Verder
       *[false] Spelen
    }
shelf-edit = Bewerken
shelf-copy = Kopie maken
shelf-copy-title = { $title } (kopie)
shelf-delete = Verwijderen
shelf-deleted = ‘{ $title }’ is verwijderd.
shelf-link = De link
