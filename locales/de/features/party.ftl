### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Eine Person wählt ein Wort. Die andere rät.
        [high-low] Eine Person wählt eine Zahl. Die andere rät.
        [rps] Wählt geheim. Wer zuerst 3 Punkte hat, gewinnt.
    }
side-name =
    { $team ->
        [true] Team { $number }
       *[false] Person { $number }
    }
side-names = Eure Namen, wenn ihr mögt
side-name-field = Name für { $name }
scoreboard = Punktestand
your-turn = Du bist dran
whose-turn = { $name } ist dran.
new-match = Neue Partie
new-match-undo = „Neue Partie“ zurücknehmen
round-won = { $name } gewinnt!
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
       *[false] { $name }, wähle ein Wort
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
secret-symbol = Ein Zeichen darin geht nicht. Nimm Buchstaben, Zahlen, Leerzeichen und Zeichen wie - oder ’.
secret-mixed = Die Buchstaben kommen aus verschiedenen Alphabeten. Nimm nur ein Alphabet.
secret-script = Diese Schrift ({ $script }) geht bei Galgenmännchen nicht. Nimm lateinische (ABC), griechische oder kyrillische Buchstaben.
secret-unknown-script = Diese Schrift geht bei Galgenmännchen nicht. Nimm lateinische (ABC), griechische oder kyrillische Buchstaben.
secret-too-long = Das ist zu lang. Nimm höchstens { $most } Zeichen.
secret-clue-too-long = Der Hinweis ist zu lang. Nimm höchstens { $most } Zeichen.
secret-no-number =
    { $error ->
        [empty] Das Feld ist leer.
       *[not-a-number] Das ist keine Zahl.
        [fraction] Das ist keine ganze Zahl.
        [below-zero] Das ist zu klein.
        [above-max] Das ist zu groß.
    } Wähle eine ganze Zahl von 0 bis { $max }.
pass-to = Gib das Gerät an { $name } weiter
pass-ready = Ich bin bereit
pass-back = Mein Geheimnis ändern
throws-goal = Wer hat zuerst { $goal } Punkte?
throws-welcome = Wählt euren Zug geheim. Dann seht ihr beide, wer gewonnen hat.
throws-prompt = { $name }, dein Zug
throws-thrown = { $name } hat gewählt.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } hat { $first }, { $two } hat { $second }.
throws-point = Ein Punkt für { $name }.
throws-standing = Punkte: { $one } { $first }, { $two } { $second }
throws-result = Endstand: { $won } zu { $lost }
teams-invitation = Galgenmännchen für die Klasse
teams-rules = Ist der Buchstabe richtig, bleibt euer Team dran. Bei einem Fehler ist das andere Team dran. Wer das Wort löst, bekommt einen Punkt. Sucht zuerst die Wörter aus.
teams-countries = Neun Länder
teams-place = { $place } von { $count }
teams-undo = Rückgängig
teams-scores = Ein Punkt für { $name }!
teams-nobody-scores = Diesmal kein Punkt
teams-see-winner = Wer hat gewonnen?
teams-wins = { $name } gewinnt!
teams-on-letters = Beide Teams haben gleich viele Wörter erraten. Darum entscheiden die Buchstaben: { $won } zu { $lost }.
teams-tied = Beide Teams haben gleich viele Wörter und gleich viele Buchstaben erraten.
teams-other-words = Andere Wörter
