### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Tu choisis un mot. L’autre le devine.
        [high-low] Tu choisis un nombre. L’autre le cherche.
        [rps] Choisissez en secret. Il faut 3 points pour gagner.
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
round-won = { $name } gagne !
next-bout =
    { $game ->
       *[hangman] Suite : { $name } choisit un mot
        [high-low] Suite : { $name } choisit un nombre
        [rps] Suite : { $name } commence
    }
another-game = Autre jeu

## Hiding a secret

secret-heading =
    { $number ->
        [true] { $name }, choisis un nombre
       *[false] { $name }, choisis un mot
    }
secret-look-away = { $name }, ne regarde pas !
secret-word = Ton mot ou ta phrase
secret-number = Ton nombre, de 0 à { $max }
secret-clue = Un indice, si tu veux
secret-toggle =
    { $shown ->
        [true] Cacher
       *[false] Voir
    }
secret-hide = OK
secret-pick = Choisir une image
secret-no-letter = Il faut au moins une lettre.
secret-symbol = Un des symboles ne marche pas ici. Utilise des lettres, des chiffres, des espaces et des signes comme - ou ’.
secret-mixed = Ces lettres viennent de plusieurs alphabets. Utilise un seul alphabet.
secret-script = Cette écriture ({ $script }) ne marche pas au Pendu. Utilise des lettres latines (ABC), grecques ou cyrilliques.
secret-unknown-script = Cette écriture ne marche pas au Pendu. Utilise des lettres latines (ABC), grecques ou cyrilliques.
secret-too-long = C’est trop long. Écris { $most } caractères au maximum.
secret-clue-too-long = L’indice est trop long. Écris { $most } caractères au maximum.
secret-no-number =
    { $error ->
        [empty] La case est vide.
       *[not-a-number] Ce n’est pas un nombre.
        [fraction] Ce n’est pas un nombre entier.
        [below-zero] C’est trop petit.
        [above-max] C’est trop grand.
    } Choisis un nombre entier de 0 à { $max }.
pass-to = { $name }, prends l’appareil
pass-ready = C’est parti !
pass-back = Changer mon secret

## Rock, Paper, Scissors

throws-goal =
    { $goal ->
        [one] Il faut { $goal } point pour gagner
       *[other] Il faut { $goal } points pour gagner
    }
throws-welcome = Choisissez votre coup en secret. Ensuite, vous verrez qui a gagné.
throws-prompt = { $name }, à toi de jouer
throws-thrown = { $name } a choisi.
throws-keys =
    { $left ->
        [true] qsd
       *[false] klm
    }
throws-legend = { $name } : { $keys }
throws-exchange = { $one } a joué { $first }, et { $two } a joué { $second }.
throws-point = { $name } marque un point.
throws-standing = Points. { $one } : { $first }, { $two } : { $second }
throws-result = Le score est de { $won } à { $lost }

## Teams

teams-invitation = Le Pendu pour toute la classe
teams-rules = Si ta lettre est bonne, ton équipe rejoue. Sinon, c’est à l’autre équipe. L’équipe qui finit le mot marque un point. Choisis des mots pour commencer.
teams-countries = Neuf pays au hasard
teams-place = { $place } sur { $count }
teams-undo = Annuler
teams-scores = { $name } marque un point !
teams-nobody-scores = Pas de point cette fois
teams-see-winner = Voir qui a gagné
teams-wins = { $name } gagne !
teams-on-letters = Les deux équipes ont trouvé autant de mots. On compte donc les lettres : { $won } à { $lost }.
teams-tied = Les deux équipes ont trouvé autant de mots, et autant de lettres.
teams-other-words = Autres mots
