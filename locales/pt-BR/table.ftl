### What surrounds every game's board.

chances-left =
    { $count ->
        [0] { $count } chances
        [one] { $count } chance
       *[other] { $count } chances
    }
give-up = Desistir
give-up-question =
    { $loses ->
        [true] Desistir? Conta como derrota.
       *[false] Recomeçar? Suas respostas vão sumir.
    }
give-up-confirm =
    { $loses ->
        [true] Sim, desistir
       *[false] Sim, recomeçar
    }
play-on = Continuar
gave-up = Você desistiu.
last-result = Último jogo
skipped = Essa não valeu. Aqui vai outra.
already-played = Você já jogou esta rodada.
already-played-word = A resposta: { $answer }
already-played-number = O número: { $number }
goodbye = Valeu por jogar. Tenha um ótimo dia!
options = Opções
options-done = Pronto
outcome =
    { $outcome ->
       *[won] Você venceu!
        [lost] Você perdeu
        [tied] Empate
    }
played-with-help = Você jogou com ajuda.
earned-score =
    { $best ->
        [true] Novo recorde de pontos: { $score }
       *[false] Pontos: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [0] Novo recorde: { $streak } vitórias seguidas
                [one] Novo recorde: { $streak } vitória
               *[other] Novo recorde: { $streak } vitórias seguidas
            }
       *[false]
            { $count ->
                [0] { $streak } vitórias seguidas
                [one] Sequência: { $streak } vitória
               *[other] { $streak } vitórias seguidas
            }
    }
earned-best = Recorde: { $streak }
play-again = Jogar de novo?
see-your-day = Ver seu dia
next-word = Próxima palavra
back-to-round = Voltar à sua rodada
yes = Sim
no = Não
rematch = Revanche
again-keys =
    { $rematch ->
        [true] Essa tecla não vale. Aperte 1 para Sim, 2 para Não ou 3 para Revanche.
       *[false] Essa tecla não vale. Aperte 1 para Sim ou 2 para Não.
    }
onward-keys = Essa tecla não vale. Aperte 1 para continuar.
own-link = Este link é seu. Mande para alguém!
your-friend = Colega
back-to-menu = Voltar ao menu
ways-to-play = Modos de jogo
classic = Clássico
