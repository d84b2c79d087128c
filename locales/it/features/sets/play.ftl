### Playing a set of words.

set-untitled = Una raccolta di parole
set-place =
    { $retry ->
        [true] Ripasso { $place } di { $count }.
       *[false] Parola { $place } di { $count }.
    }
set-credit = Scritta da chi ha creato questo link.
set-not-you = Non sei tu? Ricomincia
set-undo-start = Annulla «Ricomincia»
set-end-retry = Fine
set-end-trial = Esci dalla prova
set-summary = Trovate: { $found } su { $count }
set-word-found =
    { $misses ->
        [one] Trovata, { $misses } errore
       *[other] Trovata, { $misses } errori
    }
set-word-retried = Trovata al ripasso
set-word-missed = Non trovata
set-retry = Ripassa quelle sbagliate
set-start-again = Ricomincia
set-restart-note = Adesso gioca un’altra persona? Così i progressi in questa raccolta si azzerano.
set-restart = Ricomincia la raccolta
set-answers-hidden = Ora le risposte sono nascoste, nel caso giochi un’altra persona.
set-trial-note = Era solo una prova, quindi non si salva niente.
set-more-sets = Altre raccolte
hand-in = Consegna
hand-in-name = Il tuo nome, senza cognome
hand-in-link = Manda il link all’insegnante o mostra il codice QR
hand-in-note = Il tuo nome e i tuoi risultati li vede solo chi riceve il link da te.
see-how-you-did = Vedi com’è andata
