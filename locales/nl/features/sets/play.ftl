### Playing a set of words.

set-untitled = Woordlijst
set-place =
    { $retry ->
        [true] Herkansing: { $place } van { $count }.
       *[false] Woord { $place } van { $count }.
    }
set-credit = Iemand heeft deze lijst met je gedeeld.
set-not-you = Niet jij? Begin opnieuw
set-undo-start = Toch niet opnieuw beginnen
set-end-retry = Stoppen
set-end-trial = Lijst verlaten
set-summary = Je hebt er { $found } van de { $count } geraden
set-word-found =
    { $misses ->
        [0] Geraden, geen fouten
        [one] Geraden, { $misses } fout
       *[other] Geraden, { $misses } fouten
    }
set-word-retried = Geraden in de herkansing
set-word-missed = Niet geraden
set-retry = Herkansing: de woorden die je niet raadde
set-start-again = Begin opnieuw
set-restart-note = Speelt er nu iemand anders? Die kan opnieuw beginnen bij het eerste woord.
set-restart = Begin de lijst opnieuw
set-trial-note = Je was de lijst alleen aan het testen, dus er worden geen resultaten bewaard.
set-more-sets = Meer woordlijsten
hand-in = Lever je resultaten in
hand-in-name = Je voornaam
hand-in-link = Stuur deze link naar je juf of meester, of laat de QR-code zien
hand-in-note = Alleen wie deze link krijgt, kan je naam en resultaten zien.
hand-in-blank = Die naam heeft geen zichtbare letters. Typ hem opnieuw.
hand-in-now = Inleveren
hand-in-so-far = Woorden gedaan tot nu toe: { $done } van { $count }. Je kunt daarna verdergaan en opnieuw inleveren.
earlier-results = Eerdere resultaten die niet zijn ingeleverd: { $count }
earlier-result = { $found } van { $count } goed, { $date }
who-is-playing = Wie speelt er?
who-began = Iemand heeft deze lijst al gespeeld op dit apparaat.
who-same = Dat was ik. Ga verder
who-new = Ik ben iemand anders
see-how-you-did = Bekijk je resultaat
