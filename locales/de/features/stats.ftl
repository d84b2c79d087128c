### Statistics, export and import.

stats-empty = Spiel eine Runde zu Ende, dann steht sie hier.
stats-played = Gespielt
stats-best-streak = Längste Serie
stats-best-score = Punkterekord
stats-total-score = Punkte gesamt
stats-outcome =
    { $outcome ->
       *[won] Gewonnen
        [lost] Verloren
        [tied] Gleichstand
    }
stats-misses =
    { $count ->
        [one] { $count } Fehler
       *[other] { $count } Fehler
    }
stats-guesses =
    { $count ->
        [one] { $count } Versuch
       *[other] { $count } Versuche
    }
stats-more-guesses = Über { $count }
stats-countries = Länder
stats-sets = Eigene Wörter
stats-challenges = Herausforderungen
transfer-title = Fortschritt sichern
transfer-why = Dein Fortschritt ist nur in diesem Browser gespeichert, und der kann ihn löschen. Exportiere ab und zu eine Kopie, auch für den Umzug auf ein anderes Gerät. Ein Import ergänzt, was schon da ist.
export = Exportieren
downloaded = Such in deinen Downloads nach { $file }. Ist die Datei nicht da, teile oder kopiere ihren Text.
download-doubtful = Dateien sind hier vielleicht gesperrt. Teile oder kopiere stattdessen den Text und heb ihn gut auf.
import = Importieren
imported-none = Die Datei enthält nichts Neues.
imported-rounds =
    { $count ->
        [one] { $count } beendete Runde hinzugefügt.
       *[other] { $count } beendete Runden hinzugefügt.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] { $count } Runde zum Weiterspielen hinzugefügt.
       *[other] { $count } Runden zum Weiterspielen hinzugefügt.
    }
imported-disputed =
    { $count ->
        [one] { $count } Runde ging auf den beiden Geräten verschieden aus: Es gilt das frühere Ergebnis, außer es wurde nachgeholt.
       *[other] { $count } Runden gingen auf den beiden Geräten verschieden aus: Es gelten die früheren Ergebnisse, außer sie wurden nachgeholt.
    }
imported-place = Dein Spielstand in einer Wortliste wurde hinzugefügt.
imported-sets =
    { $count ->
        [one] { $count } Wortliste hinzugefügt.
       *[other] { $count } Wortlisten hinzugefügt.
    }
imported-results =
    { $count ->
        [one] { $count } Ergebnis aus der Klasse hinzugefügt.
       *[other] { $count } Ergebnisse aus der Klasse hinzugefügt.
    }
imported-friends = Tagesergebnisse von anderen hinzugefügt: { $count }.
imported-matches = Partien zu zweit oder im Team hinzugefügt: { $count }.
imported-match-stays = Partien zu zweit oder im Team, die hier schon laufen: { $count }. Sie bleiben, und die aus der Datei wurden ausgelassen.
imported-names = Die Namen aus der Datei wurden übernommen.
imported-answers =
    { $count ->
        [one] { $count } Antwort aus deinen Lektionen hinzugefügt.
       *[other] { $count } Antworten aus deinen Lektionen hinzugefügt.
    }
imported-settings = Einstellungen, die du hier noch nicht gewählt hattest, wurden übernommen.
imported-not-kept = Der Speicher ist gesperrt oder voll. Manches geht darum verloren, wenn du die Seite schließt. Heb die Datei auf.
paste-summary = Text eines Exports einfügen
paste-field = Der Text eines Exports
paste-import = Diesen Text importieren
imported-memory = Die Erinnerungen des Gedankenlesers wurden hinzugefügt.
file-unopened = Diese Datei ließ sich nicht öffnen.
file-too-large = Diese Datei ist zu groß: Erlaubt sind 50 MB.
file-empty = Diese Datei ist leer.
file-not-ours = Diese Datei ist kein Export aus { -parlour }.
file-cut-off = Bei dieser Datei fehlt das Ende.
file-newer = Diese Datei stammt aus einer neueren Version von { -parlour }. Lade die Seite neu und versuch es dann noch mal.
file-damaged-at-line = Diese Datei ist in Zeile { $line } beschädigt.
file-damaged-round = Diese Datei ist beschädigt: Runde { $round } ist nicht lesbar.
file-damaged = Diese Datei ist beschädigt: Ein Teil fehlt oder ist nicht lesbar.
file-no-room = Im Speicher dieses Browsers ist kein Platz für diese Datei.
nothing-changed = Nichts wurde geändert.
damaged-title = Beschädigte Daten
damaged-explained = Einige gespeicherte Daten waren nicht lesbar und wurden beiseitegelegt. Alles Lesbare wird weiter benutzt.
damaged-download = Beschädigte Daten herunterladen
damaged-delete = Löschen
damaged-deleted = Die beschädigten Daten sind gelöscht.
remind-safari = Safari löscht deinen Fortschritt nach sieben Tagen ohne Besuch, und eine App auf dem Home-Bildschirm startet leer. Mit einem Export ist er sicher.
remind-home-screen = Diese App startet leer. Hast du schon in Safari gespielt, exportiere dort und importiere hier.
remind-backup =
    { $rounds ->
        [one] { $rounds } Runde von dir ist nur in diesem Browser gespeichert. Kopie sichern?
       *[other] Deine { $rounds } Runden sind nur in diesem Browser gespeichert. Kopie sichern?
    }
remind-backup-of-work = Alles, was du hier gemacht hast, ist nur in diesem Browser gespeichert. Kopie sichern?
not-now = Jetzt nicht
