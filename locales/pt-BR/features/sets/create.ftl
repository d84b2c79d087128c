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
create-played-in = Alfabeto desta lista: { $language }. Você pode escolher outro.
create-order = Ordem das palavras
create-activity = O link abre
create-activity-note =
    { $activity ->
       *[hangman] Quem joga adivinha cada palavra letra por letra.
        [practise] Cada estudante digita as palavras em rodadas curtas. As erradas voltam. Uma palavra sem pista é lida em voz alta, no idioma do alfabeto.
        [test] Cada estudante digita as palavras uma vez só, sem dicas. Você vê o que foi digitado. Uma palavra sem pista é lida em voz alta, no idioma do alfabeto.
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
create-fix = Corrija isto para ter seu link:
list-too-big = É texto demais. Uma lista pode ter até { $most } palavras.
list-foreign-letter = Linha { $line }, “{ $text }”: “{ $letter }” não está no alfabeto desta lista ({ $language }).
list-script = Linha { $line }, “{ $text }”: essa escrita ({ $script }) só funciona nas pistas. As palavras precisam de letras latinas (ABC), gregas ou cirílicas.
list-unknown-script = Linha { $line }, “{ $text }”: essa escrita só funciona nas pistas. As palavras precisam de letras latinas (ABC), gregas ou cirílicas.
list-symbol = Linha { $line }, “{ $text }”: uma palavra não pode ter “{ $symbol }”.
list-no-letter = Linha { $line }, “{ $text }”: uma palavra precisa de pelo menos uma letra.
list-word-too-long = Linha { $line }, “{ $text }”: ficou longa demais. Use até { $most } caracteres.
list-clue-too-long = Linha { $line }, “{ $text }”: a pista ficou longa demais. Use até { $most } caracteres.
list-too-many = Linha { $line }, “{ $text }”: uma lista pode ter até { $most } palavras. Apague esta linha e as seguintes.
list-more-problems = E mais { $count }.
title-too-long = O título ficou longo demais. Use até { $most } caracteres.
link-among-words = Tem um link no meio das suas palavras. Para mudar a lista desse link, esvazie a caixa e cole só o link.
link-take = Adicionar as palavras do link a esta lista
link-is-challenge = Esse link é um desafio. Aqui só dá para mudar listas de palavras.
list-table = Como lemos suas palavras
list-word = Palavra
list-left-out-column = Não usado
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
list-clues-in = Onde estão as pistas
list-column = Coluna { $number }: { $name }
list-every-cell = Em todas as células
list-rest-of-row = No resto da linha
list-no-clues = Sem pistas
list-headings = Linhas de cabeçalho
list-heading-rows =
    { $count ->
        [0] Nenhuma
       *[other] { $count }
    }
list-markers = Números, marcadores e notas
list-repeats = Palavras repetidas
list-keeping =
    { $keeps ->
        [true] Manter
       *[false] Tirar
    }
notice-headings =
    { $count ->
        [1] Tiramos a primeira linha, porque parece um cabeçalho.
       *[other] Tiramos as { $count } primeiras linhas, porque parecem cabeçalhos.
    }
notice-split =
    { $separator ->
        [tab] Em cada linha, a tabulação separa a palavra da pista.
        [comma] Em cada linha, a vírgula separa a palavra da pista.
        [semicolon] Em cada linha, o ponto e vírgula separa a palavra da pista.
        [bar] Em cada linha, a barra vertical (|) separa a palavra da pista.
        [mark] Usamos como pista o que vem entre parênteses, ou depois de dois-pontos ou travessão.
        [hyphen] Em cada linha, o hífen ou a barra separa a palavra da pista.
        [gap] Em cada linha, o espaço largo separa a palavra da pista.
        [space] Em cada linha, o espaço separa a palavra da pista.
       *[nothing] Não dividimos as linhas.
    }
notice-kept-whole = Deixamos a linha { $line } como uma resposta só. Se forem várias palavras para adivinhar, ponha cada uma em uma linha.
notice-inner-heading = A linha { $line } parece um cabeçalho, mas ficou como palavra. Se for um cabeçalho, apague essa linha.
notice-notes = Passamos o texto entre parênteses para a pista.
notice-every-cell = Usamos cada célula como uma palavra, então não há pistas.
notice-rest-of-row = Usamos a primeira palavra de cada linha como resposta, e o resto como pista.
notice-swapped = Usamos a segunda coluna para as palavras, e a primeira para as pistas.
notice-left-out =
    { $count ->
        [1] Não usamos a coluna { $columns }.
       *[other] Não usamos as colunas { $columns }.
    }
notice-markers = Tiramos os números, letras ou traços que vinham antes das palavras.
notice-anki = Tiramos os códigos que o Anki acrescenta.
notice-repeats =
    { $count ->
        [1] Tiramos uma palavra repetida: { $words }.
       *[other] Tiramos { $count } palavras repetidas, por exemplo: { $words }.
    }
notice-namesakes = Estas palavras estão duas vezes na lista, com pistas diferentes: { $words }.
file-choose = Abrir um arquivo
file-kinds = Escolha um arquivo .txt, .csv ou .tsv, ou arraste um para cá
file-encoding = Algumas letras deste arquivo podem ser lidas de mais de um jeito. Qual opção está certa?
list-file-refused =
    { $error ->
        [too-large] Esse arquivo é grande demais para uma lista de palavras.
        [empty] Esse arquivo está vazio.
        [workbook] Não conseguimos abrir esse tipo de planilha ou documento. Copie as palavras e cole aqui, ou salve como arquivo .csv.
        [not-text] Esse arquivo não é de texto. Escolha um arquivo .txt, .csv ou .tsv.
       *[unreadable] Não conseguimos abrir esse arquivo.
    }
other-drafts = Suas outras listas
other-drafts-all = Todas as suas listas
