### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Diário de classe
book-open = Abrir o diário de classe
book-class = Turma
book-all-classes = Todas as turmas
book-unnamed =
    { $first ->
        [true] Meus estudantes
       *[false] Nova turma
    }
book-add-class = Adicionar turma
book-edit = Nome da turma e lista de chamada
book-class-name = Nome da turma
book-roster = Lista de chamada, um nome por linha
book-roster-too-long = Uma turma pode ter até { $most } estudantes. Os outros nomes ficam de fora.
book-term = Este bimestre começa com
book-save = Salvar
book-remove-class = Remover a turma e os resultados
book-class-removed = Removemos a turma “{ $name }”.

book-paste = Cole os links dos seus estudantes
book-paste-note = Uma conversa inteira ou uma coluna de um formulário
book-paste-too-long = O texto é longo demais. Cole em partes menores.
book-no-links = Não há links de estudantes nesse texto.
book-taken = Novos: { $new } · Atualizados: { $updated } · Já estavam aqui: { $known } · Ilegíveis: { $unreadable }
book-unreadable =
    { $count ->
        [1] O link da linha { $lines } está cortado ou alterado. Peça de novo.
       *[other] Os links das linhas { $lines } estão cortados ou alterados. Peça de novo.
    }
book-not-kept = Estes resultados não foram salvos. O navegador está cheio ou não deixa salvar. Guarde os links.

book-empty = Ainda não há resultados. Quem termina uma lista recebe um link para mandar para você. Cole os links acima ou abra neste aparelho.
book-key = Cada nota conta as palavras certas de primeira. Escolha um nome para ver os erros dessa pessoa.
book-missing = “{ $set }”, falta entregar ({ $count }):
book-none-missing = Todo mundo entregou “{ $set }”.
book-not-on-roster = fora da lista de chamada
book-attempts =
    { $count ->
        [1] { $count } tentativa
       *[other] { $count } tentativas
    }
book-unfinished = incompleto
book-same-pupil = “{ $one }” e “{ $other }” são a mesma pessoa?
book-merge = Mesma pessoa
book-keep-apart = Duas pessoas
book-merged = “{ $one }” agora conta como “{ $other }”.
book-csv-right = { $set }: acertos de primeira
book-csv-asked = { $set }: palavras perguntadas
book-csv-missed = { $set }: erros

book-no-results = Nenhuma entrega neste bimestre.
book-hinted = Acertou com dica
book-handed-in = Enviado como “{ $name }” e adicionado em { $date }.
book-move = Mover para…
book-other-class = Turma: { $name }
book-moved = Movemos o resultado. Agora ele está em: { $name }.
