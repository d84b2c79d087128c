### Statistics, export and import.

stats-empty = Termine uma rodada, e ela aparece aqui.
stats-played = Jogos
stats-best-streak = Maior sequência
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
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
stats-guesses =
    { $count ->
        [0] { $count } chutes
        [one] { $count } chute
       *[other] { $count } chutes
    }
stats-more-guesses = Mais de { $count }
stats-countries = Países
stats-sets = Suas palavras
stats-challenges = Desafios
transfer-title = Guarde seu progresso
transfer-why = Seu progresso existe só neste navegador, que pode apagá-lo. Exporte uma cópia de vez em quando, ou para mudar de aparelho. Os dados importados se juntam ao que já está aqui.
export = Exportar
downloaded = Procure { $file } nos seus downloads. Se não estiver lá, compartilhe ou copie o texto.
download-doubtful = Talvez os arquivos estejam bloqueados aqui. Compartilhe ou copie o texto e guarde em um lugar seguro.
import = Importar
imported-none = O arquivo não traz nada de novo.
imported-rounds =
    { $count ->
        [0] { $count } rodadas concluídas adicionadas.
        [one] { $count } rodada concluída adicionada.
       *[other] { $count } rodadas concluídas adicionadas.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [0] { $count } rodadas adicionadas para continuar.
        [one] { $count } rodada adicionada para continuar.
       *[other] { $count } rodadas adicionadas para continuar.
    }
imported-disputed =
    { $count ->
        [0] { $count } rodadas terminaram de um jeito em cada aparelho: valem os resultados mais antigos, a não ser que tenham sido jogados com atraso.
        [one] { $count } rodada terminou de um jeito em cada aparelho: vale o resultado mais antigo, a não ser que tenha sido jogado com atraso.
       *[other] { $count } rodadas terminaram de um jeito em cada aparelho: valem os resultados mais antigos, a não ser que tenham sido jogados com atraso.
    }
imported-place = Seu progresso em uma coleção de palavras foi adicionado.
imported-sets =
    { $count ->
        [0] { $count } coleções adicionadas.
        [one] { $count } coleção adicionada.
       *[other] { $count } coleções adicionadas.
    }
imported-results =
    { $count ->
        [0] { $count } resultados de estudantes adicionados.
        [one] { $count } resultado de estudante adicionado.
       *[other] { $count } resultados de estudantes adicionados.
    }
imported-friends = Resultados do dia da sua galera adicionados: { $count }.
imported-matches = Partidas de duas pessoas ou equipes adicionadas: { $count }.
imported-match-stays = Partidas de duas pessoas ou equipes que já estavam em andamento aqui: { $count }. Elas ficam, e as do arquivo foram deixadas de fora.
imported-names = Os nomes do arquivo foram aproveitados.
imported-answers =
    { $count ->
        [0] { $count } respostas das suas lições adicionadas.
        [one] { $count } resposta das suas lições adicionada.
       *[other] { $count } respostas das suas lições adicionadas.
    }
imported-settings = Os ajustes que você ainda não tinha feito aqui foram importados.
imported-not-kept = O armazenamento está bloqueado ou cheio, então parte disto vai sumir quando a página fechar. Guarde o arquivo.
paste-summary = Colar o texto de uma exportação
paste-field = Texto de uma exportação
paste-import = Importar este texto
imported-memory = As lembranças do Telepata foram adicionadas.
file-unopened = Não deu para abrir esse arquivo.
file-too-large = Esse arquivo é grande demais: o limite é 50 MB.
file-empty = Esse arquivo está vazio.
file-not-ours = Esse arquivo não é uma exportação do { -parlour }.
file-cut-off = Esse arquivo está cortado antes do fim.
file-newer = Esse arquivo é de uma versão mais nova do { -parlour }. Recarregue para atualizar e tente de novo.
file-damaged-at-line = Esse arquivo está danificado na linha { $line }.
file-damaged-round = Esse arquivo está danificado: não dá para ler a rodada { $round }.
file-damaged = Esse arquivo está danificado: uma parte está faltando ou não pode ser lida.
file-no-room = Não há espaço para esse arquivo no armazenamento deste navegador.
nothing-changed = Nada foi alterado.
damaged-title = Dados danificados
damaged-explained = Não deu para ler alguns dados salvos, então eles foram separados. Tudo o que dá para ler continua em uso.
damaged-download = Baixar dados danificados
damaged-delete = Excluir
damaged-deleted = Os dados danificados foram excluídos.
remind-safari = O Safari apaga seu progresso depois de sete dias sem visita, e um app adicionado à Tela de Início começa vazio. Exporte para não perder nada.
remind-home-screen = Este app começa vazio. Se você já jogou no Safari, exporte lá e importe aqui.
remind-backup =
    { $rounds ->
        [one] Sua { $rounds } rodada existe
       *[other] Suas { $rounds } rodadas existem
    } só neste navegador. Quer guardar uma cópia?
remind-backup-of-work = Tudo o que você fez aqui existe só neste navegador. Quer guardar uma cópia?
not-now = Agora não
