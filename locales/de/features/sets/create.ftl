### Making a set of words.

create-heading = Eigene Wörter
create-words = Wörter, eins pro Zeile
create-example =
    Vulkan: spuckt Feuer
    Gletscher
    Totes Meer
create-how = Bis zu { $most }. Nach einem Doppelpunkt oder Tabulator darf ein Hinweis stehen. Du kannst auch eine Tabelle einfügen oder einen deiner Links, um ihn zu bearbeiten.
create-add-continent = Länder hinzufügen
create-title = Titel
create-drawing = Bild
create-played-in = Gespielt wird mit diesem Alphabet: { $language }. Du kannst es neben dem Titel ändern.
create-order = Reihenfolge
create-order-name =
    { $shuffled ->
        [true] Für jede Person neu gemischt
       *[false] Wie in der Liste
    }
create-replaced = Das ist eine neue Wortliste. Die vorige findest du unter „Deine Wortlisten“.
create-old-link = Jede Änderung ergibt einen neuen Link. Ein alter Link behält die alten Wörter.
create-link = Dein Link
create-try = Ausprobieren
create-try-note = Beim Ausprobieren wird nichts gespeichert.
create-waiting = Dein Link erscheint, während du schreibst.
create-ready =
    { $count ->
        [one] { $count } Wort ist spielbereit.
       *[other] { $count } Wörter sind spielbereit.
    }
create-fix = Korrigiere das, dann erscheint dein Link:
list-too-big =
    Das ist viel zu viel Text. Eine Wortliste fasst bis zu { $most ->
        [one] { $most } Wort.
       *[other] { $most } Wörter.
    }
list-foreign-letter = Zeile { $line }, „{ $text }“: „{ $letter }“ gehört nicht zum Alphabet der Wortliste ({ $language }).
list-script = Zeile { $line }, „{ $text }“: Diese Schrift ({ $script }) geht nur als Hinweis. Wörter brauchen lateinische, griechische oder kyrillische Buchstaben.
list-unknown-script = Zeile { $line }, „{ $text }“: Diese Schrift geht nur als Hinweis. Wörter brauchen lateinische, griechische oder kyrillische Buchstaben.
list-symbol = Zeile { $line }, „{ $text }“: „{ $symbol }“ passt in kein Kästchen.
list-no-letter = Zeile { $line }, „{ $text }“: Da ist kein Buchstabe zum Raten.
list-word-too-long = Zeile { $line }, „{ $text }“: Das sind mehr als { $most } Zeichen.
list-clue-too-long = Zeile { $line }, „{ $text }“: Der Hinweis hat mehr als { $most } Zeichen.
list-too-many = Zeile { $line }, „{ $text }“: Ab hier sind es zu viele Wörter. Erlaubt sind { $most }.
list-more-problems = Und noch { $count } mehr.
title-too-long = Der Titel hat mehr als { $most } Zeichen.
link-among-words = Zwischen den Wörtern steht ein Link. Um seine Wortliste zu bearbeiten, füge ihn in ein leeres Feld ein.
link-take = Wörter aus dem Link hinzufügen
link-is-challenge = Dieser Link ist eine Herausforderung. Bearbeiten kannst du nur Wortlisten.
list-table = So wurde die Liste gelesen
list-word = Wort
list-left-out-column = Weggelassen
list-split-at = Trennzeichen
list-separator =
    { $separator ->
        [tab] Tabulatoren
        [comma] Kommas
        [semicolon] Semikolons
        [bar] Senkrechte Striche
        [mark] Doppelpunkt, Gedankenstrich, Klammer
        [hyphen] Binde- oder Schrägstriche
        [gap] Große Lücken
        [space] Jedes Leerzeichen
       *[nothing] Keins
    }
list-words-in = Hier stehen die Wörter
list-clues-in = Hier stehen die Hinweise
list-column = Spalte { $number }: { $name }
list-every-cell = Jede Zelle
list-rest-of-row = Rest der Zeile
list-no-clues = Keine Hinweise
list-headings = Kopfzeilen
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
        [one] Die erste Zeile wurde als Kopfzeile gelesen und weggelassen.
       *[other] Die ersten { $count } Zeilen wurden als Kopfzeilen gelesen und weggelassen.
    }
notice-split =
    { $separator ->
        [tab] Die Zeilen wurden an Tabulatoren in Wort und Hinweis getrennt.
        [comma] Die Zeilen wurden an Kommas in Wort und Hinweis getrennt.
        [semicolon] Die Zeilen wurden an Semikolons in Wort und Hinweis getrennt.
        [bar] Die Zeilen wurden an senkrechten Strichen in Wort und Hinweis getrennt.
        [mark] Was nach einem Doppelpunkt oder Gedankenstrich oder in Klammern steht, wurde als Hinweis gelesen.
        [hyphen] Die Zeilen wurden an Binde- oder Schrägstrichen in Wort und Hinweis getrennt.
        [gap] Die Zeilen wurden an großen Lücken in Wort und Hinweis getrennt.
        [space] Die Zeilen wurden an Leerzeichen in Wort und Hinweis getrennt.
       *[nothing] Die Zeilen wurden nicht getrennt.
    }
notice-kept-whole = Zeile { $line } wurde als ein Begriff gelesen, vielleicht sind es aber mehrere.
notice-inner-heading = Zeile { $line } sieht wie eine Überschrift aus, kommt aber im Spiel vor. Wenn es eine ist, lösche sie.
notice-notes = Was hinter einem Wort in Klammern stand, steht jetzt in seinem Hinweis.
notice-every-cell = Jede Zelle wurde als Wort gelesen, keine als Hinweis.
notice-rest-of-row = Alles nach dem ersten Wort einer Zeile wurde als Hinweis gelesen.
notice-swapped = Die Wörter kommen aus der zweiten Spalte, die Hinweise aus der ersten.
notice-left-out =
    { $count ->
        [one] Spalte { $columns } wurde weggelassen.
       *[other] Die Spalten { $columns } wurden weggelassen.
    }
notice-markers = Nummern, Buchstaben oder Striche vor den Wörtern wurden weggelassen.
notice-anki = Die Formatierung von Anki wurde entfernt.
notice-repeats =
    { $count ->
        [one] Ein doppeltes Wort wurde weggelassen: { $words }.
       *[other] { $count } doppelte Wörter wurden weggelassen, darunter: { $words }.
    }
notice-namesakes = Mit anderem Hinweis noch mal in der Liste und darum zweimal im Spiel: { $words }.
file-choose = Datei öffnen
file-kinds = .txt, .csv oder .tsv, oder hierher ziehen
file-encoding = Die Datei nennt ihre Kodierung nicht. Welche Schreibweise stimmt?
list-file-refused =
    { $error ->
        [too-large] Diese Datei ist viel zu groß für eine Wortliste.
        [empty] Diese Datei ist leer.
        [workbook] Das ist eine Tabelle oder ein Dokument im eigenen Format eines Programms. Speichere die Datei als CSV oder kopiere die Zellen und füge sie ein.
        [not-text] Das ist keine Textdatei. Wähle eine Datei mit der Endung .txt, .csv oder .tsv.
       *[unreadable] Diese Datei ließ sich nicht öffnen.
    }
other-drafts = Deine anderen Listen
other-drafts-all = Alle deine Wortlisten
