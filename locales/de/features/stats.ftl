### Statistics, export and import.

stats-empty = Spiel eine Runde zu Ende, dann siehst du hier deine Ergebnisse.
stats-learning = Lernen
stats-study-days = Tage
stats-answers = Antworten
stats-tests = Tests
stats-known = So viel hast du gelernt
stats-words = Wörter
stats-played = Gespielt
stats-best-streak = Beste Serie
stats-best-score = Punkterekord
stats-total-score = Punkte gesamt
stats-outcome =
    { $outcome ->
       *[won] Gewonnen
        [lost] Verloren
        [tied] Unentschieden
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
stats-daily = Spiele des Tages
stats-sets = Wortlisten
stats-challenges = Duelle
remind-safari = Safari löscht deinen Fortschritt, wenn du sieben Tage nicht hier warst. Er kommt auch nicht mit, wenn du { -parlour } auf den Home-Bildschirm legst. Mit einer Sicherung geht er nicht verloren.
remind-home-screen = Hast du vorher in Safari gespielt? Mach dort eine Sicherung und lade sie dann hier.
remind-backup = Deine { $rounds } Runden sind nur in diesem Browser gespeichert. Willst du eine Sicherung machen?
remind-backup-of-work = Dein Fortschritt ist nur in diesem Browser gespeichert. Willst du eine Sicherung machen?
not-now = Jetzt nicht
transfer-title = Fortschritt sichern
transfer-why = Dein Fortschritt ist nur in diesem Browser gespeichert, und Browser löschen manchmal etwas. Eine Sicherung ist eine Kopie davon. Du kannst sie aufheben oder auf einem anderen Gerät laden. Beim Laden bleibt alles, was schon da ist.
export = Sicherung machen
downloaded = Such in deinen Downloads nach { $file }. Ist die Datei nicht da, teile oder kopiere ihren Text.
download-doubtful = Vielleicht erlaubt dieser Browser das Herunterladen nicht. Teile oder kopiere stattdessen den Text und heb ihn gut auf.
import = Sicherung laden
imported-none = Du hast schon alles aus dieser Sicherung.
imported-rounds =
    { $count ->
        [one] { $count } beendete Runde hinzugefügt.
       *[other] { $count } beendete Runden hinzugefügt.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] { $count } angefangene Runde hinzugefügt.
       *[other] { $count } angefangene Runden hinzugefügt.
    }
imported-disputed =
    { $count ->
        [one] { $count } Runde ging auf deinen zwei Geräten verschieden aus. Es gilt das erste Ergebnis, außer wenn das Spiel nachgeholt war.
       *[other] { $count } Runden gingen auf deinen zwei Geräten verschieden aus. Es gelten die ersten Ergebnisse, außer bei nachgeholten Spielen.
    }
imported-place = Dein Fortschritt in einer Wortliste wurde hinzugefügt.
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
imported-classes =
    { $count ->
        [one] { $count } Klasse hinzugefügt.
       *[other] { $count } Klassen hinzugefügt.
    }
imported-friends =
    { $count ->
        [one] { $count } Tagesergebnis einer anderen Person hinzugefügt.
       *[other] { $count } Tagesergebnisse von anderen hinzugefügt.
    }
imported-duels =
    { $count ->
        [one] { $count } Duell hinzugefügt.
       *[other] { $count } Duelle hinzugefügt.
    }
imported-matches =
    { $count ->
        [one] { $count } Partie aus „Zusammen spielen“ hinzugefügt.
       *[other] { $count } Partien aus „Zusammen spielen“ hinzugefügt.
    }
imported-match-stays =
    { $count ->
        [one] Du hast in „Zusammen spielen“ eine Partie angefangen. Sie bleibt. Die Partie aus der Sicherung haben wir weggelassen.
       *[other] Du hast in „Zusammen spielen“ { $count } Partien angefangen. Sie bleiben. Die Partien aus der Sicherung haben wir weggelassen.
    }
imported-names = Eure Namen wurden hinzugefügt.
imported-answers =
    { $count ->
        [one] { $count } Antwort aus „Länder lernen“ hinzugefügt.
       *[other] { $count } Antworten aus „Länder lernen“ hinzugefügt.
    }
imported-tests =
    { $count ->
        [one] { $count } Testergebnis hinzugefügt.
       *[other] { $count } Testergebnisse hinzugefügt.
    }
imported-lessons = Deine Übungen und Tests gehen dort weiter, wo du aufgehört hast.
imported-settings = Deine Einstellungen wurden hinzugefügt. Was du hier schon eingestellt hattest, bleibt so.
imported-not-kept = Der Browser ist voll oder verbietet das Speichern. Manches geht verloren, wenn du die Seite schließt. Heb die Sicherung also auf.
paste-summary = Sicherung als Text einfügen
paste-field = Der Text deiner Sicherung
paste-import = Diesen Text laden
imported-memory = Die Erinnerungen des Gedankenlesers wurden hinzugefügt.
file-unopened = Diese Datei ließ sich nicht öffnen.
file-too-large = Diese Datei ist zu groß: Erlaubt sind 50 MB.
file-empty = Diese Datei ist leer.
file-not-ours = Diese Datei ist keine Sicherung von { -parlour }.
file-cut-off = Bei dieser Datei fehlt das Ende.
file-newer = Diese Datei braucht eine neuere Version von { -parlour }. Lade die Seite neu und versuch es noch mal.
file-damaged-at-line = Diese Datei ist in Zeile { $line } beschädigt.
file-damaged-round = Diese Datei ist beschädigt: Runde { $round } ist nicht lesbar.
file-damaged = Diese Datei ist beschädigt: Ein Teil fehlt oder ist nicht lesbar.
file-no-room = In diesem Browser ist kein Platz für diese Sicherung.
nothing-changed = Nichts wurde geändert.
damaged-title = Beschädigter Fortschritt
damaged-explained = Einen Teil deines Fortschritts konnten wir nicht lesen. Wir haben eine Kopie von diesem Teil behalten. Der Rest funktioniert wie immer.
damaged-download = Beschädigten Teil herunterladen
damaged-delete = Löschen
damaged-deleted = Der beschädigte Teil ist gelöscht.
