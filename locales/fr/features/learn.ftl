### Lessons.

learn-progress =
    { $asked ->
        [one] { $asked } réponse sur { $count }
       *[other] { $asked } réponses sur { $count }
    }
learn-new-country = À apprendre : drapeau, lieu et capitale
learn-pass = Je le connais
learn-next = Suivant
learn-dont-know = Je ne sais pas
learn-answer-button = Valider
ask-where = { $country } : où est ce pays ?
ask-which-country =
    { $described ->
        [true] Quel est ce pays ?
       *[false] Quel est le pays indiqué ?
    }
ask-whose-flag = Quel pays a ce drapeau ?
ask-capital = { $country } : quelle est la capitale ?
ask-marked-capital =
    { $described ->
        [true] Quelle est la capitale de ce pays ?
       *[false] Quelle est la capitale du pays indiqué ?
    }
learn-place-in-words =
    { $borders ->
        [true] { $region }. Pays voisins : { $neighbours }. Habitants : environ { $people }.
       *[false] { $region }. Ce pays n’a pas de frontière terrestre. Pays proches : { $neighbours }. Habitants : environ { $people }.
    }
learn-map = Une carte sans noms. Vue de départ : { $continent }
learn-ask-in-words = Décrire les lieux, sans carte
learn-how-to-tap = Touche-le sur la carte. Zoome d’abord si tu veux.
learn-how-to-name = Écris le nom si tu le connais, ou trouve-le lettre par lettre.
learn-astray =
    { $land ->
        [true] Cette terre n’est pas un de nos pays. Réessaie.
       *[false] Ça, c’est la mer. Réessaie.
    }
learn-right =
    { $at-once ->
        [true] Oui !
       *[false] Tu as trouvé !
    }
learn-slip = Oui, mais ça s’écrit « { $spelling } ».
learn-also-right = Oui, « { $answer } » compte aussi.
learn-it-is = Réponse : { $country }.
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
        [true] La question reviendra avant la fin.
       *[false] La question reviendra demain.
    }
learn-how-to-know = La prochaine fois, écris le nom en entier pour qu’il soit acquis.
learn-now-known = C’est maintenant acquis dans ton atlas.
learn-done =
    { $played ->
        [true] C’est tout pour aujourd’hui !
       *[false] Rien à revoir aujourd’hui
    }
learn-questions = Notions vues
learn-right-first-time = Du premier coup
learn-new-countries = Nouveaux pays
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Demain : { $new } nouvelle notion.
           *[other] Demain : { $new } nouvelles notions.
        }
        [1] { $new ->
            [0] Demain : { $old } notion à revoir.
           *[other] Demain : { $old } notion à revoir et { $new } à découvrir.
        }
       *[other] { $new ->
            [0] Demain : { $old } notions à revoir.
           *[other] Demain : { $old } notions à revoir et { $new } à découvrir.
        }
    }
learn-next-in = Rien à revoir demain. Les prochaines questions arrivent dans { $days } jours.
learn-all-off = Tous les types de notions sont désactivés. Actives-en un dans les options.
learn-more = Continuer
learn-met-so-far = Déjà vus, sur { $count }
learn-look-again = À revoir
learn-missed-fact =
    { $kind ->
       *[place] sur la carte
        [flag] son drapeau
        [capital] { $capital }
    }
learn-where = Où
learn-in-words = Lieux sans carte
