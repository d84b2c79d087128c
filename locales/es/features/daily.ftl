### The page of a day's three.

daily-edition = Número { $number }.
daily-to-go = Los mismos tres juegos para todo el mundo. Termínalos, ganes o no, para mantener tu racha de días.
daily-finished = Los mismos tres juegos para todo el mundo.
daily-still-counts = Si los terminas hoy, aún cuentan para tu racha de días.
daily-early = Son los de mañana: para quien te los envió ya es ese día. Cuentan para tu racha de días.
daily-late = Este día ya pasó. Aún puedes jugarlo, pero no cuenta para las rachas.
daily-friends-waiting = Ya hay resultados ({ $names }). Termina los tres para comparar.
daily-card =
    { $game ->
       *[hangman] País
        [high-low] Número
        [rps] Adivino
    }
daily-invitation =
    { $game ->
       *[hangman] Un país, cinco intentos.
        [high-low] Del 0 al 100, siete intentos.
        [rps] 20 jugadas, y no vale mirar.
    }
daily-under-way = A medias. ¡Sigue!
daily-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
daily-keys = Esa tecla no sirve. Usa 1 para el país, 2 para el número o 3 para el Adivino.
daily-rescue = Empezaste los tres de ayer. Si los terminas hoy, aún cuentan para tu racha de días.
daily-finish-yesterday =
    { $game ->
       *[hangman] Terminar el país de ayer
        [high-low] Terminar el número de ayer
        [rps] Terminar las jugadas de ayer
    }
daily-streak = Días seguidos
daily-best-streak = Récord de días seguidos
daily-next-soon = Otros tres en { $minutes } min
daily-closed-title = Aún no
daily-closed = El número { $edition } se abre el { $date }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Acertado sin errores, con ayuda.
                [one] Acertado con { $misses } error y con ayuda.
               *[other] Acertado con { $misses } errores y con ayuda.
            }
       *[false]
            { $misses ->
                [0] Acertado sin errores.
                [one] Acertado con { $misses } error.
               *[other] Acertado con { $misses } errores.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Acertado en { $guesses } intento, con ayuda.
               *[other] Acertado en { $guesses } intentos, con ayuda.
            }
       *[false]
            { $guesses ->
                [one] Acertado en { $guesses } intento.
               *[other] Acertado en { $guesses } intentos.
            }
    }
daily-not-found =
    { $helped ->
        [true] Sin acertar, con ayuda.
       *[false] Sin acertar.
    }
daily-match =
    { $outcome ->
        [won] Victoria por { $won } a { $lost }.
        [lost] Derrota por { $won } a { $lost }.
       *[tied] Empate, { $won } a { $lost }.
    }
daily-gave-up = Abandono.
daily-score = { $score } de { $best }
daily-name = Tu nombre para el enlace (opcional)
daily-scoring-title = Cómo se puntúa el día
daily-symbols = Los símbolos no revelan nada. Un cuadrado es una serie de letras acertadas, o cuatro jugadas en las que sacaste ventaja.
daily-share-title = { -parlour } del día, número { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Puntos: { $score } de { $best }.
daily-share-streak =
    { $days ->
        [one] Racha de { $days } día.
       *[other] { $days } días seguidos.
    }
daily-share-late = Jugado con retraso.
you-and-friends = Tú y tus rivales
friend-numbered = Rival { $number }
daily-score-column = Puntos
daily-late-mark = con retraso
daily-not-shared = Aún sin compartir.
calendar = Calendario
calendar-month = Mes
calendar-year = Año
calendar-earlier = Mes anterior
calendar-later = Mes siguiente
calendar-day = { $date }, número { $edition }: { $result }
calendar-unplayed = sin jugar
calendar-late =
    { $points ->
        [one] { $points } punto, con retraso
       *[other] { $points } puntos, con retraso
    }
calendar-key-finished = A tiempo
calendar-key-late = Con retraso
calendar-key-begun = A medias
daily-title =
    { $game ->
       *[hangman] País del día
        [high-low] Número del día
        [rps] Jugadas del día
    }
daily-context = Los tres del día, n.º { $number }
daily-context-yesterday = Los tres de ayer, n.º { $number }
daily-context-tomorrow = Los tres de mañana, n.º { $number }
daily-context-late = Los tres del día, n.º { $number }, con retraso
see-todays-games = Ver los 3 de hoy
played-late = Jugaste con retraso: no cuenta para las rachas.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Ir al país de hoy
                [high-low] Ir al número de hoy
                [rps] Ir a las jugadas de hoy
            }
       *[false]
            { $game ->
               *[hangman] Ir al país de ese día
                [high-low] Ir al número de ese día
                [rps] Ir a las jugadas de ese día
            }
    }
challenge-link-daily = Un enlace a la ronda de este día. A quien la juegue le contará como suya, y al final verá cómo te fue.
