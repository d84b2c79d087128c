### The page of a day's three.

daily-edition = Numero { $number }.
daily-to-go = Tre giochi uguali per tutti. Finiscili, anche senza vincere, per allungare la tua serie di giorni.
daily-finished = Tre giochi uguali per tutti.
daily-still-counts = Se li finisci oggi, valgono ancora per la tua serie di giorni.
daily-early = Sono quelli di domani: chi ti ha mandato il link è un giorno avanti. Valgono per la tua serie di giorni.
daily-late = Questo giorno è passato. Puoi ancora giocare, ma non vale per la serie di giorni.
daily-friends-waiting = Ci sono già risultati ({ $names }). Finisci i tuoi tre e confrontali.
daily-card =
    { $game ->
       *[hangman] Paese
        [high-low] Numero
        [rps] Mentalista
    }
daily-invitation =
    { $game ->
       *[hangman] Un Paese, cinque vite.
        [high-low] Da 0 a 100, sette vite.
        [rps] 20 mosse, senza spiare.
    }
daily-under-way = In corso. Continua!
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } punti
    }
daily-keys = Quel tasto non vale. Premi 1 per il Paese, 2 per il numero o 3 per il Mentalista.
daily-rescue = Hai iniziato i tre di ieri. Se li finisci oggi, valgono ancora per la tua serie di giorni.
daily-finish-yesterday =
    { $game ->
       *[hangman] Finisci il Paese di ieri
        [high-low] Finisci il numero di ieri
        [rps] Finisci le mosse di ieri
    }
daily-streak = Giorni di fila
daily-best-streak = Record di giorni di fila
daily-next-soon = Altri tre fra { $minutes } min
daily-closed-title = È presto
daily-closed = Il numero { $edition } esce il giorno { $date }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Trovato senza errori, con aiuto.
                [one] Trovato con { $misses } errore, con aiuto.
               *[other] Trovato con { $misses } errori, con aiuto.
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
        [true] Non trovato, con aiuto.
       *[false] Non trovato.
    }
daily-match =
    { $outcome ->
        [won] Vittoria { $won } a { $lost }.
        [lost] Sconfitta { $won } a { $lost }.
       *[tied] Pareggio, { $won } a { $lost }.
    }
daily-gave-up = Abbandono.
daily-score = { $score } su { $best }
daily-name = Il tuo nome per il link (se vuoi)
daily-scoring-title = Come si contano i punti
daily-symbols = I simboli non svelano niente. Un quadrato indica delle lettere giuste di fila, o quattro mosse in cui hai avuto la meglio.
daily-share-title = { -parlour } del giorno, numero { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Punteggio: { $score } su { $best }.
daily-share-streak =
    { $days ->
        [one] Serie: { $days } giorno.
       *[other] { $days } giorni di fila.
    }
daily-share-late = Giocato in ritardo.
you-and-friends = Classifica tra amici
friend-numbered = Sfidante { $number }
daily-score-column = Punti
daily-late-mark = in ritardo
daily-not-shared = Non ancora condiviso.
calendar = Calendario
calendar-month = Mese
calendar-year = Anno
calendar-earlier = Mese precedente
calendar-later = Mese successivo
calendar-day = { $date }, numero { $edition }: { $result }
calendar-unplayed = non giocato
calendar-late =
    { $points ->
        [one] { $points } punto, in ritardo
       *[other] { $points } punti, in ritardo
    }
calendar-key-finished = In tempo
calendar-key-late = In ritardo
calendar-key-begun = Iniziato
daily-title =
    { $game ->
       *[hangman] Paese del giorno
        [high-low] Numero del giorno
        [rps] Mosse del giorno
    }
daily-context = I tre del giorno, n. { $number }
daily-context-yesterday = I tre di ieri, n. { $number }
daily-context-tomorrow = I tre di domani, n. { $number }
daily-context-late = I tre del giorno, n. { $number }, in ritardo
see-todays-games = Vai ai tre di oggi
played-late = Partita in ritardo: non vale per la serie di giorni.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Vai al Paese di oggi
                [high-low] Vai al numero di oggi
                [rps] Vai alle mosse di oggi
            }
       *[false]
            { $game ->
               *[hangman] Vai al Paese di quel giorno
                [high-low] Vai al numero di quel giorno
                [rps] Vai alle mosse di quel giorno
            }
    }
challenge-link-daily = Un link alla partita di questo giorno. Chi lo apre la gioca come sua partita del giorno, e alla fine vede il tuo risultato.
