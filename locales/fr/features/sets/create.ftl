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
create-played-in = Alphabet de cette liste : { $language }. Tu peux en choisir un autre.
create-order = Ordre des mots
create-activity = Le lien ouvre
create-activity-note =
    { $activity ->
       *[hangman] Les élèves devinent chaque mot lettre par lettre.
        [practise] Les élèves écrivent chaque mot, en parties courtes. Les mots ratés reviennent. Un mot sans indice est lu à voix haute, dans la langue de l’alphabet.
        [test] Les élèves écrivent chaque mot une seule fois, sans aide. Tu vois leurs réponses. Un mot sans indice est lu à voix haute, dans la langue de l’alphabet.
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

## What is wrong with a list

create-fix = Corrige ceci pour avoir ton lien :
list-too-big = C’est beaucoup trop de texte. Une liste contient { $most } mots au maximum.
list-foreign-letter = Ligne { $line }, « { $text } » : « { $letter } » n’est pas dans l’alphabet de la liste ({ $language }).
list-script = Ligne { $line }, « { $text } » : cette écriture ({ $script }) ne marche que dans un indice. Les mots s’écrivent en lettres latines (ABC), grecques ou cyrilliques.
list-unknown-script = Ligne { $line }, « { $text } » : cette écriture ne marche que dans un indice. Les mots s’écrivent en lettres latines (ABC), grecques ou cyrilliques.
list-symbol = Ligne { $line }, « { $text } » : un mot ne peut pas contenir « { $symbol } ».
list-no-letter = Ligne { $line }, « { $text } » : il faut au moins une lettre dans un mot.
list-word-too-long = Ligne { $line }, « { $text } » : c’est trop long. Écris { $most } caractères au maximum.
list-clue-too-long = Ligne { $line }, « { $text } » : l’indice est trop long. Écris { $most } caractères au maximum.
list-too-many = Ligne { $line }, « { $text } » : une liste contient { $most } mots au maximum. Supprime cette ligne et les suivantes.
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
list-word = Mot
list-left-out-column = Retiré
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
list-clues-in = Où sont les indices
list-column = Colonne { $number } : { $name }
list-every-cell = Toutes les cellules
list-rest-of-row = Le reste de la ligne
list-no-clues = Pas d’indices
list-headings = Lignes de titre
list-heading-rows =
    { $count ->
        [0] Aucune
       *[other] { $count }
    }
list-markers = Numéros, puces et notes
list-repeats = Mots en double
list-keeping =
    { $keeps ->
        [true] Garder
       *[false] Retirer
    }

## What was dropped or split on a guess

notice-headings =
    { $count ->
        [1] La première ligne ressemble à un titre, alors nous l’avons retirée.
       *[other] Les { $count } premières lignes ressemblent à des titres, alors nous les avons retirées.
    }
notice-split =
    { $separator ->
        [tab] Nous avons coupé les lignes aux tabulations : un mot, puis son indice.
        [comma] Nous avons coupé les lignes aux virgules : un mot, puis son indice.
        [semicolon] Nous avons coupé les lignes aux points-virgules : un mot, puis son indice.
        [bar] Nous avons coupé les lignes aux barres (|) : un mot, puis son indice.
        [mark] Nous avons pris comme indice le texte après un deux-points ou un tiret, ou entre parenthèses.
        [hyphen] Nous avons coupé les lignes aux traits d’union ou aux barres obliques : un mot, puis son indice.
        [gap] Nous avons coupé les lignes aux grands espaces : un mot, puis son indice.
        [space] Nous avons coupé les lignes aux espaces : un mot, puis son indice.
       *[nothing] Nous n’avons pas coupé les lignes.
    }
notice-kept-whole = Nous avons gardé la ligne { $line } comme une seule réponse. S’il y a plusieurs mots à deviner, mets-en un par ligne.
notice-inner-heading = La ligne { $line } ressemble à un titre, mais nous l’avons gardée comme mot. Si c’est un titre, supprime-la.
notice-notes = Nous avons mis le texte entre parenthèses dans l’indice.
notice-every-cell = Nous avons pris chaque cellule comme un mot. Il n’y a donc pas d’indices.
notice-rest-of-row = Nous avons pris le premier mot de chaque ligne comme réponse, et le reste comme indice.
notice-swapped = Nous avons pris les mots dans la deuxième colonne, et les indices dans la première.
notice-left-out =
    { $count ->
        [1] Nous avons retiré la colonne { $columns }.
       *[other] Nous avons retiré les colonnes { $columns }.
    }
notice-markers = Nous avons retiré les numéros, lettres ou tirets placés devant les mots.
notice-anki = Nous avons retiré les codes ajoutés par Anki.
notice-repeats =
    { $count ->
        [1] Nous avons retiré un mot en double : { $words }.
       *[other] Nous avons retiré { $count } mots en double, par exemple : { $words }.
    }
notice-namesakes = Deux fois dans la liste, avec des indices différents : { $words }.

## A list from a file

file-choose = Ouvrir un fichier
file-kinds = Choisis un fichier .txt, .csv ou .tsv, ou dépose-le ici
file-encoding = Certaines lettres de ce fichier peuvent se lire de plusieurs façons. Quelle est la bonne orthographe ?
list-file-refused =
    { $error ->
        [too-large] Ce fichier est bien trop gros pour une liste de mots.
        [empty] Ce fichier est vide.
        [workbook] Nous ne pouvons pas ouvrir ce genre de tableau ou de document. Copie ses mots et colle-les ici, ou enregistre-le en fichier .csv.
        [not-text] Ce fichier n’est pas du texte. Choisis un fichier .txt, .csv ou .tsv.
       *[unreadable] Impossible d’ouvrir ce fichier.
    }

## Other lists

other-drafts = Tes autres listes
other-drafts-all = Toutes tes listes
