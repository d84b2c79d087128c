### Making a set of words.

create-heading = Suas palavras
create-words = Palavras, uma por linha
create-example =
    vulcão: solta lava
    geleira
    recife de coral
create-how = Até { $most }. A pista pode vir depois de dois-pontos ou de uma tabulação. Cole de uma planilha, ou cole um dos seus links para editá-lo.
create-add-continent = Adicionar os países de um continente
create-title = Título
create-drawing = Desenho
create-played-in = Alfabeto do jogo: { $language }. Dá para mudar ao lado do título.
create-order = Ordem
create-order-name =
    { $shuffled ->
        [true] Sorteada para cada pessoa
       *[false] Como na lista
    }
create-replaced = Esta é uma coleção nova. A lista que estava aqui ficou em “Suas coleções”.
create-old-link = Cada mudança cria um link novo. O link antigo fica com as palavras antigas.
create-link = Seu link
create-try = Testar
create-try-note = O teste não salva nada.
create-waiting = Seu link aparece enquanto você digita.
create-ready =
    { $count ->
        [0] { $count } palavras prontas para jogar.
        [one] { $count } palavra pronta para jogar.
       *[other] { $count } palavras prontas para jogar.
    }
create-fix = Corrija isto, e seu link aparece:
list-too-big =
    É texto demais. Uma coleção pode ter até { $most ->
        [one] { $most } palavra
       *[other] { $most } palavras
    }.
list-foreign-letter = Linha { $line }, “{ $text }”: “{ $letter }” não faz parte do alfabeto da coleção ({ $language }).
list-script = Linha { $line }, “{ $text }”: não dá para jogar com esta escrita ({ $script }), mas ela serve como pista. As palavras podem ter letras latinas, gregas ou cirílicas.
list-unknown-script = Linha { $line }, “{ $text }”: não dá para jogar com esta escrita, mas ela serve como pista. As palavras podem ter letras latinas, gregas ou cirílicas.
list-symbol = Linha { $line }, “{ $text }”: “{ $symbol }” não pode ir em um quadradinho.
list-no-letter = Linha { $line }, “{ $text }”: não tem nenhuma letra para descobrir.
list-word-too-long =
    Linha { $line }, “{ $text }”: passa de { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.
list-clue-too-long =
    Linha { $line }, “{ $text }”: a pista passa de { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.
list-too-many =
    Linha { $line }, “{ $text }”: daqui em diante, passa do limite de { $most ->
        [one] { $most } palavra
       *[other] { $most } palavras
    }.
list-more-problems = E mais { $count }.
title-too-long =
    O título passa de { $most ->
        [one] { $most } caractere
       *[other] { $most } caracteres
    }.
link-among-words = Há um link no meio das palavras. Para editar a coleção dele, cole-o em uma caixa vazia.
link-take = Adicionar as palavras do link a esta lista
link-is-challenge = Esse link é um desafio. Só dá para editar coleções de palavras.
list-table = Como a lista foi lida
list-word = Palavra
list-left-out-column = Ficou de fora
list-split-at = Dividir as linhas por
list-separator =
    { $separator ->
        [tab] Tabulações
        [comma] Vírgulas
        [semicolon] Ponto e vírgula
        [bar] Barras verticais
        [mark] Dois-pontos, traço ou parênteses
        [hyphen] Hifens ou barras
        [gap] Espaços largos
        [space] Cada espaço
       *[nothing] Nada
    }
list-words-in = Onde estão as palavras
list-clues-in = Onde estão as pistas
list-column = Coluna { $number }: { $name }
list-every-cell = Todas as células
list-rest-of-row = Resto da linha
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
        [1] A primeira linha foi lida como cabeçalho e ficou de fora.
       *[other] As { $count } primeiras linhas foram lidas como cabeçalho e ficaram de fora.
    }
notice-split =
    { $separator ->
        [tab] As linhas foram divididas nas tabulações, em palavra e pista.
        [comma] As linhas foram divididas nas vírgulas, em palavra e pista.
        [semicolon] As linhas foram divididas no ponto e vírgula, em palavra e pista.
        [bar] As linhas foram divididas nas barras verticais, em palavra e pista.
        [mark] O que vem depois de dois-pontos ou traço, ou entre parênteses, virou pista.
        [hyphen] As linhas foram divididas nos hifens ou nas barras, em palavra e pista.
        [gap] As linhas foram divididas nos espaços largos, em palavra e pista.
        [space] As linhas foram divididas nos espaços, em palavra e pista.
       *[nothing] As linhas ficaram inteiras.
    }
notice-kept-whole = A linha { $line } ficou como uma expressão só, mas pode ser mais de uma.
notice-inner-heading = A linha { $line } parece um cabeçalho, mas entra no jogo. Se for mesmo um, apague-a.
notice-notes = O que estava entre parênteses depois de uma palavra foi para a pista.
notice-every-cell = Todas as células viraram palavras, e nenhuma virou pista.
notice-rest-of-row = Tudo o que vem depois da primeira palavra de cada linha virou pista.
notice-swapped = A segunda coluna foi lida como as palavras, e a primeira, como as pistas.
notice-left-out =
    { $count ->
        [1] A coluna { $columns } ficou de fora.
       *[other] As colunas { $columns } ficaram de fora.
    }
notice-markers = Números, letras ou traços antes das palavras foram tirados.
notice-anki = A formatação do Anki foi removida.
notice-repeats =
    { $count ->
        [1] Uma palavra repetida ficou de fora: { $words }.
       *[other] { $count } repetições ficaram de fora, entre elas: { $words }.
    }
notice-namesakes = O que se repete com outra pista entra duas vezes no jogo: { $words }.
file-choose = Abrir arquivo
file-kinds = .txt, .csv ou .tsv, ou arraste um para cá
file-encoding = O arquivo não informa sua codificação. Qual grafia está certa?
list-file-refused =
    { $error ->
        [too-large] Esse arquivo é grande demais para uma lista de palavras.
        [empty] Esse arquivo está vazio.
        [workbook] Isso é uma planilha ou um documento no formato do próprio programa. Salve como CSV, ou copie as células e cole aqui.
        [not-text] Esse arquivo não é de texto. Escolha um .txt, .csv ou .tsv.
       *[unreadable] Não deu para abrir esse arquivo.
    }
other-drafts = Suas outras listas
other-drafts-all = Todas as suas coleções
