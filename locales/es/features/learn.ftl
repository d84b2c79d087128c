### Lessons.

learn-progress = Llevas { $asked } de { $count }
learn-new-country = ¡Nuevo! Mira su bandera, lugar y capital.
learn-next = Siguiente
learn-dont-know = No lo sé
learn-answer-button = Enviar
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
learn-place-in-words =
    { $borders ->
        [true] Está en esta región: { $region }. Limita con: { $neighbours }. Habitantes: alrededor de { $people }.
       *[false] Está en esta región: { $region }. No toca ningún otro país, pero está cerca de: { $neighbours }. Habitantes: alrededor de { $people }.
    }
learn-map = Un mapa sin nombres. Empieza mostrando { $continent }.
learn-ask-in-words = Pregúntame sin mapa
learn-how-to-tap = Toca el país en el mapa. Si quieres, acerca el mapa primero.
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
learn-done =
    { $played ->
        [true] ¡Es todo por hoy!
       *[false] Hoy no hay preguntas
    }
learn-questions = Preguntas
learn-right-first-time = Aciertos a la primera
learn-new-countries = Países nuevos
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
learn-look-again = Para repasar
learn-missed-fact =
    { $kind ->
       *[place] dónde está
        [flag] su bandera
        [capital] { $capital }
    }
learn-where = Parte del mundo
learn-in-words = Preguntar sin mapa
