### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Pedra
        [paper] Papel
        [scissors] Tesoura
    }
throw-key =
    { $throw ->
       *[rock] p
        [paper] a
        [scissors] t
    }
throw-keys = Essa tecla não vale. Aperte 1 ou P para Pedra, 2 ou A para Papel, 3 ou T para Tesoura.
rps-welcome = Olá! Pedra vence Tesoura, Tesoura vence Papel e Papel vence Pedra.
choose-opponent = Escolha seu adversário
change-opponent = Trocar adversário
opponent-name =
    { $opponent ->
       *[random] Computador aleatório
        [cheater] Computador trapaceiro
        [mind-reader] Telepata
    }
opponent-note =
    { $opponent ->
       *[random] Joga na pura sorte.
        [cheater] O Trapaceiro sempre joga o que vence você.
        [mind-reader] Nunca vê sua jogada. Aprende suas manias.
    }
opponent-keys = Essa tecla não vale. Aperte 1 para o Computador aleatório, 2 para o Trapaceiro ou 3 para o Telepata.
length-setting = Duração da partida
length-usual = Padrão
length-single = Rodada única
length-first-to = Quem fizer { $goal }
length-throws =
    { $count ->
        [one] { $count } jogada
       *[other] { $count } jogadas
    }
length-note = O padrão é uma rodada única, ou 30 jogadas contra o Telepata.
length-applies-later = Se você já jogou, vale a partir da próxima partida.
versus =
    { $opponent ->
       *[random] Você contra o Computador aleatório
        [cheater] Você contra o Trapaceiro
        [mind-reader] Você contra o Telepata
    }
versus-over =
    { $opponent ->
       *[random] Você enfrentou o Computador aleatório
        [cheater] Você enfrentou o Trapaceiro
        [mind-reader] Você enfrentou o Telepata
    }
computer = Computador
ties = Empates
match-first-to =
    Vence quem fizer { $goal }: { $needed ->
        [0] faltam { $needed }
        [one] falta { $needed }
       *[other] faltam { $needed }
    }
match-throws-left =
    { $count ->
        [0] Restam { $count } jogadas
        [one] Resta { $count } jogada
       *[other] Restam { $count } jogadas
    }
choose-throw = Pedra vence Tesoura, Tesoura vence Papel, Papel vence Pedra. Faça sua jogada.
exchange =
    Você jogou { $ours }. O computador jogou { $theirs }. { $outcome ->
        [won] Você venceu!
        [lost] O computador venceu.
       *[tied] Deu empate.
    }
match-over =
    { $outcome ->
        [won] Parabéns, você venceu a partida por { $won } a { $lost }!
        [lost] O computador venceu a partida por { $lost } a { $won }.
       *[tied] A partida terminou empatada em { $won } a { $lost }.
    }
match-stood = O placar estava { $won } a { $lost }.
lead-side-ours = Você lidera
lead-side-theirs = Ele lidera
lead-tied = Vantagem: ninguém
lead-ours = Vantagem: você, por { $lead }
lead-theirs = Vantagem: o computador, por { $lead }
cheater-note = Partidas contra o Trapaceiro não mexem nas suas vitórias seguidas.
peek = Espiar
face-down = A próxima jogada dele já está feita, em segredo.
face-up = A próxima jogada dele é { $throw }.
peeked = Ele vai jogar { $throw }. Partida com espiada não conta nas vitórias seguidas.
peeked-note = Com ajuda: você espiou, então não conta nas vitórias seguidas.
reason-hunch = Foi só intuição.
reason-favourite =
    Você jogou { $throw } { $times ->
        [0] { $times } vezes
        [one] { $times } vez
       *[other] { $times } vezes
    } em { $of }.
reason-after-outcome =
    { $after ->
        [won] Após vencer,
        [lost] Após perder,
       *[tied] Após empatar,
    } você jogou { $throw } { $times ->
        [0] { $times } vezes
        [one] { $times } vez
       *[other] { $times } vezes
    } em { $of }.
reason-shift =
    { $after ->
        [won] Após vencer,
        [lost] Após perder,
       *[tied] Após empatar,
    } { $times ->
        [0] { $times } vezes
        [one] { $times } vez
       *[other] { $times } vezes
    } em { $of } { $shift ->
       *[stay] você repetiu a jogada
        [up] você mudou para o que vence sua última jogada
        [down] você mudou para o que perde da sua última jogada
    }.
reason-after-yours =
    Após jogar { $before }, você jogou { $throw } { $times ->
        [0] { $times } vezes
        [one] { $times } vez
       *[other] { $times } vezes
    } em { $of }.
reason-after-mine =
    Após eu jogar { $before }, você jogou { $throw } { $times ->
        [0] { $times } vezes
        [one] { $times } vez
       *[other] { $times } vezes
    } em { $of }.
throw-beats =
    { $throw ->
       *[rock] A Pedra quebra a Tesoura.
        [paper] O Papel embrulha a Pedra.
        [scissors] A Tesoura corta o Papel.
    }
throws-match = Transmissão de pensamento!
verdict =
    Ele adivinhou { $guessed } de { $throws ->
        [0] { $throws } jogadas
        [one] { $throws } jogada
       *[other] { $throws } jogadas
    }.
verdict-to-share =
    O Telepata adivinhou { $guessed } de { $throws ->
        [0] { $throws } jogadas minhas
        [one] { $throws } jogada minha
       *[other] { $throws } jogadas minhas
    }{ $peeked ->
        [true] , mas eu espiei.
       *[false] .
    } Será que ele lê a sua mente? { $address }
report-title = Suas manias
report-no-habit = Nenhuma mania à vista: tudo pode ter sido acaso.
report-favourite = Você escolhe { $throw } vezes demais para ser acaso.
report-habit =
    { $after ->
        [won] Após vencer,
        [lost] Após perder,
       *[tied] Após empatar,
    } { $shift ->
       *[stay] você repetiu a jogada
        [up] você mudou para o que vence sua última jogada
        [down] você mudou para o que perde da sua última jogada
    }. Foram vezes demais para ser acaso.
report-reactions = O que você jogou em seguida
report-next-throw = Jogada seguinte
report-after =
    { $after ->
        [won] Após vencer
        [lost] Após perder
       *[tied] Após empatar
    }
report-shift =
    { $shift ->
       *[stay] Igual
        [up] Sobe
        [down] Desce
    }
report-shifts-explained = “Sobe” segue a ordem Pedra, Papel, Tesoura, Pedra. “Desce” é o contrário.
report-score = Você venceu { $won } e perdeu { $lost }.
report-odds =
    { $percent ->
        [1] Só na sorte, uma diferença assim acontece em 1 de cada 100 partidas, ou menos.
       *[other] Só na sorte, uma diferença assim acontece em cerca de { $percent } de cada 100 partidas.
    }
report-peeked = Você espiou, então o placar não diz se foi habilidade ou sorte.
report-unfinished = A partida parou no meio, então o placar não diz se foi habilidade ou sorte.
report-luck = Pode ter sido só sorte.
report-outplayed = Isso é mais que sorte: você jogou melhor que ele.
report-read = Isso é mais que sorte: ele leu sua mente.
remembered =
    { $count ->
        [0] O Telepata não lembra nada sobre você.
        [1] O Telepata se lembra da sua última jogada.
       *[other] O Telepata se lembra das suas últimas { $count } jogadas.
    }
forget-me = Me esqueça
