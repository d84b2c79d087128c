### The page of a day's three.

daily-edition = Número { $number }.
daily-to-go = O mesmo trio para todo mundo. Termine os três, ganhando ou não, para manter sua sequência de dias.
daily-finished = O mesmo trio para todo mundo.
daily-still-counts = Termine este trio hoje, e ele ainda conta para sua sequência de dias.
daily-early = Este é o trio de amanhã: para quem mandou o link, o dia já virou. O trio conta para sua sequência de dias.
daily-late = Este dia já passou. Ainda dá para jogar, mas não conta para a sequência de dias.
daily-friends-waiting = Quem já jogou: { $names }. Termine seu trio para comparar.
daily-card =
    { $game ->
       *[hangman] País
        [high-low] Número
        [rps] Telepata
    }
daily-invitation =
    { $game ->
       *[hangman] Um país, cinco chances.
        [high-low] De 0 a 100, sete chances.
        [rps] 20 jogadas, sem espiar.
    }
daily-under-way = Já começou. Continue.
daily-points =
    { $points ->
        [0] { $points } pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
daily-keys = Essa tecla não vale. Aperte 1 para o país, 2 para o número ou 3 para o Telepata.
daily-rescue = Você começou o trio de ontem. Termine hoje, e ele ainda conta para sua sequência de dias.
daily-finish-yesterday =
    { $game ->
       *[hangman] Terminar o país de ontem
        [high-low] Terminar o número de ontem
        [rps] Terminar as jogadas de ontem
    }
daily-streak = Dias seguidos
daily-best-streak = Recorde de dias seguidos
daily-next-soon = Próximo trio em { $minutes } min
daily-closed-title = Ainda não
daily-closed = O número { $edition } abre em { $date }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Acertou sem erros, com ajuda.
                [one] Acertou com { $misses } erro, com ajuda.
               *[other] Acertou com { $misses } erros, com ajuda.
            }
       *[false]
            { $misses ->
                [0] Acertou sem erros.
                [one] Acertou com { $misses } erro.
               *[other] Acertou com { $misses } erros.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Acertou em { $guesses } chute, com ajuda.
               *[other] Acertou em { $guesses } chutes, com ajuda.
            }
       *[false]
            { $guesses ->
                [one] Acertou em { $guesses } chute.
               *[other] Acertou em { $guesses } chutes.
            }
    }
daily-not-found =
    { $helped ->
        [true] Não acertou, mesmo com ajuda.
       *[false] Não acertou.
    }
daily-match =
    { $outcome ->
        [won] Vitória por { $won } a { $lost }.
        [lost] Derrota por { $won } a { $lost }.
       *[tied] Empate em { $won } a { $lost }.
    }
daily-gave-up = Desistência.
daily-score = { $score } de { $best }
daily-name = Seu nome no link (opcional)
daily-scoring-title = Como contar os pontos
daily-symbols = Os símbolos não entregam a resposta. Um quadrado é uma série de letras certas, ou quatro jogadas em que você levou a melhor.
daily-share-title = { -parlour }: trio número { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Pontos: { $score } de { $best }.
daily-share-streak =
    { $days ->
        [0] { $days } dias seguidos.
        [one] Sequência de { $days } dia.
       *[other] { $days } dias seguidos.
    }
daily-share-late = Jogado com atraso.
you-and-friends = Você e sua galera
friend-numbered = Colega { $number }
daily-score-column = Pontos
daily-late-mark = jogou com atraso
daily-not-shared = Ainda não compartilhou.
calendar = Calendário
calendar-month = Mês
calendar-year = Ano
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-day = { $date }, número { $edition }: { $result }
calendar-unplayed = não jogado
calendar-late =
    { $points ->
        [0] { $points } pontos, jogado com atraso
        [one] { $points } ponto, jogado com atraso
       *[other] { $points } pontos, jogado com atraso
    }
calendar-key-finished = Em dia
calendar-key-late = Com atraso
calendar-key-begun = Começado
daily-title =
    { $game ->
       *[hangman] País do dia
        [high-low] Número do dia
        [rps] Jogadas do dia
    }
daily-context = Trio do dia, número { $number }
daily-context-yesterday = Trio de ontem, número { $number }
daily-context-tomorrow = Trio de amanhã, número { $number }
daily-context-late = Trio do dia, número { $number }, com atraso
see-todays-games = Ver o trio do dia
played-late = Você jogou com atraso, então não conta para a sequência de dias.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Ir para o país de hoje
                [high-low] Ir para o número de hoje
                [rps] Ir para as jogadas de hoje
            }
       *[false]
            { $game ->
               *[hangman] Ir para o país desse dia
                [high-low] Ir para o número desse dia
                [rps] Ir para as jogadas desse dia
            }
    }
challenge-link-daily = Um link para a rodada deste dia, que conta no trio de quem receber. No fim, a pessoa vê como você se saiu.
