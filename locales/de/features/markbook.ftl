### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Notenbuch
book-open = Notenbuch öffnen
book-class = Klasse
book-all-classes = Alle Klassen
book-unnamed =
    { $first ->
        [true] Meine Klasse
       *[false] Neue Klasse
    }
book-add-class = Klasse hinzufügen
book-edit = Klassenname und Klassenliste
book-class-name = Name der Klasse
book-roster = Klassenliste, ein Name pro Zeile
book-roster-too-long = Eine Klasse kann bis zu { $most } Kinder haben. Weitere Namen werden weggelassen.
book-term = Dieses Halbjahr beginnt mit
book-save = Speichern
book-remove-class = Klasse und Ergebnisse entfernen
book-class-removed = Klasse „{ $name }“ entfernt.

book-paste = Füge die Links der Kinder ein
book-paste-note = Ein ganzer Chat oder eine Spalte aus einem Formular
book-paste-too-long = Der Text ist zu lang. Füge ihn in kleineren Teilen ein.
book-no-links = In diesem Text sind keine Links von Kindern.
book-taken = Neu: { $new } · Aktualisiert: { $updated } · Schon da: { $known } · Nicht lesbar: { $unreadable }
book-unreadable =
    { $count ->
        [1] Der Link in Zeile { $lines } ist abgeschnitten oder verändert. Lass ihn dir noch einmal schicken.
       *[other] Die Links in den Zeilen { $lines } sind abgeschnitten oder verändert. Lass sie dir noch einmal schicken.
    }
book-not-kept = Diese Ergebnisse sind nicht gespeichert. Der Browser ist voll oder verbietet das Speichern. Heb die Links auf.

book-empty = Noch keine Ergebnisse. Wer mit einer Wortliste fertig ist, bekommt einen Link und schickt ihn dir. Füge diese Links oben ein oder öffne sie auf diesem Gerät.
book-key = Jede Punktzahl zeigt, wie viele Wörter beim ersten Mal richtig waren. Wähle einen Namen, um die Fehler des Kindes zu sehen.
book-missing = „{ $set }“ fehlt noch von { $count }:
book-none-missing = Alle haben „{ $set }“ abgegeben.
book-not-on-roster = nicht auf der Klassenliste
book-attempts =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
book-unfinished = nicht fertig
book-same-pupil = Sind „{ $one }“ und „{ $other }“ dasselbe Kind?
book-merge = Dasselbe Kind
book-keep-apart = Zwei Kinder
book-merged = „{ $one }“ zählt jetzt als „{ $other }“.
book-csv-right = { $set }: beim 1. Mal richtig
book-csv-asked = { $set }: gefragte Wörter
book-csv-missed = { $set }: Fehler

book-no-results = In diesem Halbjahr wurde nichts abgegeben.
book-hinted = Mit Tipp erraten
book-handed-in = Geschickt als „{ $name }“. Hinzugefügt: { $date }.
book-move = Verschieben zu …
book-other-class = Klasse: { $name }
book-moved = Ergebnis verschoben. Es steht jetzt bei: { $name }.
