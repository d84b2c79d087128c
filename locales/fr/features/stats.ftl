### Statistics, export and import.

stats-empty = Finis une partie pour voir tes résultats ici.
stats-learning = Apprentissage
stats-study-days = Jours
stats-answers = Réponses
stats-tests = Tests
stats-known = Ce que tu connais
stats-words = Mots
stats-played = Parties
stats-best-streak = Meilleure série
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
stats-daily = Jeux du jour
stats-sets = Listes de mots
stats-challenges = Duels
remind-safari = Safari efface tes progrès si tu ne viens pas pendant sept jours. Et ils ne sont pas copiés quand tu ajoutes { -parlour } à ton écran d’accueil. Fais une sauvegarde pour les garder.
remind-home-screen = Tu as déjà joué dans Safari ? Exporte une sauvegarde là-bas, puis importe-la ici.
remind-backup =
    { $rounds ->
        [1] Ta partie est enregistrée seulement dans ce navigateur. Faire une sauvegarde ?
       *[other] Tes { $rounds } parties sont enregistrées seulement dans ce navigateur. Faire une sauvegarde ?
    }
remind-backup-of-work = Tes progrès sont enregistrés seulement dans ce navigateur. Faire une sauvegarde ?
not-now = Plus tard

## Export

transfer-title = Sauvegarde tes progrès
transfer-why = Tes progrès sont enregistrés seulement dans ce navigateur, et il peut les effacer. Exporte une sauvegarde pour les garder, ou pour les mettre sur un autre appareil. Quand tu importes une sauvegarde, elle s’ajoute à ce que tu as ici.
export = Exporter une sauvegarde
downloaded = Cherche { $file } dans tes téléchargements. S’il n’y est pas, partage ou copie son texte.
download-doubtful = Ce navigateur bloque peut-être les téléchargements. Partage ou copie plutôt le texte, et garde-le bien.

## Import

import = Importer une sauvegarde
imported-none = Tu as déjà tout ce qu’il y a dans cette sauvegarde.
imported-rounds =
    { $count ->
        [one] { $count } partie finie a été ajoutée.
       *[other] { $count } parties finies ont été ajoutées.
    }
imported-of-game = { $game } : { $count }.
imported-open =
    { $count ->
        [one] { $count } partie à finir a été ajoutée.
       *[other] { $count } parties à finir ont été ajoutées.
    }
imported-disputed =
    { $count ->
        [one] { $count } partie n’avait pas le même résultat sur tes deux appareils. Nous avons gardé le premier résultat, sauf si c’était un jeu en retard.
       *[other] { $count } parties n’avaient pas le même résultat sur tes deux appareils. Nous avons gardé les premiers résultats, sauf pour les jeux en retard.
    }
imported-place = Tes progrès dans une liste de mots ont été ajoutés.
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
imported-classes =
    { $count ->
        [one] { $count } classe a été ajoutée.
       *[other] { $count } classes ont été ajoutées.
    }
imported-friends =
    { $count ->
        [one] { $count } résultat de camarade aux jeux du jour a été ajouté.
       *[other] { $count } résultats de camarades aux jeux du jour ont été ajoutés.
    }
imported-duels =
    { $count ->
        [one] { $count } duel a été ajouté.
       *[other] { $count } duels ont été ajoutés.
    }
imported-matches =
    { $count ->
        [one] { $count } match de « Jouer ensemble » a été ajouté.
       *[other] { $count } matchs de « Jouer ensemble » ont été ajoutés.
    }
imported-match-stays =
    { $count ->
        [one] Tu as { $count } match à finir dans « Jouer ensemble ». Nous l’avons gardé, sans ajouter celui de la sauvegarde.
       *[other] Tu as { $count } matchs à finir dans « Jouer ensemble ». Nous les avons gardés, sans ajouter ceux de la sauvegarde.
    }
imported-names = Les noms pour jouer ensemble ont été ajoutés.
imported-answers =
    { $count ->
        [one] { $count } réponse de tes leçons a été ajoutée.
       *[other] { $count } réponses de tes leçons ont été ajoutées.
    }
imported-tests =
    { $count ->
        [one] { $count } résultat de test a été ajouté.
       *[other] { $count } résultats de tests ont été ajoutés.
    }
imported-lessons = Tes leçons et tes tests reprennent là où tu les as laissés.
imported-settings = Tes réglages ont été ajoutés. Ceux que tu avais choisis ici ne changent pas.
imported-not-kept = Ce navigateur est plein, ou il refuse d’enregistrer. Des progrès seront perdus quand tu fermeras la page, alors garde la sauvegarde.
paste-summary = Coller le texte d’une sauvegarde
paste-field = Le texte de ta sauvegarde
paste-import = Importer ce texte
imported-memory = Les souvenirs du Devin ont été ajoutés.
file-unopened = Impossible d’ouvrir ce fichier.
file-too-large = Ce fichier est trop gros : la limite est de 50 Mo.
file-empty = Ce fichier est vide.
file-not-ours = Ce fichier n’est pas une sauvegarde de { -parlour }.
file-cut-off = Il manque la fin de ce fichier.
file-newer = Ce fichier a besoin d’une version plus récente de { -parlour }. Recharge la page, puis réessaie.
file-damaged-at-line = Ce fichier est abîmé à la ligne { $line }.
file-damaged-round = Ce fichier est abîmé : la partie { $round } est illisible.
file-damaged = Ce fichier est abîmé : un morceau manque ou est illisible.
file-no-room = Ce navigateur n’a pas assez de place pour cette sauvegarde.
nothing-changed = Rien n’a été modifié.

## Damaged data

damaged-title = Progrès abîmés
damaged-explained = Nous n’avons pas pu lire un morceau de tes progrès, alors nous en avons gardé une copie. Le reste marche comme d’habitude.
damaged-download = Télécharger le morceau abîmé
damaged-delete = Le supprimer
damaged-deleted = Le morceau abîmé est supprimé.
