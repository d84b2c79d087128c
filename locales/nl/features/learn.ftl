### Lessons.

learn-progress = { $asked } van { $count } beantwoord
learn-new-country = Nieuw! Bekijk de vlag, ligging en hoofdstad.
learn-next = Verder
learn-dont-know = Weet ik niet
learn-answer-button = Oké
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
learn-place-in-words =
    { $borders ->
        [true] Het land ligt in deze regio: { $region }. De buurlanden: { $neighbours }. Er wonen ongeveer { $people } mensen.
       *[false] Het land ligt in deze regio: { $region }. Het grenst niet aan een ander land. In de buurt: { $neighbours }. Er wonen ongeveer { $people } mensen.
    }
learn-map = Een kaart zonder namen. Je ziet eerst: { $continent }.
learn-ask-in-words = Vraag het zonder kaart
learn-how-to-tap = Tik het aan op de kaart. Je mag eerst inzoomen.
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
learn-done =
    { $played ->
        [true] Klaar voor vandaag!
       *[false] Vandaag geen vragen
    }
learn-questions = Vragen
learn-right-first-time = Meteen goed
learn-new-countries = Nieuwe landen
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
learn-look-again = Kijk hier nog eens naar
learn-missed-fact =
    { $kind ->
       *[place] de ligging
        [flag] de vlag
        [capital] { $capital }
    }
learn-where = Deel van de wereld
learn-in-words = Zonder kaart
