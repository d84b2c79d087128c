### Lessons.

learn-progress = Risposte: { $asked } su { $count }
learn-new-country = Nuovo! Guarda bandiera, luogo e capitale.
learn-next = Avanti
learn-dont-know = Non lo so
learn-answer-button = Rispondi

## Questions

ask-where = { $country }: dove si trova questo Paese?
ask-which-country =
    { $described ->
        [true] Che Paese è?
       *[false] Qual è il Paese segnato?
    }
ask-whose-flag = Di che Paese è questa bandiera?
ask-capital = { $country }: qual è la capitale?
ask-marked-capital =
    { $described ->
        [true] Qual è la capitale di questo Paese?
       *[false] Qual è la capitale del Paese segnato?
    }
learn-place-in-words =
    { $borders ->
        [true] La sua regione: { $region }. Confina con questi Paesi: { $neighbours }. Abitanti: circa { $people }.
       *[false] La sua regione: { $region }. Non tocca nessun altro Paese. Paesi vicini: { $neighbours }. Abitanti: circa { $people }.
    }
learn-map = Una mappa senza nomi. All’inizio mostra: { $continent }.
learn-ask-in-words = Chiedimelo senza mappa
learn-how-to-tap = Toccalo sulla mappa. Se vuoi, prima ingrandisci.
learn-astray =
    { $land ->
        [true] Quel posto non è uno dei Paesi del gioco. Riprova.
       *[false] Quello è il mare. Riprova.
    }

## Answers

learn-right =
    { $at-once ->
        [true] Sì!
       *[false] Ce l’hai fatta!
    }
learn-slip = Sì! Si scrive «{ $spelling }».
learn-also-right = Sì, va bene anche «{ $answer }».
learn-it-is = Il Paese è: { $country }.
learn-tapped-other = No, hai toccato: { $country }.
learn-shown-on-map = Guarda sulla mappa: { $country }.
learn-capital-is = La capitale è { $capital }.
learn-marked-capital-is = Paese: { $country }. Capitale: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] La bandiera di Monaco è un po’ più quadrata di quella dell’Indonesia.
        [chad-romania] Il blu del Ciad è un po’ più scuro di quello della Romania.
        [netherlands-luxembourg] Il blu del Lussemburgo è più chiaro di quello dei Paesi Bassi.
    }
learn-comes-back =
    { $today ->
        [true] La domanda tornerà tra poco.
       *[false] La domanda tornerà domani.
    }

## The summary

learn-done =
    { $played ->
        [true] Per oggi è tutto!
       *[false] Oggi non ci sono domande
    }
learn-questions = Domande
learn-right-first-time = Giuste al primo colpo
learn-new-countries = Nuovi Paesi
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Per domani: { $new } domanda nuova.
           *[other] Per domani: { $new } domande nuove.
        }
        [one] { $new ->
            [0] Per domani: { $old } domanda da ripassare.
            [one] Per domani: { $old } domanda da ripassare e { $new } nuova.
           *[other] Per domani: { $old } domanda da ripassare e { $new } nuove.
        }
       *[other] { $new ->
            [0] Per domani: { $old } domande da ripassare.
            [one] Per domani: { $old } domande da ripassare e { $new } nuova.
           *[other] Per domani: { $old } domande da ripassare e { $new } nuove.
        }
    }
learn-next-in = Domani non ci sono domande. Le prossime arrivano tra { $days } giorni.
learn-all-off = Luoghi, bandiere e capitali sono tutti su «No». Mettine uno su «Sì» nelle opzioni.
learn-look-again = Da ripassare
learn-missed-fact =
    { $kind ->
       *[place] dove si trova
        [flag] la bandiera
        [capital] { $capital }
    }

## Options

learn-where = Parte del mondo
learn-in-words = Senza mappa
