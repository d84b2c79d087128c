### Statistics, export and import.

stats-empty = Termine uma rodada para ver seus resultados aqui.
stats-learning = Estudo
stats-study-days = Dias
stats-answers = Respostas
stats-tests = Provas
stats-known = Quanto você aprendeu
stats-words = Palavras
stats-played = Rodadas
stats-best-streak = Melhor sequência
stats-best-score = Recorde de pontos
stats-total-score = Total de pontos
stats-outcome =
    { $outcome ->
       *[won] Vitórias
        [lost] Derrotas
        [tied] Empates
    }
stats-misses =
    { $count ->
        [1] { $count } erro
       *[other] { $count } erros
    }
stats-guesses =
    { $count ->
        [1] { $count } chute
       *[other] { $count } chutes
    }
stats-more-guesses = Mais de { $count }
stats-countries = Países
stats-daily = Jogos diários
stats-sets = Listas de palavras
stats-challenges = Duelos
remind-safari = O Safari apaga seu progresso se você ficar sete dias sem entrar. O progresso também não vai junto quando você põe o { -parlour } na Tela de Início. Com uma cópia de segurança, você não perde nada.
remind-home-screen = Você jogava no Safari? Salve uma cópia de segurança lá e depois carregue a cópia aqui.
remind-backup = Suas { $rounds } rodadas estão só neste navegador. Quer salvar uma cópia de segurança?
remind-backup-of-work = Seu progresso está só neste navegador. Quer salvar uma cópia de segurança?
not-now = Agora não
transfer-title = Cópia de segurança
transfer-why = Seu progresso está só neste navegador, e às vezes os navegadores apagam o que guardam. Salve uma cópia para não perder nada ou para levar a outro aparelho. Quando você carrega uma cópia, ela se junta ao que já está aqui.
export = Salvar uma cópia
downloaded = Procure { $file } nos seus downloads. Se não estiver lá, compartilhe ou copie o texto.
download-doubtful = Talvez este navegador não deixe baixar. Compartilhe ou copie o texto, e guarde em um lugar seguro.
import = Carregar uma cópia
imported-none = Você já tem tudo o que está nessa cópia.
imported-rounds =
    { $count ->
        [1] Adicionamos { $count } rodada terminada.
       *[other] Adicionamos { $count } rodadas terminadas.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [1] Adicionamos { $count } rodada não terminada.
       *[other] Adicionamos { $count } rodadas não terminadas.
    }
imported-disputed =
    { $count ->
        [1] { $count } rodada tinha resultados diferentes nos seus dois aparelhos. Ficou o primeiro, a não ser que fosse um jogo atrasado.
       *[other] { $count } rodadas tinham resultados diferentes nos seus dois aparelhos. Ficaram os primeiros, menos os de jogos atrasados.
    }
imported-place = Adicionamos seu progresso em uma lista de palavras.
imported-sets =
    { $count ->
        [1] Adicionamos { $count } lista de palavras.
       *[other] Adicionamos { $count } listas de palavras.
    }
imported-results =
    { $count ->
        [1] Adicionamos { $count } resultado de estudante.
       *[other] Adicionamos { $count } resultados de estudantes.
    }
imported-classes =
    { $count ->
        [1] Adicionamos { $count } turma.
       *[other] Adicionamos { $count } turmas.
    }
imported-friends =
    { $count ->
        [1] Adicionamos { $count } resultado diário de colega.
       *[other] Adicionamos { $count } resultados diários de colegas.
    }
imported-duels =
    { $count ->
        [1] Adicionamos { $count } duelo.
       *[other] Adicionamos { $count } duelos.
    }
imported-matches =
    { $count ->
        [1] Adicionamos { $count } partida de “Jogar juntos”.
       *[other] Adicionamos { $count } partidas de “Jogar juntos”.
    }
imported-match-stays =
    { $count ->
        [1] Você tem uma partida não terminada em “Jogar juntos”. Ela ficou, e a da cópia não entrou.
       *[other] Você tem { $count } partidas não terminadas em “Jogar juntos”. Elas ficaram, e as da cópia não entraram.
    }
imported-names = Adicionamos os nomes de quem joga.
imported-answers =
    { $count ->
        [1] Adicionamos { $count } resposta das suas lições.
       *[other] Adicionamos { $count } respostas das suas lições.
    }
imported-tests =
    { $count ->
        [1] Adicionamos { $count } resultado de prova.
       *[other] Adicionamos { $count } resultados de provas.
    }
imported-lessons = Suas lições e provas continuam de onde você parou.
imported-settings = Adicionamos seus ajustes. Os que você já tinha escolhido aqui ficam iguais.
imported-not-kept = O navegador está cheio ou não deixa salvar. Uma parte vai sumir quando você fechar a página, então guarde a cópia.
paste-summary = Colar o texto de uma cópia
paste-field = O texto da sua cópia de segurança
paste-import = Carregar este texto
imported-memory = Adicionamos a memória do Adivinho.
file-unopened = Não conseguimos abrir esse arquivo.
file-too-large = Esse arquivo é grande demais: o limite é 50 MB.
file-empty = Esse arquivo está vazio.
file-not-ours = Esse arquivo não é uma cópia de segurança do { -parlour }.
file-cut-off = Falta o final desse arquivo.
file-newer = Esse arquivo precisa de uma versão mais nova do { -parlour }. Recarregue a página e tente de novo.
file-damaged-at-line = Esse arquivo está com defeito na linha { $line }.
file-damaged-round = Esse arquivo está com defeito: não dá para ler a rodada { $round }.
file-damaged = Esse arquivo está com defeito: uma parte sumiu ou não pode ser lida.
file-no-room = Este navegador não tem espaço para essa cópia.
nothing-changed = Nada foi mudado.
damaged-title = Progresso com defeito
damaged-explained = Não conseguimos ler uma parte do seu progresso, então guardamos essa parte separada. O resto funciona como sempre.
damaged-download = Baixar a parte com defeito
damaged-delete = Apagar essa parte
damaged-deleted = A parte com defeito foi apagada.
