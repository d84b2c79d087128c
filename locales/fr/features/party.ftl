### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Cache un mot : l’autre doit le trouver.
        [high-low] Choisis un nombre : l’autre le cherche.
        [rps] Jouez en cachette. Match en 3 points.
    }
side-name =
    { $team ->
        [true] Équipe { $number }
       *[false] Numéro { $number }
    }
side-names = Vos noms, si vous voulez
side-name-field = { $name } : son nom
scoreboard = Score
your-turn = À toi
whose-turn = { $name }, à toi.
new-match = Nouveau match
new-match-undo = Annuler « Nouveau match »
round-won = { $name } l’emporte !
next-bout =
    { $game ->
       *[hangman] Ensuite : { $name } cache un mot
        [high-low] Ensuite : { $name } choisit un nombre
        [rps] Ensuite : { $name } commence
    }
another-game = Autre jeu
secret-heading =
    { $number ->
        [true] { $name }, choisis un nombre
       *[false] { $name }, pense à un mot
    }
secret-look-away = { $name }, ne regarde pas !
secret-word = Ton mot ou ton expression
secret-number = Ton nombre, de 0 à { $max }
secret-clue = Un indice, si tu veux
secret-toggle =
    { $shown ->
        [true] Cacher
       *[false] Voir
    }
secret-hide = OK
secret-pick = Choisir une image
secret-no-letter = Il faut au moins une lettre à trouver.
secret-symbol = Un symbole ne peut pas aller dans une case. Utilise des lettres, des chiffres, des espaces et une ponctuation simple.
secret-mixed = Aucun de nos alphabets n’a toutes ces lettres.
secret-script = On ne peut pas jouer avec cette écriture ({ $script }). Utilise des lettres latines, grecques ou cyrilliques.
secret-unknown-script = On ne peut pas jouer avec cette écriture. Utilise des lettres latines, grecques ou cyrilliques.
secret-too-long = Ça dépasse { $most } caractères.
secret-clue-too-long = L’indice dépasse { $most } caractères.
secret-no-number =
    { $error ->
        [empty] Le champ est vide.
       *[not-a-number] Ce n’est pas un nombre.
        [fraction] Ce n’est pas entier.
        [below-zero] C’est trop petit.
        [above-max] C’est trop grand.
    } Choisis un nombre entier de 0 à { $max }.
pass-to = { $name }, prends l’appareil
pass-ready = C’est parti !
pass-back = Changer le secret
throws-goal =
    { $goal ->
        [one] En { $goal } point
       *[other] En { $goal } points
    }
throws-welcome = Joue sans que l’autre te voie. Les deux mains s’ouvrent ensemble.
throws-prompt = { $name }, à toi de jouer
throws-thrown = { $name } a joué.
throws-keys =
    { $left ->
        [true] qsd
       *[false] klm
    }
throws-legend = { $name } : { $keys }
throws-exchange = { $one } a joué { $first }, et { $two } a joué { $second }.
throws-point = { $name } marque un point.
throws-standing = Coups gagnés. { $one } : { $first }, { $two } : { $second }
throws-result =
    { $won ->
        [one] { $won } point à { $lost }
       *[other] { $won } points à { $lost }
    }
teams-invitation = Le Pendu pour toute la classe
teams-rules = Une bonne lettre, et l’équipe rejoue. Une erreur, et c’est à l’autre. L’équipe qui termine un mot marque un point. Choisissez les mots pour commencer.
teams-countries = Neuf pays parmi
teams-place = { $place } sur { $count }
teams-undo = Annuler
teams-scores = { $name } marque !
teams-nobody-scores = Personne ne marque
teams-see-winner = Voir qui a gagné
teams-wins = { $name } gagne !
teams-on-letters = Autant de mots, mais plus de lettres trouvées : { $won } à { $lost }.
teams-tied = Autant de mots, et autant de lettres trouvées.
teams-other-words = Autres mots
