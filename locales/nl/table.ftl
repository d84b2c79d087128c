### What surrounds every game's board.

chances-left =
    { $count ->
        [one] Nog { $count } kans
       *[other] Nog { $count } kansen
    }
give-up = Opgeven
give-up-question =
    { $loses ->
        [true] Opgeven? Dat telt als verloren.
       *[false] Opnieuw? Je antwoorden worden gewist.
    }
give-up-confirm =
    { $loses ->
        [true] Ja, opgeven
       *[false] Ja, opnieuw
    }
play-on = Speel door
gave-up = Je hebt opgegeven.
last-result = Vorige uitslag
skipped = Die telde niet mee. Hier is een nieuwe.
already-played = Deze heb je al gespeeld.
already-played-word = Het antwoord: { $answer }
already-played-number = Het getal: { $number }
goodbye = Leuk dat je meespeelde. Nog een fijne dag!
options = Opties
options-done = Klaar
outcome =
    { $outcome ->
       *[won] Gewonnen!
        [lost] Verloren
        [tied] Gelijkspel
    }
played-with-help = Met hulp gespeeld.
earned-score =
    { $best ->
        [true] Nieuwe topscore { $score }
       *[false] Score { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [1] Nieuw record: { $streak } op rij
               *[other] Nieuw record: { $streak } op rij
            }
       *[false]
            { $count ->
                [1] Winstreeks { $streak }
               *[other] Winstreeks { $streak }
            }
    }
earned-best = Record { $streak }
play-again = Nog een keer?
see-your-day = Bekijk je dag
next-word = Volgend woord
back-to-round = Terug naar je ronde
yes = Ja
no = Nee
rematch = Revanche
again-keys =
    { $rematch ->
        [true] Die toets doet hier niets. Druk op 1 voor Ja, 2 voor Nee of 3 voor Revanche.
       *[false] Die toets doet hier niets. Druk op 1 voor Ja of 2 voor Nee.
    }
onward-keys = Die toets doet hier niets. Druk op 1 om verder te gaan.
own-link = Dit is je eigen link. Stuur hem naar je vrienden!
your-friend = Je maatje
back-to-menu = Terug naar het menu
ways-to-play = Spelvormen
classic = Gewoon
