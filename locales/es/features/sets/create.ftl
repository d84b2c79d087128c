### Making a set of words.

create-heading = Crea una lista
create-words = Tus palabras, una en cada línea
create-example =
    volcán: echa lava
    glaciar
    arrecife de coral
create-how = Hasta { $most } palabras. Para añadir una pista, pon dos puntos (:) después de la palabra. También puedes pegar desde una hoja de cálculo, o pegar el enlace de una lista para cambiarla.
create-add-continent = Añadir los países de
create-title = Título
create-drawing = Dibujo
create-played-in = Alfabeto de esta lista: { $language }. Puedes elegir otro.
create-order = Orden de las palabras
create-activity = El enlace abre
create-activity-note =
    { $activity ->
       *[hangman] Cada palabra se adivina letra a letra.
        [practise] Cada estudiante escribe las palabras en rondas cortas. Las que falla vuelven a salir. Si una palabra no tiene pista, se lee en voz alta en el idioma del alfabeto.
        [test] Cada estudiante escribe las palabras una sola vez, sin pedir pistas. Tú ves lo que escribió. Si una palabra no tiene pista, se lee en voz alta en el idioma del alfabeto.
    }
create-accents = Tildes
create-accents-name =
    { $count ->
        [true] Deben estar bien
       *[false] No importan
    }
create-order-name =
    { $shuffled ->
        [true] Mezcladas para cada persona
       *[false] Como las escribí
    }
create-replaced = Esta es una lista nueva. La que había aquí está guardada en «Tus listas».
create-old-link = Si cambias la lista, tendrá un enlace nuevo. Los enlaces de antes siguen abriendo las palabras de antes.
create-link = Tu enlace
create-try = Probar la lista
create-try-note = Al probarla no se guardan resultados.
create-waiting = Tu enlace aparecerá mientras escribes.
create-ready =
    { $count ->
        [one] Ya puedes jugar con { $count } palabra.
       *[other] Ya puedes jugar con { $count } palabras.
    }
create-fix = Corrige esto para tener tu enlace:
list-too-big = Es demasiado texto. Una lista puede tener hasta { $most } palabras.
list-foreign-letter = Línea { $line }, «{ $text }»: «{ $letter }» no está en el alfabeto de esta lista ({ $language }).
list-script = Línea { $line }, «{ $text }»: esa escritura ({ $script }) solo sirve en las pistas. Las palabras necesitan letras latinas (ABC), griegas o cirílicas.
list-unknown-script = Línea { $line }, «{ $text }»: esa escritura solo sirve en las pistas. Las palabras necesitan letras latinas (ABC), griegas o cirílicas.
list-symbol = Línea { $line }, «{ $text }»: una palabra no puede llevar «{ $symbol }».
list-no-letter = Línea { $line }, «{ $text }»: una palabra necesita al menos una letra.
list-word-too-long = Línea { $line }, «{ $text }»: es demasiado larga. Usa { $most } caracteres como mucho.
list-clue-too-long = Línea { $line }, «{ $text }»: la pista es demasiado larga. Usa { $most } caracteres como mucho.
list-too-many = Línea { $line }, «{ $text }»: una lista puede tener hasta { $most } palabras. Quita esta línea y las siguientes.
list-more-problems = Y { $count } más.
title-too-long = El título es demasiado largo. Usa { $most } caracteres como mucho.
link-among-words = Hay un enlace entre tus palabras. Para cambiar la lista de ese enlace, vacía el cuadro y pégalo otra vez.
link-take = Añadir las palabras del enlace a esta lista
link-is-challenge = Ese enlace es un desafío. Aquí solo se pueden cambiar listas de palabras.
list-table = Así leímos tus palabras
list-word = Palabra
list-left-out-column = Sin usar
list-split-at = Dividir las líneas por
list-separator =
    { $separator ->
        [tab] Tabulaciones
        [comma] Comas (,)
        [semicolon] Punto y coma (;)
        [bar] Barras verticales (|)
        [mark] Dos puntos, raya o paréntesis
        [hyphen] Guiones (-) o barras (/)
        [gap] Espacios anchos
        [space] Cada espacio
       *[nothing] No dividir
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
        [true] Dejar
       *[false] Quitar
    }
notice-headings =
    { $count ->
        [one] La primera fila parece un encabezado, así que la quitamos.
       *[other] Las primeras { $count } filas parecen encabezados, así que las quitamos.
    }
notice-split =
    { $separator ->
        [tab] En cada línea, la tabulación separa la palabra de la pista.
        [comma] En cada línea, la coma separa la palabra de la pista.
        [semicolon] En cada línea, el punto y coma separa la palabra de la pista.
        [bar] En cada línea, la barra vertical (|) separa la palabra de la pista.
        [mark] Usamos como pista lo que va entre paréntesis, o después de dos puntos o de una raya.
        [hyphen] En cada línea, el guion o la barra separa la palabra de la pista.
        [gap] En cada línea, el espacio ancho separa la palabra de la pista.
        [space] En cada línea, el espacio separa la palabra de la pista.
       *[nothing] No dividimos las líneas.
    }
notice-kept-whole = Dejamos la línea { $line } como una sola respuesta. Si son varias palabras para adivinar, pon cada una en su línea.
notice-inner-heading = La línea { $line } parece un encabezado, pero la dejamos como palabra. Si es un encabezado, bórrala.
notice-notes = Pasamos a la pista el texto entre paréntesis.
notice-every-cell = Usamos cada celda como una palabra, así que no hay pistas.
notice-rest-of-row = Usamos la primera palabra de cada línea como respuesta, y el resto como pista.
notice-swapped = Usamos la segunda columna para las palabras, y la primera para las pistas.
notice-left-out =
    { $count ->
        [one] No usamos la columna { $columns }.
       *[other] No usamos las columnas { $columns }.
    }
notice-markers = Quitamos los números, letras o guiones que había delante de las palabras.
notice-anki = Quitamos los códigos que añade Anki.
notice-repeats =
    { $count ->
        [one] Quitamos una palabra repetida: { $words }.
       *[other] Quitamos { $count } palabras repetidas, por ejemplo: { $words }.
    }
notice-namesakes = Estas palabras están dos veces en la lista, con pistas distintas: { $words }.
file-choose = Abrir un archivo
file-kinds = Elige un archivo .txt, .csv o .tsv, o arrástralo aquí
file-encoding = Algunas letras de este archivo se pueden leer de varias formas. ¿Cuál está bien escrita?
list-file-refused =
    { $error ->
        [too-large] Ese archivo es demasiado grande para una lista de palabras.
        [empty] Ese archivo está vacío.
        [workbook] No podemos abrir ese tipo de hoja de cálculo o documento. Copia sus palabras y pégalas aquí, o guárdalo como archivo .csv.
        [not-text] Ese archivo no es de texto. Elige un archivo .txt, .csv o .tsv.
       *[unreadable] No se pudo abrir ese archivo.
    }
other-drafts = Tus otras listas
other-drafts-all = Todas tus listas
