### The atlas.

atlas-map = Mapa del mundo. { $layer }. Aprendidos: { $known }; vistos: { $seen }; sin ver: { $unseen }
atlas-layers = Qué muestra el mapa
atlas-names = Nombres
atlas-count =
    { $standing ->
        [known]
            { $count ->
                [one] { $count } aprendido
               *[other] { $count } aprendidos
            }
        [seen]
            { $count ->
                [one] { $count } visto
               *[other] { $count } vistos
            }
       *[unseen] { $count } sin ver
    }
atlas-standing =
    { $known ->
        [true] país aprendido
       *[false] país visto
    }
atlas-continent =
    { $known ->
        [one] { $known } aprendido
       *[other] { $known } aprendidos
    } de { $count }, { $seen ->
        [one] { $seen } visto
       *[other] { $seen } vistos
    }
atlas-how = Cada ronda de Ahorcado añade su país. Si ganas sin pistas, cuenta como aprendido.
atlas-how-lessons = Un dato cuenta como aprendido cuando lo ves un día y, otro día, lo aciertas a la primera.
atlas-play = Jugar al Ahorcado
atlas-borders = Este mapa respeta el tamaño de los países. Las fronteras son las de Natural Earth, con los cambios de Visionscarto. Son para jugar y no toman partido.
atlas-search = Busca un país o una capital
atlas-found =
    { $count ->
        [0] Ningún país ni capital lleva eso en su nombre.
        [one] { $count } país
       *[other] { $count } países
    }
learn-invitation = Lugares, banderas y capitales a diario
learn-left-today =
    { $count ->
        [0] Nada más por hoy
        [one] Hoy te espera { $count } pregunta
       *[other] Hoy te esperan { $count } preguntas
    }
