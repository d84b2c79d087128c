### Playing a set of words.

set-untitled = Een woordenset
set-place =
    { $retry ->
        [true] Herkansing { $place } van { $count }.
       *[false] Woord { $place } van { $count }.
    }
set-credit = Geschreven door de maker van deze link.
set-not-you = Niet jij? Begin opnieuw
set-undo-start = Toch niet opnieuw beginnen
set-end-retry = Stoppen
set-end-trial = Stop met uitproberen
set-summary = Je hebt er { $found } van de { $count } geraden
set-word-found =
    { $misses ->
        [one] Geraden, { $misses } fout
       *[other] Geraden, { $misses } fouten
    }
set-word-retried = Geraden in de herkansing
set-word-missed = Niet geraden
set-retry = Herkans de gemiste woorden
set-start-again = Begin opnieuw
set-restart-note = Speelt er nu iemand anders? Hiermee wis je hoe ver je in de set was.
set-restart = Begin de set opnieuw
set-answers-hidden = De antwoorden zijn nu verborgen, voor als er straks iemand anders speelt.
set-trial-note = Je was alleen aan het uitproberen, dus er wordt niets bewaard.
set-more-sets = Meer woordensets
hand-in = Inleveren
hand-in-name = Je voornaam
hand-in-link = Stuur deze link naar je leerkracht, of laat de QR-code zien
hand-in-note = Je naam en resultaten gaan alleen naar wie de link van jou krijgt.
see-how-you-did = Bekijk je resultaat
