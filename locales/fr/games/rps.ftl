### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Pierre
        [paper] Feuille
        [scissors] Ciseaux
    }
throw-key =
    { $throw ->
       *[rock] p
        [paper] f
        [scissors] c
    }
throw-keys = Cette touche ne sert pas ici. Tape 1 ou P pour Pierre, 2 ou F pour Feuille, 3 ou C pour Ciseaux.
rps-welcome = Bienvenue ! La pierre bat les ciseaux, les ciseaux battent la feuille et la feuille bat la pierre.
choose-opponent = Choisis ton adversaire
change-opponent = Changer d’adversaire
opponent-name =
    { $opponent ->
       *[random] Le Hasard
        [cheater] Le Tricheur
        [mind-reader] Le Devin
    }
opponent-note =
    { $opponent ->
       *[random] L’ordi tire ses coups au sort.
        [cheater] L’ordi joue toujours le coup qui te bat.
        [mind-reader] Il ne voit pas ton coup. Il apprend tes habitudes.
    }
opponent-keys = Cette touche ne sert pas ici. Tape 1 pour le Hasard, 2 pour le Tricheur ou 3 pour le Devin.
length-setting = Durée du match
length-usual = Normale
length-single = Un seul coup
length-first-to =
    { $goal ->
        [one] En { $goal } point
       *[other] En { $goal } points
    }
length-throws =
    { $count ->
        [one] { $count } coup
       *[other] { $count } coups
    }
length-note = Un match normal se joue en un seul coup, ou en 30 coups contre le Devin.
length-applies-later = Si tu as déjà joué un coup, cela s’applique au prochain match.
versus =
    { $opponent ->
       *[random] Tu joues contre le Hasard
        [cheater] Tu joues contre le Tricheur
        [mind-reader] Tu joues contre le Devin
    }
versus-over =
    { $opponent ->
       *[random] Tu as joué contre le Hasard
        [cheater] Tu as joué contre le Tricheur
        [mind-reader] Tu as joué contre le Devin
    }
computer = Ordi
ties = Égalités
match-first-to =
    { $goal ->
        [one] En { $goal } point : encore { $needed }
       *[other] En { $goal } points : encore { $needed }
    }
match-throws-left =
    { $count ->
        [one] Encore { $count } coup
       *[other] Encore { $count } coups
    }
choose-throw = Pierre bat Ciseaux, Ciseaux bat Feuille, Feuille bat Pierre. Choisis ton coup.
exchange =
    Tu as joué { $ours }. L’ordi a joué { $theirs }. { $outcome ->
        [won] Tu gagnes !
        [lost] L’ordi gagne.
       *[tied] Égalité.
    }
match-over =
    { $outcome ->
        [won] Bravo, tu remportes le match { $won } à { $lost } !
        [lost] L’ordi remporte le match { $lost } à { $won }.
       *[tied] Match nul, { $won } à { $lost }.
    }
match-stood = Le score était de { $won } à { $lost }.
lead-side-ours = Tu mènes
lead-side-theirs = Il mène
lead-tied = L’écart : aucun
lead-ours = L’écart : tu mènes de { $lead }
lead-theirs = L’écart : l’ordi mène de { $lead }
cheater-note = Les matchs contre le Tricheur ne changent rien à tes victoires de suite.
peek = Épier
face-down = Son prochain coup est déjà choisi, face cachée.
face-up = Son prochain coup : { $throw }.
peeked = Il va jouer { $throw }. Ce match ne comptera pas dans tes victoires de suite.
peeked-note = Avec de l’aide : tu as épié son coup, donc ça ne compte pas dans tes victoires de suite.
reason-hunch = Simple intuition.
reason-favourite = Tu as joué { $throw } { $times } fois sur { $of }.
reason-after-outcome =
    { $after ->
        [won] Après une victoire, tu as joué { $throw } { $times } fois sur { $of }.
        [lost] Après une défaite, tu as joué { $throw } { $times } fois sur { $of }.
       *[tied] Après une égalité, tu as joué { $throw } { $times } fois sur { $of }.
    }
reason-shift =
    { $after ->
        [won] Après une victoire,
        [lost] Après une défaite,
       *[tied] Après une égalité,
    } { $shift ->
       *[stay] tu as gardé ton coup
        [up] tu as joué ce qui bat ton dernier coup
        [down] tu as joué ce qui perd contre ton dernier coup
    } { $times } fois sur { $of }.
reason-after-yours = Après ton coup { $before }, tu as joué { $throw } { $times } fois sur { $of }.
reason-after-mine = Après mon coup { $before }, tu as joué { $throw } { $times } fois sur { $of }.
throw-beats =
    { $throw ->
       *[rock] La pierre casse les ciseaux.
        [paper] La feuille enveloppe la pierre.
        [scissors] Les ciseaux coupent la feuille.
    }
throws-match = Les grands esprits se rencontrent.
verdict =
    { $guessed ->
        [one] Il a deviné { $guessed } coup sur { $throws }.
       *[other] Il a deviné { $guessed } coups sur { $throws }.
    }
verdict-to-share =
    { $peeked ->
        [true] Le Devin a deviné { $guessed } de mes coups sur { $throws }, mais j’ai épié.
       *[false] Le Devin a deviné { $guessed } de mes coups sur { $throws }.
    } Saura-t-il lire dans tes pensées ? { $address }
report-title = Tes habitudes
report-no-habit = Aucune habitude ne se distingue du hasard.
report-favourite = Tu joues { $throw } trop souvent pour que ce soit un hasard.
report-habit =
    { $after ->
        [won] Après une victoire,
        [lost] Après une défaite,
       *[tied] Après une égalité,
    } { $shift ->
       *[stay] tu as gardé ton coup
        [up] tu as joué ce qui bat ton dernier coup
        [down] tu as joué ce qui perd contre ton dernier coup
    } trop souvent pour que ce soit un hasard.
report-reactions = Ce que tu as joué ensuite
report-next-throw = Coup suivant
report-after =
    { $after ->
        [won] Après une victoire
        [lost] Après une défaite
       *[tied] Après une égalité
    }
report-shift =
    { $shift ->
       *[stay] Pareil
        [up] Monte
        [down] Descend
    }
report-shifts-explained = On monte de Pierre à Feuille, puis à Ciseaux, puis à Pierre. On descend dans l’autre sens.
report-score =
    { $won ->
        [one] Tu as gagné { $won } coup et tu en as perdu { $lost }.
       *[other] Tu as gagné { $won } coups et tu en as perdu { $lost }.
    }
report-odds =
    { $percent ->
        [1] Le hasard seul donne un tel écart dans 1 match sur 100, ou moins.
       *[other] Le hasard seul donne un tel écart dans environ { $percent } matchs sur 100.
    }
report-peeked = Tu as épié : le score ne dit donc pas si c’est du talent ou de la chance.
report-unfinished = Le match a été écourté : le score ne dit donc pas si c’est du talent ou de la chance.
report-luck = C’est peut-être le hasard.
report-outplayed = C’est plus que de la chance : tu as mieux joué que lui.
report-read = C’est plus que de la chance : il a lu dans ton jeu.
remembered =
    { $count ->
        [0] Le Devin n’a aucun souvenir de toi.
        [1] Le Devin se souvient de ton dernier coup.
       *[other] Le Devin se souvient de tes { $count } derniers coups.
    }
forget-me = Oublie-moi
