### A class's results.

shelf-results = Abgegebene Ergebnisse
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
class-not-kept = Nicht gespeichert: { $name }. Der Speicher ist gesperrt oder voll. Heb den Link auf.
class-empty = Auf diesem Gerät gibt es keine Ergebnisse zu dieser Wortliste. Öffne den Link eines Kindes, um eins hinzuzufügen.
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
class-remove-all = Alle diese Ergebnisse entfernen
class-removed =
    { $count ->
        [1] Entfernt: { $name }.
       *[other] { $count } Ergebnisse entfernt.
    }
