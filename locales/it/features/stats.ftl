### Statistics, export and import.

stats-empty = Finisci una partita e la vedrai qui.
stats-played = Partite
stats-best-streak = Serie record
stats-best-score = Record di punti
stats-total-score = Punti totali
stats-outcome =
    { $outcome ->
       *[won] Vinte
        [lost] Perse
        [tied] Pari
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
stats-sets = Parole personali
stats-challenges = Sfide
transfer-title = Conserva i progressi
transfer-why = I tuoi progressi sono solo in questo browser, che potrebbe cancellarli. Esportane una copia ogni tanto, o per passare a un altro dispositivo. Quello che importi si aggiunge a quello che c’è già.
export = Esporta
downloaded = Cerca { $file } tra i download. Se non c’è, condividi o copia il testo.
download-doubtful = Qui i file potrebbero essere bloccati. Condividi o copia il testo e tienilo in un posto sicuro.
import = Importa
imported-none = Nel file non c’è niente di nuovo.
imported-rounds =
    { $count ->
        [one] Aggiunta { $count } partita finita.
       *[other] Aggiunte { $count } partite finite.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Aggiunta { $count } partita da riprendere.
       *[other] Aggiunte { $count } partite da riprendere.
    }
imported-disputed =
    { $count ->
        [one] { $count } partita era finita in modo diverso sui due dispositivi: vale il primo risultato, a meno che fosse in ritardo.
       *[other] { $count } partite erano finite in modo diverso sui due dispositivi: valgono i primi risultati, a meno che fossero in ritardo.
    }
imported-place = Aggiunti i tuoi progressi in una raccolta di parole.
imported-sets =
    { $count ->
        [one] Aggiunta { $count } raccolta di parole.
       *[other] Aggiunte { $count } raccolte di parole.
    }
imported-results =
    { $count ->
        [one] Aggiunto { $count } risultato della classe.
       *[other] Aggiunti { $count } risultati della classe.
    }
imported-friends = Risultati del giorno degli amici aggiunti: { $count }.
imported-matches = Incontri in due o a squadre aggiunti: { $count }.
imported-match-stays = Incontri in due o a squadre già in corso qui: { $count }. Restano questi, e quelli del file sono stati tralasciati.
imported-names = Sono stati presi i nomi del file.
imported-answers =
    { $count ->
        [one] Aggiunta { $count } risposta dalle tue lezioni.
       *[other] Aggiunte { $count } risposte dalle tue lezioni.
    }
imported-settings = Importate le preferenze che qui non avevi scelto.
imported-not-kept = La memoria è bloccata o piena, quindi una parte dei dati sparirà alla chiusura della pagina. Conserva il file.
paste-summary = Incolla un testo esportato
paste-field = Il testo esportato
paste-import = Importa questo testo
imported-memory = Aggiunti i ricordi del Mentalista.
file-unopened = Impossibile aprire il file.
file-too-large = Il file è troppo grande: il limite è 50 MB.
file-empty = Il file è vuoto.
file-not-ours = Il file non è stato esportato da { -parlour }.
file-cut-off = Il file si interrompe prima della fine.
file-newer = Il file viene da una versione più recente di { -parlour }. Ricarica per aggiornare, poi riprova.
file-damaged-at-line = Il file è danneggiato alla riga { $line }.
file-damaged-round = Il file è danneggiato: la partita { $round } è illeggibile.
file-damaged = Il file è danneggiato: una parte manca o è illeggibile.
file-no-room = Nella memoria di questo browser non c’è spazio per il file.
nothing-changed = Non è cambiato niente.
damaged-title = Dati danneggiati
damaged-explained = Alcuni dati salvati erano illeggibili e sono stati messi da parte. Tutto il resto è ancora in uso.
damaged-download = Scarica i dati danneggiati
damaged-delete = Eliminali
damaged-deleted = I dati danneggiati sono stati eliminati.
remind-safari = Safari cancella i tuoi progressi dopo sette giorni senza visite, e un’app aggiunta alla schermata Home parte da zero. Esportali per tenerli al sicuro.
remind-home-screen = Questa app parte da zero. Se hai giocato in Safari, esporta lì e importa qui.
remind-backup =
    { $rounds ->
        [1] La tua partita è solo in questo browser. Vuoi farne una copia?
       *[other] Le tue { $rounds } partite sono solo in questo browser. Vuoi farne una copia?
    }
remind-backup-of-work = Tutto quello che hai fatto qui è solo in questo browser. Vuoi farne una copia?
not-now = Non ora
