### Making a set of words.

create-heading = Make a word set
create-words = Your words, one on each line
create-example =
    volcano: it erupts
    glacier
    coral reef
# $most (Number)
create-how = Up to { $most } words. To add a clue, put a colon (:) after the word. You can also paste from a spreadsheet, or paste a set’s link to edit its words.
create-add-continent = Add the countries of
create-title = Title
create-drawing = Drawing
create-order = Order
create-activity = The link opens
# $activity (Activity)
create-activity-note =
    { $activity ->
       *[hangman] Players guess each word letter by letter.
        [practise] Pupils type each word, in short rounds. Missed words come back. A word with no clue is read aloud, in the alphabet’s language. Words that sound alike need clues.
        [test] Pupils type each word once, with no hints. You see what they typed. A word with no clue is read aloud, in the alphabet’s language. Words that sound alike need clues.
    }
create-accents = Accents
# $count (Boolean) is whether a wrong accent is a miss.
create-accents-name =
    { $count ->
        [true] Must be right
       *[false] Don’t matter
    }
# $shuffled (Boolean)
create-order-name =
    { $shuffled ->
        [true] Mixed up for each player
       *[false] As I typed them
    }
create-replaced = This is a new set. The one that was here is saved in Word sets.
create-old-link = When you change the set, it gets a new link. Old links still open the old words.
create-link = Your link
create-try = Try it
create-try-note = When you try it, no results are saved.
create-waiting = Your link appears as you type.
# $count (Number)
create-ready =
    { $count ->
        [one] { $count } word is ready to play.
       *[other] { $count } words are ready to play.
    }
# $count (Number), $most (Number)
list-long = Words in this list: { $count }. One set can have up to { $most }.
# $count (Number) is at least 2.
list-make-sets = Make { $count } sets

## What is wrong with a list

create-fix = Fix this to get your link:
list-too-big = That is too much text. Paste one part of the list at a time.
# $line (Number), $text (String), $letter (String), $language (String)
list-foreign-letter = Line { $line }, “{ $text }”: “{ $letter }” is not in the { $language } alphabet, which this set uses.
# $line (Number), $text (String), $script (String)
list-script = Line { $line }, “{ $text }”: { $script } writing works only in a clue. Words need Latin (ABC), Greek or Cyrillic letters.
# $line (Number), $text (String)
list-unknown-script = Line { $line }, “{ $text }”: This kind of writing works only in a clue. Words need Latin (ABC), Greek or Cyrillic letters.
# $line (Number), $text (String), $symbol (String)
list-symbol = Line { $line }, “{ $text }”: A word can’t have “{ $symbol }” in it.
# $line (Number), $text (String)
list-no-letter = Line { $line }, “{ $text }”: A word needs at least one letter.
# $line (Number), $text (String), $most (Number)
list-word-too-long = Line { $line }, “{ $text }”: This is too long. Use up to { $most } characters.
# $line (Number), $text (String), $most (Number)
list-clue-too-long = Line { $line }, “{ $text }”: The clue is too long. Use up to { $most } characters.
# $count (Number)
list-more-problems = And { $count } more.
# $most (Number)
title-too-long = The title is too long. Use up to { $most } characters.
link-among-words = There is a link among your words. To change that link’s set, paste it into an empty box.
link-take = Add the link’s words to this set
link-is-challenge = That link is a challenge. Only a word set can be changed here.

## How a list was read

list-table = How we read your words
list-ask = We can read this in more than one way. Which is right?
list-ask-heading = Does your list begin with a heading?
list-ask-words = Where are the words to guess?
list-ask-clues = Where are the clues?
list-word = Word
list-left-out-column = Left out
list-other-ways = Read it another way
list-split-at = Split lines at
# $separator (Separator)
list-separator =
    { $separator ->
        [tab] Tabs
        [comma] Commas (,)
        [semicolon] Semicolons (;)
        [bar] Bars (|)
        [mark] A colon, dash or bracket
        [hyphen] Hyphens (-) or slashes (/)
        [gap] Wide spaces
        [space] Every space
       *[nothing] Don’t split
    }
list-words-in = Words are in
# $number (Number)
list-column = Column { $number }
list-every-cell = Every cell
list-rest-of-row = The rest of the line
list-headings = Heading rows
# $count (Number)
list-heading-rows =
    { $count ->
        [0] No heading
        [1] One heading row
       *[other] Heading rows: { $count }
    }
# $count (Number)
list-is-heading =
    { $count ->
        [1] The first row is a heading
       *[other] The first { $count } rows are headings
    }
list-lone-lines = Lines with no clue
# $lines (LoneLines)
list-lone-lines-are =
    { $lines ->
        [words] Each line is a word
        [clues] Join to the clue above
       *[headings] Leave out headings
    }
list-markers = Numbers, bullets and notes
list-repeats = Repeated words
# $keeps (Boolean)
list-keeping =
    { $keeps ->
        [true] Keep
       *[false] Leave out
    }

## What the author should check

# $count (Number), $words (String)
notice-repeats =
    { $count ->
        [one] We left out a repeated word: { $words }.
       *[other] We left out { $count } repeated words, such as: { $words }.
    }
# $words (String)
notice-namesakes = These are in the set twice, with different clues: { $words }.
# $words (String)
notice-giveaways = These words can be read in their own clues: { $words }. Put ___ in their place.
# $line (Number)
notice-odd-line = Line { $line } is not like the others. Check it in the table.

## A list from a file

file-choose = Open a file
file-kinds = Choose an .xlsx, .ods, .csv or .txt file, or drop one here
# $caution (FileCaution)
file-caution =
    { $caution ->
        [encoding] Check the letters with accents. If they look wrong, save the file as .xlsx or as “CSV UTF-8”.
       *[sheets] This file has several sheets. We opened the first.
    }
# $error (FileError)
list-file-refused =
    { $error ->
        [too-large] That file is far too big for a word set.
        [empty] That file is empty.
        [workbook] We can’t open that kind of spreadsheet or document. Copy its words and paste them here, or save it as a .csv file.
        [not-text] That file isn’t text. Choose an .xlsx, .ods, .csv or .txt file.
        [offline] Check your internet connection, and open the file again.
       *[unreadable] That file couldn’t be opened.
    }

## Other lists

other-drafts = Your other sets
other-drafts-all = All your sets
