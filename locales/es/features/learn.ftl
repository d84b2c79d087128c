### Lessons.

learn-progress = Llevas { $asked } de { $count }
learn-new-country = ¡Nuevo! Mira su bandera, lugar y capital.
learn-pass =
    { $kind ->
       *[place] Ya sé su lugar
        [flag] Ya sé su bandera
        [capital] Ya sé su capital
    }
learn-next = Siguiente
learn-dont-know = No lo sé
learn-answer-button = Enviar
learn-answer-box = Tu respuesta
learn-hint = Pista
learn-speak = Escuchar
learn-cannot-hear = No oigo nada
learn-cover = Tapar
learn-peek = Mirar otra vez
ask-where = { $country }: ¿dónde está?
ask-which-country =
    { $described ->
        [true] ¿Qué país es este?
       *[false] ¿Qué país está marcado?
    }
ask-whose-flag = ¿De qué país es esta bandera?
ask-capital = { $country }: ¿cuál es su capital?
ask-marked-capital =
    { $described ->
        [true] ¿Cuál es la capital de este país?
       *[false] ¿Cuál es la capital del país marcado?
    }
ask-clue = ¿Qué palabra es?
ask-listen = Escucha y escribe la palabra.
ask-look = Mira cada letra y di la palabra.
ask-spell = ¿Cómo se escribe?
learn-place-in-words =
    { $borders ->
        [true] Está en esta región: { $region }. Limita con: { $neighbours }. Habitantes: alrededor de { $people }.
       *[false] Está en esta región: { $region }. No toca ningún otro país, pero está cerca de: { $neighbours }. Habitantes: alrededor de { $people }.
    }
learn-map = Un mapa sin nombres. Empieza mostrando { $continent }.
learn-ask-in-words = Pregúntame sin mapa
learn-how-to-tap = Toca el país en el mapa. Si quieres, acerca el mapa primero.
learn-how-to-type = Escribe tu respuesta.
learn-how-to-cover = Luego tápala y escríbela de memoria.
learn-how-to-test = Escribe tu respuesta. Verás el resultado al final.
learn-hinted = Usaste una pista, así que esta pregunta volverá a salir antes.
learn-empty = Primero escribe tu respuesta.
learn-no-letters = Esas letras no sirven aquí. Cambia el idioma del teclado o toca las letras.
learn-no-such-country = No conocemos ese país. Revisa cómo lo escribiste.
learn-two-countries = Hay dos países con ese nombre. ¿A cuál te refieres?
learn-did-you-mean = ¿Querías decir { $names }?
learn-astray =
    { $land ->
        [true] Ese lugar no es uno de los países del juego. Prueba otra vez.
       *[false] Eso es el mar. Prueba otra vez.
    }
learn-right =
    { $at-once ->
        [true] ¡Sí!
       *[false] ¡Lo lograste!
    }
learn-slip = ¡Sí! Se escribe «{ $spelling }».
learn-also-right = Sí, «{ $answer }» también es correcto.
learn-it-is = La respuesta es { $country }.
learn-tapped-other = No, tocaste otro país: { $country }.
learn-named-other = No, no es { $country }.
learn-other-capital = No, esa es la capital de otro país: { $country }.
learn-not-that = No, no es eso.
learn-word-is = La palabra es «{ $word }».
learn-our-word = Pensábamos en «{ $word }».
learn-accent = ¡Casi! Fíjate en las tildes.
learn-typo = ¡Casi! Fíjate en las letras marcadas.
learn-wrong-word = Esa no es la palabra.
learn-copy = Ahora escríbela bien.
learn-not-copied = Todavía no. Copia la palabra letra a letra.
learn-copied = Eso es: «{ $word }».
learn-you-typed = Escribiste
learn-the-word = La palabra
learn-shown-on-map = Ahora el mapa muestra: { $country }.
learn-capital-is = La capital es { $capital }.
learn-marked-capital-is = El país es { $country }, y su capital es { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] La bandera de Mónaco es un poco más corta que la de Indonesia.
        [chad-romania] El azul de Chad es un poco más oscuro que el de Rumanía.
        [netherlands-luxembourg] El azul de Luxemburgo es más claro que el de los Países Bajos.
    }
learn-comes-back =
    { $today ->
        [true] Pronto volverá a salir.
       *[false] Mañana volverá a salir.
    }
learn-how-to-know = La próxima vez, inténtalo sin pistas.
learn-now-known =
    { $country ->
        [true] Tu atlas ya lo marca como aprendido.
       *[false] Ya aprendiste esta palabra.
    }
learn-done =
    { $played ->
        [true] ¡Es todo por hoy!
       *[false] Hoy no hay preguntas
    }
learn-round-done = ¡Ronda terminada!
learn-questions = Preguntas
learn-right-first-time = Aciertos a la primera
learn-new-countries = Países nuevos
learn-more-today =
    { $count ->
        [one] Hoy te queda { $count } pregunta más.
       *[other] Hoy te quedan { $count } preguntas más.
    }
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Mañana: { $new } pregunta nueva.
           *[other] Mañana: { $new } preguntas nuevas.
        }
        [one] { $new ->
            [0] Mañana: { $old } pregunta para repasar.
            [one] Mañana: { $old } pregunta para repasar y { $new } nueva.
           *[other] Mañana: { $old } pregunta para repasar y { $new } nuevas.
        }
       *[other] { $new ->
            [0] Mañana: { $old } preguntas para repasar.
            [one] Mañana: { $old } preguntas para repasar y { $new } nueva.
           *[other] Mañana: { $old } preguntas para repasar y { $new } nuevas.
        }
    }
learn-next-in = Mañana no hay preguntas. Las próximas llegan en { $days } días.
learn-all-off = Lugares, Banderas y Capitales están en «No». Pon alguno en «Sí» en las opciones.
learn-so-far = Preguntas vistas: { $seen } de { $count }. Aprendidas: { $known }.
learn-forecast = Si practicas cada día, podrás saberlas todas para el { $date }.
learn-next-round = Siguiente ronda
learn-more =
    { $words ->
        [true] Más palabras
       *[false] Más países
    }
learn-anyway = Practicar igualmente
learn-also-waiting = También para hoy
learn-passed = Dijiste que ya sabes esto
learn-look-again = Para repasar
learn-mended = Ya corregidas
learn-missed-fact =
    { $kind ->
       *[place] dónde está
        [flag] su bandera
        [capital] { $capital }
    }
quiz-title = { $pool }: { $kind }
tests-intro = En un examen, cada país sale una vez y no hay pistas. Verás el resultado al final.
tests-best = Récord: { $right }/{ $count }
test-score = Acertaste { $right } de { $count }
test-time = Tiempo
test-best = Tu récord
test-new-best = ¡Es tu nuevo récord!
test-practise-misses = Practicar lo que fallé
test-again = Repetir el examen
learn-where = Parte del mundo
learn-in-words = Preguntar sin mapa
learn-dictation = Palabras sin pista
learn-dictation-name =
    { $listens ->
        [true] Escucharlas
       *[false] Mirar y tapar
    }
