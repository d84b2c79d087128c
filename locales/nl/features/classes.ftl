### A class's results.

shelf-results = Ingeleverde resultaten
class-title = Klasresultaten
class-pupils =
    { $count ->
        [one] { $count } leerling
       *[other] { $count } leerlingen
    }
class-filed =
    { $filed ->
       *[new] Toegevoegd: { $name }.
        [improved] Herkansing toegevoegd: { $name }.
        [known] Dit resultaat stond er al: { $name }.
    }
class-not-kept = Niet bewaard: { $name }. De opslag is vol of geblokkeerd. Bewaar de link.
class-empty = Op dit apparaat staan geen resultaten voor die set. Open de link van een leerling om er een toe te voegen.
class-found = Meteen geraden
class-found-on-retry = Geraden in de herkansing
class-score = { $found }/{ $count }
class-key = ✓ geraden zonder fouten · een getal: geraden met zoveel fouten · ↻ geraden in de herkansing · ✗ niet geraden · ★ een van de moeilijkste
class-hard = (een van de moeilijkste)
class-hardest = Moeilijkste woorden
class-none-hard = Iedereen heeft alle woorden geraden.
class-missed-by = gemist door { $missed } van de { $count }
class-make-set = Maak hier een set van
class-hardest-title = { $title }: moeilijkste woorden
class-numbered = Deze set is te lang om de woorden met de resultaten mee te sturen. Open de link van de set hier één keer, dan verschijnen ze.
class-self-reported = Leerlingen geven hun resultaten zelf door, zonder controle. De resultaten blijven op dit apparaat.
class-download-note = De getallen zijn het aantal fouten.
class-download = Downloaden als CSV
class-download-doubtful = Misschien staat deze browser geen downloads toe. Je kunt ook de tekst kopiëren.
class-csv-retried = herkansing
class-csv-missed = gemist
class-remove-all = Al deze resultaten verwijderen
class-removed =
    { $count ->
        [1] Verwijderd: { $name }.
       *[other] { $count } resultaten verwijderd.
    }
