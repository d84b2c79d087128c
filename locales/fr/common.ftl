### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Pendu
        [high-low] Plus ou moins
        [rps] Pierre, feuille, ciseaux
    }
variant-name =
    { $variant ->
       *[liar] Bluff
        [reverse] Inversé
    }
variant-title =
    { $variant ->
       *[liar] Plus/Moins : Bluff
        [reverse] Plus/Moins : Inversé
    }
continent-name =
    { $continent ->
       *[africa] Afrique
        [asia] Asie
        [europe] Europe
        [north-america] Amérique du Nord
        [south-america] Amérique du Sud
        [oceania] Océanie
    }
number-range = { $low } à { $high }
todays-games = Trio du jour
menu-button = Menu de { -parlour }
close = Fermer
guess-button = Tenter
you = Toi
chances = Chances
sound-setting = Son
vibration-setting = Vibration
switch =
    { $on ->
        [true] Oui
       *[false] Non
    }
drawing-setting = Dessin du Pendu
drawing-name =
    { $drawing ->
       *[gallows] Potence
        [balloons] Ballons (plus doux)
    }
menu-played-today =
    { $played ->
        [one] { $played } joué sur 3
       *[other] { $played } joués sur 3
    }
menu-keys = Cette touche ne sert pas ici. Tape 1 pour le Pendu, 2 pour Plus ou moins ou 3 pour Pierre, feuille, ciseaux.
round-waiting = Une partie t’attend
atlas = Atlas
learn-title = Découvre le monde
statistics = Stats
play-together = À deux
word-sets = Listes de mots
settings = Réglages
loading = On prépare la table…
part-missing-title = Cette page ne se charge pas
part-missing = Vérifie ta connexion, puis réessaie.
ending-missing = La suite du jeu n’a pas pu se charger. Vérifie ta connexion, puis réessaie.
progress-is-safe = Tes progrès sont à l’abri. Si ça continue, recharge la page.
try-again = Réessayer
reload = Recharger
moved = { -parlour } semble avoir déménagé. Exporte tes progrès ici, puis importe-les à la nouvelle adresse.
moved-export = Exporter
not-found-title = Page introuvable
not-found = Il n’y a pas de page à cette adresse.
bad-link-title = Ce lien ne s’ouvre pas
bad-link =
    { $error ->
        [cut-off] Le lien a été coupé. Il faut le copier en entier, ou le redemander.
       *[altered] Le lien a été modifié ou abîmé. Redemande-le.
        [too-long] Le lien est trop long pour venir de { -parlour }. Redemande-le.
        [newer] Le lien vient d’une version plus récente de { -parlour }. Recharge la page pour la mettre à jour, puis réessaie.
    }
go-to-menu = Aller au menu
share = Partager
copy = Copier
shared = C’est partagé.
copied = C’est copié. Colle-le où tu veux.
qr-show = Code QR
qr-how =
    { $tiny ->
        [true] Vise-le avec un appareil photo. Ses carrés sont minuscules : prends un grand écran ou approche-toi.
       *[false] Vise-le avec un appareil photo.
    }
link-too-long =
    { $past ->
        [true] Ce lien fait { $length } caractères : c’est trop pour un code QR. Google Classroom et Discord n’en acceptent pas plus de { $most }. Mets moins de mots ou des indices plus courts.
       *[false] Ce lien fait { $length } caractères. Google Classroom et Discord n’en acceptent pas plus de { $most }. Mets moins de mots ou des indices plus courts.
    }
copy-failed = Ce navigateur a refusé de copier. Sélectionne le texte ci-dessus et copie-le toi-même.
region = Région
capital = Capitale
card-people = Habitants
card-borders = Voisins
card-nearest = Près de
card-nearest-note = (îles éloignées comprises)
card-outer-borders = Touche aussi
card-also-called = On dit aussi : { $names }
capital-note = { $note }.
card-flag = Drapeau : { $country }
card-map = Carte : { $country } et les pays voisins
card-population = Environ { $people }
card-wikipedia = En savoir plus sur Wikipédia
card-wikipedia-address = https://fr.wikipedia.org/wiki/{ $article }
flag-missing = Le drapeau n’a pas pu se charger.
map-missing = La carte n’a pas pu se charger.
chart-zoom-in = Zoomer
chart-zoom-out = Dézoomer
chart-hint = Touche un continent pour zoomer
chart-keys = Flèches pour bouger, + et − pour zoomer, Entrée pour choisir.
kind-name =
    { $kind ->
       *[place] Lieux
        [flag] Drapeaux
        [capital] Capitales
    }
teams-title = Équipes
create-alphabet =
    { $guessed ->
        [true] Alphabet (deviné d’après les mots)
       *[false] Alphabet
    }
shelf-new = Nouvelle liste
undo-delete = Annuler
class-name = Prénom
class-remove = Retirer
class-remove-name = Retirer : { $name }
streak = De suite
copy-export = Copier le texte
pool-world = Le monde entier
more-below = Suite
