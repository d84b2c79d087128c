### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Piedra
        [paper] Papel
        [scissors] Tijera
    }
throw-key =
    { $throw ->
       *[rock] p
        [paper] a
        [scissors] t
    }
throw-keys = Esa tecla no sirve. Usa 1 o P para Piedra, 2 o A para Papel, 3 o T para Tijera.
rps-welcome = ¡Hola! Piedra gana a Tijera, Tijera gana a Papel y Papel gana a Piedra.
choose-opponent = Elige tu rival
change-opponent = Cambiar de rival
opponent-name =
    { $opponent ->
       *[random] El Azar
        [cheater] El Tramposo
        [mind-reader] El Adivino
    }
opponent-note =
    { $opponent ->
       *[random] La máquina juega a pura suerte.
        [cheater] La máquina siempre saca lo que te gana.
        [mind-reader] Nunca ve tu jugada. Aprende tus hábitos.
    }
opponent-keys = Esa tecla no sirve. Usa 1 para el Azar, 2 para el Tramposo o 3 para el Adivino.
length-setting = Duración de la partida
length-usual = Normal
length-single = Una ronda
length-first-to = Hasta ganar { $goal }
length-throws =
    { $count ->
        [one] { $count } jugada
       *[other] { $count } jugadas
    }
length-note = La partida normal es de una sola ronda, o de 30 jugadas contra el Adivino.
length-applies-later = Si ya hiciste una jugada, se aplica en la próxima partida.
versus =
    { $opponent ->
       *[random] Juegas contra el Azar
        [cheater] Juegas contra el Tramposo
        [mind-reader] Juegas contra el Adivino
    }
versus-over =
    { $opponent ->
       *[random] Jugaste contra el Azar
        [cheater] Jugaste contra el Tramposo
        [mind-reader] Jugaste contra el Adivino
    }
computer = Máquina
ties = Empates
match-first-to =
    Hasta ganar { $goal }: { $needed ->
        [one] te falta { $needed }
       *[other] te faltan { $needed }
    }
match-throws-left =
    { $count ->
        [one] Queda { $count } jugada
       *[other] Quedan { $count } jugadas
    }
choose-throw = Piedra gana a Tijera, Tijera a Papel y Papel a Piedra. Elige tu jugada.
exchange =
    Sacaste { $ours }. La máquina sacó { $theirs }. { $outcome ->
        [won] ¡Ganas tú!
        [lost] Gana la máquina.
       *[tied] Empate.
    }
match-over =
    { $outcome ->
        [won] ¡Muy bien, ganas la partida por { $won } a { $lost }!
        [lost] La máquina gana la partida por { $lost } a { $won }.
       *[tied] La partida termina en empate, { $won } a { $lost }.
    }
match-stood = El marcador iba { $won } a { $lost }.
lead-side-ours = Vas ganando
lead-side-theirs = Vas perdiendo
lead-tied = Ventaja: ninguna
lead-ours = Ventaja: vas ganando por { $lead }
lead-theirs = Ventaja: la máquina va ganando por { $lead }
cheater-note = Las partidas contra el Tramposo no afectan a tus rachas.
peek = Mirar
face-down = Ya eligió su próxima jugada y la tiene tapada.
face-up = Su próxima jugada es { $throw }.
peeked = Va a sacar { $throw }. Como miraste, esto no cuenta para las rachas.
peeked-note = Con ayuda: miraste, así que no cuenta para las rachas.
reason-hunch = Fue una corazonada.
reason-favourite =
    Sacaste { $throw } { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de { $of }.
reason-after-outcome =
    { $after ->
        [won] Tras ganar,
        [lost] Tras perder,
       *[tied] Tras empatar,
    } sacaste { $throw } { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de { $of }.
reason-shift =
    { $after ->
        [won] Tras ganar,
        [lost] Tras perder,
       *[tied] Tras empatar,
    } { $shift ->
       *[stay] repetiste tu jugada
        [up] sacaste lo que gana a tu jugada anterior
        [down] sacaste lo que pierde con tu jugada anterior
    } { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de { $of }.
reason-after-yours =
    Tras tu { $before }, sacaste { $throw } { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de { $of }.
reason-after-mine =
    Tras mi { $before }, sacaste { $throw } { $times ->
        [one] { $times } vez
       *[other] { $times } veces
    } de { $of }.
throw-beats =
    { $throw ->
       *[rock] La piedra rompe la tijera.
        [paper] El papel envuelve la piedra.
        [scissors] La tijera corta el papel.
    }
throws-match = Los genios piensan igual.
verdict =
    Te adivinó { $guessed ->
        [one] { $guessed } jugada
       *[other] { $guessed } jugadas
    } de { $throws }.
verdict-to-share =
    El Adivino me leyó la mente en { $guessed ->
        [one] { $guessed } jugada
       *[other] { $guessed } jugadas
    } { $peeked ->
        [true] de { $throws }, pero miré lo que iba a sacar.
       *[false] de { $throws }.
    } ¿Podrá leer la tuya? { $address }
report-title = Tus hábitos
report-no-habit = No se ve ningún hábito: todo puede ser casualidad.
report-favourite = Sacas { $throw } demasiadas veces para ser casualidad.
report-habit =
    { $after ->
        [won] Tras ganar,
        [lost] Tras perder,
       *[tied] Tras empatar,
    } { $shift ->
       *[stay] repetiste tu jugada
        [up] sacaste lo que gana a tu jugada anterior
        [down] sacaste lo que pierde con tu jugada anterior
    } demasiadas veces para ser casualidad.
report-reactions = Qué sacaste después
report-next-throw = Jugada siguiente
report-after =
    { $after ->
        [won] Tras ganar
        [lost] Tras perder
       *[tied] Tras empatar
    }
report-shift =
    { $shift ->
       *[stay] Igual
        [up] Sube
        [down] Baja
    }
report-shifts-explained = Subir es pasar de Piedra a Papel, de Papel a Tijera o de Tijera a Piedra. Bajar es lo contrario.
report-score = Ganaste { $won } y perdiste { $lost }.
report-odds =
    { $percent ->
        [1] Por pura suerte, una diferencia así se da en 1 de cada 100 partidas, o menos.
       *[other] Por pura suerte, una diferencia así se da en cerca de { $percent } de cada 100 partidas.
    }
report-peeked = Miraste su jugada, así que no se sabe si fue habilidad o suerte.
report-unfinished = La partida quedó a medias, así que no se sabe si fue habilidad o suerte.
report-luck = Pudo ser cosa de suerte.
report-outplayed = Eso es más que suerte: jugaste mejor.
report-read = Eso es más que suerte: te leyó la mente.
remembered =
    { $count ->
        [0] El Adivino no recuerda nada de ti.
        [one] El Adivino recuerda tu última jugada.
       *[other] El Adivino recuerda tus últimas { $count } jugadas.
    }
forget-me = Olvídame
