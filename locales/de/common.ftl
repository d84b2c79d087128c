### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Galgenmännchen
        [high-low] Zahlenraten
        [rps] Schere, Stein, Papier
    }
variant-name =
    { $variant ->
       *[liar] Lügner
        [reverse] Umgekehrt
    }
variant-title =
    { $variant ->
       *[liar] Zahlen: Lügner
        [reverse] Zahlen: Umgekehrt
    }
continent-name =
    { $continent ->
       *[africa] Afrika
        [asia] Asien
        [europe] Europa
        [north-america] Nordamerika
        [south-america] Südamerika
        [oceania] Ozeanien
    }
number-range = { $low } bis { $high }
todays-games = Tagestrio
menu-button = { -parlour }-Menü
close = Schließen
guess-button = Raten
you = Du
chances = Chancen
sound-setting = Ton
vibration-setting = Vibration
switch =
    { $on ->
        [true] An
       *[false] Aus
    }
drawing-setting = Bild beim Galgenmännchen
drawing-name =
    { $drawing ->
       *[gallows] Galgen
        [balloons] Ballons (sanft)
    }
menu-played-today = { $played } von 3 gespielt
menu-keys = Diese Taste geht hier nicht. Drück 1 für Galgenmännchen, 2 für Zahlenraten oder 3 für Schere, Stein, Papier.
round-waiting = Eine Runde wartet
atlas = Atlas
learn-title = Entdecke die Welt
statistics = Statistik
play-together = Zu zweit
word-sets = Wortlisten
settings = Optionen
loading = Gleich geht’s los …
part-missing-title = Diese Seite lädt nicht
part-missing = Prüfe deine Verbindung und versuch es noch mal.
ending-missing = Der Rest des Spiels lädt nicht. Prüfe deine Verbindung und versuch es noch mal.
progress-is-safe = Dein Fortschritt ist sicher. Passiert es wieder, lade die Seite neu.
try-again = Noch mal versuchen
reload = Neu laden
moved = { -parlour } ist wohl umgezogen. Exportiere hier deinen Fortschritt und importiere ihn unter der neuen Adresse.
moved-export = Exportieren
not-found-title = Nicht gefunden
not-found = Unter dieser Adresse gibt es keine Seite.
bad-link-title = Dieser Link geht nicht
bad-link =
    { $error ->
        [cut-off] Der Link ist abgeschnitten. Kopiere ihn ganz oder lass ihn dir noch mal schicken.
       *[altered] Der Link ist verändert oder beschädigt. Lass ihn dir noch mal schicken.
        [too-long] Der Link ist zu lang, um von { -parlour } zu sein. Lass ihn dir noch mal schicken.
        [newer] Der Link stammt aus einer neueren Version von { -parlour }. Lade die Seite neu und versuch es dann noch mal.
    }
go-to-menu = Zum Menü
share = Teilen
copy = Kopieren
shared = Geteilt.
copied = Kopiert. Füge es ein, wo du magst.
qr-show = QR-Code
qr-how =
    { $tiny ->
        [true] Richte eine Kamera darauf. Dieser Code ist sehr fein: Nimm einen großen Bildschirm oder geh nah heran.
       *[false] Richte eine Kamera darauf.
    }
link-too-long =
    { $past ->
        [true] Dieser Link hat { $length } Zeichen, zu viele für einen QR-Code. Google Classroom und Discord erlauben höchstens { $most }. Nimm weniger Wörter oder kürzere Hinweise.
       *[false] Dieser Link hat { $length } Zeichen. Google Classroom und Discord erlauben höchstens { $most }. Nimm weniger Wörter oder kürzere Hinweise.
    }
copy-failed = Das Kopieren klappt in diesem Browser nicht. Markiere den Text oben und kopiere ihn selbst.
region = Region
capital = Hauptstadt
card-people = Einwohner
card-borders = Nachbarn
card-nearest = In der Nähe
card-nearest-note = (entlegene Inseln mitgezählt)
card-outer-borders = Weitere Grenzen
card-also-called = Auch genannt: { $names }
capital-note = { $note }.
card-flag = Flagge: { $country }
card-map = Auf der Karte: { $country } und die Nachbarländer
card-population = Etwa { $people }
card-wikipedia = Mehr auf Wikipedia
card-wikipedia-address = https://de.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = Die Flagge konnte nicht geladen werden.
map-missing = Die Karte konnte nicht geladen werden.
chart-zoom-in = Vergrößern
chart-zoom-out = Verkleinern
chart-hint = Zum Zoomen Kontinent antippen
chart-keys = Pfeile bewegen, + und − zoomen, Enter wählt.
kind-name =
    { $kind ->
       *[place] Lage
        [flag] Flaggen
        [capital] Hauptstädte
    }
teams-title = Teams
create-alphabet =
    { $guessed ->
        [true] Alphabet (automatisch)
       *[false] Alphabet
    }
shelf-new = Neue Wortliste
undo-delete = Rückgängig
class-name = Name
class-remove = Entfernen
class-remove-name = Entfernen: { $name }
streak = Siege in Folge
copy-export = Text kopieren
pool-world = Die ganze Welt
more-below = Mehr
