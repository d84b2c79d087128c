### Lessons.

learn-progress = Risposte: { $asked } su { $count }
learn-new-country = Nuovo! Guarda bandiera, luogo e capitale.
learn-pass =
    { $kind ->
       *[place] So dove si trova
        [flag] So la bandiera
        [capital] So la capitale
    }
learn-next = Avanti
learn-dont-know = Non lo so
learn-answer-button = Rispondi
learn-answer-box = La tua risposta
learn-hint = Aiuto
learn-speak = Ascolta
learn-cannot-hear = Non sento niente
learn-cover = Copri
learn-peek = Guarda di nuovo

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
ask-clue = Che parola è?
ask-listen = Ascolta, poi scrivi la parola.
ask-look = Guarda ogni lettera e di’ la parola.
ask-spell = Come si scrive?
learn-place-in-words =
    { $borders ->
        [true] La sua regione: { $region }. Confina con questi Paesi: { $neighbours }. Abitanti: circa { $people }.
       *[false] La sua regione: { $region }. Non tocca nessun altro Paese. Paesi vicini: { $neighbours }. Abitanti: circa { $people }.
    }
learn-map = Una mappa senza nomi. All’inizio mostra: { $continent }.
learn-ask-in-words = Chiedimelo senza mappa
learn-how-to-tap = Toccalo sulla mappa. Se vuoi, prima ingrandisci.
learn-how-to-type = Scrivi la risposta.
learn-how-to-cover = Poi coprila e scrivila a memoria.
learn-how-to-test = Scrivi la risposta. Vedrai il risultato alla fine.
learn-hinted = Hai usato un aiuto, quindi la domanda tornerà prima.
learn-empty = Prima scrivi la risposta.
learn-no-letters = Queste lettere qui non vanno bene. Cambia la lingua della tastiera o tocca le lettere.
learn-no-such-country = Non conosciamo questo Paese. Controlla come l’hai scritto.
learn-two-countries = Due Paesi hanno questo nome. Quale intendi?
learn-did-you-mean = Volevi dire { $names }?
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
learn-named-other = No, quello è un altro Paese: { $country }.
learn-other-capital = No, quella è la capitale di un altro Paese: { $country }.
learn-not-that = No, non è la risposta giusta.
learn-word-is = La parola è «{ $word }».
learn-our-word = Noi pensavamo a «{ $word }».
learn-accent = Quasi! Guarda gli accenti.
learn-typo = Quasi! Guarda le lettere segnate.
learn-wrong-word = Non è questa la parola.
learn-copy = Ora scrivila senza errori.
learn-not-copied = Non ancora. Copia la parola lettera per lettera.
learn-copied = Proprio così: «{ $word }».
learn-you-typed = Hai scritto
learn-the-word = La parola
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
learn-how-to-know = La prossima volta prova senza aiuti.
learn-now-known =
    { $country ->
        [true] Ora il tuo atlante mostra che lo sai.
       *[false] Ora hai imparato questa parola.
    }

## The summary

learn-done =
    { $played ->
        [true] Per oggi è tutto!
       *[false] Oggi non ci sono domande
    }
learn-round-done = Partita finita!
learn-questions = Domande
learn-right-first-time = Giuste al primo colpo
learn-new-countries = Nuovi Paesi
learn-more-today =
    { $count ->
        [one] Oggi ti aspetta ancora { $count } domanda.
       *[other] Oggi ti aspettano ancora { $count } domande.
    }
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
learn-so-far = Domande viste: { $seen } su { $count }. Imparate: { $known }.
learn-forecast = Se ti eserciti ogni giorno, dovresti saperle tutte entro questa data: { $date }.
learn-next-round = Prossima partita
learn-more =
    { $words ->
        [true] Altre parole
       *[false] Altri Paesi
    }
learn-anyway = Esercitati lo stesso
learn-also-waiting = Altro da fare oggi
learn-passed = Hai detto che sai già queste cose
learn-look-again = Da ripassare
learn-mended = Già corrette
learn-missed-fact =
    { $kind ->
       *[place] dove si trova
        [flag] la bandiera
        [capital] { $capital }
    }

## Tests

quiz-title = { $pool }: { $kind }
tests-intro = In una verifica c’è una domanda per ogni Paese, senza aiuti. Vedrai il risultato alla fine.
tests-best = Record: { $right }/{ $count }
test-score = Risposte giuste: { $right } su { $count }
test-time = Tempo
test-best = Il tuo record
test-new-best = È il tuo nuovo record!
test-practise-misses = Esercitati sugli errori
test-again = Rifai la verifica

## Options

learn-where = Parte del mondo
learn-in-words = Senza mappa
learn-dictation = Parole senza indizio
learn-dictation-name =
    { $listens ->
        [true] Leggimele
       *[false] Mostra, poi copri
    }
