### The shelf of word sets.

shelf-intro = Para professores e pais: as palavras que você quiser, como Forca, treino de ortografia ou prova. Digite as palavras, mande um link e receba os resultados de cada criança.
shelf-yours = Listas salvas
shelf-site = Listas deste site
picture-games = Com figuras
pictures-intro = Olhe a figura e ache as letras do nome dela.
shelf-words =
    { $count ->
        [1] { $count } palavra
       *[other] { $count } palavras
    }
shelf-linked = Compartilhada com você
shelf-retrying = Revisando as que você errou
shelf-faulty = Precisa de correção
shelf-under-way = Na palavra { $place } de { $count }
shelf-finished = Acertou { $found } de { $count }
shelf-continue = Continuar a Forca
shelf-edit = Editar
shelf-copy = Fazer uma cópia
shelf-copy-title = { $title } (cópia)
shelf-delete = Apagar
shelf-deleted = A lista “{ $title }” foi apagada.
shelf-link = Link desta lista
