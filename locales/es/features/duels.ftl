### Duels: two friends take turns, and send each turn as a link.

duels-invitation = Juega a distancia, con un enlace
duels-new = Empezar un duelo
duels-rules = Juega tu turno y envía el enlace. Tu amigo/a juega y te envía otro.
duels-yours = Tus duelos
duels-ended = Duelos terminados
duel-invitation =
    { $game ->
       *[hangman] Cada cual elige una palabra y adivina la otra.
        [high-low] Adivina su número. Gana quien use menos intentos.
        [rps] Tus cinco jugadas contra sus cinco jugadas.
    }
duel-score =
    { $lead ->
        [won] Vas ganando { $ours } a { $theirs }.
        [lost] Vas perdiendo { $ours } a { $theirs }.
       *[tied] El marcador es de { $ours } a { $theirs }.
    }
duel-our-turn = Te toca.
duel-their-turn = { $name } juega ahora.
duel-unsent = Aún no enviaste tu turno.
duel-ended = Este duelo terminó.
duel-end = Terminar este duelo
duel-end-short = Terminar
duel-link-repeated = Ya abriste este enlace antes.
duel-link-old = Este enlace es antiguo.
duel-link-rival = Ya tienes otro enlace para este turno.
duel-link-own = Este enlace es tuyo.
duel-start-afresh = ¿No es tu duelo? Empieza 0 a 0
duel-watch =
    { $game ->
       *[hangman] { $name } intenta adivinar la palabra…
        [high-low] { $name } busca el número…
        [rps] { $name } responde a tus cinco jugadas…
    }
duel-skip = Saltar
duel-their-moves = Los intentos de tu amigo/a
duel-move-answer =
    { $right ->
        [true] Respuesta correcta
       *[false] Respuesta incorrecta
    }
duel-move-hint = Pista
duel-move-gave-up = Se rindió
duel-they-found =
    { $found ->
        [true] { $name } acertó
       *[false] { $name } no acertó
    }
duel-language = La respuesta está en { $language }.
duel-welcome = ¡{ $name } te desafía a un duelo! Juega y envíale un enlace.
duel-welcome-country = Mismo país para ambos. Gana quien falle menos, y las pistas penalizan.
duel-found =
    { $found ->
        [true] ¡Acertaste!
       *[false] No acertaste
    }
duel-point =
    { $outcome ->
        [won] ¡Ganas un punto!
        [lost] { $name } gana un punto.
       *[tied] Nadie gana el punto.
    }
duel-to-beat =
    { $ours ->
        [true] Le toca a tu amigo/a. Gana quien use menos intentos.
       *[false] Te toca. Gana quien use menos intentos.
    }
duel-same-country = A tu amigo/a le toca el mismo país.
duel-next =
    { $game ->
       *[hangman] Ahora elige palabra
        [high-low] Ahora elige número
        [rps] Ahora, cinco jugadas más
    }
duel-next-send = Ahora envíalo
duel-pick =
    { $number ->
        [true] Elige un número para tu amigo/a
       *[false] Elige una palabra para tu amigo/a
    }
duel-deal = Un país para los dos
duel-throws-heading =
    { $answering ->
        [true] Haz cinco jugadas contra las de tu amigo/a
       *[false] Haz cinco jugadas y tu amigo/a responderá
    }
duel-thrown = Sacaste { $throw }.
duel-opening = Estas son las jugadas de tu amigo/a…
duel-exchange =
    { $outcome ->
        [won] Ganas
        [lost] Pierdes
       *[tied] Empate
    }
duel-ready = Ahora envía tu turno
duel-waiting = { $name } juega ahora
duel-reply-note = Tu amigo/a te enviará otro enlace. Ábrelo para seguir.
duel-your-name = Tu nombre
duel-friend-name = El nombre de tu amigo/a
duel-same-name = ¿Ya jugaste este duelo? Escribe el mismo nombre que entonces.
duel-send = Enviar a { $name }
duel-send-unnamed = Enviar a tu amigo/a
duel-link = O copia tú el enlace
duel-text =
    { $first ->
        [true] ¡Te desafío a un duelo: { $game }!
       *[false] ¡Te toca en nuestro duelo: { $game }!
    }
duel-habits-title = El Adivino observó a tu amigo/a
duel-habits-later = Necesita ver más jugadas. Vuelve a mirar después de tu próximo turno.
duel-habit-none = Aún no encontró ninguna costumbre clara.
duel-habit-favourite = La jugada favorita de tu amigo/a es { $throw }.
duel-habit-shift =
    { $shift ->
       *[stay] Tu amigo/a suele repetir la misma jugada.
        [up] Tu amigo/a suele seguir este orden: Piedra, Papel, Tijera.
        [down] Tu amigo/a suele seguir este orden: Tijera, Papel, Piedra.
    }
duel-habit-restless = Tu amigo/a casi nunca hace la misma jugada dos veces seguidas.
challenge-context = Te enviaron un desafío
challenge-a-friend = Desafía a tus amigos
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
