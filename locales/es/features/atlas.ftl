### The atlas.

atlas-map = Mapa del mundo. { $layer }. Países aprendidos: { $known }. Vistos: { $seen }. Sin ver: { $unseen }
atlas-layers = Qué muestra el mapa
atlas-names = Nombres
atlas-count =
    { $standing ->
        [known] { $count ->
            [one] { $count } aprendido
           *[other] { $count } aprendidos
        }
        [seen] { $count ->
            [one] { $count } visto
           *[other] { $count } vistos
        }
       *[unseen] { $count } sin ver
    }
atlas-standing =
    { $known ->
        [true] aprendido
       *[false] visto
    }
atlas-continent =
    { $known } de { $count } aprendidos, { $seen ->
        [one] { $seen } visto
       *[other] { $seen } vistos
    }
atlas-how = Si un país te sale en el Ahorcado, cuenta como visto. Si lo adivinas sin pistas, cuenta como aprendido.
atlas-how-lessons = Cuando un país sale en una lección, cuenta como visto. Si otro día lo aciertas a la primera y sin pistas, cuenta como aprendido. Si ya lo sabías antes de las lecciones, márcalo en su ficha o aciértalo en un examen.
atlas-play = Jugar al Ahorcado
atlas-borders = El mapa respeta el tamaño real de los países. Las fronteras vienen de Natural Earth y Visionscarto. Sobre algunas no hay acuerdo, y no damos la razón a nadie.
atlas-search = Busca un país o una capital
atlas-found =
    { $count ->
        [0] Ningún país ni capital tiene eso en su nombre.
        [one] { $count } país
       *[other] { $count } países
    }
atlas-found-more = Se muestran los primeros { $shown } de { $count } países. Escribe más letras para encontrar los demás.
learn-invitation = Lugares, banderas y capitales, un poco cada día
learn-left-today =
    { $count ->
        [0] Terminaste por hoy
        [one] { $count } pregunta para hoy
       *[other] { $count } preguntas para hoy
    }
