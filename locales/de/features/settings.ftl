### Settings and credits.

theme-setting = Farben
theme-name =
    { $theme ->
       *[system] Wie das Gerät
        [light] Hell
        [dark] Dunkel
    }
shortcuts-setting = Mit der Tastatur spielen
shortcuts-explained = Du kannst mit den Tasten für Buchstaben und Zahlen spielen. Schalte das aus, wenn es ein Vorleseprogramm oder die Sprachsteuerung stört. Für alles gibt es auch einen Knopf.
your-data = Dein Fortschritt
export-or-import = Sicherung machen oder laden
erase = Alles löschen
erase-question = Willst du alle Runden, Serien, Lernstände, Wortlisten, Ergebnisse der Klasse und Einstellungen auf diesem Gerät löschen? Dann sind sie für immer weg.
erase-cancel = Nein, alles behalten
erase-confirm = Ja, löschen
erase-cancelled = Nichts wurde gelöscht.
erase-done = Alles wurde gelöscht.
offline-title = Ohne Internet spielen
offline-ready = Bereit: { -parlour } läuft auf diesem Gerät auch ohne Internet.
offline-partial = Fast bereit. Ein paar Flaggen oder Bilder fehlen noch. Sie werden geladen, sobald du Internet hast.
offline-waiting = Noch nicht bereit. Bleib im Internet, bis { -parlour } ganz heruntergeladen ist.
offline-unavailable = In diesem Browser oder unter dieser Adresse geht { -parlour } nur mit Internet.
about-title = Über { -parlour }
about-privacy = Du brauchst kein Konto, wir beobachten dich nicht, und dein Fortschritt bleibt auf deinem Gerät. { -parlour } ist freie Software unter der MIT-Lizenz.
about-countries = Die 197 Länder sind die 193 Mitglieder der Vereinten Nationen, dazu Vatikanstadt, Palästina, Kosovo und Taiwan. Um manche Länder und Grenzen gibt es Streit. Wir halten zu keiner Seite.
credit-names = Namen, Regionen, Alphabete und die Wörter der Bilderspiele: Unicode CLDR (Unicode-3.0)
credit-populations = Einwohnerzahlen: Weltbank, 2024 (CC BY 4.0)
credit-capitals = Hauptstädte: countries-list (MIT), in anderen Sprachen als Englisch Ultimate Geography (Unlicense)
credit-borders = Grenzen: Natural Earth, bearbeitet von Visionscarto (BSD-3-Clause)
credit-places = Lage der Hauptstädte und kleinen Inseln: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Flaggen: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Bildhinweise: Twemoji, von Twitter und Mitwirkenden (CC BY 4.0)
credit-throws = Die Partien, aus denen der Gedankenleser zuerst gelernt hat: Erik Brockbank und Edward Vul, 2024 (CC0)
credit-translations = Übersetzungen: von einem KI-Modell geschrieben und noch nicht von Menschen mit der jeweiligen Muttersprache geprüft
licences = Vollständige Lizenzen
about-version = Version { $version }
