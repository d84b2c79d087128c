### A class's results.

shelf-results = Risultati consegnati
class-title = Risultati
class-pupils =
    { $count ->
        [one] { $count } partecipante
       *[other] { $count } partecipanti
    }
class-filed =
    { $filed ->
       *[new] Risultato aggiunto: { $name }.
        [improved] Ripasso aggiunto: { $name }.
        [known] Risultato già presente: { $name }.
    }
class-not-kept = Non salvato: { $name }. La memoria è bloccata o piena. Conserva il link.
class-empty = Su questo dispositivo non ci sono risultati per quella raccolta. Per aggiungerne uno, apri un link che ti hanno consegnato.
class-found = Trovate subito
class-found-on-retry = Trovate al ripasso
class-score = { $found }/{ $count }
class-key = ✓ trovata senza errori · un numero: trovata con quel numero di errori · ↻ trovata al ripasso · ✗ non trovata · ★ tra le più difficili
class-hard = (tra le più difficili)
class-hardest = Le parole più difficili
class-none-hard = Tutta la classe ha trovato ogni parola.
class-missed-by = sbagliata da { $missed } su { $count }
class-make-set = Fanne una raccolta
class-hardest-title = { $title }: le più difficili
class-numbered = Questa raccolta è troppo lunga perché le parole viaggino con i risultati. Apri qui una volta il suo link e compariranno.
class-self-reported = I risultati sono dichiarati da chi gioca e non vengono verificati. Restano su questo dispositivo.
class-download-note = I numeri indicano gli errori.
class-download = Scarica in CSV
class-download-doubtful = Forse questo browser non permette i download. In alternativa puoi copiare il testo.
class-csv-retried = ripasso
class-csv-missed = non trovata
class-remove-all = Rimuovi tutti questi risultati
class-removed =
    { $count ->
        [1] Risultato rimosso: { $name }.
       *[other] Rimossi { $count } risultati.
    }
