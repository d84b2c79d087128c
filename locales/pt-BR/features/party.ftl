### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Uma pessoa esconde a palavra, a outra descobre.
        [high-low] Uma pessoa escolhe o número, a outra procura.
        [rps] Joguem em segredo. Vence quem fizer 3.
    }
side-name =
    { $team ->
        [true] Time { $number }
       *[false] Pessoa { $number }
    }
side-names = Nomes, se quiserem
side-name-field = Nome: { $name }
scoreboard = Placar
your-turn = Sua vez
whose-turn = Quem joga: { $name }.
new-match = Nova partida
new-match-undo = Desfazer “Nova partida”
round-won = { $name } levou esta!
next-bout =
    { $game ->
       *[hangman] Agora: { $name } esconde a palavra
        [high-low] Agora: { $name } escolhe o número
        [rps] Agora: { $name } joga primeiro
    }
another-game = Outro jogo
secret-heading =
    { $number ->
        [true] { $name }, escolha um número
       *[false] { $name }, pense em uma palavra
    }
secret-look-away = { $name }, não olhe!
secret-word = Sua palavra ou frase
secret-number = Seu número, de 0 a { $max }
secret-clue = Uma pista, se quiser
secret-toggle =
    { $shown ->
        [true] Ocultar
       *[false] Ver
    }
secret-hide = Pronto
secret-pick = Escolher figura
secret-no-letter = Precisa ter pelo menos uma letra para descobrir.
secret-symbol = Tem um símbolo que não pode ir em um quadradinho. Use letras, números, espaços e pontuação simples.
secret-mixed = Nenhum dos nossos alfabetos tem todas essas letras.
secret-script = Não dá para jogar com esta escrita ({ $script }). Use letras latinas, gregas ou cirílicas.
secret-unknown-script = Não dá para jogar com esta escrita. Use letras latinas, gregas ou cirílicas.
secret-too-long =
    Passa de { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.
secret-clue-too-long =
    A pista passa de { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.
secret-no-number =
    { $error ->
        [empty] O campo está vazio.
       *[not-a-number] Isso não é um número.
        [fraction] Isso é uma fração.
        [below-zero] Esse é pequeno demais.
        [above-max] Esse é grande demais.
    } Escolha um número inteiro de 0 a { $max }.
pass-to = Passe para: { $name }
pass-ready = Vamos lá
pass-back = Trocar o segredo
throws-goal = Vence quem fizer { $goal }
throws-welcome = Jogue sem a outra pessoa ver. As duas mãos abrem juntas.
throws-prompt = { $name }, sua jogada
throws-thrown = { $name } já jogou.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } jogou { $first }, e { $two } jogou { $second }.
throws-point = { $name } fez um ponto.
throws-standing = Jogadas vencidas: { $one } { $first }, { $two } { $second }
throws-result = Placar: { $won } a { $lost }
teams-invitation = Forca para a turma toda
teams-rules = Quem acerta continua, quem erra passa a vez. O time que completa a palavra marca ponto. Escolha as palavras para começar.
teams-countries = Nove países de um destes grupos
teams-place = { $place } de { $count }
teams-undo = Desfazer
teams-scores = { $name } marcou!
teams-nobody-scores = Ninguém marcou
teams-see-winner = Ver quem venceu
teams-wins = { $name } venceu!
teams-on-letters = Empate nas palavras e vantagem nas letras descobertas: { $won } a { $lost }.
teams-tied = Empate nas palavras e nas letras descobertas.
teams-other-words = Outras palavras
