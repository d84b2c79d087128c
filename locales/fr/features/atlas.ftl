### The atlas.

atlas-map =
    Carte du monde. { $layer } : { $known } acquis, { $seen ->
        [one] { $seen } vu
       *[other] { $seen } vus
    } et { $unseen } à découvrir
atlas-layers = Ce que montre la carte
atlas-names = Noms
atlas-count =
    { $standing ->
        [known] { $count } acquis
        [seen] { $count ->
            [one] { $count } vu
           *[other] { $count } vus
        }
       *[unseen] { $count } à découvrir
    }
atlas-standing =
    { $known ->
        [true] acquis
       *[false] déjà vu
    }
atlas-continent =
    { $known } acquis sur { $count }, { $seen ->
        [one] { $seen } vu
       *[other] { $seen } vus
    }
atlas-how = Chaque partie de Pendu ajoute son pays. Gagne sans aide, et il est acquis.
atlas-how-lessons = Une notion est acquise quand tu réponds du premier coup, un autre jour que celui où tu l’as découverte.
atlas-play = Jouer au Pendu
atlas-borders = Cette carte respecte les surfaces. Les frontières sont celles de Natural Earth, revues par Visionscarto. Elles servent à jouer et ne prennent pas parti.
atlas-search = Cherche un pays ou une capitale
atlas-found =
    { $count ->
        [0] Aucun pays ni aucune capitale n’a cela dans son nom.
       *[other] { $count } pays
    }
learn-invitation = Lieux, drapeaux et capitales du jour
learn-left-today =
    { $count ->
        [0] Fini pour aujourd’hui
        [1] { $count } question t’attend aujourd’hui
       *[other] { $count } questions t’attendent aujourd’hui
    }
