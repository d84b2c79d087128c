### The page of a day's three games.

daily-edition = Giorno { $number }.
daily-to-go = Tre giochi uguali per tutti. Finiscili per aggiungere un giorno alla tua serie. Non serve vincere.
daily-finished = Tre giochi uguali per tutti.
daily-still-counts = Se finisci questi giochi oggi, contano ancora per la tua serie.
daily-early = Sono i giochi di domani: per chi ti ha mandato il link è già domani. Contano per la tua serie.
daily-late = Puoi ancora fare i giochi di quel giorno, ma in ritardo non contano per la tua serie.
daily-friends-waiting = Chi ha già giocato: { $names }. Finisci i tre giochi per confrontare i punti.
daily-card =
    { $game ->
       *[hangman] Paese
        [high-low] Numero
        [rps] Indovino
    }
daily-invitation =
    { $game ->
       *[hangman] Indovina il Paese. Cinque vite.
        [high-low] Trovalo tra 0 e 100. Sette vite.
        [rps] Sasso, carta, forbici, 20 volte.
    }
daily-under-way = Hai già iniziato questo gioco.
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
daily-keys = Quel tasto qui non funziona. Premi 1 per il Paese, 2 per il numero o 3 per l’Indovino.
daily-rescue = Hai iniziato i giochi di ieri. Se li finisci oggi, contano ancora per la tua serie.
daily-finish-yesterday =
    { $game ->
       *[hangman] Finisci il gioco di ieri: Paese
        [high-low] Finisci il gioco di ieri: Numero
        [rps] Finisci il gioco di ieri: Indovino
    }
daily-streak = Serie (giorni)
daily-best-streak = Serie record
daily-next =
    { $hours ->
        [one] Nuovi giochi tra circa { $hours } ora
       *[other] Nuovi giochi tra circa { $hours } ore
    }
daily-next-soon =
    { $minutes ->
        [one] Nuovi giochi tra { $minutes } minuto
       *[other] Nuovi giochi tra { $minutes } minuti
    }
daily-closed-title = Non ancora
daily-closed = I giochi del giorno { $edition } arrivano in questa data: { $date }.
daily-title =
    { $game ->
       *[hangman] Paese del giorno
        [high-low] Numero del giorno
        [rps] Indovino del giorno
    }
daily-context = Giochi di oggi, giorno { $number }
daily-context-yesterday = Giochi di ieri, giorno { $number }
daily-context-tomorrow = Giochi di domani, giorno { $number }
daily-context-late = Giorno { $number }, giocato in ritardo
see-todays-games = Vai ai giochi di oggi
played-late = I giochi in ritardo non contano per la tua serie.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Vai al Paese di oggi
                [high-low] Vai al numero di oggi
                [rps] Vai all’Indovino di oggi
            }
       *[false]
            { $game ->
               *[hangman] Vai al Paese di quel giorno
                [high-low] Vai al numero di quel giorno
                [rps] Vai all’Indovino di quel giorno
            }
    }
earned-points =
    { $count ->
        [one] { $points } punto per la giornata
       *[other] { $points } punti per la giornata
    }
challenge-link-daily = Manda questo link. Chi lo apre gioca la stessa partita, poi vede il tuo risultato.

## Results. They spoil nothing, and make sense read aloud.

daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Trovato con aiuto, senza errori.
                [one] Trovato con aiuto e { $misses } errore.
               *[other] Trovato con aiuto e { $misses } errori.
            }
       *[false]
            { $misses ->
                [0] Trovato senza errori.
                [one] Trovato con { $misses } errore.
               *[other] Trovato con { $misses } errori.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Trovato in { $guesses } tentativo, con aiuto.
               *[other] Trovato in { $guesses } tentativi, con aiuto.
            }
       *[false]
            { $guesses ->
                [one] Trovato in { $guesses } tentativo.
               *[other] Trovato in { $guesses } tentativi.
            }
    }
daily-not-found =
    { $helped ->
        [true] Non trovato, neanche con l’aiuto.
       *[false] Non trovato.
    }
daily-match =
    { $outcome ->
        [won] Vittoria { $won } a { $lost }.
        [lost] Sconfitta { $won } a { $lost }.
       *[tied] Pareggio { $won } a { $lost }.
    }
daily-gave-up = Partita abbandonata.

## A finished day

daily-score = { $score } su { $best }
daily-verdict =
    { $rating ->
        [brilliant] Giornata fantastica!
        [great] Ottima giornata!
       *[good] Bella giornata!
        [hard] Giornata difficile
    }
daily-name = Aggiungi il tuo nome, se vuoi
daily-scoring-title = Come si contano i punti
daily-scoring = Se usi un aiuto in un gioco, prendi metà dei suoi punti. Se abbandoni o non trovi la risposta, prendi 0 punti.
daily-scoring-game =
    { $game ->
       *[hangman] 40 punti se lo trovi. Ogni errore toglie 4 punti.
        [high-low] 30 punti se lo trovi. Ogni tentativo sbagliato toglie 2 punti.
        [rps] Parti con 15 punti. Ogni mossa vinta aggiunge 1 punto, ogni mossa persa ne toglie 1. Il massimo è 30.
    }
daily-symbols = I simboli non svelano le risposte. Un quadrato verde vuol dire lettere giuste, oppure quattro mosse andate bene.
daily-share-title = { -parlour }, giorno { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Punti: { $score } su { $best }.
daily-share-streak =
    { $days ->
        [one] Serie: { $days } giorno.
       *[other] Serie: { $days } giorni.
    }
daily-share-late = Giocato in ritardo.

## Friends

you-and-friends = Tu e i tuoi amici
friend-numbered = Amico/a { $number }
daily-score-column = Punti
daily-late-mark = in ritardo
daily-not-shared = Non ancora condiviso.

## The calendar

calendar = Calendario
calendar-month = Mese
calendar-year = Anno
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-day = { $date }, giorno { $edition }: { $result }
calendar-unplayed = non giocato
calendar-late =
    { $points ->
        [one] { $points } punto, in ritardo
       *[other] { $points } punti, in ritardo
    }
calendar-key-finished = In tempo
calendar-key-late = In ritardo
calendar-key-begun = Iniziato
