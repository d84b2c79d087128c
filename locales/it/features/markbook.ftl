### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Registro
book-open = Apri il registro
book-class = Classe
book-all-classes = Tutte le classi
book-unnamed =
    { $first ->
        [true] La mia classe
       *[false] Nuova classe
    }
book-add-class = Aggiungi una classe
book-edit = Nome ed elenco della classe
book-class-name = Nome della classe
book-roster = Elenco della classe, un nome per riga
book-roster-too-long = Una classe può avere fino a { $most } partecipanti. Gli altri nomi restano fuori.
book-term = Questo quadrimestre inizia con
book-save = Salva
book-remove-class = Togli la classe e i suoi risultati
book-class-removed = Classe «{ $name }» tolta.

book-paste = Incolla i link della tua classe
book-paste-note = Una chat intera o una colonna di un modulo
book-paste-too-long = Il testo è troppo lungo. Incollalo un po’ alla volta.
book-no-links = In quel testo non ci sono link con risultati.
book-taken = Nuovi: { $new } · Aggiornati: { $updated } · Già presenti: { $known } · Illeggibili: { $unreadable }
book-unreadable =
    { $count ->
        [1] Il link alla riga { $lines } è tagliato o modificato. Chiedilo di nuovo.
       *[other] I link alle righe { $lines } sono tagliati o modificati. Chiedili di nuovo.
    }
book-not-kept = Questi risultati non sono salvati. Il browser è pieno o non permette di salvare. Conserva i link.

book-empty = Ancora nessun risultato. Chi finisce una lista riceve un link da mandarti. Incolla i link qui sopra o aprili su questo dispositivo.
book-key = Ogni punteggio conta le parole giuste al primo tentativo. Scegli un nome per vedere i suoi errori.
book-missing = «{ $set }», ancora da consegnare ({ $count }):
book-none-missing = Tutta la classe ha consegnato «{ $set }».
book-not-on-roster = non è in elenco
book-attempts =
    { $count ->
        [one] { $count } tentativo
       *[other] { $count } tentativi
    }
book-unfinished = non finito
book-same-pupil = «{ $one }» e «{ $other }» sono la stessa persona?
book-merge = Stessa persona
book-keep-apart = Due persone
book-merged = Ora «{ $one }» vale come «{ $other }».
book-csv-right = { $set }: giuste subito
book-csv-asked = { $set }: parole chieste
book-csv-missed = { $set }: errori

book-no-results = Nessuna consegna in questo quadrimestre.
book-hinted = Trovata con un aiuto
book-handed-in = Mandato come «{ $name }». Aggiunto: { $date }.
book-move = Sposta in…
book-other-class = Classe: { $name }
book-moved = Risultato spostato. Ora è sotto: { $name }.
