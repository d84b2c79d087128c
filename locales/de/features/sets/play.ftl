### Playing a set of words.

set-untitled = Wortliste
set-place =
    { $retry ->
        [true] Wiederholung: { $place } von { $count }.
       *[false] Wort { $place } von { $count }.
    }
set-credit = Jemand hat diese Wortliste mit dir geteilt.
set-not-you = Nicht du? Neu anfangen
set-undo-start = Doch nicht neu anfangen
set-end-retry = Fertig
set-end-trial = Liste verlassen
set-summary = Du hast { $found } von { $count } erraten
set-word-found =
    { $misses ->
        [0] Erraten, ohne Fehler
        [one] Erraten, { $misses } Fehler
       *[other] Erraten, { $misses } Fehler
    }
set-word-retried = Beim Wiederholen erraten
set-word-missed = Nicht erraten
set-retry = Nicht erratene Wörter wiederholen
set-start-again = Neu anfangen
set-restart-note = Spielt jetzt jemand anderes? Dann könnt ihr beim ersten Wort neu anfangen.
set-restart = Wortliste neu anfangen
set-trial-note = Du hast die Wortliste nur getestet. Darum werden keine Ergebnisse gespeichert.
set-more-sets = Mehr Wortlisten
hand-in = Ergebnisse abgeben
hand-in-name = Dein Vorname
hand-in-link = Schick diesen Link deiner Lehrerin oder deinem Lehrer, oder zeig den QR-Code
hand-in-note = Nur wer diesen Link bekommt, sieht deinen Namen und deine Ergebnisse.
hand-in-blank = Dieser Name hat keine sichtbaren Buchstaben. Gib ihn noch einmal ein.
hand-in-now = Abgeben
hand-in-so-far = Bisher bearbeitete Wörter: { $done } von { $count }. Du kannst danach weitermachen und noch einmal abgeben.
earlier-results = Frühere Ergebnisse, die nicht abgegeben wurden: { $count }
earlier-result = { $found } von { $count } richtig, { $date }
who-is-playing = Wer spielt?
who-began = Auf diesem Gerät hat schon jemand diese Wortliste gespielt.
who-same = Das war ich. Weiter
who-new = Ich bin jemand anderes
see-how-you-did = Zu deinem Ergebnis
