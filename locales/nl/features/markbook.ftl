### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Cijferboek
book-open = Cijferboek openen
book-class = Klas
book-all-classes = Alle klassen
book-unnamed =
    { $first ->
        [true] Mijn leerlingen
       *[false] Nieuwe klas
    }
book-add-class = Klas toevoegen
book-edit = Klasnaam en klassenlijst
book-class-name = Naam van de klas
book-roster = Klassenlijst, één naam per regel
book-roster-too-long = Een klas kan maximaal { $most } leerlingen hebben. De namen daarna vallen weg.
book-term = Deze periode begint met
book-save = Bewaren
book-remove-class = Klas en resultaten verwijderen
book-class-removed = De klas ‘{ $name }’ is verwijderd.

book-paste = Plak de links van je leerlingen
book-paste-note = Een hele chat, of een kolom uit een formulier
book-paste-too-long = Die tekst is te lang. Plak hem in kleinere stukken.
book-no-links = In die tekst staan geen links van leerlingen.
book-taken = Nieuw: { $new } · Bijgewerkt: { $updated } · Had je al: { $known } · Onleesbaar: { $unreadable }
book-unreadable =
    { $count ->
        [1] De link op regel { $lines } is afgebroken of veranderd. Vraag er opnieuw om.
       *[other] De links op de regels { $lines } zijn afgebroken of veranderd. Vraag er opnieuw om.
    }
book-not-kept = Deze resultaten zijn niet bewaard. Deze browser is vol of laat het niet toe. Bewaar de links.

book-empty = Nog geen resultaten. Wie een lijst af heeft, krijgt een link om naar jou te sturen. Plak die links hierboven, of open ze op dit apparaat.
book-key = Elke score telt de woorden die de eerste keer goed waren. Kies een naam om de fouten van die leerling te zien.
book-missing = ‘{ $set }’ ontbreekt nog van { $count }:
book-none-missing = Iedereen heeft ‘{ $set }’ ingeleverd.
book-not-on-roster = niet op je klassenlijst
book-attempts =
    { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
book-unfinished = niet af
book-same-pupil = Is ‘{ $one }’ dezelfde leerling als ‘{ $other }’?
book-merge = Dezelfde leerling
book-keep-apart = Twee leerlingen
book-merged = ‘{ $one }’ telt nu als ‘{ $other }’.
book-csv-right = { $set }: eerste keer goed
book-csv-asked = { $set }: gevraagde woorden
book-csv-missed = { $set }: fouten

book-no-results = Niets ingeleverd in deze periode.
book-hinted = Geraden met een hint
book-handed-in = Verstuurd als ‘{ $name }’, en toegevoegd op { $date }.
book-move = Verplaatsen naar…
book-other-class = Klas: { $name }
book-moved = Het resultaat is verplaatst. Het staat nu bij { $name }.
