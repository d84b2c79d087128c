### Making a set of words.

create-heading = Je eigen woorden
create-words = Woorden, één per regel
create-example =
    vulkaan: spuwt vuur
    gletsjer
    tropisch eiland
create-how = Hoogstens { $most }. Na een dubbele punt of tab mag een aanwijzing staan. Plak uit een spreadsheet, of plak een van je links om die te bewerken.
create-add-continent = Voeg landen toe uit
create-title = Titel
create-drawing = Tekening
create-played-in = Alfabet van deze set: { $language }. Naast de titel kun je een ander kiezen.
create-order = Volgorde
create-order-name =
    { $shuffled ->
        [true] Voor elke speler anders
       *[false] Zoals in de lijst
    }
create-replaced = Dit is een nieuwe set. De lijst die hier stond, vind je bij je woordensets.
create-old-link = Elke wijziging geeft een nieuwe link. Een oude link houdt de oude woorden.
create-link = Je link
create-try = Uitproberen
create-try-note = Bij het uitproberen wordt niets bewaard.
create-waiting = Je link verschijnt terwijl je typt.
create-ready =
    { $count ->
        [one] { $count } woord staat klaar.
       *[other] { $count } woorden staan klaar.
    }
create-fix = Verbeter dit, dan verschijnt je link:
list-too-big =
    Dat is veel te veel tekst. In een set { $most ->
        [one] past hoogstens { $most } woord.
       *[other] passen hoogstens { $most } woorden.
    }
list-foreign-letter = Regel { $line }, ‘{ $text }’: ‘{ $letter }’ zit niet in het alfabet van de set ({ $language }).
list-script = Regel { $line }, ‘{ $text }’: dit schrift ({ $script }) kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse, Griekse of cyrillische letters.
list-unknown-script = Regel { $line }, ‘{ $text }’: dit schrift kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse, Griekse of cyrillische letters.
list-symbol = Regel { $line }, ‘{ $text }’: ‘{ $symbol }’ kan niet in een vakje.
list-no-letter = Regel { $line }, ‘{ $text }’: er zit geen letter in om te raden.
list-word-too-long = Regel { $line }, ‘{ $text }’: dit is langer dan { $most } tekens.
list-clue-too-long = Regel { $line }, ‘{ $text }’: de aanwijzing is langer dan { $most } tekens.
list-too-many =
    Regel { $line }, ‘{ $text }’: vanaf hier zit je boven de grens van { $most ->
        [one] { $most } woord.
       *[other] { $most } woorden.
    }
list-more-problems = En nog { $count }.
title-too-long = De titel is langer dan { $most } tekens.
link-among-words = Er staat een link tussen de woorden. Wil je die set bewerken? Plak de link dan in een leeg vak.
link-take = Zet de woorden uit de link in deze lijst
link-is-challenge = Die link is een uitdaging. Je kunt alleen een woordenset bewerken.
list-table = Zo is de lijst gelezen
list-word = Woord
list-left-out-column = Weggelaten
list-split-at = Regels splitsen bij
list-separator =
    { $separator ->
        [tab] Tabs
        [comma] Komma’s
        [semicolon] Puntkomma’s
        [bar] Verticale strepen
        [mark] Dubbele punt, streepje of haakje
        [hyphen] Koppeltekens of schuine strepen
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
list-headings = Koprijen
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
        [one] De bovenste rij is als kop gelezen en weggelaten.
       *[other] De bovenste { $count } rijen zijn als koppen gelezen en weggelaten.
    }
notice-split =
    { $separator ->
        [tab] De regels zijn bij tabs gesplitst in woord en aanwijzing.
        [comma] De regels zijn bij komma’s gesplitst in woord en aanwijzing.
        [semicolon] De regels zijn bij puntkomma’s gesplitst in woord en aanwijzing.
        [bar] De regels zijn bij verticale strepen gesplitst in woord en aanwijzing.
        [mark] Wat na een dubbele punt of streepje of tussen haakjes staat, is als aanwijzing gelezen.
        [hyphen] De regels zijn bij koppeltekens of schuine strepen gesplitst in woord en aanwijzing.
        [gap] De regels zijn bij brede spaties gesplitst in woord en aanwijzing.
        [space] De regels zijn bij spaties gesplitst in woord en aanwijzing.
       *[nothing] De regels zijn niet gesplitst.
    }
notice-kept-whole = Regel { $line } is als één geheel gelezen, maar misschien zijn het losse woorden.
notice-inner-heading = Regel { $line } lijkt een kop, maar doet nu mee in het spel. Is het een kop? Haal hem dan weg.
notice-notes = Wat na een woord tussen haakjes stond, staat nu in de aanwijzing.
notice-every-cell = Elke cel is als woord gelezen, geen enkele als aanwijzing.
notice-rest-of-row = Alles na het eerste woord van een regel is als aanwijzing gelezen.
notice-swapped = De woorden komen uit de tweede kolom, de aanwijzingen uit de eerste.
notice-left-out =
    { $count ->
        [one] Kolom { $columns } is weggelaten.
       *[other] De kolommen { $columns } zijn weggelaten.
    }
notice-markers = Nummers, letters of streepjes vóór de woorden zijn weggelaten.
notice-anki = De opmaak van Anki is weggehaald.
notice-repeats =
    { $count ->
        [one] Er is een dubbel woord weggelaten: { $words }.
       *[other] Er zijn { $count } dubbele woorden weggelaten, zoals: { $words }.
    }
notice-namesakes = Nog eens in de lijst met een andere aanwijzing, en dus twee keer in het spel: { $words }.
file-choose = Bestand openen
file-kinds = .txt, .csv of .tsv, of sleep er een hierheen
file-encoding = Het bestand vermeldt geen tekencodering. Welke spelling klopt?
list-file-refused =
    { $error ->
        [too-large] Dat bestand is veel te groot voor een woordenlijst.
        [empty] Dat bestand is leeg.
        [workbook] Dat is een spreadsheet of document in het eigen formaat van een programma. Sla het op als CSV, of kopieer en plak de cellen.
        [not-text] Dat is geen tekstbestand. Kies een .txt-, .csv- of .tsv-bestand.
       *[unreadable] Dat bestand kon niet worden geopend.
    }
other-drafts = Je andere lijsten
other-drafts-all = Al je sets
