### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Uma pessoa escolhe uma palavra. A outra adivinha.
        [high-low] Uma pessoa escolhe um número. A outra adivinha.
        [rps] Escolham em segredo. Vence quem fizer 3 pontos.
    }
side-name =
    { $team ->
        [true] Time { $number }
       *[false] Pessoa { $number }
    }
side-names = Seus nomes, se quiserem
side-name-field = { $name }: nome
scoreboard = Placar
your-turn = Sua vez
whose-turn = Agora quem joga é { $name }.
new-match = Nova partida
new-match-undo = Desfazer “Nova partida”
round-won = { $name } venceu!
next-bout =
    { $game ->
       *[hangman] Agora { $name } escolhe a palavra
        [high-low] Agora { $name } escolhe o número
        [rps] Agora { $name } começa
    }
another-game = Outro jogo
secret-heading =
    { $number ->
        [true] { $name }, escolha um número
       *[false] { $name }, escolha uma palavra
    }
secret-look-away = { $name }, não olhe!
secret-word = Sua palavra ou frase
secret-number = Seu número, de 0 a { $max }
secret-clue = Uma pista, se quiser
secret-toggle =
    { $shown ->
        [true] Esconder
       *[false] Mostrar
    }
secret-hide = Pronto
secret-pick = Escolher figura
secret-no-letter = Digite pelo menos uma letra.
secret-symbol = Tem um símbolo que não podemos usar. Use letras, números, espaços e sinais como - ou ’.
secret-mixed = Tem letras de alfabetos diferentes. Use um alfabeto só.
secret-script = Essa escrita ({ $script }) não funciona na Forca. Use letras latinas (ABC), gregas ou cirílicas.
secret-unknown-script = Essa escrita não funciona na Forca. Use letras latinas (ABC), gregas ou cirílicas.
secret-too-long = Ficou longa demais. Use até { $most } caracteres.
secret-clue-too-long = A pista ficou longa demais. Use até { $most } caracteres.
secret-no-number =
    { $error ->
        [empty] Você não digitou nada.
       *[not-a-number] Isso não é um número.
        [fraction] Esse número não é inteiro.
        [below-zero] Esse é pequeno demais.
        [above-max] Esse é grande demais.
    } Escolha um número inteiro de 0 a { $max }.
pass-to = Passe o aparelho para { $name }
pass-ready = Pode começar
pass-back = Mudar meu segredo
throws-goal = Vence quem fizer { $goal } pontos
throws-welcome = Escolha sua jogada em segredo. Depois vocês veem quem venceu.
throws-prompt = { $name }, faça sua jogada
throws-thrown = { $name } já escolheu.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } jogou { $first }, e { $two } jogou { $second }.
throws-point = { $name } fez um ponto.
throws-standing = Pontos: { $one } { $first }, { $two } { $second }
throws-result = O placar ficou { $won } a { $lost }
teams-invitation = Forca para a turma toda
teams-rules = Se o seu time acertar uma letra, joga de novo. Se errar, é a vez do outro. O time que completar a palavra faz um ponto. Para começar, escolha as palavras.
teams-countries = Nove países
teams-place = { $place } de { $count }
teams-undo = Desfazer
teams-scores = { $name } fez um ponto!
teams-nobody-scores = Ninguém fez ponto
teams-see-winner = Ver quem venceu
teams-wins = { $name } venceu!
teams-on-letters = Deu empate nas palavras, então vence o time que acertou mais letras: { $won } a { $lost }.
teams-tied = Os times empataram nas palavras e também nas letras.
teams-other-words = Outras palavras
