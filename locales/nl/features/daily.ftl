### The page of a day's three games.

daily-edition = Dag { $number }.
daily-to-go = Iedereen krijgt dezelfde drie spellen. Maak ze alle drie af, dan groeit je reeks. Winnen hoeft niet.
daily-finished = Iedereen krijgt dezelfde drie spellen.
daily-still-counts = Maak deze spellen vandaag af, dan tellen ze nog mee voor je reeks.
daily-early = Dit zijn de spellen van morgen: waar je maatje woont, is het al morgen. Ze tellen mee voor je reeks.
daily-late = Je kunt de spellen van deze dag nog spelen. Maar ze tellen niet meer mee voor je reeks.
daily-friends-waiting = Wie al gespeeld heeft: { $names }. Maak alle drie de spellen af om de scores te vergelijken.
daily-card =
    { $game ->
       *[hangman] Land
        [high-low] Getal
        [rps] Gedachtelezer
    }
daily-invitation =
    { $game ->
       *[hangman] Raad het land. Vijf kansen.
        [high-low] Een getal van 0 t/m 100. Zeven kansen.
        [rps] 20 keer Steen, papier, schaar.
    }
daily-under-way = Je bent al begonnen.
daily-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
daily-keys = Die toets doet hier niets. Druk op 1 voor het land, 2 voor het getal of 3 voor de Gedachtelezer.
daily-rescue = Je bent al aan de spellen van gisteren begonnen. Maak ze vandaag af, dan tellen ze nog mee voor je reeks.
daily-finish-yesterday =
    { $game ->
       *[hangman] Naar het land van gisteren
        [high-low] Naar het getal van gisteren
        [rps] Naar de Gedachtelezer van gisteren
    }
daily-streak = Reeks (dagen)
daily-best-streak = Beste reeks
daily-next = Nieuwe spellen over ongeveer { $hours } uur
daily-next-soon =
    { $minutes ->
        [one] Nieuwe spellen over { $minutes } minuut
       *[other] Nieuwe spellen over { $minutes } minuten
    }
daily-closed-title = Nog niet
daily-closed = De spellen van dag { $edition } kun je spelen vanaf { $date }.
daily-title =
    { $game ->
       *[hangman] Land van de dag
        [high-low] Getal van de dag
        [rps] Gedachtelezer
    }
daily-context = Dag { $number }: spellen van de dag
daily-context-yesterday = Dag { $number }: spellen van gisteren
daily-context-tomorrow = Dag { $number }: spellen van morgen
daily-context-late = Dag { $number }, te laat gespeeld
see-todays-games = Naar de spellen van de dag
played-late = Te laat gespeeld, dus dit telt niet voor je reeks.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Naar het land van de dag
                [high-low] Naar het getal van de dag
                [rps] Naar de Gedachtelezer
            }
       *[false]
            { $game ->
               *[hangman] Naar het land van die dag
                [high-low] Naar het getal van die dag
                [rps] Naar de Gedachtelezer
            }
    }
earned-points =
    { $count ->
        [one] { $points } punt voor deze dag
       *[other] { $points } punten voor deze dag
    }
challenge-link-daily = Stuur deze link. Je maatje speelt hetzelfde spel en ziet daarna hoe jij het deed.
daily-found-country =
    { $misses ->
        [0] Geraden zonder fouten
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
daily-score = { $score } van de { $best } punten
daily-verdict =
    { $rating ->
        [brilliant] Een superdag!
        [great] Een heel goede dag!
       *[good] Een goede dag!
        [hard] Een moeilijke dag
    }
daily-name = Je naam, als je wilt
daily-scoring-title = Zo werken de punten
daily-scoring = Met hulp krijg je voor een spel de helft van de punten. Geef je op of vind je het antwoord niet, dan krijg je 0 punten.
daily-scoring-game =
    { $game ->
       *[hangman] 40 punten als je het raadt. Elke fout kost 4 punten.
        [high-low] 30 punten als je het raadt. Elke foute poging kost 2 punten.
        [rps] Je begint met 15 punten. Win je een zet, dan komt er 1 bij. Verlies je een zet, dan gaat er 1 af. Meer dan 30 kan niet.
    }
daily-symbols = De tekentjes verklappen geen antwoorden. Een groen vierkantje staat voor goede letters, of voor vier zetten die goed gingen.
daily-share-title = { -parlour }, dag { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Score: { $score } van de { $best }.
daily-share-streak =
    { $days ->
        [one] Reeks: { $days } dag.
       *[other] Reeks: { $days } dagen.
    }
daily-share-late = Te laat gespeeld.
you-and-friends = Jij en je maatjes
friend-numbered = Maatje { $number }
daily-score-column = Score
daily-late-mark = te laat
daily-not-shared = Nog niet gedeeld.
calendar = Kalender
calendar-month = Maand
calendar-year = Jaar
calendar-earlier = Vorige maand
calendar-later = Volgende maand
calendar-day = { $date }, dag { $edition }: { $result }
calendar-unplayed = niet gespeeld
calendar-late =
    { $points ->
        [one] { $points } punt, te laat gespeeld
       *[other] { $points } punten, te laat gespeeld
    }
calendar-key-finished = Op tijd
calendar-key-late = Te laat
calendar-key-begun = Begonnen
