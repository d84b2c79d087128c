### The shelf of word sets, and a class's results.

shelf-intro = Galgenmännchen mit eigenen Wörtern, in den Alphabeten Europas. Ein Link bringt die Wortliste zur Klasse, ein anderer die Ergebnisse zurück.
shelf-new = Neue Wortliste
shelf-yours = Deine Wortlisten
shelf-starters = Für die Kleinen
shelf-results = Abgegebene Ergebnisse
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
undo-delete = Rückgängig
shelf-link = Link zur Liste

class-title = Ergebnisse
class-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
class-filed =
    { $filed ->
       *[new] Hinzugefügt: { $name }.
        [improved] Wiederholung hinzugefügt: { $name }.
        [known] Dieses Ergebnis war schon da: { $name }.
    }
class-empty = Auf diesem Gerät gibt es keine Ergebnisse zu dieser Wortliste. Öffne den Link eines Kindes, um eins hinzuzufügen.
class-name = Name
class-found = Gleich erraten
class-found-on-retry = Beim Wiederholen erraten
class-score = { $found }/{ $count }
class-key = ✓ ohne Fehler erraten · Zahl: mit so vielen Fehlern erraten · ↻ beim Wiederholen erraten · ✗ nicht erraten · ★ besonders schwer
class-hard = (besonders schwer)
class-hardest = Die schwersten Wörter
class-none-hard = Alle haben jedes Wort erraten.
class-missed-by = { $missed } von { $count } Mal nicht erraten
class-make-set = Wortliste daraus machen
class-hardest-title = { $title }: die schwersten Wörter
class-numbered = Diese Wortliste ist zu lang, um ihre Wörter mit den Ergebnissen zu verschicken. Öffne ihren Link einmal hier, dann erscheinen sie.
class-self-reported = Die Kinder melden ihre Ergebnisse selbst, geprüft wird nichts. Alles bleibt auf diesem Gerät.
class-download-note = Die Zahlen darin stehen für Fehler.
class-download = Als CSV herunterladen
class-download-doubtful = Dieser Browser erlaubt vielleicht keine Downloads. Du kannst stattdessen den Text kopieren.
class-csv-retried = wiederholt
class-csv-missed = nicht erraten
class-remove = Entfernen
class-remove-name = Entfernen: { $name }
class-remove-all = Alle diese Ergebnisse entfernen
class-removed =
    { $count ->
        [1] Entfernt: { $name }.
       *[other] { $count } Ergebnisse entfernt.
    }
