### Lessons.

learn-progress = { $asked } van { $count } beantwoord
learn-new-country = Nieuw: let op vlag, ligging en hoofdstad
learn-pass = Ken ik al
learn-next = Verder
learn-dont-know = Weet ik niet
learn-answer-button = Oké
ask-where = { $country }: waar ligt dat?
ask-which-country =
    { $described ->
        [true] Welk land is dit?
       *[false] Welk land is aangegeven?
    }
ask-whose-flag = Van welk land is deze vlag?
ask-capital = { $country }: wat is de hoofdstad?
ask-marked-capital =
    { $described ->
        [true] Wat is de hoofdstad van dit land?
       *[false] Wat is de hoofdstad van het aangegeven land?
    }
learn-place-in-words =
    { $borders ->
        [true] { $region }. Grenst aan: { $neighbours }. Er wonen ongeveer { $people } mensen.
       *[false] { $region }. Grenst aan geen enkel land. In de buurt: { $neighbours }. Er wonen ongeveer { $people } mensen.
    }
learn-map = Een kaart zonder namen. Eerst in beeld: { $continent }
learn-ask-in-words = Vraag de ligging in woorden
learn-how-to-tap = Tik het aan op de kaart. Je mag eerst inzoomen.
learn-how-to-name = Typ het als je het weet, of raad het letter voor letter.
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
learn-slip = Ja, maar je schrijft het zo: ‘{ $spelling }’.
learn-also-right = Ja, ‘{ $answer }’ is ook goed.
learn-it-is = Het antwoord is: { $country }.
learn-tapped-other = Nee, je tikte op dit land: { $country }.
learn-shown-on-map = Nu op de kaart: { $country }.
learn-capital-is = De hoofdstad heet { $capital }.
learn-marked-capital-is = Het land: { $country }. De hoofdstad: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] De vlag van Monaco is iets vierkanter dan die van Indonesië.
        [chad-romania] Het blauw van Tsjaad is iets donkerder dan dat van Roemenië.
        [netherlands-luxembourg] Het blauw van Luxemburg is lichter dan dat van Nederland.
    }
learn-comes-back =
    { $today ->
        [true] Deze vraag komt straks terug.
       *[false] Deze vraag komt morgen terug.
    }
learn-how-to-know = Typ het de volgende keer helemaal, dan telt het als geleerd.
learn-now-known = Het staat nu als geleerd in je atlas.
learn-done =
    { $played ->
        [true] Dat was het voor vandaag!
       *[false] Vandaag hoef je niets te doen
    }
learn-questions = Vragen
learn-right-first-time = Meteen goed
learn-new-countries = Nieuwe landen
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Morgen krijg je { $new } nieuw weetje.
           *[other] Morgen krijg je { $new } nieuwe weetjes.
        }
        [one] { $new ->
            [0] Morgen herhaal je { $old } weetje.
           *[other] Morgen herhaal je { $old } weetje en leer je er { $new } bij.
        }
       *[other] { $new ->
            [0] Morgen herhaal je { $old } weetjes.
           *[other] Morgen herhaal je { $old } weetjes en leer je er { $new } bij.
        }
    }
learn-next-in = Morgen hoef je niets te doen. De volgende vragen komen over { $days } dagen.
learn-all-off = Alle soorten weetjes staan uit. Zet er een aan bij de opties.
learn-more = Meer leren
learn-met-so-far = Al gezien (van de { $count })
learn-look-again = Kijk hier nog eens naar
learn-missed-fact =
    { $kind ->
       *[place] de ligging
        [flag] de vlag
        [capital] { $capital }
    }
learn-where = Waar
learn-in-words = Ligging in woorden
