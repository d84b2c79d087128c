### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Galgje
        [high-low] Hoger/Lager
        [rps] Steen, papier, schaar
    }
variant-name =
    { $variant ->
       *[liar] Bluf
        [reverse] Andersom
    }
variant-title =
    { $variant ->
       *[liar] Hoger/Lager: Bluf
        [reverse] Hoger/Lager: Andersom
    }
continent-name =
    { $continent ->
       *[africa] Afrika
        [asia] Azië
        [europe] Europa
        [north-america] Noord-Amerika
        [south-america] Zuid-Amerika
        [oceania] Oceanië
    }
number-range = { $low } t/m { $high }
todays-games = Dagpuzzels
menu-button = Menu van { -parlour }
close = Sluiten
guess-button = Raad
you = Jij
chances = Kansen
sound-setting = Geluid
vibration-setting = Trillen
switch =
    { $on ->
        [true] Aan
       *[false] Uit
    }
drawing-setting = Tekening bij Galgje
drawing-name =
    { $drawing ->
       *[gallows] Galg
        [balloons] Ballonnen (niet eng)
    }
menu-played-today = { $played } van 3 gespeeld
menu-keys = Die toets doet hier niets. Druk op 1 voor Galgje, 2 voor Hoger/Lager of 3 voor Steen, papier, schaar.
round-waiting = Er wacht een ronde
atlas = Atlas
learn-title = Ontdek de wereld
statistics = Scores
play-together = Twee spelers
word-sets = Woordensets
settings = Instellingen
loading = Even alles klaarzetten…
part-missing-title = Deze pagina laadt niet
part-missing = Controleer je verbinding en probeer het opnieuw.
ending-missing = De rest van het spel kon niet laden. Controleer je verbinding en probeer het opnieuw.
progress-is-safe = Je voortgang is veilig. Blijft het misgaan? Herlaad dan de pagina.
try-again = Probeer opnieuw
reload = Herladen
moved = { -parlour } lijkt verhuisd te zijn. Exporteer hier je voortgang en importeer die op het nieuwe adres.
moved-export = Exporteren
not-found-title = Pagina niet gevonden
not-found = Op dit adres staat geen pagina.
bad-link-title = Deze link werkt niet
bad-link =
    { $error ->
        [cut-off] Er ontbreekt een stuk van de link. Kopieer hem helemaal, of vraag er opnieuw om.
       *[altered] De link is veranderd of beschadigd. Vraag er opnieuw om.
        [too-long] De link is te lang om van { -parlour } te zijn. Vraag er opnieuw om.
        [newer] De link komt uit een nieuwere versie van { -parlour }. Herlaad de pagina om bij te werken en probeer het opnieuw.
    }
go-to-menu = Naar het menu
share = Delen
copy = Kopiëren
shared = Gedeeld.
copied = Gekopieerd. Plak het waar je wilt.
qr-show = QR-code
qr-how =
    { $tiny ->
        [true] Richt er een camera op. De blokjes zijn klein, dus gebruik een groot scherm of scan van dichtbij.
       *[false] Richt er een camera op.
    }
link-too-long =
    { $past ->
        [true] Deze link heeft { $length } tekens, te veel voor een QR-code. Google Classroom en Discord laten er hoogstens { $most } toe. Gebruik minder woorden of kortere aanwijzingen.
       *[false] Deze link heeft { $length } tekens. Google Classroom en Discord laten er hoogstens { $most } toe. Gebruik minder woorden of kortere aanwijzingen.
    }
copy-failed = Kopiëren lukt niet in deze browser. Selecteer de tekst hierboven en kopieer die zelf.
region = Regio
capital = Hoofdstad
card-people = Inwoners
card-borders = Buurlanden
card-nearest = Dichtstbij
card-nearest-note = (verre eilanden meegeteld)
card-outer-borders = Andere buren
card-also-called = Heet ook wel: { $names }
capital-note = { $note }.
card-flag = Vlag: { $country }
card-map = { $country }: op de kaart, met de landen eromheen
card-population = Ongeveer { $people }
card-wikipedia = Lees meer op Wikipedia
card-wikipedia-address = https://nl.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = De vlag kon niet worden geladen.
map-missing = De kaart kon niet worden geladen.
chart-zoom-in = Inzoomen
chart-zoom-out = Uitzoomen
chart-hint = Zoom in: tik op een werelddeel
chart-keys = Schuif met de pijltjes, zoom met + en −, kies met Enter.
kind-name =
    { $kind ->
       *[place] Ligging
        [flag] Vlaggen
        [capital] Hoofdsteden
    }
teams-title = Teams
create-alphabet =
    { $guessed ->
        [true] Alfabet (afgeleid uit de woorden)
       *[false] Alfabet
    }
shelf-new = Nieuwe set
undo-delete = Herstel
class-name = Naam
class-remove = Verwijderen
class-remove-name = Verwijderen: { $name }
streak = Winstreeks
copy-export = Kopieer de tekst
pool-world = De hele wereld
more-below = Meer
