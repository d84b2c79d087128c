### Playing a set of words.

set-untitled = Liste de mots
set-place =
    { $retry ->
        [true] Nouvel essai : { $place } sur { $count }.
       *[false] Mot { $place } sur { $count }.
    }
set-credit = On a partagé cette liste avec toi.
set-not-you = Pas toi ? Recommencer
set-undo-start = Ne pas recommencer
set-end-retry = Finir
set-end-trial = Quitter la liste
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
set-word-retried = Trouvé en réessayant
set-word-missed = Pas trouvé
set-retry = Réessayer les mots ratés
set-start-again = Recommencer
set-restart-note = Quelqu’un d’autre veut jouer ? La liste peut recommencer au premier mot.
set-restart = Recommencer la liste
set-trial-note = C’était seulement un test : aucun résultat n’est enregistré.
set-more-sets = D’autres listes de mots
hand-in = Envoie tes résultats
hand-in-name = Ton prénom
hand-in-link = Envoie ce lien à ton maître ou ta maîtresse, ou montre le QR code
hand-in-note = Seules les personnes qui ont ce lien peuvent voir ton prénom et tes résultats.
hand-in-blank = Ce prénom n’a aucune lettre visible. Écris-le à nouveau.
hand-in-now = Envoyer
hand-in-so-far = Mots déjà faits : { $done } sur { $count }. Tu peux continuer après, et renvoyer tes résultats.
earlier-results = Anciens résultats non envoyés : { $count }
earlier-result = Mots justes : { $found } sur { $count }, { $date }
who-is-playing = Qui joue ?
who-began = Quelqu’un a déjà joué avec cette liste sur cet appareil.
who-same = C’était moi. Continuer
who-new = Je suis quelqu’un d’autre
see-how-you-did = Voir tes résultats
