### Challenges to a friend.

challenge-context-word = Um desafio. As palavras foram escritas por quem fez o link.
challenge-context-language = Um desafio escrito por quem fez o link. Idioma: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Um desafio de Blefe para você
               *[false] Desafio de Blefe: uma resposta pode ser mentira.
            }
       *[false]
            { $over ->
                [true] Um desafio para você
               *[false] Um desafio para você. No fim, veja quem foi melhor.
            }
    }
play-another = Jogar outra
challenge-a-friend = Desafiar alguém
challenge-link = Um link para esta mesma rodada. No fim, a pessoa vê como você se saiu.
challenge-link-liar = Um link para esta mesma rodada de Blefe, com a mesma mentira. No fim, a pessoa vê como você se saiu.
challenge-ahead = Você venceu o desafio!
challenge-tied = Vocês empataram.
challenge-behind = A outra pessoa foi melhor.
challenge-lost =
    { $helped ->
        [true] Perdeu, com ajuda
       *[false] Perdeu
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Venceu sem erros, com ajuda
                [one] Venceu com { $count } erro, com ajuda
               *[other] Venceu com { $count } erros, com ajuda
            }
       *[false]
            { $count ->
                [0] Venceu sem erros
                [one] Venceu com { $count } erro
               *[other] Venceu com { $count } erros
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Venceu em { $count } chute, com ajuda
               *[other] Venceu em { $count } chutes, com ajuda
            }
       *[false]
            { $count ->
                [one] Venceu em { $count } chute
               *[other] Venceu em { $count } chutes
            }
    }
