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
create-order = Volgorde
create-activity = De link opent
create-activity-note =
    { $activity ->
       *[hangman] Spelers raden elk woord letter voor letter.
        [practise] Leerlingen typen elk woord, in korte rondes. Foute woorden komen terug. Een woord zonder aanwijzing wordt voorgelezen, in de taal van het alfabet. Woorden die hetzelfde klinken, hebben een aanwijzing nodig.
        [test] Leerlingen typen elk woord één keer, zonder hints. Jij ziet wat ze typten. Een woord zonder aanwijzing wordt voorgelezen, in de taal van het alfabet. Woorden die hetzelfde klinken, hebben een aanwijzing nodig.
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
list-long = Aantal woorden: { $count }. In één lijst passen er hoogstens { $most }.
list-make-sets = Maak { $count } lijsten
create-fix = Verbeter dit, dan verschijnt je link:
list-too-big = Dat is te veel tekst. Plak de lijst in delen.
list-foreign-letter = Regel { $line }, ‘{ $text }’: ‘{ $letter }’ zit niet in het alfabet van deze lijst ({ $language }).
list-script = Regel { $line }, ‘{ $text }’: dit soort letters ({ $script }) kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse (ABC), Griekse of cyrillische letters.
list-unknown-script = Regel { $line }, ‘{ $text }’: dit soort letters kan alleen in een aanwijzing. Gebruik voor de woorden Latijnse (ABC), Griekse of cyrillische letters.
list-symbol = Regel { $line }, ‘{ $text }’: in een woord mag geen ‘{ $symbol }’ staan.
list-no-letter = Regel { $line }, ‘{ $text }’: een woord moet minstens één letter hebben.
list-word-too-long = Regel { $line }, ‘{ $text }’: dit is te lang. Gebruik hoogstens { $most } tekens.
list-clue-too-long = Regel { $line }, ‘{ $text }’: de aanwijzing is te lang. Gebruik hoogstens { $most } tekens.
list-more-problems = En nog { $count }.
title-too-long = De titel is te lang. Gebruik hoogstens { $most } tekens.
link-among-words = Er staat een link tussen je woorden. Wil je de lijst van die link veranderen? Plak de link dan in een leeg vak.
link-take = Zet de woorden uit de link in deze lijst
link-is-challenge = Die link is een uitdaging. Hier kun je alleen een woordlijst veranderen.
list-table = Zo hebben we je woorden gelezen
list-ask = Dit kun je op meer manieren lezen. Welke is goed?
list-ask-heading = Begint je lijst met een kopje?
list-ask-words = Waar staan de woorden om te raden?
list-ask-clues = Waar staan de aanwijzingen?
list-word = Woord
list-left-out-column = Weggelaten
list-other-ways = Anders lezen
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
list-column = Kolom { $number }
list-every-cell = Elke cel
list-rest-of-row = De rest van de regel
list-headings = Regels met kopjes
list-heading-rows =
    { $count ->
        [0] Geen kopje
        [1] Eén regel met kopjes
       *[other] Regels met kopjes: { $count }
    }
list-is-heading =
    { $count ->
        [1] De eerste regel is een kopje
       *[other] De eerste { $count } regels zijn kopjes
    }
list-lone-lines = Regels zonder aanwijzing
list-lone-lines-are =
    { $lines ->
        [words] Elke regel is een woord
        [clues] Bij de aanwijzing erboven
       *[headings] Kopjes weglaten
    }
list-markers = Nummers, opsommingstekens en notities
list-repeats = Dubbele woorden
list-keeping =
    { $keeps ->
        [true] Houden
       *[false] Weglaten
    }
notice-repeats =
    { $count ->
        [one] We hebben een dubbel woord weggelaten: { $words }.
       *[other] We hebben { $count } dubbele woorden weggelaten, zoals: { $words }.
    }
notice-namesakes = Dit staat twee keer in de lijst, met verschillende aanwijzingen: { $words }.
notice-giveaways = Deze woorden staan in hun eigen aanwijzing: { $words }. Zet er ___ voor in de plaats.
notice-odd-line = Regel { $line } is anders dan de rest. Kijk hem na in de tabel.
file-choose = Bestand openen
file-kinds = Kies een bestand (.xlsx, .ods, .csv of .txt), of sleep het hierheen
file-caution =
    { $caution ->
        [encoding] Kijk de letters met accenten na. Kloppen ze niet? Sla het bestand dan op als .xlsx of als ‘CSV UTF-8’.
       *[sheets] Dit bestand heeft meer bladen. We hebben het eerste geopend.
    }
list-file-refused =
    { $error ->
        [too-large] Dat bestand is veel te groot voor een woordlijst.
        [empty] Dat bestand is leeg.
        [workbook] Zo’n tabel of document kunnen we niet openen. Kopieer de woorden en plak ze hier, of sla het op als .csv-bestand.
        [not-text] Dat is geen tekstbestand. Kies een bestand dat eindigt op .xlsx, .ods, .csv of .txt.
        [offline] Controleer je internetverbinding en open het bestand opnieuw.
       *[unreadable] Dat bestand kon niet worden geopend.
    }
other-drafts = Je andere lijsten
other-drafts-all = Al je lijsten
