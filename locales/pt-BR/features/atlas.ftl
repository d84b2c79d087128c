### The atlas.

atlas-map = Mapa-múndi. { $layer }: você já sabe { $known }, já viu { $seen } e ainda não viu { $unseen }
atlas-layers = O que o mapa mostra
atlas-names = Nomes
atlas-count =
    { $standing ->
        [known] já sei { $count }
        [seen] já vi { $count }
       *[unseen] falta ver { $count }
    }
atlas-standing =
    { $known ->
        [true] já sei
       *[false] já vi
    }
atlas-continent = já sei { $known } de { $count }, já vi { $seen }
atlas-how = Cada rodada de Forca traz um país para o atlas. Vença sem dica, e ele vira “já sei”.
atlas-how-lessons = Um fato vira “já sei” quando você o acerta de primeira em outro dia, não no dia em que o conheceu.
atlas-play = Jogar Forca
atlas-borders = Este mapa mantém a proporção das áreas. As fronteiras seguem o Natural Earth, com ajustes do Visionscarto. Elas servem só para o jogo e não tomam partido.
atlas-search = Buscar país ou capital
atlas-found =
    { $count ->
        [0] Nenhum país ou capital tem isso no nome.
        [one] { $count } país
       *[other] { $count } países
    }
learn-invitation = Lugares, bandeiras e capitais, todo dia
learn-left-today =
    { $count ->
        [0] Tudo feito por hoje
        [one] { $count } pergunta para hoje
       *[other] { $count } perguntas para hoje
    }
