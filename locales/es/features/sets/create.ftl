### Making a set of words.

create-heading = Tus palabras
create-words = Palabras, una por línea
create-example =
    volcán: echa lava
    glaciar
    arrecife de coral
create-how = Hasta { $most }. Puedes poner una pista después de dos puntos o de una tabulación. Pega desde una hoja de cálculo, o pega uno de tus enlaces para editarlo.
create-add-continent = Añadir los países de…
create-title = Título
create-drawing = Dibujo
create-played-in = Alfabeto con el que se juega: { $language }. Puedes cambiarlo junto al título.
create-order = Orden
create-order-name =
    { $shuffled ->
        [true] Al azar para cada persona
       *[false] El de la lista
    }
create-replaced = Esta es una lista nueva. La que había aquí está en «Tus listas».
create-old-link = Cada cambio crea un enlace nuevo. Los enlaces anteriores conservan sus palabras.
create-link = Tu enlace
create-try = Probar
create-try-note = Al probarla no se guarda nada.
create-waiting = Tu enlace aparecerá mientras escribes.
create-ready =
    { $count ->
        [one] Ya hay { $count } palabra para jugar.
       *[other] Ya hay { $count } palabras para jugar.
    }
create-fix = Corrige esto y aparecerá tu enlace:
list-too-big = Es demasiado texto. En una lista caben hasta { $most } palabras.
list-foreign-letter = Línea { $line }, «{ $text }»: «{ $letter }» no está en el alfabeto de la lista ({ $language }).
list-script = Línea { $line }, «{ $text }»: esa escritura ({ $script }) solo sirve para las pistas. Las palabras pueden ir en letras latinas, griegas o cirílicas.
list-unknown-script = Línea { $line }, «{ $text }»: esa escritura solo sirve para las pistas. Las palabras pueden ir en letras latinas, griegas o cirílicas.
list-symbol = Línea { $line }, «{ $text }»: «{ $symbol }» no puede ir en una casilla.
list-no-letter = Línea { $line }, «{ $text }»: no tiene ninguna letra que adivinar.
list-word-too-long = Línea { $line }, «{ $text }»: tiene más de { $most } caracteres.
list-clue-too-long = Línea { $line }, «{ $text }»: su pista tiene más de { $most } caracteres.
list-too-many = Línea { $line }, «{ $text }»: a partir de aquí se supera el límite de { $most } palabras.
list-more-problems = Y { $count } más.
title-too-long = El título tiene más de { $most } caracteres.
link-among-words = Hay un enlace entre las palabras. Para editar su lista, pégalo en un cuadro vacío.
link-take = Añadir las palabras del enlace a esta lista
link-is-challenge = Ese enlace es un desafío. Solo se pueden editar las listas de palabras.
list-table = Cómo se leyó la lista
list-word = Palabra
list-left-out-column = Omitida
list-split-at = Dividir las líneas por
list-separator =
    { $separator ->
        [tab] Tabulaciones
        [comma] Comas
        [semicolon] Punto y coma
        [bar] Barras verticales
        [mark] Dos puntos, raya o paréntesis
        [hyphen] Guiones o barras
        [gap] Espacios largos
        [space] Cada espacio
       *[nothing] Nada
    }
list-words-in = Las palabras están en
list-clues-in = Las pistas están en
list-column = Columna { $number }: { $name }
list-every-cell = Todas las celdas
list-rest-of-row = El resto de la línea
list-no-clues = Sin pistas
list-headings = Filas de encabezado
list-heading-rows =
    { $count ->
        [0] Ninguna
       *[other] { $count }
    }
list-markers = Números, viñetas y notas
list-repeats = Palabras repetidas
list-keeping =
    { $keeps ->
        [true] Conservar
       *[false] Quitar
    }
notice-headings =
    { $count ->
        [one] La primera fila se tomó como encabezado y se omitió.
       *[other] Las primeras { $count } filas se tomaron como encabezados y se omitieron.
    }
notice-split =
    { $separator ->
        [tab] Las líneas se dividieron en palabra y pista por las tabulaciones.
        [comma] Las líneas se dividieron en palabra y pista por las comas.
        [semicolon] Las líneas se dividieron en palabra y pista por el punto y coma.
        [bar] Las líneas se dividieron en palabra y pista por las barras verticales.
        [mark] Lo que va tras dos puntos o una raya, o entre paréntesis, se tomó como pista.
        [hyphen] Las líneas se dividieron en palabra y pista por los guiones o las barras.
        [gap] Las líneas se dividieron en palabra y pista por los espacios largos.
        [space] Las líneas se dividieron en palabra y pista por los espacios.
       *[nothing] Las líneas se dejaron enteras.
    }
notice-kept-whole = La línea { $line } se dejó como una sola frase, aunque quizá sean varias.
notice-inner-heading = La línea { $line } parece un encabezado, pero entra en el juego. Si lo es, bórrala.
notice-notes = Lo que iba entre paréntesis tras una palabra pasó a su pista.
notice-every-cell = Todas las celdas se tomaron como palabras, y ninguna como pista.
notice-rest-of-row = Todo lo que sigue a la primera palabra de cada línea se tomó como su pista.
notice-swapped = Las palabras se tomaron de la segunda columna, y sus pistas, de la primera.
notice-left-out =
    { $count ->
        [one] Se omitió la columna { $columns }.
       *[other] Se omitieron las columnas { $columns }.
    }
notice-markers = Se quitaron los números, letras o guiones que iban antes de las palabras.
notice-anki = Se quitaron las marcas de formato de Anki.
notice-repeats =
    { $count ->
        [one] Se omitió una palabra repetida: { $words }.
       *[other] Se omitieron { $count } palabras repetidas, entre ellas: { $words }.
    }
notice-namesakes = Lo que se repite con otra pista se juega dos veces: { $words }.
file-choose = Abrir un archivo
file-kinds = .txt, .csv o .tsv, o arrastra uno aquí
file-encoding = El archivo no indica su codificación. ¿Qué opción está bien escrita?
list-file-refused =
    { $error ->
        [too-large] Ese archivo es demasiado grande para una lista de palabras.
        [empty] Ese archivo está vacío.
        [workbook] Es una hoja de cálculo o un documento con el formato propio de su programa. Guarda el archivo como CSV, o copia sus celdas y pégalas.
        [not-text] Ese archivo no es de texto. Elige un archivo .txt, .csv o .tsv.
       *[unreadable] No se pudo abrir ese archivo.
    }
other-drafts = Tus otras listas
other-drafts-all = Todas tus listas
