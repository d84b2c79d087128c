### Lessons.

learn-progress =
    { $asked ->
        [one] { $asked } réponse sur { $count }
       *[other] { $asked } réponses sur { $count }
    }
learn-new-country = Nouveau ! À retenir : drapeau, lieu, capitale.
learn-next = Suivant
learn-dont-know = Je ne sais pas
learn-answer-button = Valider

## Questions

ask-where = { $country } : où est ce pays ?
ask-which-country =
    { $described ->
        [true] Quel est ce pays ?
       *[false] Quel est le pays marqué ?
    }
ask-whose-flag = Quel pays a ce drapeau ?
ask-capital = { $country } : quelle est la capitale ?
ask-marked-capital =
    { $described ->
        [true] Quelle est la capitale de ce pays ?
       *[false] Quelle est la capitale du pays marqué ?
    }
learn-place-in-words =
    { $borders ->
        [true] Sa région : { $region }. Ses voisins : { $neighbours }. Nombre d’habitants : environ { $people }.
       *[false] Sa région : { $region }. Il ne touche aucun autre pays. Pays proches : { $neighbours }. Nombre d’habitants : environ { $people }.
    }
learn-map = Une carte sans noms. Elle montre d’abord : { $continent }.
learn-ask-in-words = Jouer sans carte
learn-how-to-tap = Touche-le sur la carte. Zoome d’abord si tu veux.
learn-astray =
    { $land ->
        [true] Cet endroit n’est pas un des pays du jeu. Réessaie.
       *[false] Ça, c’est la mer. Réessaie.
    }

## Answers

learn-right =
    { $at-once ->
        [true] Oui !
       *[false] Tu as trouvé !
    }
learn-slip = Oui ! Ça s’écrit « { $spelling } ».
learn-also-right = Oui, « { $answer } » est juste aussi.
learn-it-is = La réponse : { $country }.
learn-tapped-other = Non, tu as touché : { $country }.
learn-shown-on-map = La carte montre maintenant : { $country }.
learn-capital-is = La capitale est { $capital }.
learn-marked-capital-is = Le pays : { $country }. Sa capitale : { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Le drapeau de Monaco est un peu plus carré que celui de l’Indonésie.
        [chad-romania] Le bleu du Tchad est un peu plus foncé que celui de la Roumanie.
        [netherlands-luxembourg] Le bleu du Luxembourg est plus clair que celui des Pays-Bas.
    }
learn-comes-back =
    { $today ->
        [true] La question reviendra bientôt.
       *[false] La question reviendra demain.
    }

## The summary

learn-done =
    { $played ->
        [true] C’est tout pour aujourd’hui !
       *[false] Pas de questions aujourd’hui
    }
learn-questions = Questions
learn-right-first-time = Justes du premier coup
learn-new-countries = Nouveaux pays
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Demain : { $new } nouvelle question.
           *[other] Demain : { $new } nouvelles questions.
        }
        [1] { $new ->
            [0] Demain : { $old } question à revoir.
            [one] Demain : { $old } question à revoir et { $new } nouvelle.
           *[other] Demain : { $old } question à revoir et { $new } nouvelles.
        }
       *[other] { $new ->
            [0] Demain : { $old } questions à revoir.
            [one] Demain : { $old } questions à revoir et { $new } nouvelle.
           *[other] Demain : { $old } questions à revoir et { $new } nouvelles.
        }
    }
learn-next-in = Pas de questions demain. Les prochaines arrivent dans { $days } jours.
learn-all-off = Lieux, drapeaux et capitales sont tous sur « Non ». Mets-en un sur « Oui » dans les options.
learn-look-again = À revoir
learn-missed-fact =
    { $kind ->
       *[place] sur la carte
        [flag] son drapeau
        [capital] { $capital }
    }

## Options

learn-where = Partie du monde
learn-in-words = Jouer sans carte
