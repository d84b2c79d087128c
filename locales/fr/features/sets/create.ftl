### Making a set of words.

create-heading = Tes propres mots
create-words = Les mots, un par ligne
create-example =
    volcan : il crache de la lave
    glacier
    récif de corail
create-how = Jusqu’à { $most }. Tu peux ajouter un indice après un deux-points ou une tabulation. Colle les cellules d’un tableur, ou un de tes liens pour le modifier.
create-add-continent = Ajouter les pays d’un continent
create-title = Titre
create-drawing = Dessin
create-played-in = Alphabet utilisé : { $language }. Tu peux le changer à côté du titre.
create-order = Ordre
create-order-name =
    { $shuffled ->
        [true] Mélangé pour chaque personne
       *[false] Celui de la liste
    }
create-replaced = Voici une nouvelle liste. Celle qui était ici est rangée dans « Tes listes ».
create-old-link = Chaque changement crée un nouveau lien. Un ancien lien garde les anciens mots.
create-link = Ton lien
create-try = Essayer
create-try-note = Un essai n’enregistre rien.
create-waiting = Ton lien apparaît dès que tu écris.
create-ready =
    { $count ->
        [one] { $count } mot est prêt pour le jeu.
       *[other] { $count } mots sont prêts pour le jeu.
    }
create-fix = Corrige ceci, et ton lien apparaîtra :
list-too-big = C’est beaucoup trop de texte. Une liste contient { $most } mots au plus.
list-foreign-letter = Ligne { $line }, « { $text } » : « { $letter } » n’est pas dans l’alphabet de la liste ({ $language }).
list-script = Ligne { $line }, « { $text } » : cette écriture ({ $script }) ne peut servir que d’indice. Les mots s’écrivent en lettres latines, grecques ou cyrilliques.
list-unknown-script = Ligne { $line }, « { $text } » : cette écriture ne peut servir que d’indice. Les mots s’écrivent en lettres latines, grecques ou cyrilliques.
list-symbol = Ligne { $line }, « { $text } » : « { $symbol } » ne peut pas aller dans une case.
list-no-letter = Ligne { $line }, « { $text } » : il n’y a aucune lettre à trouver.
list-word-too-long = Ligne { $line }, « { $text } » : le mot dépasse { $most } caractères.
list-clue-too-long = Ligne { $line }, « { $text } » : l’indice dépasse { $most } caractères.
list-too-many = Ligne { $line }, « { $text } » : à partir d’ici, la limite de { $most } mots est dépassée.
list-more-problems = Et { $count } de plus.
title-too-long = Le titre dépasse { $most } caractères.
link-among-words = Il y a un lien parmi les mots. Pour modifier sa liste, colle-le dans un champ vide.
link-take = Ajouter les mots du lien à cette liste
link-is-challenge = Ce lien est un défi. Seule une liste de mots peut être modifiée.
list-table = Comment la liste a été lue
list-word = Mot
list-left-out-column = Ignoré
list-split-at = Où couper les lignes
list-separator =
    { $separator ->
        [tab] Tabulations
        [comma] Virgules
        [semicolon] Points-virgules
        [bar] Barres verticales
        [mark] Deux-points, tiret ou parenthèse
        [hyphen] Traits d’union ou barres obliques
        [gap] Grands espaces
        [space] Chaque espace
       *[nothing] Nulle part
    }
list-words-in = Où sont les mots
list-clues-in = Où sont les indices
list-column = Colonne { $number } : { $name }
list-every-cell = Toutes les cellules
list-rest-of-row = Le reste de la ligne
list-no-clues = Pas d’indices
list-headings = Lignes d’en-tête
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
notice-headings =
    { $count ->
        [1] La première ligne a été lue comme un en-tête, et ignorée.
       *[other] Les { $count } premières lignes ont été lues comme des en-têtes, et ignorées.
    }
notice-split =
    { $separator ->
        [tab] Les lignes ont été coupées aux tabulations : un mot, puis son indice.
        [comma] Les lignes ont été coupées aux virgules : un mot, puis son indice.
        [semicolon] Les lignes ont été coupées aux points-virgules : un mot, puis son indice.
        [bar] Les lignes ont été coupées aux barres verticales : un mot, puis son indice.
        [mark] Ce qui suit un deux-points ou un tiret, ou se trouve entre parenthèses, a été lu comme un indice.
        [hyphen] Les lignes ont été coupées aux traits d’union ou aux barres obliques : un mot, puis son indice.
        [gap] Les lignes ont été coupées aux grands espaces : un mot, puis son indice.
        [space] Les lignes ont été coupées aux espaces : un mot, puis son indice.
       *[nothing] Les lignes ont été gardées entières.
    }
notice-kept-whole = La ligne { $line } a été gardée comme une seule expression, mais elle en contient peut-être plusieurs.
notice-inner-heading = La ligne { $line } ressemble à un titre, mais elle sera jouée. Si c’en est un, supprime-la.
notice-notes = Ce qui était entre parenthèses après un mot est passé dans son indice.
notice-every-cell = Chaque cellule a été lue comme un mot, et aucune comme un indice.
notice-rest-of-row = Tout ce qui suit le premier mot d’une ligne a été lu comme son indice.
notice-swapped = La deuxième colonne a donné les mots, et la première leurs indices.
notice-left-out =
    { $count ->
        [1] La colonne { $columns } a été ignorée.
       *[other] Les colonnes { $columns } ont été ignorées.
    }
notice-markers = Les numéros, lettres ou tirets placés avant les mots ont été retirés.
notice-anki = La mise en forme d’Anki a été retirée.
notice-repeats =
    { $count ->
        [1] Un mot en double a été ignoré : { $words }.
       *[other] { $count } mots en double ont été ignorés, dont : { $words }.
    }
notice-namesakes = En double avec un autre indice, donc à jouer deux fois : { $words }.
file-choose = Ouvrir un fichier
file-kinds = .txt, .csv ou .tsv. Tu peux aussi le déposer ici.
file-encoding = Le fichier n’indique pas son encodage. Quelle est la bonne orthographe ?
list-file-refused =
    { $error ->
        [too-large] Ce fichier est bien trop gros pour une liste de mots.
        [empty] Ce fichier est vide.
        [workbook] C’est un classeur ou un document au format de son logiciel. Enregistre-le en CSV, ou copie ses cellules et colle-les.
        [not-text] Ce fichier n’est pas du texte. Choisis un fichier .txt, .csv ou .tsv.
       *[unreadable] Impossible d’ouvrir ce fichier.
    }
other-drafts = Tes autres listes
other-drafts-all = Toutes tes listes
