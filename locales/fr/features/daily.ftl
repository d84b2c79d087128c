### The page of a day's three games.

daily-edition = Jour { $number }.
daily-to-go = Tout le monde a les trois mêmes jeux. Finis-les tous pour ajouter un jour à ta série. Pas besoin de gagner.
daily-finished = Tout le monde a les trois mêmes jeux.
daily-still-counts = Finis ces jeux aujourd’hui, et ils compteront encore pour ta série.
daily-early = Ce sont les jeux de demain : chez ton ou ta camarade, c’est déjà demain. Ils comptent pour ta série.
daily-late = Tu peux encore faire les jeux de ce jour-là. Mais en retard, ils ne comptent pas pour ta série.
daily-friends-waiting = Qui a déjà joué : { $names }. Finis les trois jeux pour comparer vos scores.
daily-card =
    { $game ->
       *[hangman] Pays
        [high-low] Nombre
        [rps] Devin
    }
daily-invitation =
    { $game ->
       *[hangman] Trouve le pays. Cinq vies.
        [high-low] Trouve-le, de 0 à 100. Sept vies.
        [rps] Pierre-feuille-ciseaux, 20 fois.
    }
daily-under-way = Tu as commencé ce jeu.
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-keys = Cette touche ne marche pas ici. Tape 1 pour le pays, 2 pour le nombre ou 3 pour le Devin.
daily-rescue = Tu as commencé les jeux d’hier. Finis-les aujourd’hui, et ils compteront encore pour ta série.
daily-finish-yesterday =
    { $game ->
       *[hangman] Finir le jeu d’hier : Pays
        [high-low] Finir le jeu d’hier : Nombre
        [rps] Finir le jeu d’hier : Devin
    }
daily-streak = Série (en jours)
daily-best-streak = Meilleure série
daily-next = Nouveaux jeux dans environ { $hours } h
daily-next-soon =
    { $minutes ->
        [one] Nouveaux jeux dans { $minutes } minute
       *[other] Nouveaux jeux dans { $minutes } minutes
    }
daily-closed-title = Pas encore
daily-closed = Les jeux du jour { $edition } arrivent le { $date }.
daily-title =
    { $game ->
       *[hangman] Pays du jour
        [high-low] Nombre du jour
        [rps] Devin du jour
    }
daily-context = Jeux d’aujourd’hui, jour { $number }
daily-context-yesterday = Jeux d’hier, jour { $number }
daily-context-tomorrow = Jeux de demain, jour { $number }
daily-context-late = Jour { $number }, joué en retard
see-todays-games = Voir les jeux du jour
played-late = Les jeux en retard ne comptent pas pour ta série.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Passer au pays du jour
                [high-low] Passer au nombre du jour
                [rps] Passer au Devin du jour
            }
       *[false]
            { $game ->
               *[hangman] Passer au pays de ce jour-là
                [high-low] Passer au nombre de ce jour-là
                [rps] Passer au Devin de ce jour-là
            }
    }
earned-points =
    { $count ->
        [one] { $points } point pour la journée
       *[other] { $points } points pour la journée
    }
challenge-link-daily = Envoie ce lien. Ton ou ta camarade joue la même partie, puis voit ton résultat.

## Results. They spoil nothing, and make sense read aloud.

daily-found-country =
    { $helped ->
        [true] { $misses ->
            [0] Trouvé sans erreur, avec de l’aide.
            [one] Trouvé avec { $misses } erreur et de l’aide.
           *[other] Trouvé avec { $misses } erreurs et de l’aide.
        }
       *[false] { $misses ->
            [0] Trouvé sans erreur.
            [one] Trouvé avec { $misses } erreur.
           *[other] Trouvé avec { $misses } erreurs.
        }
    }
daily-found-number =
    { $helped ->
        [true] { $guesses ->
            [one] Trouvé en { $guesses } essai, avec de l’aide.
           *[other] Trouvé en { $guesses } essais, avec de l’aide.
        }
       *[false] { $guesses ->
            [one] Trouvé en { $guesses } essai.
           *[other] Trouvé en { $guesses } essais.
        }
    }
daily-not-found =
    { $helped ->
        [true] Pas trouvé, malgré l’aide.
       *[false] Pas trouvé.
    }
daily-match =
    { $outcome ->
        [won] Victoire { $won } à { $lost }.
        [lost] Défaite { $won } à { $lost }.
       *[tied] Égalité { $won } à { $lost }.
    }
daily-gave-up = Partie abandonnée.

## A finished day

daily-score = { $score } sur { $best }
daily-verdict =
    { $rating ->
        [brilliant] Un score génial !
        [great] Un très bon score !
       *[good] Un bon score !
        [hard] C’était difficile
    }
daily-name = Ajoute ton prénom, si tu veux
daily-scoring-title = Comment gagner des points
daily-scoring = Avec de l’aide, un jeu rapporte la moitié des points. Si tu abandonnes ou si tu ne trouves pas la réponse, il rapporte 0 point.
daily-scoring-game =
    { $game ->
       *[hangman] 40 points si tu le trouves. Chaque erreur enlève 4 points.
        [high-low] 30 points si tu le trouves. Chaque essai raté enlève 2 points.
        [rps] Tu commences avec 15 points. Un coup gagné ajoute 1 point, un coup perdu enlève 1 point. Le maximum est 30.
    }
daily-symbols = Les symboles ne montrent pas les réponses. Un carré vert veut dire : de bonnes lettres, ou quatre coups qui se sont bien passés.
daily-share-title = { -parlour }, jour { $edition }
daily-share-game = { $game } : { $result }
daily-share-score = Score : { $score } sur { $best }.
daily-share-streak =
    { $days ->
        [one] Série : { $days } jour.
       *[other] Série : { $days } jours.
    }
daily-share-late = Joué en retard.

## Friends

you-and-friends = Toi et tes camarades
friend-numbered = Camarade { $number }
daily-score-column = Score
daily-late-mark = a joué en retard
daily-not-shared = Pas encore partagé.

## The calendar

calendar = Calendrier
calendar-month = Mois
calendar-year = Année
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $date }, jour { $edition } : { $result }
calendar-unplayed = pas joué
calendar-late =
    { $points ->
        [one] { $points } point, joué en retard
       *[other] { $points } points, joué en retard
    }
calendar-key-finished = À temps
calendar-key-late = En retard
calendar-key-begun = Commencé
