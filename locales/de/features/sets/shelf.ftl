### The shelf of word sets.

shelf-yours = Deine Wortlisten
picture-games = Bilderspiele
pictures-intro = Schau dir das Bild an. Finde dann die Buchstaben für das Wort.
shelf-words =
    { $count ->
        [one] { $count } Wort
       *[other] { $count } Wörter
    }
shelf-linked = Mit dir geteilt
shelf-retrying = Wörter werden wiederholt
shelf-faulty = Bitte verbessern
shelf-under-way = Bei Wort { $place } von { $count }
shelf-finished = { $found } von { $count } erraten
shelf-edit = Ändern
shelf-copy = Kopie machen
shelf-copy-title = { $title } (Kopie)
shelf-delete = Löschen
shelf-deleted = „{ $title }“ gelöscht.
shelf-link = Link zu dieser Wortliste
