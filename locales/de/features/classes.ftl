### A class's results.

shelf-results = Ergebnisse deiner Klasse
class-title = Klassenergebnisse
class-pupils =
    { $count ->
        [one] { $count } Kind
       *[other] { $count } Kinder
    }
class-filed =
    { $filed ->
       *[new] Hinzugefügt: { $name }.
        [improved] Wiederholung hinzugefügt: { $name }.
        [renamed] Dieses Ergebnis hattest du unter einem anderen Namen. Jetzt steht es bei: { $name }.
        [known] Dieses Ergebnis hast du schon: { $name }.
    }
class-not-kept = Dieses Ergebnis ist nicht gespeichert: { $name }. Der Browser ist voll oder verbietet das Speichern. Heb den Link auf.
class-empty = Auf diesem Gerät gibt es keine Ergebnisse zu dieser Wortliste. Öffne den Link eines Kindes, um eins hinzuzufügen.
own-result = Das ist dein Ergebnis, { $name }. Schick es deiner Lehrerin oder deinem Lehrer.
own-result-teacher = Ich bin die Lehrkraft. Ins Notenbuch eintragen
class-found = Beim 1. Mal
class-found-on-retry = Beim Wiederholen erraten
class-score = { $found }/{ $count }
class-key = ✓ ohne Fehler erraten · 1, 2, 3: mit so vielen Fehlern erraten · ↻ beim Wiederholen erraten · ✗ nicht erraten · ★ eins der schwersten Wörter
class-lesson-key = Bei Übungen und Tests zeigt die Zahl, wie viele Tipps es waren. Der kleine Text zeigt, was das Kind eingegeben hat. Ein Strich heißt: Das Wort war noch nicht dran.
class-activity =
    { $test ->
        [true] Test
       *[false] Übung
    }
class-hard = (eins der schwersten Wörter)
class-hardest = Die schwersten Wörter
class-none-hard = Alle haben jedes Wort erraten.
class-missed-by =
    { $missed ->
        [one] { $missed } von { $count } hat es nicht erraten
       *[other] { $missed } von { $count } haben es nicht erraten
    }
class-make-set = Wortliste daraus machen
class-hardest-title = { $title }: die schwersten Wörter
class-numbered = Solange die Wortliste nicht auf diesem Gerät ist, stehen hier Nummern statt Wörter. Öffne hier den Link der Wortliste, dann siehst du die Wörter.
class-self-reported = Die Kinder schicken ihre Ergebnisse selbst. Wir können sie nicht prüfen. Die Ergebnisse bleiben auf diesem Gerät.
class-download-note = Die Zahlen in der Datei zeigen bei Galgenmännchen die Fehler und beim Üben die Tipps.
class-download = Als Tabelle herunterladen
class-download-doubtful = Vielleicht erlaubt dieser Browser das Herunterladen nicht. Du kannst stattdessen den Text kopieren.
class-csv-retried = beim Wiederholen erraten
class-csv-missed = nicht erraten
class-remove-all = Alle diese Ergebnisse entfernen
class-removed =
    { $count ->
        [1] Entfernt: { $name }.
       *[other] { $count } Ergebnisse entfernt.
    }
