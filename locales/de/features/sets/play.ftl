### Playing a set of words.

set-untitled = Eine Wortliste
set-place =
    { $retry ->
        [true] Wiederholung { $place } von { $count }.
       *[false] Wort { $place } von { $count }.
    }
set-credit = Von der Person, die den Link erstellt hat.
set-not-you = Nicht du? Neu anfangen
set-undo-start = „Neu anfangen“ zurücknehmen
set-end-retry = Fertig
set-end-trial = Ausprobieren beenden
set-summary = Du hast { $found } von { $count } erraten
set-word-found =
    { $misses ->
        [one] Erraten, { $misses } Fehler
       *[other] Erraten, { $misses } Fehler
    }
set-word-retried = Beim Wiederholen erraten
set-word-missed = Nicht erraten
set-retry = Verpasstes wiederholen
set-start-again = Neu anfangen
set-restart-note = Spielt jetzt jemand anderes? Beim Neuanfang wird der Spielstand dieser Wortliste gelöscht.
set-restart = Wortliste neu anfangen
set-answers-hidden = Die Lösungen sind jetzt verdeckt, falls nach dir noch jemand spielt.
set-trial-note = Du hast nur ausprobiert, darum wird nichts gespeichert.
set-more-sets = Mehr Wortlisten
hand-in = Abgeben
hand-in-name = Dein Vorname
hand-in-link = Schick diesen Link deiner Lehrkraft oder zeig den QR-Code
hand-in-note = Deinen Namen und deine Ergebnisse sieht nur, wer den Link von dir bekommt.
see-how-you-did = Zu deinem Ergebnis
