### The page of a day's three.

daily-edition = Numéro { $number }.
daily-to-go = Le même trio pour tout le monde. Même si tu perds, termine-le pour continuer ta série.
daily-finished = Le même trio pour tout le monde.
daily-still-counts = Termine ce trio aujourd’hui, et il comptera encore pour ta série.
daily-early = C’est le trio de demain : il a déjà commencé chez la personne qui te l’envoie. Il compte pour ta série.
daily-late = Ce jour est passé. Tu peux encore jouer, mais ça ne compte pas pour ta série.
daily-friends-waiting = Déjà joué par : { $names }. Termine ton trio pour comparer.
daily-card =
    { $game ->
       *[hangman] Pays
        [high-low] Nombre
        [rps] Devin
    }
daily-invitation =
    { $game ->
       *[hangman] Un pays, cinq chances.
        [high-low] De 0 à 100, sept chances.
        [rps] 20 coups, sans épier.
    }
daily-under-way = En cours. Continue !
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-keys = Cette touche ne sert pas ici. Tape 1 pour le pays, 2 pour le nombre ou 3 pour le Devin.
daily-rescue = Tu as commencé le trio d’hier. Termine-le aujourd’hui, et il comptera encore pour ta série.
daily-finish-yesterday =
    { $game ->
       *[hangman] Terminer le pays d’hier
        [high-low] Terminer le nombre d’hier
        [rps] Terminer le match d’hier
    }
daily-streak = Jours de suite
daily-best-streak = Meilleure série
daily-next-soon = Prochain trio dans { $minutes } min
daily-closed-title = Patience
daily-closed = Le numéro { $edition } sortira le { $date }.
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
daily-gave-up = Abandon.
daily-score = { $score } sur { $best }
daily-name = Ton prénom pour le lien (facultatif)
daily-scoring-title = Le calcul des points
daily-symbols = Les symboles ne dévoilent rien. Un carré, c’est une suite de bonnes lettres, ou quatre coups où tu as eu l’avantage.
daily-share-title = { -parlour }, trio du jour n° { $edition }
daily-share-game = { $game } : { $result }
daily-share-score = Score : { $score } sur { $best }.
daily-share-streak =
    { $days ->
        [one] { $days } jour de suite.
       *[other] { $days } jours de suite.
    }
daily-share-late = Joué en retard.
you-and-friends = Toi et tes camarades
friend-numbered = Camarade { $number }
daily-score-column = Score
daily-late-mark = en retard
daily-not-shared = Pas encore partagé.
calendar = Calendrier
calendar-month = Mois
calendar-year = Année
calendar-earlier = Mois précédent
calendar-later = Mois suivant
calendar-day = { $date }, numéro { $edition } : { $result }
calendar-unplayed = pas joué
calendar-late =
    { $points ->
        [one] { $points } point, joué en retard
       *[other] { $points } points, joué en retard
    }
calendar-key-finished = À temps
calendar-key-late = En retard
calendar-key-begun = Commencé
daily-title =
    { $game ->
       *[hangman] Pays du jour
        [high-low] Nombre du jour
        [rps] Match du jour
    }
daily-context = Trio du jour n° { $number }
daily-context-yesterday = Trio d’hier, n° { $number }
daily-context-tomorrow = Trio de demain, n° { $number }
daily-context-late = Trio du jour n° { $number }, joué en retard
see-todays-games = Voir le trio du jour
played-late = Joué en retard : ça ne compte pas pour ta série.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Passer au pays du jour
                [high-low] Passer au nombre du jour
                [rps] Passer au match du jour
            }
       *[false]
            { $game ->
               *[hangman] Passer au pays de ce jour-là
                [high-low] Passer au nombre de ce jour-là
                [rps] Passer au match de ce jour-là
            }
    }
challenge-link-daily = Un lien vers la partie de ce jour, qui comptera dans le trio de ton adversaire. À la fin, ton résultat s’affichera.
