### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Welkom! Raad het land, letter voor letter. Elke fout kost een kans.
        [balloons] Welkom! Raad het land, letter voor letter. Bij elke fout vliegt een ballon weg.
    }
hangman-welcome-to-word = Raad het geheime woord, letter voor letter. Elke fout kost een kans.
hangman-welcome-back = Welkom terug.
hangman-standing =
    { $letters ->
        [one] Nog { $letters } letter
       *[other] Nog { $letters } letters
    } en { $chances ->
        [one] { $chances } kans.
       *[other] { $chances } kansen.
    }
hangman-hit =
    { $times ->
        [1] Ja, de { $letter } zit erin.
       *[other] Ja, de { $letter } zit er { $times } keer in.
    }
hangman-miss = Nee, geen { $letter }.
hangman-wrong-country = { $country }? Nee, helaas.
hangman-wrong-word = Nee, dat is het niet.
hangman-after-miss =
    { $teams ->
        [true] De beurt wisselt.
       *[false] Raad verder.
    }
hangman-won = Goed gedaan! Het antwoord is: { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Je kansen zijn op: je hangt!
        [balloons] De laatste ballon is weggevlogen!
    }
hangman-revealed = Het antwoord was: { $answer }.
hangman-letter-repeated = De { $letter } had je al. Dit kost geen kans.
hangman-not-a-letter =
    { $plain ->
        [true] ‘{ $typed }’ is geen letter van A tot Z. Dit kost geen kans.
       *[false] ‘{ $typed }’ hoort niet bij deze letters. Dit kost geen kans.
    }
hangman-other-script =
    { $plain ->
        [true] ‘{ $typed }’ hoort niet bij A tot Z. Kies een toetsenbord met A tot Z of tik op de letters. Dit kost geen kans.
       *[false] ‘{ $typed }’ komt uit een ander alfabet. Kies een ander toetsenbord of tik op de letters. Dit kost geen kans.
    }
hangman-wrong-length =
    { $letters ->
        [one] Het antwoord heeft { $letters } letter. Dit kost geen kans.
       *[other] Het antwoord heeft { $letters } letters. Dit kost geen kans.
    }
hangman-name-repeated = Dat had je al geprobeerd. Dit kost geen kans.
hangman-no-such-country = Dat land kennen we niet. Klopt de spelling? Dit kost geen kans.
hangman-two-countries = Twee landen heten zo. Welk bedoel je? Dit kost geen kans.
hangman-empty-name = Typ eerst de hele naam, of één letter.
tile-hidden = leeg
tile-space = spatie
tile-hyphen = koppelteken
tile-apostrophe = apostrof
keyboard = Letters
key-tried =
    { $there ->
        [true] { $letter }, geprobeerd, zit erin
       *[false] { $letter }, geprobeerd, zit er niet in
    }
clue = Aanwijzing
flag = Vlag
hint-button =
    { $hint ->
       *[region] Hint: regio
        [capital] Hint: hoofdstad
        [flag] Hint: vlag
    }
hint-button-spent = Hints zijn op
hints-spent = Hiervoor zijn er geen hints meer.
hint-region = Hint over de regio: { $region }.
hint-capital = Hint: de hoofdstad heet { $capital }.
hint-flag = Hint: dit is de vlag.
hint-flag-stand-in = Een land in de buurt: { $country }.
type-the-answer = Zeg het antwoord
name-field = De hele naam, of één letter
name-field-placeholder = Naam of één letter
pool-setting = Wat wil je spelen?
pool-populous = Top 50 meeste inwoners
pool-practice = Gemiste landen oefenen
pool-practice-note = Gemiste landen komen terug, met steeds langere pauzes. Tussendoor krijg je andere landen.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Er zijn geen gemiste landen meer, dus dit is een ander land.
           *[false] Klaar! Er zijn geen gemiste landen meer.
        }
        [one] { $filler ->
            [true] Nog { $count } gemist land te oefenen. Tot het terugkomt, krijg je een ander.
           *[false] Nog { $count } gemist land te oefenen.
        }
       *[other] { $filler ->
            [true] Nog { $count } gemiste landen te oefenen. Tot er een terugkomt, krijg je een ander.
           *[false] Nog { $count } gemiste landen te oefenen.
        }
    }
hangman-options-apply-later = Ben je al begonnen? Dan gelden deze twee vanaf de volgende ronde.
your-atlas = Je atlas
earned-country = Een nieuw land, { $known } van de { $all }
earned-sight = Nieuw in je atlas
