### The page of a day's three games.

daily-edition = Dia { $number }.
daily-to-go = Os três jogos são iguais para todo mundo. Termine os três para aumentar sua sequência de dias. Não precisa vencer.
daily-finished = Os três jogos são iguais para todo mundo.
daily-still-counts = Se você terminar estes jogos hoje, eles ainda aumentam sua sequência.
daily-early = Estes são os jogos de amanhã: para quem mandou o link, já é amanhã. Eles aumentam sua sequência.
daily-late = Você ainda pode jogar os jogos deste dia, mas jogos atrasados não aumentam sua sequência.
daily-friends-waiting = Quem já jogou: { $names }. Termine os três jogos para comparar os pontos.
daily-card =
    { $game ->
       *[hangman] País
        [high-low] Número
        [rps] Adivinho
    }
daily-invitation =
    { $game ->
       *[hangman] Adivinhe o país. Cinco chances.
        [high-low] De 0 a 100. Sete chances.
        [rps] Pedra, papel, tesoura, 20 vezes.
    }
daily-under-way = Você já começou este jogo.
daily-points =
    { $points ->
        [1] { $points } ponto
       *[other] { $points } pontos
    }
daily-keys = Essa tecla não funciona aqui. Aperte 1 para o país, 2 para o número ou 3 para o Adivinho.
daily-rescue = Você começou os jogos de ontem. Se terminar hoje, eles ainda aumentam sua sequência.
daily-finish-yesterday =
    { $game ->
       *[hangman] Terminar o país de ontem
        [high-low] Terminar o número de ontem
        [rps] Terminar o Adivinho de ontem
    }
daily-streak = Sequência (dias)
daily-best-streak = Melhor sequência
daily-next =
    { $hours ->
        [1] Jogos novos em cerca de { $hours } hora
       *[other] Jogos novos em cerca de { $hours } horas
    }
daily-next-soon =
    { $minutes ->
        [1] Jogos novos em { $minutes } minuto
       *[other] Jogos novos em { $minutes } minutos
    }
daily-closed-title = Ainda não
daily-closed = Os jogos do dia { $edition } abrem em { $date }.
daily-title =
    { $game ->
       *[hangman] País do dia
        [high-low] Número do dia
        [rps] Adivinho do dia
    }
daily-context = Jogos de hoje, dia { $number }
daily-context-yesterday = Jogos de ontem, dia { $number }
daily-context-tomorrow = Jogos de amanhã, dia { $number }
daily-context-late = Dia { $number }, jogo atrasado
see-todays-games = Ver os jogos de hoje
played-late = Jogos atrasados não aumentam sua sequência.
on-to-daily =
    { $today ->
        [true] { $game ->
           *[hangman] Ir para o país de hoje
            [high-low] Ir para o número de hoje
            [rps] Ir para o Adivinho de hoje
        }
       *[false] { $game ->
           *[hangman] Ir para o país desse dia
            [high-low] Ir para o número desse dia
            [rps] Ir para o Adivinho desse dia
        }
    }
earned-points =
    { $count ->
        [1] { $points } ponto para o dia
       *[other] { $points } pontos para o dia
    }
challenge-link-daily = Mande este link. Quem abrir joga o mesmo jogo e depois vê o seu resultado.
daily-found-country =
    { $helped ->
        [true] { $misses ->
            [0] Acertou com ajuda e sem erros.
            [1] Acertou com ajuda e { $misses } erro.
           *[other] Acertou com ajuda e { $misses } erros.
        }
       *[false] { $misses ->
            [0] Acertou sem erros.
            [1] Acertou com { $misses } erro.
           *[other] Acertou com { $misses } erros.
        }
    }
daily-found-number =
    { $helped ->
        [true] { $guesses ->
            [1] Acertou em { $guesses } chute, com ajuda.
           *[other] Acertou em { $guesses } chutes, com ajuda.
        }
       *[false] { $guesses ->
            [1] Acertou em { $guesses } chute.
           *[other] Acertou em { $guesses } chutes.
        }
    }
daily-not-found =
    { $helped ->
        [true] Não acertou, nem com ajuda.
       *[false] Não acertou.
    }
daily-match =
    { $outcome ->
        [won] Venceu por { $won } a { $lost }.
        [lost] Perdeu por { $lost } a { $won }.
       *[tied] Empatou em { $won } a { $lost }.
    }
daily-gave-up = Desistiu.
daily-score = { $score } de { $best } pontos
daily-verdict =
    { $rating ->
        [brilliant] Que dia incrível!
        [great] Foi um ótimo dia!
       *[good] Foi um bom dia!
        [hard] Foi um dia difícil
    }
daily-name = Escreva seu nome, se quiser
daily-scoring-title = Como ganhar pontos
daily-scoring = Se pedir ajuda em um jogo, você ganha metade dos pontos dele. Se desistir ou não achar a resposta, ganha 0.
daily-scoring-game =
    { $game ->
       *[hangman] 40 pontos por acertar. Cada erro tira 4.
        [high-low] 30 pontos por acertar. Cada chute errado tira 2.
        [rps] Você começa com 15 pontos. Cada jogada que você vence soma 1, e cada uma que perde tira 1. O máximo é 30.
    }
daily-symbols = Os símbolos não mostram as respostas. Um quadrado verde quer dizer letras certas, ou quatro jogadas em que você foi bem.
daily-share-title = { -parlour }, dia { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Pontos: { $score } de { $best }.
daily-share-streak =
    { $days ->
        [1] Sequência: { $days } dia.
       *[other] Sequência: { $days } dias.
    }
daily-share-late = Jogou com atraso.
you-and-friends = Você e seus colegas
friend-numbered = Colega { $number }
daily-score-column = Pontos
daily-late-mark = jogou com atraso
daily-not-shared = Ainda não mandou.
calendar = Calendário
calendar-month = Mês
calendar-year = Ano
calendar-earlier = Mês anterior
calendar-later = Próximo mês
calendar-day = { $date }, dia { $edition }: { $result }
calendar-unplayed = você não jogou
calendar-late =
    { $points ->
        [1] { $points } ponto, com atraso
       *[other] { $points } pontos, com atraso
    }
calendar-key-finished = No dia certo
calendar-key-late = Com atraso
calendar-key-begun = Começado
