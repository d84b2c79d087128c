### A class's results.

shelf-results = Résultats de tes élèves
class-title = Résultats de la classe
class-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-filed =
    { $filed ->
       *[new] Résultat ajouté : { $name }.
        [improved] Nouvel essai ajouté : { $name }.
        [renamed] Tu avais ce résultat sous un autre nom. Il est maintenant sous ce nom : { $name }.
        [known] Tu as déjà ce résultat : { $name }.
    }
class-not-kept = { $name } : son résultat n’est pas enregistré. Ce navigateur est plein, ou il refuse d’enregistrer. Garde le lien.
class-empty = Cet appareil n’a aucun résultat pour cette liste. Ouvre un lien d’élève pour en ajouter un.
own-result = Voici ton résultat, { $name }. Envoie-le à ton maître ou ta maîtresse.
own-result-teacher = J’enseigne. Ajouter à mon carnet de notes
class-found = Au 1er essai
class-found-on-retry = Trouvés en réessayant
class-score = { $found }/{ $count }
class-key = ✓ trouvé sans erreur · 1, 2, 3 : trouvé avec ce nombre d’erreurs · ↻ trouvé en réessayant · ✗ pas trouvé · ★ un des mots les plus difficiles
class-lesson-key = Pour les entraînements et les tests, le nombre compte les aides, et le petit texte montre ce que l’élève a écrit. Un tiret veut dire que le mot n’a pas encore été demandé.
class-activity =
    { $test ->
        [true] Test
       *[false] Entraînement
    }
class-hard = (un des mots les plus difficiles)
class-hardest = Mots les plus difficiles
class-none-hard = Tout le monde a trouvé tous les mots.
class-missed-by =
    { $missed ->
        [one] raté par { $missed } élève sur { $count }
       *[other] raté par { $missed } élèves sur { $count }
    }
class-make-set = Créer une liste avec ces mots
class-hardest-title = { $title } : mots difficiles
class-numbered = Des numéros remplacent les mots tant que cet appareil n’a pas leur liste. Pour voir les mots, ouvre ici le lien de la liste.
class-self-reported = Les élèves envoient eux-mêmes ces résultats, et nous ne pouvons pas les vérifier. Les résultats restent sur cet appareil.
class-download-note = Dans le fichier, les nombres comptent les erreurs au Pendu, ou les aides à l’entraînement.
class-download = Télécharger pour un tableur
class-download-doubtful = Ce navigateur bloque peut-être les téléchargements. Tu peux copier le texte à la place.
class-csv-retried = en réessayant
class-csv-missed = pas trouvé
class-remove-all = Retirer tous ces résultats
class-removed =
    { $count ->
        [1] Résultat retiré : { $name }.
       *[other] { $count } résultats retirés.
    }
