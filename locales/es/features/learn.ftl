### Lessons.

learn-progress = Llevas { $asked } de { $count }
learn-new-country = Nuevo: mira su bandera, su lugar y su capital
learn-pass = Ya lo sé
learn-next = Seguir
learn-dont-know = No lo sé
learn-answer-button = Enviar
ask-where = { $country }: ¿dónde está este país?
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
        [true] { $region }. Limita con: { $neighbours }. Habitantes: cerca de { $people }.
       *[false] { $region }. No tiene fronteras terrestres. En sus alrededores: { $neighbours }. Habitantes: cerca de { $people }.
    }
learn-map = Un mapa sin nombres. Vista inicial: { $continent }
learn-ask-in-words = Preguntar los lugares con palabras
learn-how-to-tap = Tócalo en el mapa. Si quieres, acércalo primero.
learn-how-to-name = Escribe el nombre si lo sabes, o descúbrelo letra a letra.
learn-astray =
    { $land ->
        [true] Ese lugar no es ninguno de nuestros países. Prueba otra vez.
       *[false] Eso es el mar. Prueba otra vez.
    }
learn-right =
    { $at-once ->
        [true] ¡Sí!
       *[false] ¡Lo lograste!
    }
learn-slip = Sí, aunque se escribe «{ $spelling }».
learn-also-right = Sí, también vale { $answer }.
learn-it-is = Es { $country }.
learn-tapped-other = No, tocaste otro país: { $country }.
learn-shown-on-map = Míralo en el mapa: { $country }.
learn-capital-is = La capital es { $capital }.
learn-marked-capital-is = El país es { $country }, y su capital es { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] La bandera de Mónaco es un poco más cuadrada que la de Indonesia.
        [chad-romania] El azul de Chad es un poco más oscuro que el de Rumanía.
        [netherlands-luxembourg] El azul de Luxemburgo es más claro que el de los Países Bajos.
    }
learn-comes-back =
    { $today ->
        [true] Volverá a salir antes del final.
       *[false] Volverá a salir mañana.
    }
learn-how-to-know = La próxima vez, escribe el nombre entero para que cuente como aprendido.
learn-now-known = Ya cuenta como aprendido en tu atlas.
learn-done =
    { $played ->
        [true] ¡Eso es todo por hoy!
       *[false] Hoy no hay nada pendiente
    }
learn-questions = Preguntas
learn-right-first-time = A la primera
learn-new-countries = Países nuevos
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Mañana tienes { $new } dato nuevo.
           *[other] Mañana tienes { $new } datos nuevos.
        }
        [one] { $new ->
            [0] Mañana tienes { $old } dato que repasar.
            [one] Mañana tienes { $old } dato que repasar y { $new } nuevo.
           *[other] Mañana tienes { $old } dato que repasar y { $new } nuevos.
        }
       *[other] { $new ->
            [0] Mañana tienes { $old } datos que repasar.
            [one] Mañana tienes { $old } datos que repasar y { $new } nuevo.
           *[other] Mañana tienes { $old } datos que repasar y { $new } nuevos.
        }
    }
learn-next-in = Mañana no hay nada pendiente. Las próximas preguntas llegan en { $days } días.
learn-all-off = Todos los tipos de datos están desactivados. Activa alguno en las opciones.
learn-more = Aprender más
learn-met-so-far = Vistos hasta ahora, de { $count }
learn-look-again = Para repasar
learn-missed-fact =
    { $kind ->
       *[place] su lugar
        [flag] su bandera
        [capital] { $capital }
    }
learn-where = Dónde
learn-in-words = Lugares con palabras
