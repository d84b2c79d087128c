### Challenges to a friend.

challenge-context-word = Um desafio: quem mandou escolheu a palavra.
challenge-context-language = Um desafio! A resposta está em { $language }.
challenge-context =
    { $liar ->
        [true] { $over ->
            [true] Você recebeu um desafio de Mentira
           *[false] Você recebeu um desafio: uma resposta pode ser mentira.
        }
       *[false] { $over ->
            [true] Você recebeu um desafio
           *[false] Você recebeu um desafio. No fim, veja quem foi melhor.
        }
    }
play-another = Jogar outra rodada
challenge-a-friend = Desafie seus colegas
challenge-link = Mande este link. Quem abrir joga o mesmo jogo e depois vê o seu resultado.
challenge-link-liar = Mande este link. Quem abrir joga o mesmo jogo, com a mesma mentira, e depois vê o seu resultado.
challenge-ahead = Você venceu o desafio!
challenge-tied = Vocês empataram.
challenge-behind = Desta vez, venceu quem desafiou você.
challenge-lost =
    { $helped ->
        [true] Perdeu, com ajuda
       *[false] Perdeu
    }
challenge-won-with-misses =
    { $helped ->
        [true] { $count ->
            [0] Venceu com ajuda e sem erros
            [1] Venceu com ajuda e { $count } erro
           *[other] Venceu com ajuda e { $count } erros
        }
       *[false] { $count ->
            [0] Venceu sem erros
            [1] Venceu com { $count } erro
           *[other] Venceu com { $count } erros
        }
    }
challenge-won-in-guesses =
    { $helped ->
        [true] { $count ->
            [1] Venceu em { $count } chute, com ajuda
           *[other] Venceu em { $count } chutes, com ajuda
        }
       *[false] { $count ->
            [1] Venceu em { $count } chute
           *[other] Venceu em { $count } chutes
        }
    }
