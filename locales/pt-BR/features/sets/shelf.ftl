### The shelf of word sets.

shelf-intro = Forca com as suas palavras, nos alfabetos da Europa. A coleção vai em um link, e os resultados voltam em outro.
shelf-yours = Suas coleções
picture-games = Para crianças pequenas
shelf-words =
    { $count ->
        [0] { $count } palavras
        [one] { $count } palavra
       *[other] { $count } palavras
    }
shelf-linked = Veio de um link
shelf-retrying = Na repescagem
shelf-faulty = Precisa de correção
shelf-under-way = Na palavra { $place } de { $count }
shelf-finished = Acertou { $found } de { $count }
shelf-play =
    { $resumes ->
        [true] Continuar
       *[false] Jogar
    }
shelf-edit = Editar
shelf-copy = Fazer cópia
shelf-copy-title = { $title } (cópia)
shelf-delete = Excluir
shelf-deleted = Você excluiu “{ $title }”.
shelf-link = Link da coleção
