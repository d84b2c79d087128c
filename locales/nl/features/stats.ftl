### Statistics, export and import.

stats-empty = Speel een ronde uit, dan zie je die hier.
stats-played = Gespeeld
stats-best-streak = Langste reeks
stats-best-score = Topscore
stats-total-score = Totale score
stats-outcome =
    { $outcome ->
       *[won] Gewonnen
        [lost] Verloren
        [tied] Gelijk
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
stats-sets = Eigen woorden
stats-challenges = Uitdagingen
transfer-title = Bewaar je voortgang
transfer-why = Je voortgang staat alleen in deze browser, en die kan alles wissen. Exporteer af en toe een kopie, ook als je naar een ander apparaat overstapt. Wat je importeert, komt bij wat er al staat.
export = Exporteren
downloaded = Zoek { $file } bij je downloads. Staat het er niet? Deel of kopieer dan de tekst.
download-doubtful = Misschien zijn bestanden hier geblokkeerd. Deel of kopieer dan de tekst en bewaar die op een veilige plek.
import = Importeren
imported-none = Het bestand bevat niets nieuws.
imported-rounds =
    { $count ->
        [one] { $count } gespeelde ronde toegevoegd.
       *[other] { $count } gespeelde rondes toegevoegd.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] { $count } ronde toegevoegd die je nog kunt uitspelen.
       *[other] { $count } rondes toegevoegd die je nog kunt uitspelen.
    }
imported-disputed =
    { $count ->
        [one] { $count } ronde was op de twee apparaten anders afgelopen: het eerste resultaat telt, tenzij er te laat is gespeeld.
       *[other] { $count } rondes waren op de twee apparaten anders afgelopen: de eerste resultaten tellen, tenzij er te laat is gespeeld.
    }
imported-place = Je voortgang in een woordenset is toegevoegd.
imported-sets =
    { $count ->
        [one] { $count } woordenset toegevoegd.
       *[other] { $count } woordensets toegevoegd.
    }
imported-results =
    { $count ->
        [one] { $count } resultaat van een leerling toegevoegd.
       *[other] { $count } resultaten van leerlingen toegevoegd.
    }
imported-friends = Dagresultaten van vrienden toegevoegd: { $count }.
imported-matches = Wedstrijden voor twee spelers of teams toegevoegd: { $count }.
imported-match-stays = Wedstrijden voor twee spelers of teams die hier al bezig waren: { $count }. Die blijven, en die uit het bestand zijn overgeslagen.
imported-names = De namen uit het bestand zijn overgenomen.
imported-answers =
    { $count ->
        [one] { $count } antwoord uit je lessen toegevoegd.
       *[other] { $count } antwoorden uit je lessen toegevoegd.
    }
imported-settings = Instellingen die je hier nog niet had gekozen, zijn overgenomen.
imported-not-kept = De opslag is vol of geblokkeerd, dus een deel hiervan verdwijnt als je de pagina sluit. Bewaar het bestand.
paste-summary = Plak de tekst van een export
paste-field = De tekst van een export
paste-import = Importeer deze tekst
imported-memory = Het geheugen van de Gedachtelezer is toegevoegd.
file-unopened = Dat bestand kon niet worden geopend.
file-too-large = Dat bestand is te groot: het maximum is 50 MB.
file-empty = Dat bestand is leeg.
file-not-ours = Dat bestand is geen export van { -parlour }.
file-cut-off = Het einde van dat bestand ontbreekt.
file-newer = Dat bestand komt uit een nieuwere versie van { -parlour }. Herlaad de pagina om bij te werken en probeer het opnieuw.
file-damaged-at-line = Dat bestand is beschadigd op regel { $line }.
file-damaged-round = Dat bestand is beschadigd: ronde { $round } is onleesbaar.
file-damaged = Dat bestand is beschadigd: een deel ontbreekt of is onleesbaar.
file-no-room = In de opslag van deze browser is geen plaats voor dat bestand.
nothing-changed = Er is niets veranderd.
damaged-title = Beschadigde gegevens
damaged-explained = Sommige bewaarde gegevens waren onleesbaar en zijn apart gezet. Alles wat leesbaar is, wordt nog gewoon gebruikt.
damaged-download = Beschadigde gegevens downloaden
damaged-delete = Verwijderen
damaged-deleted = De beschadigde gegevens zijn verwijderd.
remind-safari = Safari wist je voortgang als je zeven dagen niet langskomt, en een app op je beginscherm begint leeg. Met een export raak je niets kwijt.
remind-home-screen = Deze app begint leeg. Heb je al in Safari gespeeld? Exporteer je voortgang daar en importeer die hier.
remind-backup =
    { $rounds ->
        [one] Je hebt { $rounds } ronde, en die staat alleen in deze browser.
       *[other] Je { $rounds } rondes staan alleen in deze browser.
    } Een kopie bewaren?
remind-backup-of-work = Alles wat je hier hebt gedaan, staat alleen in deze browser. Een kopie bewaren?
not-now = Niet nu
