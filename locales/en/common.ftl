### Names, and the words that several screens share.

-parlour = Parlour
# The browser's tab. $page (String)
tab-title = { $page } · { -parlour }
# $game (Game)
game-name =
    { $game ->
       *[hangman] Hangman
        [high-low] High/Low
        [rps] Rock, Paper, Scissors
    }
# $variant (Variant)
variant-name =
    { $variant ->
       *[liar] Liar
        [reverse] Reverse
    }
# $variant (Variant)
variant-title =
    { $variant ->
       *[liar] High/Low: Liar
        [reverse] High/Low: Reverse
    }
# $continent (Continent)
continent-name =
    { $continent ->
       *[africa] Africa
        [asia] Asia
        [europe] Europe
        [north-america] North America
        [south-america] South America
        [oceania] Oceania
    }
# $low (Number), $high (Number)
number-range = { $low } to { $high }
todays-three = Today’s three
menu-button = { -parlour } menu
close = Close
guess-button = Guess
you = You
chances = Chances
sound-setting = Sound
vibration-setting = Vibration
# $on (Boolean)
switch =
    { $on ->
        [true] On
       *[false] Off
    }
drawing-setting = Hangman drawing
# $drawing (Drawing)
drawing-name =
    { $drawing ->
       *[gallows] Gallows
        [balloons] Balloons (gentle)
    }
chart-zoom-in = Zoom in
chart-zoom-out = Zoom out
chart-hint = Tap a continent to zoom in
chart-keys = Arrows move, + and − zoom, Enter picks.
# $kind (Kind)
kind-name =
    { $kind ->
       *[place] Places
        [flag] Flags
        [capital] Capitals
    }
teams-title = Teams
# $guessed (Boolean)
create-alphabet =
    { $guessed ->
        [true] Alphabet (guessed from the words)
       *[false] Alphabet
    }
shelf-new = New set
undo-delete = Undo
class-name = Name
class-remove = Remove
# $name (String)
class-remove-name = Remove { $name }
streak = Wins in a row
copy-export = Copy the text
pool-world = The whole world
more-below = More

## The menu

# $played (Number)
menu-played-today = { $played } of 3 played
menu-keys = That key is no option. Press 1 for Hangman, 2 for High/Low or 3 for Rock, Paper, Scissors.
round-waiting = A round is waiting
lesson-waiting = A lesson is due
atlas = Atlas
learn-title = Learn the world
statistics = Statistics
two-players = Two players
word-sets = Word sets
settings = Settings

## Loading, and addresses that lead nowhere

loading = Setting the table…
part-missing-title = This page couldn’t load
part-missing = Check your connection, then try again.
ending-missing = The rest of the game couldn’t load. Check your connection, then try again.
progress-is-safe = Your progress is safe. If it keeps happening, reload.
try-again = Try again
reload = Reload
moved = { -parlour } seems to have moved. Export your progress here, then import it at the new address.
moved-export = Export
not-found-title = Page not found
not-found = There is no page at this address.
bad-link-title = This link won’t open
# $error (LinkError)
bad-link =
    { $error ->
        [cut-off] The link has been cut off. Copy all of it, or ask for it again.
       *[altered] The link has been altered or damaged. Ask for it again.
        [too-long] The link is too long to be one of { -parlour }’s. Ask for it again.
        [newer] The link was made by a newer version of { -parlour }. Reload to update, then try it again.
    }
go-to-menu = Go to the menu

## Sharing

share = Share
copy = Copy
shared = Shared.
copied = Copied. Paste it wherever you like.
qr-show = QR code
# $fine (Boolean) is whether its squares are very small.
qr-how =
    { $fine ->
        [true] Point a camera at it. This one is fine, so it needs a big screen or a close look.
       *[false] Point a camera at it.
    }
# $length (Number), $most (Number), $past (Boolean) is whether it is too long for a QR code too.
link-too-long =
    { $past ->
        [true] This link has { $length } characters, which is more than a QR code can hold. Google Classroom and Discord refuse over { $most }. Use fewer words or shorter clues.
       *[false] This link has { $length } characters. Google Classroom and Discord refuse over { $most }. Use fewer words or shorter clues.
    }
copy-failed = This browser wouldn’t copy it. Select the text above and copy it yourself.

## A country's card

region = Region
capital = Capital
card-people = People
card-borders = Borders
card-nearest = Nearest
card-nearest-note = (counting outer islands)
# Its borders with territories, and those of its overseas parts.
card-outer-borders = Also meets
# $names (String) is a list, joined by "or".
card-also-called = Also called { $names }
# $country (String)
card-flag = Flag of { $country }
# $country (String)
card-map = { $country } on the map, among its neighbours
# $note (String)
card-capital-note = ({ $note })
# $people (String) is a rounded number, such as "3.1 million".
card-population = About { $people }
card-wikipedia = Read more on Wikipedia
# $article (String)
card-wikipedia-address = https://en.wikipedia.org/wiki/{ $article }
flag-missing = The flag couldn’t be loaded.
map-missing = The map couldn’t be loaded.
