### Lessons.

learn-progress = Risposte: { $asked } su { $count }
learn-new-country = Nuovo: osserva bandiera, luogo e capitale
learn-pass = Lo conosco
learn-next = Avanti
learn-dont-know = Non lo so
learn-answer-button = Invia
ask-where = { $country }: dove si trova questo Paese?
ask-which-country =
    { $described ->
        [true] Che Paese è?
       *[false] Qual è il Paese evidenziato?
    }
ask-whose-flag = Di che Paese è questa bandiera?
ask-capital = { $country }: qual è la capitale?
ask-marked-capital =
    { $described ->
        [true] Qual è la capitale di questo Paese?
       *[false] Qual è la capitale del Paese evidenziato?
    }
learn-place-in-words =
    { $borders ->
        [true] { $region }. Confini: { $neighbours }. Abitanti: circa { $people }.
       *[false] { $region }. Non ha confini di terra. Vicini: { $neighbours }. Abitanti: circa { $people }.
    }
learn-map = Una mappa senza nomi, che parte da qui: { $continent }
learn-ask-in-words = Descrivi i luoghi a parole
learn-how-to-tap = Toccalo sulla mappa. Se vuoi, prima ingrandisci.
learn-how-to-name = Se sai il nome, scrivilo. Se no, scoprilo una lettera alla volta.
learn-astray =
    { $land ->
        [true] Quella terra non è tra i nostri Paesi. Riprova.
       *[false] Quello è il mare. Riprova.
    }
learn-right =
    { $at-once ->
        [true] Sì!
       *[false] Ce l’hai fatta!
    }
learn-slip = Sì, ma si scrive «{ $spelling }».
learn-also-right = Sì, vale anche «{ $answer }».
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
        [true] La domanda tornerà prima della fine.
       *[false] La domanda tornerà domani.
    }
learn-how-to-know = La prossima volta scrivi il nome intero, così conterà come imparato.
learn-now-known = Ora nel tuo atlante è tra le cose imparate.
learn-done =
    { $played ->
        [true] Per oggi è tutto!
       *[false] Oggi niente da ripassare
    }
learn-questions = Domande
learn-right-first-time = Al primo colpo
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
learn-next-in = Domani niente da ripassare. Le prossime domande arrivano tra { $days } giorni.
learn-all-off = Tutti i tipi di domanda sono disattivati. Attivane uno nelle opzioni.
learn-more = Impara ancora
learn-met-so-far = Visti finora, su { $count }
learn-look-again = Da riguardare
learn-missed-fact =
    { $kind ->
       *[place] il luogo
        [flag] la bandiera
        [capital] { $capital }
    }
learn-where = Dove
learn-in-words = Luoghi a parole
