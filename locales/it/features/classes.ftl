### A class's results.

shelf-results = I risultati della tua classe
class-title = Risultati della classe
class-pupils =
    { $count ->
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
class-filed =
    { $filed ->
       *[new] Risultato aggiunto: { $name }.
        [improved] Nuovo tentativo aggiunto: { $name }.
        [renamed] Avevi questo risultato con un altro nome. Ora è sotto questo nome: { $name }.
        [known] Hai già questo risultato: { $name }.
    }
class-not-kept = { $name }: il suo risultato non è salvato. Il browser è pieno o non permette di salvare. Conserva il link.
class-empty = Su questo dispositivo non ci sono risultati per quella lista. Per aggiungerne uno, apri un link che ti hanno consegnato.
own-result = Questo è il tuo risultato, { $name }. Mandalo all’insegnante.
own-result-teacher = Sono l’insegnante. Aggiungi al registro
class-found = Trovate subito
class-found-on-retry = Trovate riprovando
class-score = { $found }/{ $count }
class-key = ✓ trovata senza errori · 1, 2, 3: trovata con quel numero di errori · ↻ trovata riprovando · ✗ non trovata · ★ una delle parole più difficili
class-lesson-key = Negli esercizi e nelle verifiche, il numero conta gli aiuti e il testo piccolo è la risposta scritta. Un trattino vuol dire che la parola non è ancora stata chiesta.
class-activity =
    { $test ->
        [true] Verifica
       *[false] Esercizio
    }
class-hard = (una delle parole più difficili)
class-hardest = Le parole più difficili
class-none-hard = Tutta la classe ha trovato ogni parola.
class-missed-by = non trovata da { $missed } su { $count }
class-make-set = Usale per una nuova lista
class-hardest-title = { $title }: le più difficili
class-numbered = Finché la lista non è su questo dispositivo, al posto delle parole ci sono dei numeri. Per vedere le parole, apri qui il link della lista.
class-self-reported = Questi risultati li manda chi gioca, e noi non possiamo controllarli. Restano su questo dispositivo.
class-download-note = Nel file, i numeri contano gli errori all’Impiccato o gli aiuti negli esercizi.
class-download = Scarica per un foglio di calcolo
class-download-doubtful = Forse questo browser non permette di scaricare file. Puoi copiare il testo.
class-csv-retried = riprovando
class-csv-missed = non trovata
class-remove-all = Togli tutti questi risultati
class-removed =
    { $count ->
        [1] Risultato tolto: { $name }.
       *[other] Hai tolto { $count } risultati.
    }
