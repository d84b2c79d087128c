### The page of a day's three.

daily-edition = Nummer { $number }.
daily-to-go = Dezelfde drie voor iedereen. Speel ze allemaal uit, dan loopt je dagreeks door. Winnen hoeft niet.
daily-finished = Dezelfde drie voor iedereen.
daily-still-counts = Speel ze vandaag uit, dan tellen ze nog mee voor je dagreeks.
daily-early = Deze zijn van morgen: bij de afzender is het al zover. Ze tellen mee voor je dagreeks.
daily-late = Deze dag is voorbij. Je kunt nog spelen, maar het telt voor geen enkele reeks.
daily-friends-waiting = Al klaar: { $names }. Speel je drie puzzels uit om te vergelijken.
daily-card =
    { $game ->
       *[hangman] Land
        [high-low] Getal
        [rps] Duel
    }
daily-invitation =
    { $game ->
       *[hangman] Eén land, vijf kansen.
        [high-low] 0 t/m 100, zeven kansen.
        [rps] 20 zetten, zonder spieken.
    }
daily-under-way = Begonnen. Speel verder.
daily-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
daily-keys = Die toets doet hier niets. Druk op 1 voor het land, 2 voor het getal of 3 voor het duel.
daily-rescue = Je bent al aan de puzzels van gisteren begonnen. Speel ze vandaag uit, dan tellen ze nog mee voor je dagreeks.
daily-finish-yesterday =
    { $game ->
       *[hangman] Verder met het land van gisteren
        [high-low] Verder met het getal van gisteren
        [rps] Verder met het duel van gisteren
    }
daily-streak = Dagen op rij
daily-best-streak = Meeste dagen op rij
daily-next-soon = Nieuwe puzzels over { $minutes } min
daily-closed-title = Nog niet
daily-closed = Nummer { $edition } kun je spelen vanaf { $date }.
daily-found-country =
    { $misses ->
        [one] Geraden met { $misses } fout
       *[other] Geraden met { $misses } fouten
    }{ $helped ->
        [true] , met hulp.
       *[false] .
    }
daily-found-number =
    { $guesses ->
        [one] Geraden in { $guesses } poging
       *[other] Geraden in { $guesses } pogingen
    }{ $helped ->
        [true] , met hulp.
       *[false] .
    }
daily-not-found =
    { $helped ->
        [true] Niet geraden, ook niet met hulp.
       *[false] Niet geraden.
    }
daily-match =
    { $outcome ->
        [won] Gewonnen met { $won }-{ $lost }.
        [lost] Verloren met { $won }-{ $lost }.
       *[tied] Gelijkspel: { $won }-{ $lost }.
    }
daily-gave-up = Opgegeven.
daily-score = { $score } van de { $best }
daily-name = Je naam voor de link (hoeft niet)
daily-scoring-title = Zo werken de punten
daily-symbols = De symbolen verklappen niets. Een vierkantje is een rijtje goede letters, of vier zetten waarin jij vaker won dan verloor.
daily-share-title = Dagpuzzels van { -parlour }, nummer { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Score: { $score } van de { $best }.
daily-share-streak =
    { $days ->
        [one] { $days } dag op rij.
       *[other] { $days } dagen op rij.
    }
daily-share-late = Te laat gespeeld.
you-and-friends = Jij en je vrienden
friend-numbered = Speler { $number }
daily-score-column = Score
daily-late-mark = te laat
daily-not-shared = Nog niet gedeeld.
calendar = Kalender
calendar-month = Maand
calendar-year = Jaar
calendar-earlier = Vorige maand
calendar-later = Volgende maand
calendar-day = { $date }, nummer { $edition }: { $result }
calendar-unplayed = niet gespeeld
calendar-late =
    { $points ->
        [one] { $points } punt, te laat gespeeld
       *[other] { $points } punten, te laat gespeeld
    }
calendar-key-finished = Op tijd
calendar-key-late = Te laat
calendar-key-begun = Begonnen
daily-title =
    { $game ->
       *[hangman] Land van de dag
        [high-low] Getal van de dag
        [rps] Duel van de dag
    }
daily-context = Dagpuzzels, nummer { $number }
daily-context-yesterday = Puzzels van gisteren, nummer { $number }
daily-context-tomorrow = Puzzels van morgen, nummer { $number }
daily-context-late = Dagpuzzels, nummer { $number }, te laat
see-todays-games = Puzzels van vandaag
played-late = Te laat gespeeld, dus dit telt voor geen enkele reeks.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Naar het land van vandaag
                [high-low] Naar het getal van vandaag
                [rps] Naar het duel van vandaag
            }
       *[false]
            { $game ->
               *[hangman] Naar het land van die dag
                [high-low] Naar het getal van die dag
                [rps] Naar het duel van die dag
            }
    }
challenge-link-daily = Een link naar de puzzel van deze dag, die ook voor de ander meetelt. Na afloop ziet die hoe jij het deed.
