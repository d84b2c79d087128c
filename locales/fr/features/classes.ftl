### A class's results.

shelf-results = Résultats rendus
class-title = Bilan de classe
class-pupils =
    { $count ->
        [one] { $count } élève
       *[other] { $count } élèves
    }
class-filed =
    { $filed ->
       *[new] Résultat ajouté : { $name }.
        [improved] Rattrapage ajouté : { $name }.
        [known] Résultat déjà présent : { $name }.
    }
class-not-kept = Non enregistré : { $name }. Le stockage est bloqué ou plein. Garde le lien.
class-empty = Cet appareil n’a aucun résultat pour cette liste. Ouvre un lien d’élève pour en ajouter un.
class-found = Du 1er coup
class-found-on-retry = Trouvés au rattrapage
class-score = { $found }/{ $count }
class-key = ✓ trouvé sans erreur · un nombre : trouvé avec ce nombre d’erreurs · ↻ trouvé au rattrapage · ✗ pas trouvé · ★ parmi les plus difficiles
class-hard = (parmi les plus difficiles)
class-hardest = Mots les plus difficiles
class-none-hard = Tout le monde a trouvé tous les mots.
class-missed-by =
    { $missed ->
        [one] raté par { $missed } élève sur { $count }
       *[other] raté par { $missed } élèves sur { $count }
    }
class-make-set = En faire une liste
class-hardest-title = { $title } : mots difficiles
class-numbered = Cette liste est trop longue pour que ses mots voyagent avec les résultats. Ouvre son lien une fois ici, et ils apparaîtront.
class-self-reported = Les résultats sont déclarés par les élèves, et rien ne les vérifie. Ils restent sur cet appareil.
class-download-note = Les nombres y indiquent les erreurs.
class-download = Télécharger en CSV
class-download-doubtful = Ce navigateur bloque peut-être les téléchargements. Tu peux copier le texte à la place.
class-csv-retried = rattrapé
class-csv-missed = raté
class-remove-all = Retirer tous ces résultats
class-removed =
    { $count ->
        [1] Résultat retiré : { $name }.
       *[other] { $count } résultats retirés.
    }
