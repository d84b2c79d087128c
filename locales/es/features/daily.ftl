### The page of a day's three games.

daily-edition = Día { $number }.
daily-to-go = Los tres juegos son iguales para todos. Termínalos para sumar un día a tu racha. No hace falta ganar.
daily-finished = Los tres juegos son iguales para todos.
daily-still-counts = Si terminas estos juegos hoy, todavía suman a tu racha.
daily-early = Son los juegos de mañana: para quien te los envió, ya es mañana. Suman a tu racha.
daily-late = Aún puedes jugar los juegos de este día, pero los juegos atrasados no suman a tu racha.
daily-friends-waiting = Amigos que ya jugaron: { $names }. Termina los tres juegos para comparar los puntos.
daily-card =
    { $game ->
       *[hangman] País
        [high-low] Número
        [rps] Adivino
    }
daily-invitation =
    { $game ->
       *[hangman] Adivina el país. Cinco intentos.
        [high-low] Del 0 al 100. Siete intentos.
        [rps] Piedra, papel o tijera, 20 veces.
    }
daily-under-way = Ya empezaste este juego.
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
daily-keys = Esa tecla no sirve aquí. Usa 1 para el país, 2 para el número o 3 para el Adivino.
daily-rescue = Empezaste los juegos de ayer. Si los terminas hoy, todavía suman a tu racha.
daily-finish-yesterday =
    { $game ->
       *[hangman] Terminar el país de ayer
        [high-low] Terminar el número de ayer
        [rps] Terminar el Adivino de ayer
    }
daily-streak = Racha (días)
daily-best-streak = Mejor racha
daily-next =
    { $hours ->
        [one] Juegos nuevos en { $hours } hora, más o menos
       *[other] Juegos nuevos en unas { $hours } horas
    }
daily-next-soon =
    { $minutes ->
        [one] Juegos nuevos en { $minutes } minuto
       *[other] Juegos nuevos en { $minutes } minutos
    }
daily-closed-title = Todavía no
daily-closed = Los juegos del día { $edition } se abren el { $date }.
daily-title =
    { $game ->
       *[hangman] País del día
        [high-low] Número del día
        [rps] Adivino del día
    }
daily-context = Juegos de hoy, día { $number }
daily-context-yesterday = Juegos de ayer, día { $number }
daily-context-tomorrow = Juegos de mañana, día { $number }
daily-context-late = Día { $number }, juego atrasado
see-todays-games = Ver los juegos de hoy
played-late = Los juegos atrasados no suman a tu racha.
on-to-daily =
    { $today ->
        [true] { $game ->
           *[hangman] Ir al país de hoy
            [high-low] Ir al número de hoy
            [rps] Ir al Adivino de hoy
        }
       *[false] { $game ->
           *[hangman] Ir al país de ese día
            [high-low] Ir al número de ese día
            [rps] Ir al Adivino de ese día
        }
    }
earned-points =
    { $count ->
        [one] { $points } punto para el día
       *[other] { $points } puntos para el día
    }
challenge-link-daily = Envía este enlace. Quien lo abra jugará lo mismo que tú y luego verá tu resultado.
daily-found-country =
    { $helped ->
        [true] { $misses ->
            [0] Adivinado con ayuda y sin errores.
            [one] Adivinado con ayuda y { $misses } error.
           *[other] Adivinado con ayuda y { $misses } errores.
        }
       *[false] { $misses ->
            [0] Adivinado sin errores.
            [one] Adivinado con { $misses } error.
           *[other] Adivinado con { $misses } errores.
        }
    }
daily-found-number =
    { $helped ->
        [true] { $guesses ->
            [one] Adivinado en { $guesses } intento, con ayuda.
           *[other] Adivinado en { $guesses } intentos, con ayuda.
        }
       *[false] { $guesses ->
            [one] Adivinado en { $guesses } intento.
           *[other] Adivinado en { $guesses } intentos.
        }
    }
daily-not-found =
    { $helped ->
        [true] Sin adivinar, ni con ayuda.
       *[false] Sin adivinar.
    }
daily-match =
    { $outcome ->
        [won] Victoria por { $won } a { $lost }.
        [lost] Derrota por { $lost } a { $won }.
       *[tied] Empate, { $won } a { $lost }.
    }
daily-gave-up = Derrota por rendirse.
daily-score = { $score } de { $best } puntos
daily-verdict =
    { $rating ->
        [brilliant] ¡Un día genial!
        [great] ¡Muy buen resultado!
       *[good] ¡Buen resultado!
        [hard] Fue un día difícil
    }
daily-name = Escribe tu nombre, si quieres
daily-scoring-title = Cómo se ganan los puntos
daily-scoring = Si pides ayuda en un juego, ganas la mitad de sus puntos. Si te rindes o no encuentras la respuesta, ganas 0.
daily-scoring-game =
    { $game ->
       *[hangman] 40 puntos por adivinarlo. Cada error resta 4.
        [high-low] 30 puntos por adivinarlo. Cada error resta 2.
        [rps] Empiezas con 15 puntos. Cada jugada que ganas suma 1, y cada jugada que pierdes resta 1. El máximo es 30.
    }
daily-symbols = Los símbolos no muestran las respuestas. Un cuadrado verde significa letras acertadas, o cuatro jugadas que salieron bien.
daily-share-title = { -parlour }, día { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Puntos: { $score } de { $best }.
daily-share-streak =
    { $days ->
        [one] Racha: { $days } día.
       *[other] Racha: { $days } días.
    }
daily-share-late = Juegos atrasados.
you-and-friends = Tú y tus amigos
friend-numbered = Amigo/a { $number }
daily-score-column = Puntos
daily-late-mark = con atraso
daily-not-shared = Aún sin compartir.
calendar = Calendario
calendar-month = Mes
calendar-year = Año
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }, día { $edition }: { $result }
calendar-unplayed = sin jugar
calendar-late =
    { $points ->
        [one] { $points } punto, con atraso
       *[other] { $points } puntos, con atraso
    }
calendar-key-finished = A tiempo
calendar-key-late = Con atraso
calendar-key-begun = Empezado
