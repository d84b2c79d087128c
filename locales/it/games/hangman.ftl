### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Ciao! Trova il Paese, una lettera alla volta. Ogni errore costa una vita.
        [balloons] Ciao! Trova il Paese, una lettera alla volta. A ogni errore vola via un palloncino.
    }
hangman-welcome-to-word = Trova la parola, una lettera alla volta. Ogni errore costa una vita.
hangman-welcome-back = Rieccoti!
hangman-standing =
    { $letters ->
        [one] Manca { $letters } lettera
       *[other] Mancano { $letters } lettere
    }, { $chances ->
        [one] hai { $chances } vita.
       *[other] hai { $chances } vite.
    }
hangman-hit =
    { $times ->
        [1] Sì, la { $letter } c’è.
       *[other] Sì, la { $letter } c’è { $times } volte.
    }
hangman-miss = Nessuna { $letter }.
hangman-wrong-country = { $country }? Eh no.
hangman-wrong-word = No, non è questa.
hangman-after-miss =
    { $teams ->
        [true] Cambio di turno.
       *[false] Riprova.
    }
hangman-won = Complimenti! La risposta è: { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Hai finito le vite!
        [balloons] L’ultimo palloncino è volato via!
    }
hangman-revealed = La risposta era: { $answer }.
hangman-letter-repeated = Hai già provato la { $letter }. Non perdi vite.
hangman-not-a-letter =
    { $plain ->
        [true] «{ $typed }» non è una lettera dalla A alla Z. Non perdi vite.
       *[false] «{ $typed }» non è tra queste lettere. Non perdi vite.
    }
hangman-other-script =
    { $plain ->
        [true] «{ $typed }» non è tra la A e la Z. Passa alla tastiera italiana o tocca le lettere. Non perdi vite.
       *[false] «{ $typed }» è di un altro alfabeto. Cambia la lingua della tastiera o tocca le lettere. Non perdi vite.
    }
hangman-wrong-length =
    { $letters ->
        [one] La risposta ha { $letters } lettera. Non perdi vite.
       *[other] La risposta ha { $letters } lettere. Non perdi vite.
    }
hangman-name-repeated = L’hai già provato. Non perdi vite.
hangman-no-such-country = Non è tra i nostri Paesi. Controlla come l’hai scritto. Non perdi vite.
hangman-two-countries = Due Paesi si chiamano così. Quale intendi? Non perdi vite.
hangman-empty-name = Prima scrivi il nome intero, o una lettera.
tile-hidden = casella vuota
tile-space = spazio
tile-hyphen = trattino
tile-apostrophe = apostrofo
keyboard = Lettere
key-tried =
    { $there ->
        [true] { $letter }, provata, c’è
       *[false] { $letter }, provata, non c’è
    }
clue = Indizio
flag = Bandiera
hint-button =
    { $hint ->
       *[region] Aiuto: regione
        [capital] Aiuto: capitale
        [flag] Aiuto: bandiera
    }
hint-button-spent = Aiuti finiti
hints-spent = Per questa partita non ci sono altri aiuti.
hint-region = Aiuto: la sua regione è «{ $region }».
hint-capital = Aiuto: la sua capitale è { $capital }.
hint-flag = Aiuto: ecco la sua bandiera.
hint-flag-stand-in = Sventola vicino a questo Paese: { $country }.
type-the-answer = Di’ la risposta
name-field = Il nome intero, o una lettera
name-field-placeholder = Nome o lettera
pool-setting = Con quali Paesi
pool-populous = I 50 più popolosi
pool-practice = Ripassa gli errori
pool-practice-note = I Paesi sbagliati tornano a intervalli sempre più lunghi. Nel frattempo ne escono altri.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Non resta niente da ripassare, quindi ecco un altro Paese.
           *[false] Finito! Non resta niente da ripassare.
        }
        [one] { $filler ->
            [true] Resta { $count } Paese da ripassare. In attesa che torni, eccone un altro.
           *[false] Resta { $count } Paese da ripassare.
        }
       *[other] { $filler ->
            [true] Restano { $count } Paesi da ripassare. In attesa che tornino, eccone un altro.
           *[false] Restano { $count } Paesi da ripassare.
        }
    }
hangman-options-apply-later = Se hai già fatto una mossa, queste due opzioni valgono dalla prossima partita.
your-atlas = Il tuo atlante
earned-country = Un nuovo Paese, { $known } su { $all }
earned-sight = Novità nel tuo atlante
