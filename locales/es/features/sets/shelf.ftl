### The shelf of word sets.

shelf-intro = Para docentes y familias: las palabras que quieras, como Ahorcado, práctica de ortografía o examen. Escríbelas, envía un enlace y recibe los resultados de cada estudiante.
shelf-yours = Listas guardadas
shelf-site = Listas de este sitio
picture-games = Mira y adivina
pictures-intro = Mira el dibujo y busca las letras de su nombre.
shelf-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
shelf-linked = Compartida contigo
shelf-retrying = Repasando las que fallaste
shelf-faulty = Hay que corregirla
shelf-under-way = Vas por la palabra { $place } de { $count }
shelf-finished = Adivinaste { $found } de { $count }
shelf-continue = Seguir con el Ahorcado
shelf-edit = Editar
shelf-copy = Hacer una copia
shelf-copy-title = { $title } (copia)
shelf-delete = Borrar
shelf-deleted = Se borró la lista «{ $title }».
shelf-link = Enlace a esta lista
