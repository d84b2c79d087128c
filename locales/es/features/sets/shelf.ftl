### The shelf of word sets.

shelf-intro = Ahorcado con tus propias listas de palabras, en los alfabetos de Europa. La lista viaja en un enlace y los resultados vuelven en otro.
shelf-yours = Tus listas
picture-games = Listas infantiles
shelf-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
shelf-linked = De un enlace
shelf-retrying = Repasando las no acertadas
shelf-faulty = Hay que corregirla
shelf-under-way = Palabra { $place } de { $count }
shelf-finished = Acertadas: { $found } de { $count }
shelf-play =
    { $resumes ->
        [true] Seguir
       *[false] Jugar
    }
shelf-edit = Editar
shelf-copy = Hacer una copia
shelf-copy-title = { $title } (copia)
shelf-delete = Eliminar
shelf-deleted = Se eliminó la lista «{ $title }».
shelf-link = Su enlace
