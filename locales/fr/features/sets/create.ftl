### Making a set of words.

create-heading = Créer une liste de mots
create-words = Tes mots, un par ligne
create-example =
    volcan : il crache de la lave
    glacier
    récif de corail
create-how = Jusqu’à { $most } mots. Pour ajouter un indice, mets le signe « : » après le mot. Tu peux aussi coller des mots copiés dans un tableur, ou coller le lien d’une liste pour la modifier.
create-add-continent = Ajouter les pays d’un continent
create-title = Titre
create-drawing = Dessin
create-order = Ordre des mots
create-activity = Le lien ouvre
create-activity-note =
    { $activity ->
       *[hangman] Les élèves devinent chaque mot lettre par lettre.
        [practise] Les élèves écrivent chaque mot, en parties courtes. Les mots ratés reviennent. Un mot sans indice est lu à voix haute, dans la langue de l’alphabet. Les mots qui se prononcent pareil ont besoin d’un indice.
        [test] Les élèves écrivent chaque mot une seule fois, sans aide. Tu vois leurs réponses. Un mot sans indice est lu à voix haute, dans la langue de l’alphabet. Les mots qui se prononcent pareil ont besoin d’un indice.
    }
create-accents = Accents
create-accents-name =
    { $count ->
        [true] Doivent être justes
       *[false] Ne comptent pas
    }
create-order-name =
    { $shuffled ->
        [true] Mélangés pour chaque personne
       *[false] Comme je les ai écrits
    }
create-replaced = Voici une nouvelle liste. Celle d’avant est enregistrée dans « Listes de mots ».
create-old-link = Quand tu modifies la liste, elle reçoit un nouveau lien. Les anciens liens ouvrent toujours les anciens mots.
create-link = Ton lien
create-try = Tester
create-try-note = Pendant un test, aucun résultat n’est enregistré.
create-waiting = Ton lien apparaît dès que tu écris.
create-ready =
    { $count ->
        [one] { $count } mot est prêt pour le jeu.
       *[other] { $count } mots sont prêts pour le jeu.
    }
list-long = Mots en tout : { $count }. Une liste en contient { $most } au maximum.
list-make-sets = Faire { $count } listes

## What is wrong with a list

create-fix = Corrige ceci pour avoir ton lien :
list-too-big = C’est trop de texte. Colle la liste en plusieurs fois.
list-foreign-letter = Ligne { $line }, « { $text } » : « { $letter } » n’est pas dans l’alphabet de la liste ({ $language }).
list-script = Ligne { $line }, « { $text } » : cette écriture ({ $script }) ne marche que dans un indice. Les mots s’écrivent en lettres latines (ABC), grecques ou cyrilliques.
list-unknown-script = Ligne { $line }, « { $text } » : cette écriture ne marche que dans un indice. Les mots s’écrivent en lettres latines (ABC), grecques ou cyrilliques.
list-symbol = Ligne { $line }, « { $text } » : un mot ne peut pas contenir « { $symbol } ».
list-no-letter = Ligne { $line }, « { $text } » : il faut au moins une lettre dans un mot.
list-word-too-long = Ligne { $line }, « { $text } » : c’est trop long. Écris { $most } caractères au maximum.
list-clue-too-long = Ligne { $line }, « { $text } » : l’indice est trop long. Écris { $most } caractères au maximum.
list-more-problems =
    { $count ->
        [one] Et { $count } autre problème.
       *[other] Et { $count } autres problèmes.
    }
title-too-long = Le titre est trop long. Écris { $most } caractères au maximum.
link-among-words = Il y a un lien parmi tes mots. Pour modifier la liste de ce lien, vide la case, puis colle-le dedans.
link-take = Ajouter les mots du lien à cette liste
link-is-challenge = Ce lien est un défi. Ici, on ne peut modifier que les listes de mots.

## How a list was read

list-table = Comment nous avons lu tes mots
list-ask = On peut lire cela de plusieurs façons. Laquelle est la bonne ?
list-ask-heading = Ta liste commence-t-elle par un titre ?
list-ask-words = Où sont les mots à deviner ?
list-ask-clues = Où sont les indices ?
list-word = Mot
list-left-out-column = Retiré
list-other-ways = Lire autrement
list-split-at = Où couper les lignes
list-separator =
    { $separator ->
        [tab] Tabulations
        [comma] Virgules (,)
        [semicolon] Points-virgules (;)
        [bar] Barres (|)
        [mark] Deux-points, tiret ou parenthèse
        [hyphen] Traits d’union (-) ou barres obliques (/)
        [gap] Grands espaces
        [space] Chaque espace
       *[nothing] Ne pas couper
    }
list-words-in = Où sont les mots
list-column = Colonne { $number }
list-every-cell = Toutes les cellules
list-rest-of-row = Le reste de la ligne
list-headings = Lignes de titre
list-heading-rows =
    { $count ->
        [0] Pas de titre
        [1] Une ligne de titre
       *[other] Lignes de titre : { $count }
    }
list-is-heading =
    { $count ->
        [1] La première ligne est un titre
       *[other] Les { $count } premières lignes sont des titres
    }
list-lone-lines = Lignes sans indice
list-lone-lines-are =
    { $lines ->
        [words] Chaque ligne est un mot
        [clues] Joindre à l’indice du dessus
       *[headings] Retirer les titres
    }
list-markers = Numéros, puces et notes
list-repeats = Mots en double
list-keeping =
    { $keeps ->
        [true] Garder
       *[false] Retirer
    }

## What the author should check

notice-repeats =
    { $count ->
        [1] Nous avons retiré un mot en double : { $words }.
       *[other] Nous avons retiré { $count } mots en double, par exemple : { $words }.
    }
notice-namesakes = Deux fois dans la liste, avec des indices différents : { $words }.
notice-giveaways = Ces mots figurent dans leur propre indice : { $words }. Mets ___ à leur place.
notice-odd-line = La ligne { $line } n’est pas comme les autres. Vérifie-la dans le tableau.

## A list from a file

file-choose = Ouvrir un fichier
file-kinds = Choisis un fichier .xlsx, .ods, .csv ou .txt, ou dépose-le ici
file-caution =
    { $caution ->
        [encoding] Vérifie les lettres avec un accent. Si elles sont fausses, enregistre le fichier en .xlsx ou en « CSV UTF-8 ».
       *[sheets] Ce fichier a plusieurs feuilles. Nous avons ouvert la première.
    }
list-file-refused =
    { $error ->
        [too-large] Ce fichier est bien trop gros pour une liste de mots.
        [empty] Ce fichier est vide.
        [workbook] Nous ne pouvons pas ouvrir ce genre de tableau ou de document. Copie ses mots et colle-les ici, ou enregistre-le en fichier .csv.
        [not-text] Ce fichier n’est pas du texte. Choisis un fichier .xlsx, .ods, .csv ou .txt.
        [offline] Vérifie ta connexion à Internet, puis rouvre le fichier.
       *[unreadable] Impossible d’ouvrir ce fichier.
    }

## Other lists

other-drafts = Tes autres listes
other-drafts-all = Toutes tes listes
