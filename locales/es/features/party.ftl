### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Una persona oculta una palabra y la otra la adivina.
        [high-low] Una persona elige un número y la otra lo busca.
        [rps] Jugadas en secreto, hasta ganar 3.
    }
side-name =
    { $team ->
        [true] Equipo { $number }
       *[false] Persona { $number }
    }
side-names = Nombres (opcional)
side-name-field = { $name }: su nombre
scoreboard = Marcador
your-turn = Te toca
whose-turn = Turno: { $name }.
new-match = Nueva partida
new-match-undo = Deshacer «Nueva partida»
round-won = ¡Ronda para { $name }!
next-bout =
    { $game ->
       *[hangman] Ahora { $name } oculta una palabra
        [high-low] Ahora { $name } elige un número
        [rps] Ahora empieza { $name }
    }
another-game = Otro juego
secret-heading =
    { $number ->
        [true] { $name }, elige un número
       *[false] { $name }, piensa una palabra
    }
secret-look-away = { $name }, ¡no mires!
secret-word = Tu palabra o frase
secret-number = Tu número, del 0 al { $max }
secret-clue = Una pista, si quieres
secret-toggle =
    { $shown ->
        [true] Tapar
       *[false] Ver
    }
secret-hide = Listo
secret-pick = Elegir un dibujo
secret-no-letter = Hace falta al menos una letra que adivinar.
secret-symbol = Tiene un símbolo que no puede ir en una casilla. Usa letras, números, espacios y signos de puntuación comunes.
secret-mixed = Ninguno de nuestros alfabetos tiene todas esas letras.
secret-script = No se puede jugar con esa escritura ({ $script }). Usa letras latinas, griegas o cirílicas.
secret-unknown-script = No se puede jugar con esa escritura. Usa letras latinas, griegas o cirílicas.
secret-too-long = Tiene más de { $most } caracteres.
secret-clue-too-long = La pista tiene más de { $most } caracteres.
secret-no-number =
    { $error ->
        [empty] No escribiste nada.
       *[not-a-number] Eso no es un número.
        [fraction] Eso es una fracción.
        [below-zero] Es demasiado bajo.
        [above-max] Es demasiado alto.
    } Elige un número entero del 0 al { $max }.
pass-to = Pásalo: ahora juega { $name }
pass-ready = ¡Vamos!
pass-back = Cambiar el secreto
throws-goal = Hasta ganar { $goal }
throws-welcome = Elige sin que tu rival lo vea. Las dos manos se abren a la vez.
throws-prompt = { $name }, te toca
throws-thrown = { $name } ya eligió.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } sacó { $first }; { $two } sacó { $second }.
throws-point = Punto para { $name }.
throws-standing = Jugadas ganadas: { $one } { $first }, { $two } { $second }
throws-result =
    { $won ->
        [one] { $won } jugada a { $lost }
       *[other] { $won } jugadas a { $lost }
    }
teams-invitation = Ahorcado para toda la clase
teams-rules = Con un acierto se conserva el turno, y con un error se pierde. El equipo que completa una palabra gana un punto. Elige las palabras para empezar.
teams-countries = Nueve países de…
teams-place = { $place } de { $count }
teams-undo = Deshacer
teams-scores = ¡{ $name } suma un punto!
teams-nobody-scores = Nadie suma puntos
teams-see-winner = Ver quién ganó
teams-wins = ¡Gana { $name }!
teams-on-letters = Empate en palabras y ventaja en letras acertadas: { $won } a { $lost }.
teams-tied = Empate en palabras y en letras acertadas.
teams-other-words = Otras palabras
