### Making a set of words.

create-heading = Woordlijst maken
create-words = Je woorden, één per regel
create-example =
    vulkaan: spuwt vuur
    gletsjer
    tropisch eiland
create-how = Hoogstens { $most } woorden. Wil je een aanwijzing geven? Zet dan een dubbele punt (:) achter het woord. Je kunt ook woorden uit een tabel plakken. Of plak de link van een lijst om die te veranderen.
create-add-continent = Voeg landen toe uit
create-title = Titel
create-drawing = Tekening
create-played-in = Het alfabet van deze lijst: { $language }. Je kunt een ander kiezen.
create-order = Volgorde
create-activity = De link opent
create-activity-note =
    { $activity ->
       *[hangman] Spelers raden elk woord letter voor letter.
        [practise] Leerlingen typen elk woord, in korte rondes. Foute woorden komen terug. Een woord zonder aanwijzing wordt voorgelezen, in de taal van het alfabet.
        [test] Leerlingen typen elk woord één keer, zonder hints. Jij ziet wat ze typten. Een woord zonder aanwijzing wordt voorgelezen, in de taal van het alfabet.
    }
create-accents = Accenten en puntjes
create-accents-name =
    { $count ->
        [true] Moeten kloppen
       *[false] Tellen niet mee
    }
create-order-name =
    { $shuffled ->
        [true] Voor elke speler anders
       *[false] Zoals ik ze typte
    }
create-replaced = Dit is een nieuwe lijst. De lijst die hier stond, vind je bij Woordlijsten.
create-old-link = Als je de lijst verandert, krijgt die een nieuwe link. Oude links openen nog steeds de oude woorden.
create-link = Je link
create-try = Testen
create-try-note = Bij het testen worden geen resultaten bewaard.
create-waiting = Je link verschijnt terwijl je typt.
create-ready =
    { $count ->
        [one] { $count } woord staat klaar.
       *[other] { $count } woorden staan klaar.
    }
create-fix = Verbeter dit, dan verschijnt je link:
list-too-big = Dat is veel te veel tekst. In een lijst passen hoogstens { $most } woorden.
list-foreign-letter = Regel { $line }, ‘{ $text }’: ‘{ $letter }’ zit niet in het alfabet van deze lijst ({ $language }).
list-script = Regel { $line }, ‘{ $text }’: dit soort letters ({ $script }) kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse (ABC), Griekse of cyrillische letters.
list-unknown-script = Regel { $line }, ‘{ $text }’: dit soort letters kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse (ABC), Griekse of cyrillische letters.
list-symbol = Regel { $line }, ‘{ $text }’: in een woord mag geen ‘{ $symbol }’ staan.
list-no-letter = Regel { $line }, ‘{ $text }’: een woord moet minstens één letter hebben.
list-word-too-long = Regel { $line }, ‘{ $text }’: dit is te lang. Gebruik hoogstens { $most } tekens.
list-clue-too-long = Regel { $line }, ‘{ $text }’: de aanwijzing is te lang. Gebruik hoogstens { $most } tekens.
list-too-many = Regel { $line }, ‘{ $text }’: in een lijst passen hoogstens { $most } woorden. Haal deze regel en de regels erna weg.
list-more-problems = En nog { $count }.
title-too-long = De titel is te lang. Gebruik hoogstens { $most } tekens.
link-among-words = Er staat een link tussen je woorden. Wil je de lijst van die link veranderen? Plak de link dan in een leeg vak.
link-take = Zet de woorden uit de link in deze lijst
link-is-challenge = Die link is een uitdaging. Hier kun je alleen een woordlijst veranderen.
list-table = Zo hebben we je woorden gelezen
list-word = Woord
list-left-out-column = Weggelaten
list-split-at = Regels splitsen bij
list-separator =
    { $separator ->
        [tab] Tabs
        [comma] Komma’s (,)
        [semicolon] Puntkomma’s (;)
        [bar] Rechte strepen (|)
        [mark] Dubbele punt, streepje of haakje
        [hyphen] Streepjes (-) of schuine strepen (/)
        [gap] Brede spaties
        [space] Elke spatie
       *[nothing] Niet splitsen
    }
list-words-in = Woorden staan in
list-clues-in = Aanwijzingen staan in
list-column = Kolom { $number }: { $name }
list-every-cell = Elke cel
list-rest-of-row = De rest van de regel
list-no-clues = Geen aanwijzingen
list-headings = Regels met kopjes
list-heading-rows =
    { $count ->
        [0] Geen
       *[other] { $count }
    }
list-markers = Nummers, opsommingstekens en notities
list-repeats = Dubbele woorden
list-keeping =
    { $keeps ->
        [true] Houden
       *[false] Weglaten
    }
notice-headings =
    { $count ->
        [one] De bovenste regel lijkt een kopje, dus die hebben we weggelaten.
       *[other] De bovenste { $count } regels lijken kopjes, dus die hebben we weggelaten.
    }
notice-split =
    { $separator ->
        [tab] We hebben elke regel bij de tab gesplitst in een woord en een aanwijzing.
        [comma] We hebben elke regel bij de komma gesplitst in een woord en een aanwijzing.
        [semicolon] We hebben elke regel bij de puntkomma gesplitst in een woord en een aanwijzing.
        [bar] We hebben elke regel bij de rechte streep (|) gesplitst in een woord en een aanwijzing.
        [mark] Tekst na een dubbele punt, na een streepje of tussen haakjes is nu de aanwijzing.
        [hyphen] We hebben elke regel bij het streepje of de schuine streep gesplitst in een woord en een aanwijzing.
        [gap] We hebben elke regel bij de brede spatie gesplitst in een woord en een aanwijzing.
        [space] We hebben elke regel bij de spatie gesplitst in een woord en een aanwijzing.
       *[nothing] We hebben de regels niet gesplitst.
    }
notice-kept-whole = Regel { $line } telt als één antwoord. Zijn het losse woorden? Zet dan elk woord op een eigen regel.
notice-inner-heading = Regel { $line } lijkt een kopje, maar telt nu als woord. Is het een kopje? Haal het dan weg.
notice-notes = De tekst tussen haakjes staat nu in de aanwijzing.
notice-every-cell = We hebben elke cel als woord gebruikt, dus er zijn geen aanwijzingen.
notice-rest-of-row = Het eerste woord van elke regel is het antwoord. De rest is de aanwijzing.
notice-swapped = De woorden komen uit de tweede kolom, de aanwijzingen uit de eerste.
notice-left-out =
    { $count ->
        [one] We hebben kolom { $columns } weggelaten.
       *[other] We hebben de kolommen { $columns } weggelaten.
    }
notice-markers = We hebben de nummers, letters of streepjes vóór de woorden weggelaten.
notice-anki = We hebben de extra codes van Anki weggelaten.
notice-repeats =
    { $count ->
        [one] We hebben een dubbel woord weggelaten: { $words }.
       *[other] We hebben { $count } dubbele woorden weggelaten, zoals: { $words }.
    }
notice-namesakes = Dit staat twee keer in de lijst, met verschillende aanwijzingen: { $words }.
file-choose = Bestand openen
file-kinds = Kies een bestand (.txt, .csv of .tsv), of sleep het hierheen
file-encoding = Sommige letters in dit bestand kun je op meer manieren lezen. Welke spelling klopt?
list-file-refused =
    { $error ->
        [too-large] Dat bestand is veel te groot voor een woordlijst.
        [empty] Dat bestand is leeg.
        [workbook] Zo’n tabel of document kunnen we niet openen. Kopieer de woorden en plak ze hier, of sla het op als .csv-bestand.
        [not-text] Dat is geen tekstbestand. Kies een bestand dat eindigt op .txt, .csv of .tsv.
       *[unreadable] Dat bestand kon niet worden geopend.
    }
other-drafts = Je andere lijsten
other-drafts-all = Al je lijsten
