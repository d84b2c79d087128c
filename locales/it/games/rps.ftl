### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Sasso
        [paper] Carta
        [scissors] Forbici
    }
throw-key =
    { $throw ->
       *[rock] s
        [paper] c
        [scissors] f
    }
throw-keys = Quel tasto non vale. Premi 1 o S per Sasso, 2 o C per Carta, 3 o F per Forbici.
rps-welcome = Ciao! Sasso batte Forbici, Forbici batte Carta e Carta batte Sasso.
choose-opponent = Scegli l’avversario
change-opponent = Cambia avversario
opponent-name =
    { $opponent ->
       *[random] Computer casuale
        [cheater] Imbroglione
        [mind-reader] Mentalista
    }
opponent-note =
    { $opponent ->
       *[random] Gioca a caso.
        [cheater] Fa sempre la mossa che ti batte.
        [mind-reader] Non vede la tua mossa. Impara le tue abitudini.
    }
opponent-keys = Quel tasto non vale. Premi 1 per il Computer casuale, 2 per l’Imbroglione o 3 per il Mentalista.
length-setting = Durata dell’incontro
length-usual = Normale
length-single = Partita secca
length-first-to = Si vince a { $goal }
length-throws =
    { $count ->
        [one] { $count } mossa
       *[other] { $count } mosse
    }
length-note = Un incontro normale è una partita secca, o 30 mosse contro il Mentalista.
length-applies-later = Se hai già fatto una mossa, vale dal prossimo incontro.
versus =
    { $opponent ->
       *[random] Giochi contro il Computer casuale
        [cheater] Giochi contro l’Imbroglione
        [mind-reader] Giochi contro il Mentalista
    }
versus-over =
    { $opponent ->
       *[random] Hai giocato contro il Computer casuale
        [cheater] Hai giocato contro l’Imbroglione
        [mind-reader] Hai giocato contro il Mentalista
    }
computer = Computer
ties = Pareggi
match-first-to =
    { $needed ->
        [one] Si vince a { $goal }: te ne manca { $needed }
       *[other] Si vince a { $goal }: te ne mancano { $needed }
    }
match-throws-left =
    { $count ->
        [one] Resta { $count } mossa
       *[other] Restano { $count } mosse
    }
choose-throw = Sasso batte Forbici, Forbici batte Carta, Carta batte Sasso. Scegli!
exchange =
    Tu: { $ours }. Il computer: { $theirs }. { $outcome ->
        [won] Vinci tu!
        [lost] Vince il computer.
       *[tied] Pareggio.
    }
match-over =
    { $outcome ->
        [won] Complimenti, vinci l’incontro { $won } a { $lost }!
        [lost] Il computer vince l’incontro { $lost } a { $won }.
       *[tied] L’incontro finisce pari, { $won } a { $lost }.
    }
match-stood = Il punteggio era { $won } a { $lost }.
lead-side-ours = Tu in testa
lead-side-theirs = Lui in testa
lead-tied = Vantaggio: siete pari
lead-ours = Vantaggio: sei avanti di { $lead }
lead-theirs = Vantaggio: il computer è avanti di { $lead }
cheater-note = Gli incontri con l’Imbroglione non toccano le tue vittorie di fila.
peek = Spia
face-down = Ha già scelto in segreto la prossima mossa.
face-up = La sua prossima mossa: { $throw }.
peeked = Giocherà { $throw }. Hai spiato: non vale per le vittorie di fila.
peeked-note = Con aiuto: hai spiato, quindi non vale per le vittorie di fila.
reason-hunch = Era un’intuizione.
reason-favourite =
    Hai scelto { $throw } { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    } su { $of }.
reason-after-outcome =
    { $after ->
        [won] Dopo aver vinto
        [lost] Dopo aver perso
       *[tied] Dopo un pareggio
    } hai scelto { $throw } { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    } su { $of }.
reason-shift =
    { $after ->
        [won] Dopo aver vinto
        [lost] Dopo aver perso
       *[tied] Dopo un pareggio
    } { $shift ->
       *[stay] hai ripetuto la mossa
        [up] hai scelto ciò che batte la tua ultima mossa
        [down] hai scelto ciò che perde con la tua ultima mossa
    } { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    } su { $of }.
reason-after-yours =
    Dopo aver giocato { $before } hai scelto { $throw } { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    } su { $of }.
reason-after-mine =
    Dopo che ho giocato { $before } hai scelto { $throw } { $times ->
        [one] { $times } volta
       *[other] { $times } volte
    } su { $of }.
throw-beats =
    { $throw ->
       *[rock] Il sasso spunta le forbici.
        [paper] La carta avvolge il sasso.
        [scissors] Le forbici tagliano la carta.
    }
throws-match = Avete avuto la stessa idea!
verdict =
    { $guessed ->
        [one] Ha previsto { $guessed } mossa su { $throws }.
       *[other] Ha previsto { $guessed } mosse su { $throws }.
    }
verdict-to-share =
    Con me il Mentalista ha previsto { $guessed ->
        [one] { $guessed } mossa
       *[other] { $guessed } mosse
    } { $peeked ->
        [true] su { $throws }, ma ho spiato.
       *[false] su { $throws }.
    } Saprà leggerti nel pensiero? { $address }
report-title = Le tue abitudini
report-no-habit = Nessuna abitudine in vista: può essere tutto un caso.
report-favourite = Scegli { $throw } troppo spesso perché sia un caso.
report-habit =
    { $after ->
        [won] Dopo aver vinto
        [lost] Dopo aver perso
       *[tied] Dopo un pareggio
    } { $shift ->
       *[stay] hai ripetuto la mossa
        [up] hai scelto ciò che batte la tua ultima mossa
        [down] hai scelto ciò che perde con la tua ultima mossa
    } troppo spesso perché sia un caso.
report-reactions = Che cosa hai giocato dopo
report-next-throw = Mossa seguente
report-after =
    { $after ->
        [won] Dopo aver vinto
        [lost] Dopo aver perso
       *[tied] Dopo un pareggio
    }
report-shift =
    { $shift ->
       *[stay] Uguale
        [up] Su
        [down] Giù
    }
report-shifts-explained = «Su» va da Sasso a Carta, a Forbici e di nuovo a Sasso. «Giù» è il giro contrario.
report-score = Mosse vinte: { $won }. Perse: { $lost }.
report-odds =
    { $percent ->
        [1] Con la sola fortuna, un distacco così capita al massimo in 1 incontro su 100.
       *[other] Con la sola fortuna, un distacco così capita in circa { $percent } incontri su 100.
    }
report-peeked = Hai spiato, quindi il punteggio non dice se è bravura o fortuna.
report-unfinished = L’incontro è stato interrotto, quindi il punteggio non dice se è bravura o fortuna.
report-luck = Può essere solo fortuna.
report-outplayed = Non è solo fortuna: hai giocato meglio tu.
report-read = Non è solo fortuna: ti ha letto nel pensiero.
remembered =
    { $count ->
        [0] Il Mentalista non ricorda niente di te.
        [1] Il Mentalista ricorda la tua ultima mossa.
       *[other] Il Mentalista ricorda le tue ultime { $count } mosse.
    }
forget-me = Dimenticami
