### Making a set of words.

create-heading = Crie uma lista
create-words = Suas palavras, uma por linha
create-example =
    vulcão: solta lava
    geleira
    recife de coral
create-how = Até { $most } palavras. Para dar uma pista, ponha dois-pontos (:) depois da palavra. Você também pode colar de uma planilha, ou colar o link de uma lista para mudar essa lista.
create-add-continent = Adicionar os países de um continente
create-title = Título
create-drawing = Desenho
create-order = Ordem das palavras
create-activity = O link abre
create-activity-note =
    { $activity ->
       *[hangman] Quem joga adivinha cada palavra letra por letra.
        [practise] Cada estudante digita as palavras em rodadas curtas. As erradas voltam. Uma palavra sem pista é lida em voz alta, no idioma do alfabeto. Palavras com o mesmo som precisam de pista.
        [test] Cada estudante digita as palavras uma vez só, sem dicas. Você vê o que foi digitado. Uma palavra sem pista é lida em voz alta, no idioma do alfabeto. Palavras com o mesmo som precisam de pista.
    }
create-accents = Acentos
create-accents-name =
    { $count ->
        [true] Precisam estar certos
       *[false] Não importam
    }
create-order-name =
    { $shuffled ->
        [true] Embaralhadas para cada pessoa
       *[false] Como eu digitei
    }
create-replaced = Esta é uma lista nova. A que estava aqui ficou salva em “Suas listas”.
create-old-link = Quando você muda a lista, ela ganha um link novo. Os links antigos continuam abrindo as palavras antigas.
create-link = Seu link
create-try = Testar
create-try-note = No teste, nenhum resultado é salvo.
create-waiting = Seu link aparece enquanto você digita.
create-ready =
    { $count ->
        [1] { $count } palavra pronta para jogar.
       *[other] { $count } palavras prontas para jogar.
    }
list-long = Palavras no total: { $count }. Uma lista pode ter até { $most }.
list-make-sets = Criar { $count } listas
create-fix = Corrija isto para ter seu link:
list-too-big = É texto demais. Cole uma parte da lista de cada vez.
list-foreign-letter = Linha { $line }, “{ $text }”: “{ $letter }” não está no alfabeto desta lista ({ $language }).
list-script = Linha { $line }, “{ $text }”: essa escrita ({ $script }) só funciona nas pistas. As palavras precisam de letras latinas (ABC), gregas ou cirílicas.
list-unknown-script = Linha { $line }, “{ $text }”: essa escrita só funciona nas pistas. As palavras precisam de letras latinas (ABC), gregas ou cirílicas.
list-symbol = Linha { $line }, “{ $text }”: uma palavra não pode ter “{ $symbol }”.
list-no-letter = Linha { $line }, “{ $text }”: uma palavra precisa de pelo menos uma letra.
list-word-too-long = Linha { $line }, “{ $text }”: ficou longa demais. Use até { $most } caracteres.
list-clue-too-long = Linha { $line }, “{ $text }”: a pista ficou longa demais. Use até { $most } caracteres.
list-more-problems = E mais { $count }.
title-too-long = O título ficou longo demais. Use até { $most } caracteres.
link-among-words = Tem um link no meio das suas palavras. Para mudar a lista desse link, esvazie a caixa e cole só o link.
link-take = Adicionar as palavras do link a esta lista
link-is-challenge = Esse link é um desafio. Aqui só dá para mudar listas de palavras.
list-table = Como lemos suas palavras
list-ask = Dá para ler isto de mais de um jeito. Qual é o certo?
list-ask-heading = Sua lista começa com um cabeçalho?
list-ask-words = Onde estão as palavras para adivinhar?
list-ask-clues = Onde estão as pistas?
list-word = Palavra
list-left-out-column = Não usado
list-other-ways = Ler de outro jeito
list-split-at = Dividir as linhas por
list-separator =
    { $separator ->
        [tab] Tabulações
        [comma] Vírgulas (,)
        [semicolon] Ponto e vírgula (;)
        [bar] Barras verticais (|)
        [mark] Dois-pontos, travessão ou parênteses
        [hyphen] Hifens (-) ou barras (/)
        [gap] Espaços largos
        [space] Cada espaço
       *[nothing] Não dividir
    }
list-words-in = Onde estão as palavras
list-column = Coluna { $number }
list-every-cell = Em todas as células
list-rest-of-row = No resto da linha
list-headings = Linhas de cabeçalho
list-heading-rows =
    { $count ->
        [0] Sem cabeçalho
        [1] Uma linha de cabeçalho
       *[other] Linhas de cabeçalho: { $count }
    }
list-is-heading =
    { $count ->
        [1] A primeira linha é um cabeçalho
       *[other] As primeiras { $count } linhas são cabeçalhos
    }
list-lone-lines = Linhas sem pista
list-lone-lines-are =
    { $lines ->
        [words] Cada linha é uma palavra
        [clues] Juntar à pista de cima
       *[headings] Tirar os cabeçalhos
    }
list-markers = Números, marcadores e notas
list-repeats = Palavras repetidas
list-keeping =
    { $keeps ->
        [true] Manter
       *[false] Tirar
    }
notice-repeats =
    { $count ->
        [1] Tiramos uma palavra repetida: { $words }.
       *[other] Tiramos { $count } palavras repetidas, por exemplo: { $words }.
    }
notice-namesakes = Estas palavras estão duas vezes na lista, com pistas diferentes: { $words }.
notice-giveaways = Estas palavras aparecem na própria pista: { $words }. Ponha ___ no lugar delas.
notice-odd-line = A linha { $line } é diferente das outras. Confira na tabela.
file-choose = Abrir um arquivo
file-kinds = Escolha um arquivo .xlsx, .ods, .csv ou .txt, ou arraste um para cá
file-caution =
    { $caution ->
        [encoding] Confira as letras com acento. Se estiverem erradas, salve o arquivo como .xlsx ou como “CSV UTF-8”.
       *[sheets] Este arquivo tem várias planilhas. Abrimos a primeira.
    }
list-file-refused =
    { $error ->
        [too-large] Esse arquivo é grande demais para uma lista de palavras.
        [empty] Esse arquivo está vazio.
        [workbook] Não conseguimos abrir esse tipo de planilha ou documento. Copie as palavras e cole aqui, ou salve como arquivo .csv.
        [not-text] Esse arquivo não é de texto. Escolha um arquivo .xlsx, .ods, .csv ou .txt.
        [offline] Confira sua conexão com a internet e abra o arquivo de novo.
       *[unreadable] Não conseguimos abrir esse arquivo.
    }
other-drafts = Suas outras listas
other-drafts-all = Todas as suas listas
