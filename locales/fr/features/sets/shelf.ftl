### The shelf of word sets.

shelf-intro = Pour les enseignants et les parents : les mots de ton choix, pour un Pendu, un entraînement d’orthographe ou un test. Écris-les, envoie un seul lien, et reçois les résultats de chaque enfant.
shelf-yours = Tes listes
shelf-site = Listes de ce site
picture-games = Jeux d’images
pictures-intro = Regarde l’image, puis trouve les lettres du mot.
shelf-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
shelf-linked = Partagée avec toi
shelf-retrying = Tu réessaies les mots ratés
shelf-faulty = À corriger
shelf-under-way = Tu en es au mot { $place } sur { $count }
shelf-finished =
    { $found ->
        [one] { $found } trouvé sur { $count }
       *[other] { $found } trouvés sur { $count }
    }
shelf-continue = Continuer le Pendu
shelf-edit = Modifier
shelf-copy = Faire une copie
shelf-copy-title = { $title } (copie)
shelf-delete = Supprimer
shelf-deleted = Liste « { $title } » supprimée.
shelf-link = Lien de cette liste
