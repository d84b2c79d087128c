### Challenges to a friend.

challenge-context-word = Un défi. Ses mots viennent de la personne qui a créé le lien.
challenge-context-language = Un défi, écrit par la personne qui a créé le lien. Langue : { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Un défi en mode Bluff
               *[false] On te défie en mode Bluff : une réponse peut être fausse.
            }
       *[false]
            { $over ->
                [true] Un défi qu’on t’a lancé
               *[false] On te lance un défi. À la fin, comparez vos résultats.
            }
    }
play-another = Autre partie
challenge-a-friend = Lancer un défi
challenge-link = Un lien vers la même partie. À la fin, ton adversaire verra ton résultat.
challenge-link-liar = Un lien vers la même partie, avec le même bluff. À la fin, ton adversaire verra ton résultat.
challenge-ahead = Tu as battu ton adversaire !
challenge-tied = Vous êtes à égalité.
challenge-behind = Cette fois, ton adversaire l’emporte.
challenge-lost =
    { $helped ->
        [true] Perdu, malgré l’aide
       *[false] Perdu
    }
challenge-won-with-misses =
    { $helped ->
        [true] { $count ->
            [0] Gagné sans erreur, avec de l’aide
            [one] Gagné avec { $count } erreur et de l’aide
           *[other] Gagné avec { $count } erreurs et de l’aide
        }
       *[false] { $count ->
            [0] Gagné sans erreur
            [one] Gagné avec { $count } erreur
           *[other] Gagné avec { $count } erreurs
        }
    }
challenge-won-in-guesses =
    { $helped ->
        [true] { $count ->
            [one] Gagné en { $count } essai, avec de l’aide
           *[other] Gagné en { $count } essais, avec de l’aide
        }
       *[false] { $count ->
            [one] Gagné en { $count } essai
           *[other] Gagné en { $count } essais
        }
    }
