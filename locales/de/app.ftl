### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Hallo! Setz dich dazu und such dir ein Spiel aus.
menu-invitation =
    { $game ->
       *[hangman] Errate das Land, Buchstabe für Buchstabe.
        [high-low] Errate meine Zahl, solange du Chancen hast.
        [rps] Gegen Zufall, Schummler oder Gedankenleser.
    }
notice-not-kept = Dein Fortschritt wird nicht gespeichert: Der Speicher ist gesperrt oder voll.
notice-export = Exportieren
notice-import-unfinished = Ein Import wurde nicht fertig. Importiere die Datei noch einmal.
notice-damaged = Einige gespeicherte Daten waren beschädigt und wurden beiseitegelegt.
notice-download = Herunterladen
notice-newer = Eine neuere Version von { -parlour } hat hier Daten gespeichert. Sie bleiben unberührt. Lade die Seite zum Aktualisieren neu.
