### Challenges to a friend.

challenge-context-word = On te lance un défi, avec un mot choisi pour toi.
challenge-context-language = On te lance un défi. La réponse est en { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Un défi en mode Menteur
               *[false] On te défie en mode Menteur : une réponse peut être fausse.
            }
       *[false]
            { $over ->
                [true] Un défi qu’on t’a lancé
               *[false] On te lance un défi. À la fin, tu verras qui a fait mieux.
            }
    }
play-another = Jouer une autre partie
challenge-a-friend = Lancer un défi
challenge-link = Envoie ce lien. Ton ou ta camarade joue la même partie, puis voit ton résultat.
challenge-link-liar = Envoie ce lien. Ton ou ta camarade joue la même partie, avec le même mensonge, puis voit ton résultat.
challenge-ahead = Tu as gagné le défi !
challenge-tied = Vous êtes à égalité.
challenge-behind = Cette fois, ton ou ta camarade gagne.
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
