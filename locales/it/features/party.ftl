### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Tu scegli una parola. L’altra persona la indovina.
        [high-low] Tu scegli un numero. L’altra persona lo cerca.
        [rps] Scegliete in segreto. Vince chi arriva a 3 punti.
    }
side-name =
    { $team ->
        [true] Squadra { $number }
       *[false] Sfidante { $number }
    }
side-names = I vostri nomi, se volete
side-name-field = { $name }: il suo nome
scoreboard = Punteggio
your-turn = Tocca a te
whose-turn = { $name }, tocca a te.
new-match = Nuovo incontro
new-match-undo = Annulla «Nuovo incontro»
round-won = Vince { $name }!
next-bout =
    { $game ->
       *[hangman] Ora { $name } sceglie una parola
        [high-low] Ora { $name } sceglie un numero
        [rps] Ora comincia { $name }
    }
another-game = Un altro gioco

## Hiding a secret

secret-heading =
    { $number ->
        [true] { $name }, scegli un numero
       *[false] { $name }, scegli una parola
    }
secret-look-away = { $name }, non guardare!
secret-word = La tua parola o frase
secret-number = Il tuo numero, da 0 a { $max }
secret-clue = Un indizio, se vuoi
secret-toggle =
    { $shown ->
        [true] Nascondi
       *[false] Mostra
    }
secret-hide = Fatto
secret-pick = Scegli una figura
secret-no-letter = Serve almeno una lettera.
secret-symbol = C’è un simbolo che qui non si può usare. Usa lettere, numeri, spazi e segni come - o ’.
secret-mixed = Queste lettere sono di alfabeti diversi. Usa un solo alfabeto.
secret-script = Questa scrittura ({ $script }) non funziona all’Impiccato. Usa lettere latine (ABC), greche o cirilliche.
secret-unknown-script = Questa scrittura non funziona all’Impiccato. Usa lettere latine (ABC), greche o cirilliche.
secret-too-long = È troppo lunga. Usa al massimo { $most } caratteri.
secret-clue-too-long = L’indizio è troppo lungo. Usa al massimo { $most } caratteri.
secret-no-number =
    { $error ->
        [empty] La casella è vuota.
       *[not-a-number] Non è un numero.
        [fraction] Non è un numero intero.
        [below-zero] È troppo piccolo.
        [above-max] È troppo grande.
    } Scegli un numero intero da 0 a { $max }.
pass-to = Passa il dispositivo: gioca { $name }
pass-ready = Ci sono!
pass-back = Cambia il mio segreto

## Rock, Paper, Scissors

throws-goal = Vince chi arriva a { $goal }
throws-welcome = Scegliete la mossa in segreto. Poi vedrete chi ha vinto.
throws-prompt = { $name }, tocca a te
throws-thrown = { $name } ha scelto.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } ha scelto { $first }, { $two } ha scelto { $second }.
throws-point = { $name } fa un punto.
throws-standing = Punti. { $one }: { $first }, { $two }: { $second }
throws-result = Finisce { $won } a { $lost }

## Teams

teams-invitation = L’Impiccato per tutta la classe
teams-rules = Se indovini una lettera, la tua squadra gioca ancora. Se sbagli, tocca all’altra. La squadra che finisce la parola fa un punto. Scegli le parole per iniziare.
teams-countries = Nove Paesi a caso
teams-place = { $place } di { $count }
teams-undo = Annulla
teams-scores = { $name } fa un punto!
teams-nobody-scores = Nessun punto stavolta
teams-see-winner = Chi ha vinto?
teams-wins = Vince { $name }!
teams-on-letters = Le squadre hanno trovato lo stesso numero di parole, quindi contano le lettere: { $won } a { $lost }.
teams-tied = Le squadre hanno trovato lo stesso numero di parole e di lettere.
teams-other-words = Altre parole
