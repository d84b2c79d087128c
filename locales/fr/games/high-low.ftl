### High/Low, with Liar and Reverse.

range-setting = Nombres
range-applies-later = Si tu as déjà commencé, cela s’applique à la prochaine partie.
range-option =
    { $chances ->
        [one] 0 à { $max } ({ $chances } chance)
       *[other] 0 à { $max } ({ $chances } chances)
    }
number-welcome =
    Bienvenue ! Je pense à un nombre entier de 0 à { $max }. Tu as { $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    } pour le trouver.
number-welcome-theirs =
    Trouve le nombre secret, de 0 à { $max }. Tu as { $chances ->
        [one] { $chances } chance.
       *[other] { $chances } chances.
    }
liar-welcome =
    Trouve mon nombre, de 0 à { $max }, avec { $chances ->
        [one] { $chances } chance.
       *[other] { $chances } chances.
    } Je peux bluffer une fois : tu peux retenter un nombre.
guess-field = Ton essai, de 0 à { $max }
your-guesses = Tes essais
guess-chip =
    { $verdict ->
       *[too-low] trop bas
        [too-high] trop haut
        [correct] exact
    }
guess-chip-lie = le bluff
guess-too-low = { $guess } est trop bas, c’est plus.
guess-too-high = { $guess } est trop haut, c’est moins.
guess-ruled-out = Ce nombre était déjà éliminé.
guess-chances-left =
    { $count ->
        [one] Encore { $count } chance.
       *[other] Encore { $count } chances.
    }
guess-repeated = Tu l’as déjà tenté, alors ça ne compte pas.
guess-pointed = { $guess } ? Appuie sur Tenter.
guess-unreadable =
    { $error ->
        [empty] Le champ est vide.
       *[not-a-number] Ce n’est pas un nombre.
        [fraction] Ce n’est pas entier.
        [below-zero] Pas en dessous de 0 !
        [above-max] Ça dépasse { $max }.
    } Tente un nombre entier de 0 à { $max }. Ça ne compte pas.
one-remains = Il ne reste que { $number }
several-remain = Encore possibles : { $low } à { $high }
none-remains = Il ne reste aucun nombre
remaining-fitting = Encore possibles : { $numbers }.
remaining-after-lie = Le bluff a eu lieu. Encore possibles : { $numbers }.
remaining-both = Possibles sans bluff : { $fitting }. Avec le bluff : { $needing }.
number-lost-low = Ton dernier essai était trop bas.
number-lost-high = Ton dernier essai était trop haut.
number-revealed =
    { $mine ->
        [true] Mon nombre était { $secret }.
       *[false] Le nombre était { $secret }.
    }
have-another-go = Retente ta chance !
lie-too-low = La réponse { $place } était le bluff : { $guess } n’était pas trop bas.
lie-too-high = La réponse { $place } était le bluff : { $guess } n’était pas trop haut.
no-lie = Je n’ai pas bluffé cette fois.
suggest = Conseil
suggest-last = Tente { $guess } : il ne reste que ce nombre.
suggest-halve = Tente { $guess } : sur { $left } nombres possibles, il en restera { $worst } au plus.
suggest-split = Tente { $guess } : il partage au mieux les { $left } nombres restants, bluff compris.
suggest-outlook =
    { $certain ->
        [true] Victoire assurée.
       *[false] Croise les doigts !
    }
review-title = Le bilan du coach
review-flawless = À chaque essai, la victoire restait assurée. Bien joué !
review-abandoned = La victoire était encore assurée quand tu as abandonné.
review-each-guess = Essai par essai
review-guess = Essai
review-left = Nombres restants
review-certain = Victoire assurée ?
review-certainty =
    { $certainty ->
       *[kept] Oui
        [lucky] Oui, par chance
        [given-away] Plus maintenant
        [gone] Non
    }
reverse-welcome = Bienvenue ! Pense à un nombre entier de 0 à 100 : je le trouve en 7 essais. C’est { $guess } ? C’est plus ? C’est moins ?
reverse-question = C’est { $guess } ? C’est plus ? C’est moins ?
reverse-reply =
    { $reply ->
       *[higher] Plus
        [lower] Moins
        [correct] Exact
    }
reverse-reply-key =
    { $reply ->
       *[higher] p
        [lower] m
        [correct] e
    }
reverse-keys =
    { $undo ->
        [true] Cette touche ne sert pas ici. Tape 1 ou P pour Plus, 2 ou M pour Moins, 3 ou E pour Exact, 4 ou A pour annuler.
       *[false] Cette touche ne sert pas ici. Tape 1 ou P pour Plus, 2 ou M pour Moins, 3 ou E pour Exact.
    }
undo = Annuler ma réponse
undo-key = a
reverse-to-go =
    { $count ->
        [1] C’est forcément ça
       *[other] Encore { $count } essais au plus
    }
reverse-stuck = Une réponse ne colle pas
your-answers = Tes réponses
reverse-chip =
    { $reply ->
       *[higher] plus
        [lower] moins
        [correct] exact
    }
reverse-out-of-range =
    { $higher ->
        [true] Tu as dit « plus que { $guess } », mais ton nombre va de 0 à 100.
       *[false] Tu as dit « moins que { $guess } », mais ton nombre va de 0 à 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Tu as dit « plus que { $first } », puis « moins que { $second } ». Aucun nombre entier ne convient.
       *[false] Tu as dit « moins que { $first } », puis « plus que { $second } ». Aucun nombre entier ne convient.
    }
take-back =
    { $higher ->
        [true] Retirer « plus que { $guess } »
       *[false] Retirer « moins que { $guess } »
    }
take-it-back-keys = Cette touche ne sert pas ici. Tape 1 pour retirer la réponse.
take-back-either-keys = Cette touche ne sert pas ici. Tape 1 pour retirer la première réponse, ou 2 pour la seconde.
reverse-start-over = Recommencer
reverse-outcome = Trouvé !
reverse-found = Ton nombre est { $number } !
reverse-needed =
    { $guesses ->
        [one] Il m’a fallu { $guesses } essai.
       *[other] Il m’a fallu { $guesses } essais.
    }
