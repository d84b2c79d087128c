### Playing a set of words.

set-untitled = Lista di parole
set-place =
    { $retry ->
        [true] Nuovo tentativo: { $place } di { $count }.
       *[false] Parola { $place } di { $count }.
    }
set-credit = Qualcuno ti ha mandato questa lista.
set-not-you = Non sei tu? Ricomincia
set-undo-start = Non ricominciare
set-end-retry = Fine
set-end-trial = Esci dalla lista
set-summary =
    { $found ->
        [one] Hai trovato { $found } parola su { $count }
       *[other] Hai trovato { $found } parole su { $count }
    }
set-word-found =
    { $misses ->
        [0] Trovata senza errori
        [one] Trovata, { $misses } errore
       *[other] Trovata, { $misses } errori
    }
set-word-retried = Trovata riprovando
set-word-missed = Non trovata
set-retry = Riprova le parole non trovate
set-start-again = Ricomincia
set-restart-note = Adesso gioca un’altra persona? Può ricominciare dalla prima parola.
set-restart = Ricomincia la lista
set-trial-note = Era solo una prova, quindi i risultati non si salvano.
set-more-sets = Altre liste di parole
hand-in = Consegna i tuoi risultati
hand-in-name = Il tuo nome, senza cognome
hand-in-link = Manda il link all’insegnante o mostra il codice QR
hand-in-note = Solo chi ha questo link può vedere il tuo nome e i tuoi risultati.
hand-in-blank = Quel nome non ha lettere visibili. Scrivilo di nuovo.
hand-in-now = Consegna
hand-in-so-far = Parole fatte finora: { $done } su { $count }. Dopo puoi continuare e consegnare di nuovo.
earlier-results = Risultati precedenti non consegnati: { $count }
earlier-result = Giuste: { $found } su { $count }, { $date }
who-is-playing = Chi gioca?
who-began = Qualcuno ha già giocato con questa lista su questo dispositivo.
who-same = Ero io. Continua
who-new = Sono un’altra persona
see-how-you-did = Vedi com’è andata
