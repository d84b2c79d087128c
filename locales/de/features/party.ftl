### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Abwechselnd ein Wort ausdenken und erraten.
        [high-low] Abwechselnd eine Zahl wählen und erraten.
        [rps] Verdeckt wählen. Es geht bis 3.
    }
side-name =
    { $team ->
        [true] Team { $number }
       *[false] Person { $number }
    }
side-names = Namen, wenn ihr mögt
side-name-field = Name für: { $name }
scoreboard = Spielstand
your-turn = Ist dran
whose-turn = { $name } ist dran.
new-match = Neue Partie
new-match-undo = „Neue Partie“ zurücknehmen
round-won = { $name } holt die Runde!
next-bout =
    { $game ->
       *[hangman] Jetzt wählt { $name } ein Wort
        [high-low] Jetzt wählt { $name } eine Zahl
        [rps] Jetzt fängt { $name } an
    }
another-game = Anderes Spiel
secret-heading =
    { $number ->
        [true] { $name }, wähle eine Zahl
       *[false] { $name }, denk dir ein Wort aus
    }
secret-look-away = { $name }, schau weg!
secret-word = Dein Wort oder Satz
secret-number = Deine Zahl, 0 bis { $max }
secret-clue = Ein Hinweis, wenn du magst
secret-toggle =
    { $shown ->
        [true] Verdecken
       *[false] Zeigen
    }
secret-hide = Fertig
secret-pick = Bild aussuchen
secret-no-letter = Nimm mindestens einen Buchstaben.
secret-symbol = Ein Zeichen passt in kein Kästchen. Nimm Buchstaben, Ziffern, Leerzeichen und einfache Satzzeichen.
secret-mixed = Kein Alphabet hier hat alle diese Buchstaben.
secret-script = Diese Schrift ({ $script }) geht nicht. Nimm lateinische, griechische oder kyrillische Buchstaben.
secret-unknown-script = Diese Schrift geht nicht. Nimm lateinische, griechische oder kyrillische Buchstaben.
secret-too-long = Das sind mehr als { $most } Zeichen.
secret-clue-too-long = Der Hinweis hat mehr als { $most } Zeichen.
secret-no-number =
    { $error ->
        [empty] Das Feld ist leer.
       *[not-a-number] Das ist keine Zahl.
        [fraction] Das ist ein Bruch.
        [below-zero] Das ist zu klein.
        [above-max] Das ist zu groß.
    } Wähle eine ganze Zahl von 0 bis { $max }.
pass-to = Weitergeben! { $name } ist dran
pass-ready = Ich bin bereit
pass-back = Geheimnis ändern
throws-goal = Es geht bis { $goal }
throws-welcome = Wählt heimlich. Beide Hände gehen gleichzeitig auf.
throws-prompt = { $name }, dein Zug
throws-thrown = { $name } hat gewählt.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } hat { $first }, { $two } hat { $second }.
throws-point = { $name } punktet.
throws-standing = Gewonnene Züge: { $one } { $first }, { $two } { $second }
throws-result = { $won } zu { $lost }
teams-invitation = Galgenmännchen für die Klasse
teams-rules = Nach einem Treffer bleibt das Team dran, nach einem Fehler wird gewechselt. Wer das Wort löst, punktet. Wählt die Wörter, dann geht es los.
teams-countries = Neun Länder
teams-place = { $place } von { $count }
teams-undo = Rückgängig
teams-scores = { $name } punktet!
teams-nobody-scores = Niemand punktet
teams-see-winner = Wer hat gewonnen?
teams-wins = { $name } gewinnt!
teams-on-letters = Gleich viele Wörter, aber mehr erratene Buchstaben: { $won } zu { $lost }.
teams-tied = Gleich viele Wörter und gleich viele erratene Buchstaben.
teams-other-words = Andere Wörter
