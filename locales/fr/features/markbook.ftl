### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Carnet de notes
book-open = Ouvrir le carnet de notes
book-class = Classe
book-all-classes = Toutes les classes
book-unnamed =
    { $first ->
        [true] Mes élèves
       *[false] Nouvelle classe
    }
book-add-class = Ajouter une classe
book-edit = Nom de la classe et liste des élèves
book-class-name = Nom de la classe
book-roster = Liste des élèves, un nom par ligne
book-roster-too-long = Une classe peut avoir jusqu’à { $most } élèves. Les noms suivants sont ignorés.
book-term = Ce trimestre commence par
book-save = Enregistrer
book-remove-class = Retirer la classe et ses résultats
book-class-removed = La classe « { $name } » a été retirée.

book-paste = Colle les liens de tes élèves
book-paste-note = Toute une discussion, ou une colonne d’un formulaire
book-paste-too-long = Ce texte est trop long. Colle-le en plusieurs fois.
book-no-links = Il n’y a aucun lien d’élève dans ce texte.
book-taken = Nouveaux : { $new } · Mis à jour : { $updated } · Déjà là : { $known } · Illisibles : { $unreadable }
book-unreadable =
    { $count ->
        [1] Le lien de la ligne { $lines } est coupé ou modifié. Redemande-le.
       *[other] Les liens des lignes { $lines } sont coupés ou modifiés. Redemande-les.
    }
book-not-kept = Ces résultats ne sont pas enregistrés. Ce navigateur est plein, ou il refuse d’enregistrer. Garde les liens.

book-empty = Pas encore de résultats. À la fin d’une liste, les élèves reçoivent un lien à t’envoyer. Colle ces liens plus haut, ou ouvre-les sur cet appareil.
book-key = Chaque note compte les mots justes au premier essai. Choisis un nom pour voir les erreurs de l’élève.
book-missing = « { $set } », pas encore envoyé ({ $count }) :
book-none-missing = Tout le monde a envoyé « { $set } ».
book-not-on-roster = pas sur ta liste
book-attempts =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
book-unfinished = inachevé
book-same-pupil = « { $one } » et « { $other } », est-ce la même personne ?
book-merge = Même élève
book-keep-apart = Deux élèves
book-merged = « { $one } » compte maintenant comme « { $other } ».
book-csv-right = { $set } : justes au 1er essai
book-csv-asked = { $set } : mots demandés
book-csv-missed = { $set } : erreurs

book-no-results = Aucun envoi ce trimestre.
book-hinted = Trouvé avec de l’aide
book-handed-in = Envoyé sous le nom « { $name } ». Ajouté : { $date }.
book-move = Déplacer vers…
book-other-class = Classe : { $name }
book-moved = Résultat déplacé vers : { $name }.
