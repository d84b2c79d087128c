### Statistics, export and import.

stats-empty = Finisci una partita per vedere qui i tuoi risultati.
stats-learning = Studio
stats-study-days = Giorni
stats-answers = Risposte
stats-tests = Verifiche
stats-known = Quanto hai imparato
stats-words = Parole
stats-played = Partite
stats-best-streak = Serie record
stats-best-score = Record di punti
stats-total-score = Punti totali
stats-outcome =
    { $outcome ->
       *[won] Vittorie
        [lost] Sconfitte
        [tied] Pareggi
    }
stats-misses =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
stats-guesses =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
stats-more-guesses = Più di { $count }
stats-countries = Paesi
stats-daily = Giochi del giorno
stats-sets = Liste di parole
stats-challenges = Duelli
remind-safari = Safari cancella i tuoi progressi se non torni per sette giorni. E non li copia quando aggiungi { -parlour } alla schermata Home. Con un salvataggio restano al sicuro.
remind-home-screen = Hai già giocato in Safari? Esporta lì un salvataggio, poi importalo qui.
remind-backup =
    { $rounds ->
        [1] La tua partita è solo in questo browser. Vuoi esportare un salvataggio?
       *[other] Le tue { $rounds } partite sono solo in questo browser. Vuoi esportare un salvataggio?
    }
remind-backup-of-work = I tuoi progressi sono solo in questo browser. Vuoi esportare un salvataggio?
not-now = Non ora

## Export

transfer-title = Metti al sicuro i progressi
transfer-why = I tuoi progressi sono solo in questo browser, che potrebbe cancellarli. Esporta un salvataggio per tenerli al sicuro, o per portarli su un altro dispositivo. Quando importi un salvataggio, si aggiunge a quello che hai qui.
export = Esporta un salvataggio
downloaded = Cerca { $file } tra i file scaricati. Se non c’è, condividi o copia il suo testo.
download-doubtful = Forse questo browser non permette di scaricare file. Condividi o copia il testo e tienilo in un posto sicuro.

## Import

import = Importa un salvataggio
imported-none = Hai già tutto quello che c’è in quel salvataggio.
imported-rounds =
    { $count ->
        [one] Aggiunta { $count } partita finita.
       *[other] Aggiunte { $count } partite finite.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Aggiunta { $count } partita da finire.
       *[other] Aggiunte { $count } partite da finire.
    }
imported-disputed =
    { $count ->
        [one] { $count } partita aveva risultati diversi sui tuoi due dispositivi. Abbiamo tenuto il primo risultato, tranne se era un gioco in ritardo.
       *[other] { $count } partite avevano risultati diversi sui tuoi due dispositivi. Abbiamo tenuto i primi risultati, tranne per i giochi in ritardo.
    }
imported-place = Aggiunti i tuoi progressi in una lista di parole.
imported-sets =
    { $count ->
        [one] Aggiunta { $count } lista di parole.
       *[other] Aggiunte { $count } liste di parole.
    }
imported-results =
    { $count ->
        [one] Aggiunto { $count } risultato della classe.
       *[other] Aggiunti { $count } risultati della classe.
    }
imported-classes =
    { $count ->
        [one] Aggiunta { $count } classe.
       *[other] Aggiunte { $count } classi.
    }
imported-friends =
    { $count ->
        [one] Aggiunto { $count } risultato del giorno dei tuoi amici.
       *[other] Aggiunti { $count } risultati del giorno dei tuoi amici.
    }
imported-duels =
    { $count ->
        [one] Aggiunto { $count } duello.
       *[other] Aggiunti { $count } duelli.
    }
imported-matches =
    { $count ->
        [one] Aggiunto { $count } incontro di «Giocate insieme».
       *[other] Aggiunti { $count } incontri di «Giocate insieme».
    }
imported-match-stays =
    { $count ->
        [one] Hai un incontro da finire in «Giocate insieme». Lo abbiamo tenuto, senza aggiungere quello del salvataggio.
       *[other] Hai { $count } incontri da finire in «Giocate insieme». Li abbiamo tenuti, senza aggiungere quelli del salvataggio.
    }
imported-names = Aggiunti i nomi di chi gioca.
imported-answers =
    { $count ->
        [one] Aggiunta { $count } risposta dalle tue lezioni.
       *[other] Aggiunte { $count } risposte dalle tue lezioni.
    }
imported-tests =
    { $count ->
        [one] Aggiunto { $count } risultato delle verifiche.
       *[other] Aggiunti { $count } risultati delle verifiche.
    }
imported-lessons = Le tue lezioni e le tue verifiche riprendono da dove le hai lasciate.
imported-settings = Aggiunte le tue impostazioni. Quelle che avevi scelto qui non cambiano.
imported-not-kept = Il browser è pieno o non permette di salvare. Quando chiudi la pagina qualcosa andrà perso, quindi conserva il salvataggio.
paste-summary = Incolla il testo di un salvataggio
paste-field = Il testo del tuo salvataggio
paste-import = Importa questo testo
imported-memory = Aggiunti i ricordi dell’Indovino.
file-unopened = Il file non si apre.
file-too-large = Il file è troppo grande: il limite è 50 MB.
file-empty = Il file è vuoto.
file-not-ours = Il file non è un salvataggio di { -parlour }.
file-cut-off = Manca la fine del file.
file-newer = Per questo file serve una versione più nuova di { -parlour }. Ricarica la pagina, poi riprova.
file-damaged-at-line = Il file è rovinato alla riga { $line }.
file-damaged-round = Il file è rovinato: la partita { $round } non si può leggere.
file-damaged = Il file è rovinato: una parte manca o non si può leggere.
file-no-room = In questo browser non c’è spazio per quel salvataggio.
nothing-changed = Non è cambiato niente.

## Damaged data

damaged-title = Progressi rovinati
damaged-explained = Non siamo riusciti a leggere una parte dei tuoi progressi, quindi ne abbiamo tenuto una copia. Il resto funziona come sempre.
damaged-download = Scarica la parte rovinata
damaged-delete = Eliminala
damaged-deleted = La parte rovinata è stata eliminata.
