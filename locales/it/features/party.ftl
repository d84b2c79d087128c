### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] A turno, si nasconde una parola da trovare.
        [high-low] A turno, si sceglie un numero da scovare.
        [rps] Mosse di nascosto. Si vince a 3.
    }
side-name =
    { $team ->
        [true] Squadra { $number }
       *[false] Sfidante { $number }
    }
side-names = I nomi, se volete
side-name-field = Nome: { $name }
scoreboard = Punteggio
your-turn = Tocca a te
whose-turn = Turno: { $name }.
new-match = Nuovo incontro
new-match-undo = Annulla «Nuovo incontro»
round-won = Vince { $name }!
next-bout =
    { $game ->
       *[hangman] Ora { $name } nasconde una parola
        [high-low] Ora { $name } sceglie un numero
        [rps] Ora comincia { $name }
    }
another-game = Un altro gioco
secret-heading =
    { $number ->
        [true] { $name }, scegli un numero
       *[false] { $name }, pensa a una parola
    }
secret-look-away = { $name }, non guardare!
secret-word = La tua parola o frase
secret-number = Il tuo numero, da 0 a { $max }
secret-clue = Un indizio, se vuoi
secret-toggle =
    { $shown ->
        [true] Copri
       *[false] Mostra
    }
secret-hide = Fatto
secret-pick = Scegli una figura
secret-no-letter = Serve almeno una lettera da trovare.
secret-symbol = C’è un simbolo che non può stare in una casella. Usa lettere, cifre, spazi e punteggiatura semplice.
secret-mixed = Nessuno dei nostri alfabeti ha tutte queste lettere.
secret-script = Con questa scrittura ({ $script }) non si può giocare. Usa lettere latine, greche o cirilliche.
secret-unknown-script = Con questa scrittura non si può giocare. Usa lettere latine, greche o cirilliche.
secret-too-long = Supera il limite di { $most } caratteri.
secret-clue-too-long = L’indizio supera il limite di { $most } caratteri.
secret-no-number =
    { $error ->
        [empty] Il campo è vuoto.
       *[not-a-number] Non è un numero.
        [fraction] Non è intero.
        [below-zero] È troppo piccolo.
        [above-max] È troppo grande.
    } Scegli un numero intero da 0 a { $max }.
pass-to = Passa il dispositivo: gioca { $name }
pass-ready = Ci sono!
pass-back = Cambia il segreto
throws-goal = Si vince a { $goal }
throws-welcome = Scegliete la mossa di nascosto. Le mani si aprono insieme.
throws-prompt = { $name }, tocca a te
throws-thrown = { $name } ha scelto.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } ha scelto { $first }, { $two } ha scelto { $second }.
throws-point = { $name } fa punto.
throws-standing = Mosse vinte: { $one } { $first }, { $two } { $second }
throws-result =
    { $won ->
        [one] { $won } mossa a { $lost }
       *[other] { $won } mosse a { $lost }
    }
teams-invitation = L’Impiccato per tutta la classe
teams-rules = Chi indovina una lettera continua, chi sbaglia passa il turno. La squadra che completa la parola fa punto. Scegliete le parole per iniziare.
teams-countries = Nove Paesi a sorte
teams-place = { $place } di { $count }
teams-undo = Annulla
teams-scores = Punto: { $name }!
teams-nobody-scores = Nessuno fa punto
teams-see-winner = Chi ha vinto?
teams-wins = Vittoria: { $name }!
teams-on-letters = Pari nelle parole, ma avanti nelle lettere trovate: { $won } a { $lost }.
teams-tied = Pari sia nelle parole sia nelle lettere trovate.
teams-other-words = Altre parole
