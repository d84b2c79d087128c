### The page of a day's three.

daily-edition = Nr. { $number }.
daily-to-go = Dieselben drei Spiele für alle. Spiel sie zu Ende, dann hält deine Tagesserie, auch ohne Sieg.
daily-finished = Dieselben drei Spiele für alle.
daily-still-counts = Spiel sie heute zu Ende, dann zählen sie noch für deine Tagesserie.
daily-early = Das ist das Trio von morgen: Wo der Link herkommt, ist schon der nächste Tag. Es zählt für deine Tagesserie.
daily-late = Dieser Tag ist vorbei. Du kannst ihn nachholen, aber er zählt für keine Serie.
daily-friends-waiting = Schon gespielt: { $names }. Spiel dein Trio zu Ende und vergleiche.
daily-card =
    { $game ->
       *[hangman] Land
        [high-low] Zahl
        [rps] Gedankenleser
    }
daily-invitation =
    { $game ->
       *[hangman] Ein Land, fünf Chancen.
        [high-low] 0 bis 100, sieben Chancen.
        [rps] 20 Züge, ohne Spicken.
    }
daily-under-way = Angefangen. Spiel weiter!
daily-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
daily-keys = Diese Taste geht hier nicht. Drück 1 für das Land, 2 für die Zahl oder 3 für den Gedankenleser.
daily-rescue = Du hast das Trio von gestern angefangen. Spiel es heute zu Ende, dann zählt es noch für deine Tagesserie.
daily-finish-yesterday =
    { $game ->
       *[hangman] Land von gestern fertig spielen
        [high-low] Zahl von gestern fertig spielen
        [rps] Partie von gestern fertig spielen
    }
daily-streak = Tage in Folge
daily-best-streak = Längste Tagesserie
daily-next-soon = Neues Trio in { $minutes } Min.
daily-closed-title = Noch nicht
daily-closed = Nr. { $edition } gibt es erst ab { $date }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Ohne Fehler erraten, mit Hilfe.
                [one] Mit Hilfe und { $misses } Fehler erraten.
               *[other] Mit Hilfe und { $misses } Fehlern erraten.
            }
       *[false]
            { $misses ->
                [0] Ohne Fehler erraten.
                [one] Mit { $misses } Fehler erraten.
               *[other] Mit { $misses } Fehlern erraten.
            }
    }
daily-found-number =
    { $helped ->
        [true] Im { $guesses }. Versuch erraten, mit Hilfe.
       *[false] Im { $guesses }. Versuch erraten.
    }
daily-not-found =
    { $helped ->
        [true] Nicht erraten, trotz Hilfe.
       *[false] Nicht erraten.
    }
daily-match =
    { $outcome ->
        [won] { $won } zu { $lost } gewonnen.
        [lost] { $won } zu { $lost } verloren.
       *[tied] { $won } zu { $lost }, unentschieden.
    }
daily-gave-up = Aufgegeben.
daily-score = { $score } von { $best }
daily-name = Dein Name für den Link (freiwillig)
daily-scoring-title = So gibt es Punkte
daily-symbols = Die Symbole verraten nichts. Ein Quadrat steht für richtige Buchstaben in Folge oder für vier Züge, bei denen du vorn lagst.
daily-share-title = { -parlour }-Tagestrio Nr. { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Punkte: { $score } von { $best }.
daily-share-streak =
    { $days ->
        [one] { $days } Tag in Folge.
       *[other] { $days } Tage in Folge.
    }
daily-share-late = Nachgeholt.
you-and-friends = Du und die anderen
friend-numbered = Person { $number }
daily-score-column = Punkte
daily-late-mark = nachgeholt
daily-not-shared = Noch nicht geteilt.
calendar = Kalender
calendar-month = Monat
calendar-year = Jahr
calendar-earlier = Voriger Monat
calendar-later = Nächster Monat
calendar-day = { $date }, Nummer { $edition }: { $result }
calendar-unplayed = nicht gespielt
calendar-late =
    { $points ->
        [one] { $points } Punkt, nachgeholt
       *[other] { $points } Punkte, nachgeholt
    }
calendar-key-finished = Pünktlich
calendar-key-late = Nachgeholt
calendar-key-begun = Angefangen
daily-title =
    { $game ->
       *[hangman] Land des Tages
        [high-low] Zahl des Tages
        [rps] Tagespartie
    }
daily-context = Tagestrio Nr. { $number }
daily-context-yesterday = Trio von gestern, Nr. { $number }
daily-context-tomorrow = Trio von morgen, Nr. { $number }
daily-context-late = Tagestrio Nr. { $number }, nachgeholt
see-todays-games = Zum Tagestrio
played-late = Nachgeholt, darum zählt es für keine Serie.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Weiter zum Land des Tages
                [high-low] Weiter zur Zahl des Tages
                [rps] Weiter zur Tagespartie
            }
       *[false]
            { $game ->
               *[hangman] Zum Land von diesem Tag
                [high-low] Zur Zahl von diesem Tag
                [rps] Zur Partie von diesem Tag
            }
    }
challenge-link-daily = Ein Link zum Rätsel dieses Tages. Wer es spielt, bekommt es fürs eigene Tagestrio angerechnet und sieht am Ende dein Ergebnis.
