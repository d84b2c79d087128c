### What is said outside the app: the notices in index.html.

unsupported-title = { -parlour } läuft in diesem Browser nicht
unsupported = Die Funktion WebAssembly fehlt oder ist aus. Schalte sie ein oder nimm einen neuen Firefox, Chrome oder Safari.
too-old-title = Dieser Browser ist zu alt für { -parlour }
too-old = Aktualisiere ihn oder nimm einen anderen. Du brauchst mindestens Safari 16, Chrome 105 oder Firefox 115.
failed-title = { -parlour } lädt nicht
failed = Prüfe, ob du Internet hast, und lade die Seite neu.
stalled-title = { -parlour } braucht lange zum Laden
stalled = Es geht los, sobald alles da ist. Warte noch, oder prüfe dein Internet und lade die Seite neu.
crashed-title = Etwas ist schiefgegangen
crashed = { -parlour } ist abgestürzt. Du kannst nichts dafür. Lade die Seite neu, dann geht es weiter.
update-ready = Eine neue Version ist da.
update-now = Aktualisieren
update-later = Später
