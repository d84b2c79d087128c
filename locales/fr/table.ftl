### What surrounds every game's board.

chances-left =
    { $count ->
        [one] { $count } chance
       *[other] { $count } chances
    }
give-up = Abandon
give-up-question =
    { $loses ->
        [true] Abandonner ? Ce sera une défaite.
       *[false] Recommencer ? Tes réponses seront effacées.
    }
give-up-confirm =
    { $loses ->
        [true] Oui, abandonner
       *[false] Oui, recommencer
    }
play-on = Continuer
gave-up = Tu as abandonné.
last-result = Dernier bilan
skipped = Cette partie ne compte pas. En voici une autre.
already-played = Tu as déjà joué cette partie.
already-played-word = La réponse : { $answer }
already-played-number = Le nombre : { $number }
goodbye = Merci d’avoir joué. Bonne journée !
options = Options
options-done = OK
outcome =
    { $outcome ->
       *[won] Gagné !
        [lost] Perdu
        [tied] Égalité
    }
played-with-help = Joué avec de l’aide.
earned-score =
    { $best ->
        [true] Nouveau record : { $score }
       *[false] Score : { $score }
    }
earned-streak =
    { $best ->
        [true] { $count ->
            [one] Record ! { $streak } victoire de suite
           *[other] Record ! { $streak } victoires de suite
        }
       *[false] { $count ->
            [one] { $streak } victoire de suite
           *[other] { $streak } victoires de suite
        }
    }
earned-best = Record : { $streak }
play-again = On rejoue ?
see-your-day = Voir ton bilan
next-word = Mot suivant
back-to-round = Retour à ta partie
yes = Oui
no = Non
rematch = Revanche
again-keys =
    { $rematch ->
        [true] Cette touche ne sert pas ici. Tape 1 pour Oui, 2 pour Non ou 3 pour Revanche.
       *[false] Cette touche ne sert pas ici. Tape 1 pour Oui ou 2 pour Non.
    }
onward-keys = Cette touche ne sert pas ici. Tape 1 pour continuer.
own-link = C’est ton propre lien. Envoie-le à quelqu’un !
your-friend = Camarade
back-to-menu = Retour au menu
ways-to-play = Modes de jeu
classic = Classique
