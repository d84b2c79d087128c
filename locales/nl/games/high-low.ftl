### High/Low, with Liar and Reverse.

range-setting = Getallen
range-applies-later = Ben je al begonnen? Dan geldt dit vanaf de volgende ronde.
range-option =
    { $chances ->
        [one] 0 t/m { $max } ({ $chances } kans)
       *[other] 0 t/m { $max } ({ $chances } kansen)
    }
number-welcome =
    Welkom! Ik denk aan een heel getal van 0 t/m { $max }. Je hebt { $chances ->
        [one] { $chances } kans
       *[other] { $chances } kansen
    } om het te raden.
number-welcome-theirs =
    Raad het geheime getal, van 0 t/m { $max }. Je hebt { $chances ->
        [one] { $chances } kans.
       *[other] { $chances } kansen.
    }
liar-welcome = Raad mijn getal van 0 t/m { $max } in { $chances } keer. Ik mag één keer liegen, dus jij mag een getal herhalen.
guess-field = Je getal, 0 t/m { $max }
your-guesses = Je pogingen
guess-chip =
    { $verdict ->
       *[too-low] te laag
        [too-high] te hoog
        [correct] goed
    }
guess-chip-lie = de leugen
guess-too-low = { $guess } is te laag, ga hoger.
guess-too-high = { $guess } is te hoog, ga lager.
guess-ruled-out = Dat getal was al afgevallen.
guess-chances-left =
    { $count ->
        [one] Nog { $count } kans.
       *[other] Nog { $count } kansen.
    }
guess-repeated = Dat had je al geprobeerd. Dit kost geen kans.
guess-pointed = Wil je { $guess }? Druk op ‘Raad’.
guess-unreadable =
    { $error ->
        [empty] Het vak is leeg.
       *[not-a-number] Dat is geen getal.
        [fraction] Dat is een breuk.
        [below-zero] Dat is onder 0.
        [above-max] Dat is boven { $max }.
    } Kies een heel getal van 0 t/m { $max }. Dit kost geen kans.
one-remains = Alleen { $number } kan nog
several-remain = { $low } t/m { $high } kan nog
none-remains = Er is geen getal meer over
remaining-fitting = Klopt met elk antwoord: { $numbers }.
remaining-after-lie = Er is al gelogen. Nog mogelijk: { $numbers }.
remaining-both = Klopt met elk antwoord: { $fitting }. Alleen als er gelogen is: { $needing }.
number-lost-low = Je laatste poging was te laag.
number-lost-high = Je laatste poging was te hoog.
number-revealed =
    { $mine ->
        [true] Mijn getal was { $secret }.
       *[false] Het getal was { $secret }.
    }
have-another-go = Probeer het nog eens!
lie-too-low = Antwoord { $place } was de leugen: { $guess } was niet te laag.
lie-too-high = Antwoord { $place } was de leugen: { $guess } was niet te hoog.
no-lie = Deze keer heb ik niet gelogen.
suggest = Tip
suggest-last = Probeer { $guess }: alleen dat getal kan nog.
suggest-halve =
    Probeer { $guess }: van de { $left } getallen { $worst ->
        [one] blijft er dan hoogstens { $worst } over.
       *[other] blijven er dan hoogstens { $worst } over.
    }
suggest-split = Probeer { $guess }: dat verdeelt de { $left } getallen het best, ook met de leugen.
suggest-outlook =
    { $certain ->
        [true] Zo win je zeker.
       *[false] Je hebt wat geluk nodig.
    }
review-title = De coach kijkt terug
review-flawless = Na elke poging kon je nog zeker winnen. Goed gespeeld!
review-abandoned = Toen je opgaf, kon je nog zeker winnen.
review-each-guess = Poging voor poging
review-guess = Poging
review-left = Getallen over
review-certain = Winst nog zeker?
review-certainty =
    { $certainty ->
       *[kept] Ja
        [lucky] Ja, met geluk
        [given-away] Nee, verspeeld
        [gone] Nee
    }
reverse-welcome = Welkom! Denk aan een heel getal van 0 t/m 100. Ik raad het in 7 pogingen. Is het { $guess }, of is het hoger of lager?
reverse-question = Is het { $guess }, of is het hoger of lager?
reverse-reply =
    { $reply ->
       *[higher] Hoger
        [lower] Lager
        [correct] Goed
    }
reverse-reply-key =
    { $reply ->
       *[higher] h
        [lower] l
        [correct] g
    }
reverse-keys =
    { $undo ->
        [true] Die toets doet hier niets. Druk op 1 of H voor hoger, 2 of L voor lager, 3 of G voor goed, 4 of T voor terugnemen.
       *[false] Die toets doet hier niets. Druk op 1 of H voor hoger, 2 of L voor lager, 3 of G voor goed.
    }
undo = Antwoord terugnemen
undo-key = t
reverse-to-go =
    { $count ->
        [1] Dit moet het zijn
       *[other] Nog hoogstens { $count } pogingen
    }
reverse-stuck = Een antwoord klopt niet
your-answers = Je antwoorden
reverse-chip =
    { $reply ->
       *[higher] hoger
        [lower] lager
        [correct] goed
    }
reverse-out-of-range =
    { $higher ->
        [true] Je zei ‘hoger dan { $guess }’, maar we spelen van 0 t/m 100.
       *[false] Je zei ‘lager dan { $guess }’, maar we spelen van 0 t/m 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Je zei ‘hoger dan { $first }’ en toen ‘lager dan { $second }’. Zo’n heel getal bestaat niet.
       *[false] Je zei ‘lager dan { $first }’ en toen ‘hoger dan { $second }’. Zo’n heel getal bestaat niet.
    }
take-back =
    { $higher ->
        [true] Neem ‘hoger dan { $guess }’ terug
       *[false] Neem ‘lager dan { $guess }’ terug
    }
take-it-back-keys = Die toets doet hier niets. Druk op 1 om het antwoord terug te nemen.
take-back-either-keys = Die toets doet hier niets. Druk op 1 om het eerste antwoord terug te nemen, of op 2 voor het tweede.
reverse-start-over = Opnieuw
reverse-outcome = Geraden!
reverse-found = Je getal is { $number }!
reverse-needed =
    { $guesses ->
        [one] Ik had { $guesses } poging nodig.
       *[other] Ik had { $guesses } pogingen nodig.
    }
