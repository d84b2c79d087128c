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
create-order = Orden de las palabras
create-activity = El enlace abre
create-activity-note =
    { $activity ->
       *[hangman] Cada palabra se adivina letra a letra.
        [practise] Cada estudiante escribe las palabras en rondas cortas. Las que falla vuelven a salir. Si una palabra no tiene pista, se lee en voz alta en el idioma del alfabeto. Las palabras que suenan igual necesitan pista.
        [test] Cada estudiante escribe las palabras una sola vez, sin pedir pistas. Tú ves lo que escribió. Si una palabra no tiene pista, se lee en voz alta en el idioma del alfabeto. Las palabras que suenan igual necesitan pista.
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
list-long = Palabras en total: { $count }. Una lista puede tener hasta { $most }.
list-make-sets = Crear { $count } listas
create-fix = Corrige esto para tener tu enlace:
list-too-big = Es demasiado texto. Pega la lista por partes.
list-foreign-letter = Línea { $line }, «{ $text }»: «{ $letter }» no está en el alfabeto de esta lista ({ $language }).
list-script = Línea { $line }, «{ $text }»: esa escritura ({ $script }) solo sirve en las pistas. Las palabras necesitan letras latinas (ABC), griegas o cirílicas.
list-unknown-script = Línea { $line }, «{ $text }»: esa escritura solo sirve en las pistas. Las palabras necesitan letras latinas (ABC), griegas o cirílicas.
list-symbol = Línea { $line }, «{ $text }»: una palabra no puede llevar «{ $symbol }».
list-no-letter = Línea { $line }, «{ $text }»: una palabra necesita al menos una letra.
list-word-too-long = Línea { $line }, «{ $text }»: es demasiado larga. Usa { $most } caracteres como mucho.
list-clue-too-long = Línea { $line }, «{ $text }»: la pista es demasiado larga. Usa { $most } caracteres como mucho.
list-more-problems = Y { $count } más.
title-too-long = El título es demasiado largo. Usa { $most } caracteres como mucho.
link-among-words = Hay un enlace entre tus palabras. Para cambiar la lista de ese enlace, vacía el cuadro y pégalo otra vez.
link-take = Añadir las palabras del enlace a esta lista
link-is-challenge = Ese enlace es un desafío. Aquí solo se pueden cambiar listas de palabras.
list-table = Así leímos tus palabras
list-ask = Esto se puede leer de varias formas. ¿Cuál es la correcta?
list-ask-heading = ¿Tu lista empieza con un encabezado?
list-ask-words = ¿Dónde están las palabras para adivinar?
list-ask-clues = ¿Dónde están las pistas?
list-word = Palabra
list-left-out-column = Sin usar
list-other-ways = Leer de otra forma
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
list-column = Columna { $number }
list-every-cell = Todas las celdas
list-rest-of-row = El resto de la línea
list-headings = Filas de encabezado
list-heading-rows =
    { $count ->
        [0] Sin encabezado
        [1] Una fila de encabezado
       *[other] Filas de encabezado: { $count }
    }
list-is-heading =
    { $count ->
        [1] La primera fila es un encabezado
       *[other] Las primeras { $count } filas son encabezados
    }
list-lone-lines = Líneas sin pista
list-lone-lines-are =
    { $lines ->
        [words] Cada línea es una palabra
        [clues] Unir a la pista de arriba
       *[headings] Quitar los encabezados
    }
list-markers = Números, viñetas y notas
list-repeats = Palabras repetidas
list-keeping =
    { $keeps ->
        [true] Dejar
       *[false] Quitar
    }
notice-repeats =
    { $count ->
        [one] Quitamos una palabra repetida: { $words }.
       *[other] Quitamos { $count } palabras repetidas, por ejemplo: { $words }.
    }
notice-namesakes = Estas palabras están dos veces en la lista, con pistas distintas: { $words }.
notice-giveaways = Estas palabras aparecen en su propia pista: { $words }. Pon ___ en su lugar.
notice-odd-line = La línea { $line } no es como las demás. Revísala en la tabla.
file-choose = Abrir un archivo
file-kinds = Elige un archivo .xlsx, .ods, .csv o .txt, o arrástralo aquí
file-caution =
    { $caution ->
        [encoding] Revisa las letras con tilde. Si se ven mal, guarda el archivo como .xlsx o como «CSV UTF-8».
       *[sheets] Este archivo tiene varias hojas. Abrimos la primera.
    }
list-file-refused =
    { $error ->
        [too-large] Ese archivo es demasiado grande para una lista de palabras.
        [empty] Ese archivo está vacío.
        [workbook] No podemos abrir ese tipo de hoja de cálculo o documento. Copia sus palabras y pégalas aquí, o guárdalo como archivo .csv.
        [not-text] Ese archivo no es de texto. Elige un archivo .xlsx, .ods, .csv o .txt.
        [offline] Revisa tu conexión a internet y vuelve a abrir el archivo.
       *[unreadable] No se pudo abrir ese archivo.
    }
other-drafts = Tus otras listas
other-drafts-all = Todas tus listas
