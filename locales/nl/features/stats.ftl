### Statistics, export and import.

stats-empty = Maak een ronde af, dan zie je hier je resultaten.
stats-learning = Leren
stats-study-days = Dagen
stats-answers = Antwoorden
stats-tests = Toetsen
stats-known = Zoveel heb je geleerd
stats-words = Woorden
stats-played = Gespeeld
stats-best-streak = Beste reeks
stats-best-score = Topscore
stats-total-score = Totale score
stats-outcome =
    { $outcome ->
       *[won] Gewonnen
        [lost] Verloren
        [tied] Gelijkspel
    }
stats-misses =
    { $count ->
        [one] { $count } fout
       *[other] { $count } fouten
    }
stats-guesses =
    { $count ->
        [one] { $count } poging
       *[other] { $count } pogingen
    }
stats-more-guesses = Meer dan { $count }
stats-countries = Landen
stats-daily = Spellen van de dag
stats-sets = Woordlijsten
stats-challenges = Duels
remind-safari = Safari wist je voortgang als je zeven dagen wegblijft. Je voortgang gaat ook niet mee als je { -parlour } op je beginscherm zet. Met een back-up raak je niets kwijt.
remind-home-screen = Heb je eerder in Safari gespeeld? Maak daar een back-up en laad die hier.
remind-backup = Je { $rounds } rondes staan alleen in deze browser. Wil je een back-up maken?
remind-backup-of-work = Je voortgang staat alleen in deze browser. Wil je een back-up maken?
not-now = Niet nu
transfer-title = Bewaar je voortgang
transfer-why = Je voortgang staat alleen in deze browser, en browsers wissen soms iets. Een back-up is een kopie van je voortgang. Die kun je bewaren, of laden op een ander apparaat. Bij het laden blijft alles staan wat er al stond.
export = Back-up maken
downloaded = Zoek { $file } bij je downloads. Staat het er niet? Deel of kopieer dan de tekst.
download-doubtful = Misschien kun je in deze browser niet downloaden. Deel of kopieer dan de tekst en bewaar die op een veilige plek.
import = Back-up laden
imported-none = Je hebt alles uit die back-up al.
imported-rounds =
    { $count ->
        [one] { $count } gespeelde ronde toegevoegd.
       *[other] { $count } gespeelde rondes toegevoegd.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] { $count } ronde toegevoegd die nog niet af is.
       *[other] { $count } rondes toegevoegd die nog niet af zijn.
    }
imported-disputed =
    { $count ->
        [one] { $count } ronde liep op je twee apparaten anders af. Het eerste resultaat telt, behalve als dat spel te laat is gespeeld.
       *[other] { $count } rondes liepen op je twee apparaten anders af. De eerste resultaten tellen, behalve bij spellen die te laat zijn gespeeld.
    }
imported-place = Je voortgang in een woordlijst is toegevoegd.
imported-sets =
    { $count ->
        [one] { $count } woordlijst toegevoegd.
       *[other] { $count } woordlijsten toegevoegd.
    }
imported-results =
    { $count ->
        [one] { $count } resultaat van een leerling toegevoegd.
       *[other] { $count } resultaten van leerlingen toegevoegd.
    }
imported-classes =
    { $count ->
        [one] { $count } klas toegevoegd.
       *[other] { $count } klassen toegevoegd.
    }
imported-friends =
    { $count ->
        [one] { $count } dagresultaat van een maatje toegevoegd.
       *[other] { $count } dagresultaten van maatjes toegevoegd.
    }
imported-duels =
    { $count ->
        [one] { $count } duel toegevoegd.
       *[other] { $count } duels toegevoegd.
    }
imported-matches =
    { $count ->
        [one] { $count } wedstrijd uit ‘Samen spelen’ toegevoegd.
       *[other] { $count } wedstrijden uit ‘Samen spelen’ toegevoegd.
    }
imported-match-stays =
    { $count ->
        [one] Je hebt in ‘Samen spelen’ een wedstrijd die nog niet af is. Die blijft. De wedstrijd uit de back-up is overgeslagen.
       *[other] Je hebt in ‘Samen spelen’ { $count } wedstrijden die nog niet af zijn. Die blijven. De wedstrijden uit de back-up zijn overgeslagen.
    }
imported-names = De namen van de spelers zijn toegevoegd.
imported-answers =
    { $count ->
        [one] { $count } antwoord uit ‘Landen leren’ toegevoegd.
       *[other] { $count } antwoorden uit ‘Landen leren’ toegevoegd.
    }
imported-tests =
    { $count ->
        [one] { $count } toetsscore toegevoegd.
       *[other] { $count } toetsscores toegevoegd.
    }
imported-lessons = Je oefeningen en toetsen gaan verder waar je was gebleven.
imported-settings = Je instellingen zijn toegevoegd. Wat je hier al had gekozen, blijft zo.
imported-not-kept = Deze browser is vol of laat bewaren niet toe. Een deel verdwijnt als je de pagina sluit, dus gooi de back-up niet weg.
paste-summary = Plak een back-up als tekst
paste-field = De tekst van je back-up
paste-import = Deze tekst laden
imported-memory = Het geheugen van de Gedachtelezer is toegevoegd.
file-unopened = Dat bestand kon niet worden geopend.
file-too-large = Dat bestand is te groot: het mag hoogstens 50 MB zijn.
file-empty = Dat bestand is leeg.
file-not-ours = Dat bestand is geen back-up van { -parlour }.
file-cut-off = Het einde van dat bestand ontbreekt.
file-newer = Voor dat bestand heb je een nieuwere versie van { -parlour } nodig. Laad de pagina opnieuw en probeer het nog eens.
file-damaged-at-line = Dat bestand is beschadigd op regel { $line }.
file-damaged-round = Dat bestand is beschadigd: ronde { $round } is onleesbaar.
file-damaged = Dat bestand is beschadigd: een deel ontbreekt of is onleesbaar.
file-no-room = In deze browser is geen plek voor die back-up.
nothing-changed = Er is niets veranderd.
damaged-title = Beschadigde voortgang
damaged-explained = We konden een deel van je voortgang niet lezen. Van dat deel hebben we een kopie bewaard. De rest werkt gewoon.
damaged-download = Beschadigd deel downloaden
damaged-delete = Verwijderen
damaged-deleted = Het beschadigde deel is verwijderd.
