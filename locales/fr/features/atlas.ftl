### The atlas.

atlas-map = Carte du monde. { $layer }. Pays connus : { $known }, vus : { $seen }, pas encore vus : { $unseen }
atlas-layers = Ce que montre la carte
atlas-names = Noms
atlas-count =
    { $standing ->
        [known] { $count ->
            [one] { $count } connu
           *[other] { $count } connus
        }
        [seen] { $count ->
            [one] { $count } vu
           *[other] { $count } vus
        }
       *[unseen] { $count ->
            [one] { $count } pas encore vu
           *[other] { $count } pas encore vus
        }
    }
atlas-standing =
    { $known ->
        [true] connu
       *[false] vu
    }
atlas-continent =
    { $known ->
        [one] { $known } connu
       *[other] { $known } connus
    } sur { $count }, { $seen ->
        [one] { $seen } vu
       *[other] { $seen } vus
    }
atlas-how = Un pays est « vu » quand tu l’as cherché au Pendu. Il est « connu » quand tu l’as trouvé sans aide.
atlas-how-lessons = Un pays est « vu » quand une leçon te l’a montré. Il est « connu » quand tu réponds juste un autre jour, du premier coup et sans aide. Si tu le connaissais avant les leçons, dis-le sur sa fiche ou réponds juste dans un test.
atlas-play = Jouer au Pendu
atlas-borders = La carte respecte la taille des pays. Les frontières viennent de Natural Earth et de Visionscarto. Des pays se disputent certaines frontières. Nous ne disons pas qui a raison.
atlas-search = Cherche un pays ou une capitale
atlas-found =
    { $count ->
        [0] Aucun pays ni aucune capitale ne s’écrit comme ça.
       *[other] { $count } pays
    }
atlas-found-more = Voici les { $shown } premiers pays sur { $count }. Écris plus de lettres pour trouver les autres.
learn-invitation = Lieux, drapeaux et capitales, un peu chaque jour
learn-left-today =
    { $count ->
        [0] Fini pour aujourd’hui
        [1] { $count } question aujourd’hui
       *[other] { $count } questions aujourd’hui
    }
