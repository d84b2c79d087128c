### Making a set of words.

create-intro = Make a Hangman set for a class or a friend. It all travels in one link.
create-words = Words, one a line
create-example =
    volcano: it erupts
    glacier
    coral reef
# $most (Number)
create-how = Up to { $most }. A clue may follow a colon or a tab. Paste from a spreadsheet, or paste one of your links to edit it.
create-add-continent = Add the countries of
create-title = Title
create-drawing = Drawing
create-link = Your link
create-try = Try it
create-waiting = Your link appears as you type.
# $count (Number)
create-ready =
    { $count ->
        [one] { $count } word is ready to play.
       *[other] { $count } words are ready to play.
    }

## What is wrong with a list

create-mend = Mend this, and your link appears:
# $most (Number)
list-too-big = That is far too much text. A set holds up to { $most } words.
# $line (Number), $text (String), $character (String)
list-unplayable = Line { $line }, “{ $text }”: “{ $character }” can’t be played with A to Z.
# $line (Number), $text (String)
list-no-letter = Line { $line }, “{ $text }”: It has no letter to find.
# $line (Number), $text (String), $most (Number)
list-word-too-long = Line { $line }, “{ $text }”: It is over { $most } characters.
# $line (Number), $text (String), $most (Number)
list-clue-too-long = Line { $line }, “{ $text }”: Its clue is over { $most } characters.
# $line (Number), $text (String), $most (Number)
list-too-many = Line { $line }, “{ $text }”: From here on is past the limit of { $most } words.
# $most (Number)
title-too-long = The title is over { $most } characters.
link-among-words = To edit that link, paste it into an empty box.
link-is-challenge = That link is a challenge. Only a set of words can be edited.

## Lists from other tabs and devices

other-drafts = Your other lists
other-drafts-note = Opening one keeps the list above. To be rid of a list, clear its words.
