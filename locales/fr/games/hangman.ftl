### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Bienvenue ! Trouve le pays, lettre par lettre. Une erreur coûte une chance.
        [balloons] Bienvenue ! Trouve le pays, lettre par lettre. À chaque erreur, un ballon s’envole.
    }
hangman-welcome-to-word = Trouve le mot caché, lettre par lettre. Une erreur coûte une chance.
hangman-welcome-back = Te revoilà !
hangman-standing =
    { $letters ->
        [one] Il reste { $letters } lettre
       *[other] Il reste { $letters } lettres
    } et { $chances ->
        [one] { $chances } chance.
       *[other] { $chances } chances.
    }
hangman-hit =
    { $times ->
        [1] Oui, il y a un { $letter }.
       *[other] Oui, le { $letter } y est { $times } fois.
    }
hangman-miss = Pas de { $letter }.
hangman-wrong-country = { $country } ? Eh non.
hangman-wrong-word = Non, ce n’est pas ça.
hangman-after-miss =
    { $teams ->
        [true] À l’autre équipe.
       *[false] Réessaie.
    }
hangman-won = Bravo ! La réponse : { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Chances épuisées : le bonhomme est pendu !
        [balloons] Le dernier ballon s’est envolé !
    }
hangman-revealed = La réponse était : { $answer }.
hangman-letter-repeated = Tu as déjà tenté { $letter }. Ça ne compte pas.
hangman-not-a-letter =
    { $plain ->
        [true] « { $typed } » n’est pas une lettre de A à Z. Ça ne compte pas.
       *[false] « { $typed } » n’est pas une de ces lettres. Ça ne compte pas.
    }
hangman-other-script =
    { $plain ->
        [true] « { $typed } » n’est pas une lettre de A à Z. Mets ton clavier en français, ou touche les lettres. Ça ne compte pas.
       *[false] « { $typed } » vient d’un autre alphabet. Change la langue du clavier, ou touche les lettres. Ça ne compte pas.
    }
hangman-wrong-length =
    { $letters ->
        [one] La réponse a { $letters } lettre. Ça ne compte pas.
       *[other] La réponse a { $letters } lettres. Ça ne compte pas.
    }
hangman-name-repeated = Tu l’as déjà tenté. Ça ne compte pas.
hangman-no-such-country = Ce pays n’est pas sur notre liste. Vérifie l’orthographe. Ça ne compte pas.
hangman-two-countries = Deux pays portent ce nom. Lequel veux-tu ? Ça ne compte pas.
hangman-empty-name = Écris d’abord le nom entier, ou une lettre.
tile-hidden = case vide
tile-space = espace
tile-hyphen = trait d’union
tile-apostrophe = apostrophe
keyboard = Lettres
key-tried =
    { $there ->
        [true] { $letter }, lettre tentée, présente
       *[false] { $letter }, lettre tentée, absente
    }
clue = Indice
flag = Drapeau
hint-button =
    { $hint ->
       *[region] Aide : région
        [capital] Aide : capitale
        [flag] Aide : drapeau
    }
hint-button-spent = Aides épuisées
hints-spent = Il n’y a plus d’aide pour cette partie.
hint-region = Voici sa région du monde : { $region }.
hint-capital = Voici sa capitale : { $capital }.
hint-flag = Voici son drapeau.
hint-flag-stand-in = Un pays proche : { $country }.
type-the-answer = Dire la réponse
name-field = Le nom entier, ou une lettre
name-field-placeholder = Nom ou lettre
pool-setting = Pays à trouver
pool-populous = Les 50 plus peuplés
pool-practice = Revoir mes pays ratés
pool-practice-note = Les pays ratés reviennent, de plus en plus espacés. D’autres pays arrivent entre deux.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Plus aucun pays à revoir : en voici donc un autre.
           *[false] Fini ! Plus aucun pays à revoir.
        }
        [1] { $filler ->
            [true] Il reste { $count } pays à revoir. En voici un autre en attendant son retour.
           *[false] Il reste { $count } pays à revoir.
        }
       *[other] { $filler ->
            [true] Il reste { $count } pays à revoir. En voici un autre en attendant leur retour.
           *[false] Il reste { $count } pays à revoir.
        }
    }
hangman-options-apply-later = Si tu as déjà commencé, ces deux options s’appliquent à la prochaine partie.
your-atlas = Ton atlas
earned-country = Nouveau pays : { $known } sur { $all }
earned-sight = Nouveau dans ton atlas
