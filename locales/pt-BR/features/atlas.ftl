### The atlas.

atlas-map = Mapa do mundo. { $layer }. Países aprendidos: { $known }. Vistos: { $seen }. Ainda não vistos: { $unseen }
atlas-layers = O que o mapa mostra
atlas-names = Nomes
atlas-count =
    { $standing ->
        [known] { $count ->
            [1] { $count } aprendido
           *[other] { $count } aprendidos
        }
        [seen] { $count ->
            [1] { $count } visto
           *[other] { $count } vistos
        }
       *[unseen] { $count ->
            [1] { $count } ainda não visto
           *[other] { $count } ainda não vistos
        }
    }
atlas-standing =
    { $known ->
        [true] aprendido
       *[false] visto
    }
atlas-continent =
    { $known } de { $count } aprendidos, { $seen ->
        [1] { $seen } visto
       *[other] { $seen } vistos
    }
atlas-how = Se um país aparece na Forca, conta como visto. Se você acerta sem dicas, conta como aprendido.
atlas-how-lessons = Quando um país aparece em uma lição, conta como visto. Se você acerta em outro dia, de primeira e sem dicas, conta como aprendido. Se você já sabia antes das lições, marque isso na ficha do país ou acerte em uma prova.
atlas-play = Jogar Forca
atlas-borders = O mapa respeita o tamanho real dos países. As fronteiras vêm do Natural Earth e do Visionscarto. Nem todos concordam com algumas delas, e nós não escolhemos um lado.
atlas-search = Procure um país ou uma capital
atlas-found =
    { $count ->
        [0] Nenhum país ou capital tem isso no nome.
        [1] { $count } país
       *[other] { $count } países
    }
atlas-found-more = Estes são os primeiros { $shown } de { $count } países. Digite mais letras para achar os outros.
learn-invitation = Lugares, bandeiras e capitais, um pouco por dia
learn-left-today =
    { $count ->
        [0] Tudo feito por hoje
        [1] { $count } pergunta para hoje
       *[other] { $count } perguntas para hoje
    }
