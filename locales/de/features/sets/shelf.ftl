### The shelf of word sets.

shelf-intro = Galgenmännchen mit eigenen Wörtern, in den Alphabeten Europas. Ein Link bringt die Wortliste zur Klasse, ein anderer die Ergebnisse zurück.
shelf-yours = Deine Wortlisten
picture-games = Für die Kleinen
shelf-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
shelf-linked = Aus einem Link
shelf-retrying = Wiederholung läuft
shelf-faulty = Bitte korrigieren
shelf-under-way = Bei Wort { $place } von { $count }
shelf-finished = { $found } von { $count } erraten
shelf-play =
    { $resumes ->
        [true] Weiter
       *[false] Spielen
    }
shelf-edit = Bearbeiten
shelf-copy = Kopie anlegen
shelf-copy-title = { $title } (Kopie)
shelf-delete = Löschen
shelf-deleted = „{ $title }“ gelöscht.
shelf-link = Link zur Liste
