### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Una persona elige una palabra. La otra la adivina.
        [high-low] Una persona elige un número. La otra lo adivina.
        [rps] Cada cual elige en secreto. Hay que ganar 3 veces.
    }
side-name =
    { $team ->
        [true] Equipo { $number }
       *[false] Persona { $number }
    }
side-names = Nombres (opcional)
side-name-field = { $name }: su nombre
scoreboard = Puntos
your-turn = Te toca
whose-turn = Ahora juega { $name }.
new-match = Nueva partida
new-match-undo = Deshacer «Nueva partida»
round-won = ¡Gana { $name }!
next-bout =
    { $game ->
       *[hangman] Ahora { $name } elige palabra
        [high-low] Ahora { $name } elige número
        [rps] Ahora empieza { $name }
    }
another-game = Otro juego
secret-heading =
    { $number ->
        [true] { $name }, elige un número
       *[false] { $name }, elige una palabra
    }
secret-look-away = { $name }, ¡no mires!
secret-word = Tu palabra o frase
secret-number = Tu número, del 0 al { $max }
secret-clue = Una pista, si quieres
secret-toggle =
    { $shown ->
        [true] Ocultar
       *[false] Mostrar
    }
secret-hide = Listo
secret-pick = Elegir dibujo
secret-no-letter = Escribe al menos una letra.
secret-symbol = Hay un símbolo que no podemos usar. Usa letras, números, espacios y signos como - o ’.
secret-mixed = Hay letras de distintos alfabetos. Usa un solo alfabeto.
secret-script = Esa escritura ({ $script }) no sirve en el Ahorcado. Usa letras latinas (ABC), griegas o cirílicas.
secret-unknown-script = Esa escritura no sirve en el Ahorcado. Usa letras latinas (ABC), griegas o cirílicas.
secret-too-long = Es demasiado larga. Usa { $most } caracteres como mucho.
secret-clue-too-long = La pista es demasiado larga. Usa { $most } caracteres como mucho.
secret-no-number =
    { $error ->
        [empty] No escribiste nada.
       *[not-a-number] Eso no es un número.
        [fraction] Ese número no es entero.
        [below-zero] Es demasiado pequeño.
        [above-max] Es demasiado grande.
    } Elige un número entero del 0 al { $max }.
pass-to = Pásaselo a { $name }
pass-ready = Ya lo tengo
pass-back = Cambiar mi secreto
throws-goal = Hasta ganar { $goal } veces
throws-welcome = Elige tu jugada en secreto. Después se verá quién ganó.
throws-prompt = { $name }, elige tu jugada
throws-thrown = { $name } ya eligió.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } sacó { $first } y { $two } sacó { $second }.
throws-point = { $name } gana un punto.
throws-standing = Puntos: { $one } { $first }, { $two } { $second }
throws-result = Resultado: { $won } a { $lost }
teams-invitation = Ahorcado para toda la clase
teams-rules = Si tu equipo acierta una letra, sigue jugando. Si falla, le toca al otro. El equipo que completa la palabra gana un punto. Para empezar, elige las palabras.
teams-countries = Nueve países
teams-place = { $place } de { $count }
teams-undo = Deshacer
teams-scores = ¡Punto para { $name }!
teams-nobody-scores = Nadie gana el punto
teams-see-winner = Ver quién ganó
teams-wins = ¡Gana { $name }!
teams-on-letters = Hay empate en palabras, así que gana el equipo que acertó más letras: { $won } a { $lost }.
teams-tied = Los equipos empataron en palabras y también en letras.
teams-other-words = Otras palabras
