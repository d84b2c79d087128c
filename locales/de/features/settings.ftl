### Settings and credits.

theme-setting = Design
theme-name =
    { $theme ->
       *[system] System
        [light] Hell
        [dark] Dunkel
    }
shortcuts-setting = Tastenkürzel
shortcuts-explained = Du kannst mit Buchstaben- und Zifferntasten spielen. Schalte das aus, wenn es einen Screenreader oder die Sprachsteuerung stört: Für alles gibt es auch eine Schaltfläche.

your-data = Deine Daten
export-or-import = Fortschritt exportieren oder importieren
erase = Alles löschen
erase-question = Alle Runden, Serien, Wortlisten und Einstellungen auf diesem Gerät löschen? Das lässt sich nicht rückgängig machen.
erase-cancel = Nein, alles behalten
erase-confirm = Ja, löschen
erase-cancelled = Nichts wurde gelöscht.
erase-done = Alles wurde gelöscht.

offline-title = Offline spielen
offline-ready = Bereit: { -parlour } läuft hier auch ohne Verbindung.
offline-partial = Bereit, bis auf einige Flaggen oder Bilder. Sie werden geladen, sobald es geht.
offline-waiting = Noch nicht bereit. { -parlour } kopiert sich noch hierher und braucht dafür eine Verbindung.
offline-unavailable = Nicht verfügbar: Dieser Browser oder diese Adresse erlaubt keine Offline-Kopie.

about-title = Über { -parlour }
about-privacy = Kein Konto, kein Tracking, und nichts verlässt dein Gerät. { -parlour } ist freie Software unter der MIT-Lizenz.
about-countries = Die 197 Länder sind die 193 UN-Mitglieder, die zwei Beobachterstaaten, Kosovo und Taiwan. Liste und Karte dienen dem Spiel und sind keine politische Aussage.
credit-names = Namen, Regionen, Alphabete und die Wörter für die Kleinen: Unicode CLDR (Unicode-3.0)
credit-populations = Einwohnerzahlen: Weltbank, 2024 (CC BY 4.0)
credit-capitals = Hauptstädte: countries-list (MIT), in anderen Sprachen als Englisch Ultimate Geography (Unlicense)
credit-borders = Grenzen: Natural Earth, bearbeitet von Visionscarto (BSD-3-Clause)
credit-flags = Flaggen und Bildhinweise: Twemoji, von Twitter und Mitwirkenden (CC BY 4.0)
credit-throws = Die Züge, aus denen der Gedankenleser zuerst gelernt hat: Erik Brockbank und Edward Vul, 2024 (CC0)
credit-translations = Übersetzungen: von einem KI-Modell geschrieben und noch nicht von Menschen mit der jeweiligen Muttersprache geprüft
licences = Vollständige Lizenzen
about-version = Version { $version }
