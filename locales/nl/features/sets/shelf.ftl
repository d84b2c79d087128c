### The shelf of word sets.

shelf-intro = Voor leraren en ouders: je eigen woorden als Galgje, spellingoefening of toets. Typ ze in, stuur één link en krijg van elk kind de resultaten terug.
shelf-yours = Je lijsten
shelf-site = Lijsten op deze site
picture-games = Plaatjes raden
pictures-intro = Kijk naar het plaatje. Zoek dan de letters van het woord.
shelf-words =
    { $count ->
        [one] { $count } woord
       *[other] { $count } woorden
    }
shelf-linked = Met jou gedeeld
shelf-retrying = Bezig met de herkansing
shelf-faulty = Nog te verbeteren
shelf-under-way = Woord { $place } van { $count }
shelf-finished = { $found } van { $count } geraden
shelf-continue = Verder met Galgje
shelf-edit = Veranderen
shelf-copy = Kopie maken
shelf-copy-title = { $title } (kopie)
shelf-delete = Verwijderen
shelf-deleted = ‘{ $title }’ is verwijderd.
shelf-link = Link naar deze lijst
