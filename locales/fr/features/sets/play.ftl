### Playing a set of words.

set-untitled = Une liste de mots
set-place =
    { $retry ->
        [true] Rattrapage { $place } sur { $count }.
       *[false] Mot { $place } sur { $count }.
    }
set-credit = Écrit par la personne qui a créé ce lien.
set-not-you = Pas toi ? Recommencer
set-undo-start = Annuler « Recommencer »
set-end-retry = Terminer
set-end-trial = Arrêter l’essai
set-summary =
    { $found ->
        [one] Tu as trouvé { $found } mot sur { $count }
       *[other] Tu as trouvé { $found } mots sur { $count }
    }
set-word-found =
    { $misses ->
        [0] Trouvé sans erreur
        [one] Trouvé, { $misses } erreur
       *[other] Trouvé, { $misses } erreurs
    }
set-word-retried = Trouvé au rattrapage
set-word-missed = Pas trouvé
set-retry = Rattraper les mots ratés
set-start-again = Recommencer
set-restart-note = Quelqu’un d’autre joue maintenant ? La liste repartira de zéro.
set-restart = Recommencer la liste
set-answers-hidden = Les réponses sont maintenant cachées, au cas où quelqu’un d’autre jouerait ensuite.
set-trial-note = Ce n’était qu’un essai : rien n’est enregistré.
set-more-sets = D’autres listes de mots
hand-in = Rendre mon travail
hand-in-name = Ton prénom
hand-in-link = Envoie ce lien à ton professeur, ou montre son code QR
hand-in-note = Ton prénom et tes résultats ne vont qu’aux personnes à qui tu donnes le lien.
see-how-you-did = Voir ton résultat
