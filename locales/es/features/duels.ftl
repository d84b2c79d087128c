### Challenges to a friend.

challenge-context-word = Un desafío: quien te lo envió eligió la palabra.
challenge-context-language = Te enviaron un desafío. La respuesta está en { $language }.
challenge-context =
    { $liar ->
        [true] { $over ->
            [true] Te enviaron un desafío de Mentira
           *[false] Te enviaron un desafío: una respuesta puede ser mentira.
        }
       *[false] { $over ->
            [true] Te enviaron un desafío
           *[false] Te enviaron un desafío. Al final verás quién lo hizo mejor.
        }
    }
play-another = Jugar otra ronda
challenge-a-friend = Desafía a tus amigos
challenge-link = Envía este enlace. Quien lo abra jugará lo mismo que tú y luego verá tu resultado.
challenge-link-liar = Envía este enlace. Quien lo abra jugará lo mismo que tú, con la misma mentira, y luego verá tu resultado.
challenge-ahead = ¡Ganaste el desafío!
challenge-tied = El desafío terminó en empate.
challenge-behind = Esta vez gana tu amigo o amiga.
challenge-lost =
    { $helped ->
        [true] Derrota, con ayuda
       *[false] Derrota
    }
challenge-won-with-misses =
    { $helped ->
        [true] { $count ->
            [0] Victoria con ayuda y sin errores
            [one] Victoria con ayuda y { $count } error
           *[other] Victoria con ayuda y { $count } errores
        }
       *[false] { $count ->
            [0] Victoria sin errores
            [one] Victoria con { $count } error
           *[other] Victoria con { $count } errores
        }
    }
challenge-won-in-guesses =
    { $helped ->
        [true] { $count ->
            [one] Victoria en { $count } intento, con ayuda
           *[other] Victoria en { $count } intentos, con ayuda
        }
       *[false] { $count ->
            [one] Victoria en { $count } intento
           *[other] Victoria en { $count } intentos
        }
    }
