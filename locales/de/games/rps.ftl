### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Stein
        [paper] Papier
        [scissors] Schere
    }
throw-key =
    { $throw ->
       *[rock] s
        [paper] p
        [scissors] c
    }
throw-keys = Diese Taste geht hier nicht. Drück 1 oder S für Stein, 2 oder P für Papier, 3 oder C für Schere.
rps-welcome = Hallo! Stein schlägt Schere, Schere schlägt Papier und Papier schlägt Stein.
choose-opponent = Wähle deinen Gegner
change-opponent = Gegner wechseln
opponent-name =
    { $opponent ->
       *[random] Zufallscomputer
        [cheater] Schummler
        [mind-reader] Gedankenleser
    }
opponent-note =
    { $opponent ->
       *[random] Wählt ganz zufällig.
        [cheater] Dieser Computer wählt immer, was dich schlägt.
        [mind-reader] Sieht deinen Zug nie. Lernt deine Gewohnheiten.
    }
opponent-keys = Diese Taste geht hier nicht. Drück 1 für den Zufallscomputer, 2 für den Schummler oder 3 für den Gedankenleser.
length-setting = Länge der Partie
length-usual = Normal
length-single = Eine Runde
length-first-to = Bis { $goal }
length-throws =
    { $count ->
        [one] { $count } Zug
       *[other] { $count } Züge
    }
length-note = Eine normale Partie dauert eine Runde, gegen den Gedankenleser 30 Züge.
length-applies-later = Hast du schon angefangen, gilt das erst ab der nächsten Partie.
versus =
    { $opponent ->
       *[random] Du spielst gegen den Zufallscomputer
        [cheater] Du spielst gegen den Schummler
        [mind-reader] Du spielst gegen den Gedankenleser
    }
versus-over =
    { $opponent ->
       *[random] Dein Gegner war der Zufallscomputer
        [cheater] Dein Gegner war der Schummler
        [mind-reader] Dein Gegner war der Gedankenleser
    }
computer = Computer
ties = Gleich
match-first-to = Bis { $goal }: Du brauchst noch { $needed }
match-throws-left =
    { $count ->
        [one] Noch { $count } Zug
       *[other] Noch { $count } Züge
    }
choose-throw = Stein schlägt Schere, Schere schlägt Papier, Papier schlägt Stein. Wähle!
exchange =
    Du hast { $ours }. Der Computer hat { $theirs }. { $outcome ->
        [won] Du gewinnst!
        [lost] Der Computer gewinnt.
       *[tied] Unentschieden.
    }
match-over =
    { $outcome ->
        [won] Glückwunsch, du gewinnst die Partie { $won } zu { $lost }!
        [lost] Der Computer gewinnt die Partie { $lost } zu { $won }.
       *[tied] Die Partie endet unentschieden, { $won } zu { $lost }.
    }
match-stood = Es stand { $won } zu { $lost }.
lead-side-ours = Du führst
lead-side-theirs = Er führt
lead-tied = Führung: Gleichstand
lead-ours = Führung: Du liegst um { $lead } vorn
lead-theirs = Führung: Der Computer liegt um { $lead } vorn
cheater-note = Partien gegen den Schummler ändern nichts an deinen Siegesserien.
peek = Spicken
face-down = Sein nächster Zug liegt schon verdeckt bereit.
face-up = Sein nächster Zug: { $throw }.
peeked = Er nimmt { $throw }. Mit Spicken zählt die Partie für keine Siegesserie.
peeked-note = Mit Hilfe: Du hast gespickt, das zählt für keine Siegesserie.
reason-hunch = Das war Bauchgefühl.
reason-favourite = Du nimmst { $times } von { $of } Mal { $throw }.
reason-after-outcome =
    { $after ->
        [won] Nach einem Sieg nimmst du { $times } von { $of } Mal { $throw }.
        [lost] Nach einer Niederlage nimmst du { $times } von { $of } Mal { $throw }.
       *[tied] Nach Unentschieden nimmst du { $times } von { $of } Mal { $throw }.
    }
reason-shift =
    { $after ->
        [won] Nach einem Sieg
        [lost] Nach einer Niederlage
       *[tied] Nach Unentschieden
    } nimmst du { $times } von { $of } Mal { $shift ->
       *[stay] wieder dasselbe.
        [up] das, was deinen letzten Zug schlägt.
        [down] das, was gegen deinen letzten Zug verliert.
    }
reason-after-yours = Hast du { $before }, nimmst du danach { $times } von { $of } Mal { $throw }.
reason-after-mine = Habe ich { $before }, nimmst du danach { $times } von { $of } Mal { $throw }.
throw-beats =
    { $throw ->
       *[rock] Stein macht Schere stumpf.
        [paper] Papier wickelt Stein ein.
        [scissors] Schere schneidet Papier.
    }
throws-match = Zwei Köpfe, ein Gedanke.
verdict =
    Er hat { $guessed } von { $throws ->
        [one] { $throws } Zug
       *[other] { $throws } Zügen
    } erraten.
verdict-to-share =
    Der Gedankenleser hat bei mir { $guessed } von { $throws ->
        [one] { $throws } Zug
       *[other] { $throws } Zügen
    } { $peeked ->
        [true] erraten, aber ich habe gespickt.
       *[false] erraten.
    } Durchschaut er dich? { $address }
report-title = Deine Gewohnheiten
report-no-habit = Hier fällt nichts auf, was mehr als Zufall wäre.
report-favourite = Du nimmst auffällig oft { $throw }. Zufall allein erklärt das nicht.
report-habit =
    { $after ->
        [won] Nach einem Sieg
        [lost] Nach einer Niederlage
       *[tied] Nach Unentschieden
    } hast du auffällig oft { $shift ->
       *[stay] wieder dasselbe genommen.
        [up] das genommen, was deinen letzten Zug schlägt.
        [down] das genommen, was gegen deinen letzten Zug verliert.
    } Zufall allein erklärt das nicht.
report-reactions = Was du danach genommen hast
report-next-throw = Nächster Zug
report-after =
    { $after ->
        [won] Nach Sieg
        [lost] Nach Niederlage
       *[tied] Nach Unentschieden
    }
report-shift =
    { $shift ->
       *[stay] Dasselbe
        [up] Vor
        [down] Zurück
    }
report-shifts-explained = „Vor“ heißt: von Stein zu Papier zu Schere zu Stein. „Zurück“ ist andersherum.
report-score = Du hast { $won }-mal gewonnen und { $lost }-mal verloren.
report-odds =
    { $percent ->
        [1] Durch Zufall allein gibt es so einen Abstand in höchstens 1 von 100 Partien.
       *[other] Durch Zufall allein gibt es so einen Abstand in etwa { $percent } von 100 Partien.
    }
report-peeked = Du hast gespickt, darum zeigt das Ergebnis nicht, ob es Können oder Glück war.
report-unfinished = Die Partie wurde abgebrochen, darum zeigt das Ergebnis nicht, ob es Können oder Glück war.
report-luck = Das kann Zufall sein.
report-outplayed = Das ist mehr als Zufall: Du hast ihn ausgetrickst.
report-read = Das ist mehr als Zufall: Er hat dich durchschaut.
remembered =
    { $count ->
        [0] Der Gedankenleser weiß nichts über dich.
        [one] Der Gedankenleser erinnert sich an deinen letzten Zug.
       *[other] Der Gedankenleser erinnert sich an deine letzten { $count } Züge.
    }
forget-me = Vergiss mich
