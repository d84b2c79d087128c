### A class's results.

shelf-results = Resultaten van je klas
class-title = Klasresultaten
class-pupils =
    { $count ->
        [one] { $count } leerling
       *[other] { $count } leerlingen
    }
class-filed =
    { $filed ->
       *[new] { $name } is toegevoegd.
        [improved] De herkansing van { $name } is toegevoegd.
        [renamed] Dit resultaat had je onder een andere naam. Het staat nu bij { $name }.
        [known] Dit resultaat van { $name } had je al.
    }
class-not-kept = Het resultaat van { $name } is niet bewaard. Deze browser is vol of laat het niet toe. Bewaar de link.
class-empty = Op dit apparaat staan geen resultaten voor die lijst. Open de link van een leerling om er een toe te voegen.
own-result = Dit is jouw resultaat, { $name }. Stuur het naar je juf of meester.
own-result-teacher = Ik ben de leerkracht. Zet het in mijn cijferboek
class-found = Eerste keer
class-found-on-retry = Geraden in de herkansing
class-score = { $found }/{ $count }
class-key = ✓ geraden zonder fouten · 1, 2, 3: geraden met zoveel fouten · ↻ geraden in de herkansing · ✗ niet geraden · ★ een van de moeilijkste woorden
class-lesson-key = Bij oefeningen en toetsen is een getal het aantal hints. De kleine tekst is wat de leerling typte. Een streepje betekent dat het woord nog niet is gevraagd.
class-activity =
    { $test ->
        [true] Toets
       *[false] Oefening
    }
class-hard = (een van de moeilijkste woorden)
class-hardest = Moeilijkste woorden
class-none-hard = Iedereen heeft alle woorden geraden.
class-missed-by = niet geraden door { $missed } van de { $count }
class-make-set = Maak hier een lijst van
class-hardest-title = { $title }: moeilijkste woorden
class-numbered = Je ziet nummers in plaats van woorden zolang de lijst niet op dit apparaat staat. Open hier de link van de lijst om de woorden te zien.
class-self-reported = Leerlingen sturen hun resultaten zelf. Wij kunnen die niet controleren. De resultaten blijven op dit apparaat.
class-download-note = Een getal in het bestand is het aantal fouten bij Galgje, of het aantal hints bij het oefenen.
class-download = Downloaden als tabel
class-download-doubtful = Misschien kun je in deze browser niet downloaden. Je kunt ook de tekst kopiëren.
class-csv-retried = herkansing
class-csv-missed = niet geraden
class-remove-all = Al deze resultaten verwijderen
class-removed =
    { $count ->
        [1] { $name } is verwijderd.
       *[other] { $count } resultaten zijn verwijderd.
    }
