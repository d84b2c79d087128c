### The shelf of word sets.

shelf-intro = Le Pendu avec tes propres mots, dans les alphabets d’Europe. Un lien pour envoyer ta liste, un autre pour recevoir les résultats.
shelf-yours = Tes listes
picture-games = Pour les petits
shelf-words =
    { $count ->
        [one] { $count } mot
       *[other] { $count } mots
    }
shelf-linked = Reçue par lien
shelf-retrying = Rattrapage des mots ratés
shelf-faulty = À corriger
shelf-under-way = Au mot { $place } sur { $count }
shelf-finished =
    { $found ->
        [one] { $found } trouvé sur { $count }
       *[other] { $found } trouvés sur { $count }
    }
shelf-play =
    { $resumes ->
        [true] Reprendre
       *[false] Jouer
    }
shelf-edit = Modifier
shelf-copy = Dupliquer
shelf-copy-title = { $title } (copie)
shelf-delete = Supprimer
shelf-deleted = Liste « { $title } » supprimée.
shelf-link = Son lien
