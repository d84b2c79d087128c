### Making a set of words.

create-heading = Wortliste machen
create-words = Deine Wörter, eins pro Zeile
create-example =
    Vulkan: spuckt Feuer
    Gletscher
    Totes Meer
create-how = Bis zu { $most } Wörter. Für einen Hinweis setzt du einen Doppelpunkt (:) hinter das Wort. Du kannst auch Wörter aus einer Tabelle einfügen. Oder füge den Link einer Wortliste ein, um sie zu ändern.
create-add-continent = Länder hinzufügen aus
create-title = Titel
create-drawing = Bild
create-order = Reihenfolge
create-activity = Der Link öffnet
create-activity-note =
    { $activity ->
       *[hangman] Die Kinder erraten jedes Wort Buchstabe für Buchstabe.
        [practise] Die Kinder schreiben jedes Wort, in kurzen Runden. Wörter mit Fehlern kommen wieder. Ein Wort ohne Hinweis wird vorgelesen, in der Sprache des Alphabets. Wörter, die gleich klingen, brauchen einen Hinweis.
        [test] Die Kinder schreiben jedes Wort einmal, ohne Tipps. Du siehst, was sie eingegeben haben. Ein Wort ohne Hinweis wird vorgelesen, in der Sprache des Alphabets. Wörter, die gleich klingen, brauchen einen Hinweis.
    }
create-accents = Pünktchen und Akzente
create-accents-name =
    { $count ->
        [true] Müssen stimmen
       *[false] Sind egal
    }
create-order-name =
    { $shuffled ->
        [true] Für jede Person neu gemischt
       *[false] Wie eingegeben
    }
create-replaced = Das ist eine neue Wortliste. Die vorige findest du unter „Deine Wortlisten“.
create-old-link = Wenn du die Wortliste änderst, bekommt sie einen neuen Link. Alte Links öffnen immer noch die alten Wörter.
create-link = Dein Link
create-try = Testen
create-try-note = Beim Testen werden keine Ergebnisse gespeichert.
create-waiting = Dein Link erscheint, während du schreibst.
create-ready =
    { $count ->
        [one] { $count } Wort ist bereit zum Spielen.
       *[other] { $count } Wörter sind bereit zum Spielen.
    }
list-long = Wörter in dieser Liste: { $count }. In eine Wortliste passen bis zu { $most }.
list-make-sets = { $count } Wortlisten daraus machen
create-fix = Verbessere das, dann bekommst du deinen Link:
list-too-big = Das ist zu viel Text. Füge die Liste Stück für Stück ein.
list-foreign-letter = Zeile { $line }, „{ $text }“: „{ $letter }“ gehört nicht zum Alphabet der Wortliste ({ $language }).
list-script = Zeile { $line }, „{ $text }“: Diese Schrift ({ $script }) geht nur im Hinweis. Wörter brauchen lateinische (ABC), griechische oder kyrillische Buchstaben.
list-unknown-script = Zeile { $line }, „{ $text }“: Diese Schrift geht nur im Hinweis. Wörter brauchen lateinische (ABC), griechische oder kyrillische Buchstaben.
list-symbol = Zeile { $line }, „{ $text }“: In einem Wort darf kein „{ $symbol }“ stehen.
list-no-letter = Zeile { $line }, „{ $text }“: Ein Wort braucht mindestens einen Buchstaben.
list-word-too-long = Zeile { $line }, „{ $text }“: Das ist zu lang. Nimm höchstens { $most } Zeichen.
list-clue-too-long = Zeile { $line }, „{ $text }“: Der Hinweis ist zu lang. Nimm höchstens { $most } Zeichen.
list-more-problems = Und noch { $count } mehr.
title-too-long = Der Titel ist zu lang. Nimm höchstens { $most } Zeichen.
link-among-words = Zwischen deinen Wörtern steht ein Link. Willst du seine Wortliste ändern? Dann füge ihn in ein leeres Feld ein.
link-take = Wörter aus dem Link hinzufügen
link-is-challenge = Dieser Link ist eine Herausforderung. Hier kannst du nur Wortlisten ändern.
list-table = So haben wir deine Wörter gelesen
list-ask = Das kann man verschieden lesen. Was ist richtig?
list-ask-heading = Beginnt deine Liste mit einer Überschrift?
list-ask-words = Wo stehen die Wörter zum Raten?
list-ask-clues = Wo stehen die Hinweise?
list-word = Wort
list-left-out-column = Weggelassen
list-other-ways = Anders lesen
list-split-at = Zeilen trennen bei
list-separator =
    { $separator ->
        [tab] Tabulator
        [comma] Komma (,)
        [semicolon] Semikolon (;)
        [bar] Strich (|)
        [mark] Doppelpunkt, Gedankenstrich, Klammer
        [hyphen] Bindestrich (-), Schrägstrich (/)
        [gap] Großen Lücken
        [space] Jedem Leerzeichen
       *[nothing] Nicht trennen
    }
list-words-in = Hier stehen die Wörter
list-column = Spalte { $number }
list-every-cell = Jede Zelle
list-rest-of-row = Rest der Zeile
list-headings = Zeilen mit Überschriften
list-heading-rows =
    { $count ->
        [0] Keine Überschrift
        [1] Eine Überschrift
       *[other] Überschriften: { $count }
    }
list-is-heading =
    { $count ->
        [1] Die erste Zeile ist eine Überschrift
       *[other] Die ersten { $count } Zeilen sind Überschriften
    }
list-lone-lines = Zeilen ohne Hinweis
list-lone-lines-are =
    { $lines ->
        [words] Jede Zeile ist ein Wort
        [clues] Zum Hinweis darüber
       *[headings] Überschriften weglassen
    }
list-markers = Nummern, Aufzählungszeichen, Notizen
list-repeats = Doppelte Wörter
list-keeping =
    { $keeps ->
        [true] Behalten
       *[false] Weglassen
    }
notice-repeats =
    { $count ->
        [one] Wir haben ein doppeltes Wort weggelassen: { $words }.
       *[other] Wir haben { $count } doppelte Wörter weggelassen, zum Beispiel: { $words }.
    }
notice-namesakes = Das steht zweimal in der Wortliste, mit verschiedenen Hinweisen: { $words }.
notice-giveaways = Diese Wörter stehen in ihrem eigenen Hinweis: { $words }. Schreib dort stattdessen ___.
notice-odd-line = Zeile { $line } ist anders als die anderen. Prüfe sie in der Tabelle.
file-choose = Datei öffnen
file-kinds = Wähle eine Datei (.xlsx, .ods, .csv oder .txt) oder zieh sie hierher
file-caution =
    { $caution ->
        [encoding] Prüfe Umlaute und Akzente. Sehen sie falsch aus? Dann speichere die Datei als .xlsx oder als „CSV UTF-8“.
       *[sheets] Diese Datei hat mehrere Blätter. Wir haben das erste geöffnet.
    }
list-file-refused =
    { $error ->
        [too-large] Diese Datei ist viel zu groß für eine Wortliste.
        [empty] Diese Datei ist leer.
        [workbook] Solche Tabellen oder Dokumente können wir nicht öffnen. Kopiere die Wörter und füge sie hier ein. Oder speichere die Datei als .csv.
        [not-text] Das ist keine Textdatei. Wähle eine Datei mit der Endung .xlsx, .ods, .csv oder .txt.
        [offline] Prüfe deine Internetverbindung und öffne die Datei noch einmal.
       *[unreadable] Diese Datei ließ sich nicht öffnen.
    }
other-drafts = Deine anderen Wortlisten
other-drafts-all = Alle deine Wortlisten
