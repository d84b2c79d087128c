### What surrounds every game's board.

chances-left =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
give-up = Me rindo
give-up-question =
    { $loses ->
        [true] ¿Te rindes? Cuenta como derrota.
       *[false] ¿Reiniciar? Se borrarán tus respuestas.
    }
give-up-confirm =
    { $loses ->
        [true] Sí, me rindo
       *[false] Sí, reiniciar
    }
play-on = Seguir
gave-up = Te rendiste.
last-result = Último resultado
skipped = Esa ronda no cuenta. Aquí va otra.
already-played = Ya jugaste esta ronda.
already-played-word = La respuesta: { $answer }
already-played-number = El número: { $number }
goodbye = Gracias por jugar. ¡Que tengas un buen día!
options = Opciones
options-done = Listo
outcome =
    { $outcome ->
       *[won] ¡Ganaste!
        [lost] Perdiste
        [tied] Empate
    }
played-with-help = Jugaste con ayuda.
earned-score =
    { $best ->
        [true] Nuevo récord de puntos: { $score }
       *[false] Puntos: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [one] Nuevo récord: { $streak } victoria
               *[other] Nuevo récord: { $streak } victorias seguidas
            }
       *[false]
            { $count ->
                [one] Racha: { $streak } victoria
               *[other] { $streak } victorias seguidas
            }
    }
earned-best = Récord: { $streak }
play-again = ¿Jugamos otra?
see-your-day = Ver tu día
next-word = Siguiente palabra
back-to-round = Volver a tu ronda
yes = Sí
no = No
rematch = Revancha
again-keys =
    { $rematch ->
        [true] Esa tecla no sirve. Usa 1 para Sí, 2 para No o 3 para Revancha.
       *[false] Esa tecla no sirve. Usa 1 para Sí o 2 para No.
    }
onward-keys = Esa tecla no sirve. Usa 1 para seguir.
own-link = Este enlace es el tuyo. ¡Envíaselo a alguien!
your-friend = Tu rival
back-to-menu = Volver al menú
ways-to-play = Modos de juego
classic = Clásico
