### Challenges to a friend.

challenge-context-word = Un desafío. Las palabras son de quien creó el enlace.
challenge-context-language = Un desafío, tal como lo escribió quien creó el enlace. Idioma: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Un desafío en modo Mentira
               *[false] Desafío en modo Mentira: una respuesta puede ser falsa.
            }
       *[false]
            { $over ->
                [true] Un desafío para ti
               *[false] Un desafío para ti. Al final verás quién gana.
            }
    }
play-another = Jugar otra
challenge-a-friend = Desafía a alguien
challenge-link = Un enlace a esta misma ronda. Quien la juegue verá al final cómo te fue.
challenge-link-liar = Un enlace a esta misma ronda, con la misma mentira. Quien la juegue verá al final cómo te fue.
challenge-ahead = ¡Le ganaste a tu rival!
challenge-tied = Empataste con tu rival.
challenge-behind = Esta vez gana tu rival.
challenge-lost =
    { $helped ->
        [true] Derrota, con ayuda
       *[false] Derrota
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Victoria sin errores, con ayuda
                [one] Victoria con { $count } error y con ayuda
               *[other] Victoria con { $count } errores y con ayuda
            }
       *[false]
            { $count ->
                [0] Victoria sin errores
                [one] Victoria con { $count } error
               *[other] Victoria con { $count } errores
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Victoria en { $count } intento, con ayuda
               *[other] Victoria en { $count } intentos, con ayuda
            }
       *[false]
            { $count ->
                [one] Victoria en { $count } intento
               *[other] Victoria en { $count } intentos
            }
    }
