### Lessons.

learn-progress =
    { $asked ->
        [one] { $asked } réponse sur { $count }
       *[other] { $asked } réponses sur { $count }
    }
learn-new-country = Nouveau ! À retenir : drapeau, lieu, capitale.
learn-pass =
    { $kind ->
       *[place] Je connais le lieu
        [flag] Je connais le drapeau
        [capital] Je connais la capitale
    }
learn-next = Suivant
learn-dont-know = Je ne sais pas
learn-answer-button = Valider
learn-answer-box = Ta réponse
learn-hint = Aide
learn-speak = Écouter
learn-cannot-hear = Je n’entends rien
learn-cover = Cacher
learn-peek = Revoir le mot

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
ask-clue = Quel est ce mot ?
ask-listen = Écoute, puis écris le mot.
ask-look = Regarde chaque lettre, et dis le mot.
ask-spell = Comment ça s’écrit ?
learn-place-in-words =
    { $borders ->
        [true] Sa région : { $region }. Ses voisins : { $neighbours }. Nombre d’habitants : environ { $people }.
       *[false] Sa région : { $region }. Il ne touche aucun autre pays. Pays proches : { $neighbours }. Nombre d’habitants : environ { $people }.
    }
learn-map = Une carte sans noms. Elle montre d’abord : { $continent }.
learn-ask-in-words = Jouer sans carte
learn-how-to-tap = Touche-le sur la carte. Zoome d’abord si tu veux.
learn-how-to-type = Écris ta réponse.
learn-how-to-cover = Ensuite, cache-le et écris-le de mémoire.
learn-how-to-test = Écris ta réponse. Tu verras ton résultat à la fin.
learn-hinted = Tu as eu une aide, alors la question reviendra plus tôt.
learn-empty = Écris d’abord ta réponse.
learn-no-letters = Ces lettres ne vont pas ici. Change la langue de ton clavier, ou touche les lettres.
learn-no-such-country = Nous ne connaissons pas ce pays. Vérifie l’orthographe.
learn-two-countries = Deux pays portent ce nom. Duquel parles-tu ?
learn-did-you-mean = Tu voulais dire : { $names } ?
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
learn-named-other = Non, ça, c’est un autre pays : { $country }.
learn-other-capital = Non, c’est la capitale d’un autre pays : { $country }.
learn-not-that = Non, ce n’est pas ça.
learn-word-is = C’est « { $word } ».
learn-our-word = Nous pensions à « { $word } ».
learn-accent = Presque ! Regarde les accents.
learn-typo = Presque ! Regarde les lettres marquées.
learn-wrong-word = Ce n’est pas le bon mot.
learn-copy = Maintenant, écris-le sans erreur.
learn-not-copied = Pas encore. Recopie le mot lettre par lettre.
learn-copied = C’est ça : « { $word } ».
learn-you-typed = Tu as écrit
learn-the-word = Le mot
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
learn-how-to-know = La prochaine fois, essaie sans aide.
learn-now-known =
    { $country ->
        [true] Ton atlas montre maintenant que tu le sais.
       *[false] Maintenant, tu connais ce mot.
    }

## The summary

learn-done =
    { $played ->
        [true] C’est tout pour aujourd’hui !
       *[false] Pas de questions aujourd’hui
    }
learn-round-done = Partie terminée !
learn-questions = Questions
learn-right-first-time = Justes du premier coup
learn-new-countries = Nouveaux pays
learn-more-today =
    { $count ->
        [one] Encore { $count } question t’attend aujourd’hui.
       *[other] Encore { $count } questions t’attendent aujourd’hui.
    }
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
learn-so-far = Questions vues : { $seen } sur { $count }. Connues : { $known }.
learn-forecast = Entraîne-toi chaque jour, et tu devrais tout connaître d’ici le { $date }.
learn-next-round = Partie suivante
learn-more =
    { $words ->
        [true] D’autres mots
       *[false] D’autres pays
    }
learn-anyway = M’entraîner quand même
learn-also-waiting = À faire aussi aujourd’hui
learn-passed = Ce que tu as dit connaître
learn-look-again = À revoir
learn-mended = Ce que tu as corrigé
learn-missed-fact =
    { $kind ->
       *[place] sur la carte
        [flag] son drapeau
        [capital] { $capital }
    }

## Tests

quiz-title = { $pool } : { $kind }
tests-intro = Dans un test, il y a une question par pays, sans aide. Tu verras ton résultat à la fin.
tests-best = Record : { $right }/{ $count }
test-score = Tu as { $right } sur { $count }
test-time = Temps
test-best = Ton record
test-new-best = C’est ton nouveau record !
test-practise-misses = M’entraîner sur mes erreurs
test-again = Refaire le test

## Options

learn-where = Partie du monde
learn-in-words = Jouer sans carte
learn-dictation = Mots sans indice
learn-dictation-name =
    { $listens ->
        [true] Les écouter
       *[false] Voir, puis cacher
    }
