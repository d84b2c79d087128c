### Statistics, export and import.

stats-empty = Termine une partie, et elle apparaîtra ici.
stats-played = Parties
stats-best-streak = Record
stats-best-score = Meilleur score
stats-total-score = Score total
stats-outcome =
    { $outcome ->
       *[won] Victoires
        [lost] Défaites
        [tied] Égalités
    }
stats-misses =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
stats-guesses =
    { $count ->
        [one] { $count } essai
       *[other] { $count } essais
    }
stats-more-guesses = Plus de { $count }
stats-countries = Pays
stats-sets = Mots perso
stats-challenges = Défis
transfer-title = Garde tes progrès
transfer-why = Tes progrès n’existent que dans ce navigateur, qui peut les effacer. Exporte une copie de temps en temps, ou pour changer d’appareil. Ce que tu importes s’ajoute à ce qui est déjà là.
export = Exporter
downloaded = Cherche { $file } dans tes téléchargements. S’il n’y est pas, partage ou copie son texte.
download-doubtful = Les fichiers sont peut-être bloqués ici. Partage ou copie plutôt le texte, et garde-le en lieu sûr.
import = Importer
imported-none = Le fichier ne contient rien de nouveau.
imported-rounds =
    { $count ->
        [one] { $count } partie terminée a été ajoutée.
       *[other] { $count } parties terminées ont été ajoutées.
    }
imported-of-game = { $game } : { $count }.
imported-open =
    { $count ->
        [one] { $count } partie à reprendre a été ajoutée.
       *[other] { $count } parties à reprendre ont été ajoutées.
    }
imported-disputed =
    { $count ->
        [one] { $count } partie avait fini différemment sur les deux appareils : le premier résultat est gardé, sauf s’il a été obtenu en retard.
       *[other] { $count } parties avaient fini différemment sur les deux appareils : les premiers résultats sont gardés, sauf s’ils ont été obtenus en retard.
    }
imported-place = Ton avancée dans une liste de mots a été ajoutée.
imported-sets =
    { $count ->
        [one] { $count } liste de mots a été ajoutée.
       *[other] { $count } listes de mots ont été ajoutées.
    }
imported-results =
    { $count ->
        [one] { $count } résultat d’élève a été ajouté.
       *[other] { $count } résultats d’élèves ont été ajoutés.
    }
imported-friends = Résultats du jour de tes camarades ajoutés : { $count }.
imported-matches = Matchs à deux ou en équipes ajoutés : { $count }.
imported-match-stays = Matchs à deux ou en équipes déjà en cours ici : { $count }. Ils restent, et ceux du fichier sont laissés de côté.
imported-names = Les noms du fichier ont été repris.
imported-answers =
    { $count ->
        [one] { $count } réponse de tes leçons a été ajoutée.
       *[other] { $count } réponses de tes leçons ont été ajoutées.
    }
imported-settings = Les réglages que tu n’avais pas choisis ici ont été repris.
imported-not-kept = Le stockage est bloqué ou plein : certaines de ces données disparaîtront à la fermeture de la page. Garde le fichier.
paste-summary = Coller le texte d’un export
paste-field = Le texte d’un export
paste-import = Importer ce texte
imported-memory = Les souvenirs du Devin ont été ajoutés.
file-unopened = Impossible d’ouvrir ce fichier.
file-too-large = Ce fichier est trop gros : la limite est de 50 Mo.
file-empty = Ce fichier est vide.
file-not-ours = Ce fichier n’est pas un export de { -parlour }.
file-cut-off = Ce fichier est coupé avant la fin.
file-newer = Ce fichier vient d’une version plus récente de { -parlour }. Recharge la page pour la mettre à jour, puis réessaie.
file-damaged-at-line = Ce fichier est abîmé à la ligne { $line }.
file-damaged-round = Ce fichier est abîmé : la partie { $round } est illisible.
file-damaged = Ce fichier est abîmé : un morceau manque ou est illisible.
file-no-room = Ce navigateur n’a pas assez de place pour ce fichier.
nothing-changed = Rien n’a été modifié.
damaged-title = Données abîmées
damaged-explained = Des données enregistrées étaient illisibles et ont été mises de côté. Tout ce qui est lisible sert encore.
damaged-download = Télécharger les données abîmées
damaged-delete = Les supprimer
damaged-deleted = Les données abîmées sont supprimées.
remind-safari = Safari efface tes progrès après sept jours sans visite, et une appli ajoutée à l’écran d’accueil démarre à vide. Exporte-les pour les mettre à l’abri.
remind-home-screen = Cette appli démarre à vide. Si tu as joué dans Safari, exporte tes progrès là-bas et importe-les ici.
remind-backup =
    { $rounds ->
        [1] Ta partie n’existe que dans ce navigateur. En garder une copie ?
       *[other] Tes { $rounds } parties n’existent que dans ce navigateur. En garder une copie ?
    }
remind-backup-of-work = Tout ce que tu as fait ici n’existe que dans ce navigateur. En garder une copie ?
not-now = Plus tard
