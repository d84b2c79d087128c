### The shelf of word sets.

shelf-intro = Für Schule und Eltern: eigene Wörter als Galgenmännchen, Rechtschreibübung oder Test. Gib die Wörter ein und verschick einen Link. Jedes Kind schickt dir dann seine Ergebnisse.
shelf-yours = Deine Wortlisten
shelf-site = Wortlisten dieser Website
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
shelf-continue = Weiter mit Galgenmännchen
shelf-edit = Ändern
shelf-copy = Kopie machen
shelf-copy-title = { $title } (Kopie)
shelf-delete = Löschen
shelf-deleted = „{ $title }“ gelöscht.
shelf-link = Link zu dieser Wortliste
