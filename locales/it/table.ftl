### What surrounds every game's board.

chances-left =
    { $count ->
        [one] Resta { $count } vita
       *[other] Restano { $count } vite
    }
give-up = Arrenditi
give-up-question =
    { $loses ->
        [true] Ti arrendi? Conta come una sconfitta.
       *[false] Vuoi ricominciare? Perderai le tue risposte.
    }
give-up-confirm =
    { $loses ->
        [true] Sì, mi arrendo
       *[false] Sì, ricomincio
    }
play-on = Continuo
gave-up = Hai lasciato la partita.
last-result = Ultimo risultato
skipped = Quella partita non conta. Eccone una nuova.
already-played = Questa partita l’hai già giocata.
already-played-word = La risposta: { $answer }
already-played-number = Il numero: { $number }
goodbye = Grazie per aver giocato. Buona giornata!
options = Opzioni
options-done = Fatto
outcome =
    { $outcome ->
       *[won] Hai vinto!
        [lost] Hai perso
        [tied] Pareggio
    }
played-with-help = Partita con aiuto.
earned-score =
    { $best ->
        [true] Nuovo record di punti: { $score }
       *[false] Punti: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [one] Nuovo record: { $streak } vittoria
               *[other] Nuovo record: { $streak } vittorie di fila
            }
       *[false]
            { $count ->
                [one] Serie: { $streak } vittoria
               *[other] { $streak } vittorie di fila
            }
    }
earned-best = Record: { $streak }
play-again = Giochi ancora?
see-your-day = Vedi la tua giornata
next-word = Prossima parola
back-to-round = Torna alla partita
yes = Sì
no = No
rematch = Rivincita
again-keys =
    { $rematch ->
        [true] Quel tasto non vale. Premi 1 per Sì, 2 per No o 3 per Rivincita.
       *[false] Quel tasto non vale. Premi 1 per Sì o 2 per No.
    }
onward-keys = Quel tasto non vale. Premi 1 per continuare.
own-link = Questo è il tuo link. Mandalo a chi vuoi!
your-friend = Chi ti sfida
back-to-menu = Torna al menu
ways-to-play = Modi di giocare
classic = Classico
