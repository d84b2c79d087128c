### Making a set of words.

your-own-words = Your own words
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
# $language (String)
create-played-in = Played with the { $language } alphabet, which you can change beside the title.
create-order = Order
# $shuffled (Boolean)
create-order-name =
    { $shuffled ->
        [true] Shuffled for each player
       *[false] As listed
    }
create-replaced = This is a new set. The list that was here is on your shelf.
create-old-link = Each change makes a new link. An old link keeps the old words.
create-link = Your link
create-try = Try it
create-try-note = Trying it saves nothing.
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
# $line (Number), $text (String), $letter (String), $language (String)
list-foreign-letter = Line { $line }, “{ $text }”: “{ $letter }” is not in the set’s alphabet, { $language }.
# $line (Number), $text (String), $script (String)
list-script = Line { $line }, “{ $text }”: The { $script } script can’t be played, though it can be a clue. Words can be in Latin, Greek or Cyrillic letters.
# $line (Number), $text (String)
list-unknown-script = Line { $line }, “{ $text }”: This script can’t be played, though it can be a clue. Words can be in Latin, Greek or Cyrillic letters.
# $line (Number), $text (String), $symbol (String)
list-symbol = Line { $line }, “{ $text }”: “{ $symbol }” can’t go on a tile.
# $line (Number), $text (String)
list-no-letter = Line { $line }, “{ $text }”: It has no letter to find.
# $line (Number), $text (String), $most (Number)
list-word-too-long = Line { $line }, “{ $text }”: It is over { $most } characters.
# $line (Number), $text (String), $most (Number)
list-clue-too-long = Line { $line }, “{ $text }”: Its clue is over { $most } characters.
# $line (Number), $text (String), $most (Number)
list-too-many = Line { $line }, “{ $text }”: From here on is past the limit of { $most } words.
# $count (Number)
list-more-problems = And { $count } more.
# $most (Number)
title-too-long = The title is over { $most } characters.
link-among-words = There is a link among the words. To edit its set, paste it into an empty box.
link-take = Add the link’s words to this list
link-is-challenge = That link is a challenge. Only a set of words can be edited.

## How a list was read

list-table = How the list was read
list-word = Word
list-left-out-column = Left out
list-split-at = Split lines at
# $separator (Separator)
list-separator =
    { $separator ->
        [tab] Tabs
        [comma] Commas
        [semicolon] Semicolons
        [bar] Bars
        [mark] A colon, dash or bracket
        [hyphen] Hyphens or slashes
        [gap] Wide spaces
        [space] Every space
       *[nothing] Nothing
    }
list-words-in = Words are in
list-clues-in = Clues are in
# $number (Number), $name (String) is its heading or first cell.
list-column = Column { $number }: { $name }
list-every-cell = Every cell
list-rest-of-row = The rest of the line
list-no-clues = No clues
list-headings = Heading rows
# $count (Number)
list-heading-rows =
    { $count ->
        [0] None
       *[other] { $count }
    }
list-markers = Numbers, bullets and notes
list-repeats = Repeated words
# $keeps (Boolean)
list-keeping =
    { $keeps ->
        [true] Keep
       *[false] Drop
    }

## What was dropped or split on a guess

# $count (Number)
notice-headings =
    { $count ->
        [one] The top row was taken as a heading, and left out.
       *[other] The top { $count } rows were taken as headings, and left out.
    }
# $separator (Separator)
notice-split =
    { $separator ->
        [tab] Lines were split at tabs, into a word and its clue.
        [comma] Lines were split at commas, into a word and its clue.
        [semicolon] Lines were split at semicolons, into a word and its clue.
        [bar] Lines were split at bars, into a word and its clue.
        [mark] What follows a colon or dash, or stands in brackets, was taken as a clue.
        [hyphen] Lines were split at hyphens or slashes, into a word and its clue.
        [gap] Lines were split at wide spaces, into a word and its clue.
        [space] Lines were split at spaces, into a word and its clue.
       *[nothing] Lines were kept whole.
    }
# $line (Number)
notice-kept-whole = Line { $line } was kept as one phrase, though it may be more.
# $line (Number)
notice-inner-heading = Line { $line } looks like a heading, and is played. If it is one, delete it.
notice-notes = What stood in brackets after a word was moved to its clue.
notice-every-cell = Every cell was taken as a word, and none as a clue.
notice-rest-of-row = All that follows a line’s first word was taken as its clue.
notice-swapped = The second column was taken as the words, and the first as their clues.
# $count (Number), $columns (String)
notice-left-out =
    { $count ->
        [one] Column { $columns } was left out.
       *[other] Columns { $columns } were left out.
    }
notice-markers = Numbers, letters or dashes before the words were dropped.
notice-anki = Anki’s markup was removed.
# $count (Number), $words (String)
notice-repeats =
    { $count ->
        [one] A repeated word was left out: { $words }.
       *[other] { $count } repeats were left out, among them: { $words }.
    }
# $words (String)
notice-namesakes = Listed again with another clue, and so played twice: { $words }.

## A list from a file

file-choose = Open a file
file-kinds = .txt, .csv or .tsv, or drop one here
file-encoding = The file doesn’t name its encoding. Which spelling is right?
# $error (FileError)
list-file-refused =
    { $error ->
        [too-large] That file is far too large for a list of words.
        [empty] That file is empty.
        [workbook] That is a spreadsheet or document in its program’s own format. Save it as CSV, or copy its cells and paste them.
        [not-text] That file isn’t text. Choose a .txt, .csv or .tsv file.
       *[unreadable] That file couldn’t be opened.
    }

## Other lists

other-drafts = Your other lists
other-drafts-all = All your sets
