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
create-played-in = Gespielt wird mit diesem Alphabet: { $language }. Du kannst ein anderes wählen.
create-order = Reihenfolge
create-activity = Der Link öffnet
create-activity-note =
    { $activity ->
       *[hangman] Die Kinder erraten jedes Wort Buchstabe für Buchstabe.
        [practise] Die Kinder schreiben jedes Wort, in kurzen Runden. Wörter mit Fehlern kommen wieder. Ein Wort ohne Hinweis wird vorgelesen, in der Sprache des Alphabets.
        [test] Die Kinder schreiben jedes Wort einmal, ohne Tipps. Du siehst, was sie eingegeben haben. Ein Wort ohne Hinweis wird vorgelesen, in der Sprache des Alphabets.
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
create-fix = Verbessere das, dann bekommst du deinen Link:
list-too-big = Das ist viel zu viel Text. In eine Wortliste passen bis zu { $most } Wörter.
list-foreign-letter = Zeile { $line }, „{ $text }“: „{ $letter }“ gehört nicht zum Alphabet der Wortliste ({ $language }).
list-script = Zeile { $line }, „{ $text }“: Diese Schrift ({ $script }) geht nur im Hinweis. Wörter brauchen lateinische (ABC), griechische oder kyrillische Buchstaben.
list-unknown-script = Zeile { $line }, „{ $text }“: Diese Schrift geht nur im Hinweis. Wörter brauchen lateinische (ABC), griechische oder kyrillische Buchstaben.
list-symbol = Zeile { $line }, „{ $text }“: In einem Wort darf kein „{ $symbol }“ stehen.
list-no-letter = Zeile { $line }, „{ $text }“: Ein Wort braucht mindestens einen Buchstaben.
list-word-too-long = Zeile { $line }, „{ $text }“: Das ist zu lang. Nimm höchstens { $most } Zeichen.
list-clue-too-long = Zeile { $line }, „{ $text }“: Der Hinweis ist zu lang. Nimm höchstens { $most } Zeichen.
list-too-many = Zeile { $line }, „{ $text }“: In eine Wortliste passen bis zu { $most } Wörter. Lösche diese Zeile und alle danach.
list-more-problems = Und noch { $count } mehr.
title-too-long = Der Titel ist zu lang. Nimm höchstens { $most } Zeichen.
link-among-words = Zwischen deinen Wörtern steht ein Link. Willst du seine Wortliste ändern? Dann füge ihn in ein leeres Feld ein.
link-take = Wörter aus dem Link hinzufügen
link-is-challenge = Dieser Link ist eine Herausforderung. Hier kannst du nur Wortlisten ändern.
list-table = So haben wir deine Wörter gelesen
list-word = Wort
list-left-out-column = Weggelassen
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
list-clues-in = Hier stehen die Hinweise
list-column = Spalte { $number }: { $name }
list-every-cell = Jede Zelle
list-rest-of-row = Rest der Zeile
list-no-clues = Keine Hinweise
list-headings = Zeilen mit Überschriften
list-heading-rows =
    { $count ->
        [0] Keine
       *[other] { $count }
    }
list-markers = Nummern, Aufzählungszeichen, Notizen
list-repeats = Doppelte Wörter
list-keeping =
    { $keeps ->
        [true] Behalten
       *[false] Weglassen
    }
notice-headings =
    { $count ->
        [one] Die erste Zeile sieht wie eine Überschrift aus. Wir haben sie weggelassen.
       *[other] Die ersten { $count } Zeilen sehen wie Überschriften aus. Wir haben sie weggelassen.
    }
notice-split =
    { $separator ->
        [tab] Wir haben jede Zeile am Tabulator in Wort und Hinweis getrennt.
        [comma] Wir haben jede Zeile am Komma in Wort und Hinweis getrennt.
        [semicolon] Wir haben jede Zeile am Semikolon in Wort und Hinweis getrennt.
        [bar] Wir haben jede Zeile am Strich (|) in Wort und Hinweis getrennt.
        [mark] Text nach einem Doppelpunkt, nach einem Gedankenstrich oder in Klammern ist jetzt der Hinweis.
        [hyphen] Wir haben jede Zeile am Bindestrich oder Schrägstrich in Wort und Hinweis getrennt.
        [gap] Wir haben jede Zeile an der großen Lücke in Wort und Hinweis getrennt.
        [space] Wir haben jede Zeile am Leerzeichen in Wort und Hinweis getrennt.
       *[nothing] Wir haben die Zeilen nicht getrennt.
    }
notice-kept-whole = Die ganze Zeile { $line } zählt als eine Lösung. Sollen es mehrere sein? Dann schreib jedes Wort in eine eigene Zeile.
notice-inner-heading = Zeile { $line } sieht wie eine Überschrift aus. Wir haben sie aber als Wort behalten. Lösche sie, wenn es eine Überschrift ist.
notice-notes = Der Text in Klammern steht jetzt im Hinweis.
notice-every-cell = Wir haben jede Zelle als Wort genommen. Darum gibt es keine Hinweise.
notice-rest-of-row = Das erste Wort jeder Zeile ist die Lösung. Der Rest ist der Hinweis.
notice-swapped = Die Wörter kommen aus der zweiten Spalte, die Hinweise aus der ersten.
notice-left-out =
    { $count ->
        [one] Wir haben Spalte { $columns } weggelassen.
       *[other] Wir haben die Spalten { $columns } weggelassen.
    }
notice-markers = Wir haben die Nummern, Buchstaben oder Striche vor den Wörtern weggelassen.
notice-anki = Wir haben die zusätzlichen Zeichen von Anki weggelassen.
notice-repeats =
    { $count ->
        [one] Wir haben ein doppeltes Wort weggelassen: { $words }.
       *[other] Wir haben { $count } doppelte Wörter weggelassen, zum Beispiel: { $words }.
    }
notice-namesakes = Das steht zweimal in der Wortliste, mit verschiedenen Hinweisen: { $words }.
file-choose = Datei öffnen
file-kinds = Wähle eine Datei (.txt, .csv oder .tsv) oder zieh sie hierher
file-encoding = Manche Buchstaben in dieser Datei kann man verschieden lesen. Was ist richtig geschrieben?
list-file-refused =
    { $error ->
        [too-large] Diese Datei ist viel zu groß für eine Wortliste.
        [empty] Diese Datei ist leer.
        [workbook] Solche Tabellen oder Dokumente können wir nicht öffnen. Kopiere die Wörter und füge sie hier ein. Oder speichere die Datei als .csv.
        [not-text] Das ist keine Textdatei. Wähle eine Datei mit der Endung .txt, .csv oder .tsv.
       *[unreadable] Diese Datei ließ sich nicht öffnen.
    }
other-drafts = Deine anderen Wortlisten
other-drafts-all = Alle deine Wortlisten
