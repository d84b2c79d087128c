### Lessons.

learn-progress = { $asked } van { $count } beantwoord
learn-new-country = Nieuw! Bekijk de vlag, ligging en hoofdstad.
learn-pass =
    { $kind ->
       *[place] Ik ken de ligging
        [flag] Ik ken de vlag
        [capital] Ik ken de hoofdstad
    }
learn-next = Verder
learn-dont-know = Weet ik niet
learn-answer-button = Oké
learn-answer-box = Je antwoord
learn-hint = Hint
learn-speak = Luister
learn-cannot-hear = Ik hoor niets
learn-cover = Afdekken
learn-peek = Nog eens kijken
ask-where = { $country }: waar ligt dat?
ask-which-country =
    { $described ->
        [true] Welk land is dit?
       *[false] Welk land is gemarkeerd?
    }
ask-whose-flag = Van welk land is deze vlag?
ask-capital = { $country }: wat is de hoofdstad?
ask-marked-capital =
    { $described ->
        [true] Wat is de hoofdstad van dit land?
       *[false] Wat is de hoofdstad van het gemarkeerde land?
    }
ask-clue = Welk woord is het?
ask-listen = Luister en typ dan het woord.
ask-look = Bekijk elke letter en zeg het woord.
ask-spell = Hoe schrijf je het?
learn-place-in-words =
    { $borders ->
        [true] Het land ligt in deze regio: { $region }. De buurlanden: { $neighbours }. Er wonen ongeveer { $people } mensen.
       *[false] Het land ligt in deze regio: { $region }. Het grenst niet aan een ander land. In de buurt: { $neighbours }. Er wonen ongeveer { $people } mensen.
    }
learn-map = Een kaart zonder namen. Je ziet eerst: { $continent }.
learn-ask-in-words = Vraag het zonder kaart
learn-how-to-tap = Tik het aan op de kaart. Je mag eerst inzoomen.
learn-how-to-type = Typ je antwoord.
learn-how-to-cover = Dek het dan af en typ het uit je hoofd.
learn-how-to-test = Typ je antwoord. Aan het eind zie je je score.
learn-hinted = Je had een hint, dus deze vraag komt sneller terug.
learn-empty = Typ eerst je antwoord.
learn-no-letters = Die letters passen hier niet. Zet je toetsenbord op een andere taal, of tik op de letters.
learn-no-such-country = Dat land kennen we niet. Kijk of je het goed hebt geschreven.
learn-two-countries = Twee landen heten zo. Welk land bedoel je?
learn-did-you-mean = Bedoel je { $names }?
learn-astray =
    { $land ->
        [true] Dat gebied doet niet mee. Probeer het nog eens.
       *[false] Dat is de zee. Probeer het nog eens.
    }
learn-right =
    { $at-once ->
        [true] Ja!
       *[false] Het is je gelukt!
    }
learn-slip = Ja! Je schrijft het zo: ‘{ $spelling }’.
learn-also-right = Ja, ‘{ $answer }’ is ook goed.
learn-it-is = Het antwoord is: { $country }.
learn-tapped-other = Nee, je tikte op dit land: { $country }.
learn-named-other = Nee, dat is een ander land: { $country }.
learn-other-capital = Nee, dat is de hoofdstad van een ander land: { $country }.
learn-not-that = Nee, dat is het niet.
learn-word-is = Het is ‘{ $word }’.
learn-our-word = Wij dachten aan ‘{ $word }’.
learn-accent = Bijna! Let op de accenten en puntjes.
learn-typo = Bijna! Kijk naar de gemarkeerde letters.
learn-wrong-word = Dat is niet het goede woord.
learn-copy = Typ het nu goed.
learn-not-copied = Nog niet. Typ het woord letter voor letter over.
learn-copied = Zo is het goed: ‘{ $word }’.
learn-you-typed = Je typte
learn-the-word = Het woord
learn-shown-on-map = Nu op de kaart: { $country }.
learn-capital-is = De hoofdstad heet { $capital }.
learn-marked-capital-is = Het land: { $country }. De hoofdstad: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] De vlag van Monaco is iets korter dan die van Indonesië.
        [chad-romania] Het blauw van Tsjaad is iets donkerder dan dat van Roemenië.
        [netherlands-luxembourg] Het blauw van Luxemburg is lichter dan dat van Nederland.
    }
learn-comes-back =
    { $today ->
        [true] Deze vraag komt straks terug.
       *[false] Deze vraag komt morgen terug.
    }
learn-how-to-know = Probeer het de volgende keer zonder hint.
learn-now-known =
    { $country ->
        [true] Het staat nu als geleerd in je atlas.
       *[false] Dit woord heb je nu geleerd.
    }
learn-done =
    { $played ->
        [true] Klaar voor vandaag!
       *[false] Vandaag geen vragen
    }
learn-round-done = De ronde is klaar!
learn-questions = Vragen
learn-right-first-time = Meteen goed
learn-new-countries = Nieuwe landen
learn-more-today =
    { $count ->
        [one] Vandaag wacht er nog { $count } vraag.
       *[other] Vandaag wachten er nog { $count } vragen.
    }
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Morgen krijg je { $new } nieuwe vraag.
           *[other] Morgen krijg je { $new } nieuwe vragen.
        }
        [one] { $new ->
            [0] Morgen herhaal je { $old } vraag.
           *[other] Morgen herhaal je { $old } vraag en krijg je { $new } nieuwe.
        }
       *[other] { $new ->
            [0] Morgen herhaal je { $old } vragen.
           *[other] Morgen herhaal je { $old } vragen en krijg je { $new } nieuwe.
        }
    }
learn-next-in = Morgen zijn er geen vragen. De volgende komen over { $days } dagen.
learn-all-off = Ligging, vlaggen en hoofdsteden staan allemaal uit. Zet er een aan bij de opties.
learn-so-far = Gezien: { $seen } van { $count }. Geleerd: { $known }.
learn-forecast = Als je elke dag oefent, heb je op { $date } waarschijnlijk alles geleerd.
learn-next-round = Volgende ronde
learn-more =
    { $words ->
        [true] Meer woorden
       *[false] Meer landen
    }
learn-anyway = Toch oefenen
learn-also-waiting = Ook nog voor vandaag
learn-passed = Je zei dat je deze al kent
learn-look-again = Kijk hier nog eens naar
learn-mended = Deze heb je verbeterd
learn-missed-fact =
    { $kind ->
       *[place] de ligging
        [flag] de vlag
        [capital] { $capital }
    }
quiz-title = { $pool }: { $kind }
tests-intro = In een toets krijg je elk land één keer, zonder hints. Aan het eind zie je je score.
tests-best = Record: { $right }/{ $count }
test-score = Je hebt er { $right } van de { $count } goed
test-time = Tijd
test-best = Je record
test-new-best = Dat is je nieuwe record!
test-practise-misses = Mijn fouten oefenen
test-again = Doe de toets opnieuw
learn-where = Deel van de wereld
learn-in-words = Zonder kaart
learn-dictation = Woorden zonder aanwijzing
learn-dictation-name =
    { $listens ->
        [true] Voorlezen
       *[false] Kijken, dan afdekken
    }
