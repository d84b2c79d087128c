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
# $language (String)
create-played-in = This set uses the { $language } alphabet. You can choose another.
create-order = Order
create-activity = The link opens
# $activity (Activity)
create-activity-note =
    { $activity ->
       *[hangman] Players guess each word letter by letter.
        [practise] Pupils type each word, in short rounds. Missed words come back. A word with no clue is read aloud, in the alphabet’s language.
        [test] Pupils type each word once, with no hints. You see what they typed. A word with no clue is read aloud, in the alphabet’s language.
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

## What is wrong with a list

create-fix = Fix this to get your link:
# $most (Number)
list-too-big = That is far too much text. A set can have up to { $most } words.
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
# $line (Number), $text (String), $most (Number)
list-too-many = Line { $line }, “{ $text }”: A set can have up to { $most } words. Remove this line and the ones after it.
# $count (Number)
list-more-problems = And { $count } more.
# $most (Number)
title-too-long = The title is too long. Use up to { $most } characters.
link-among-words = There is a link among your words. To change that link’s set, paste it into an empty box.
link-take = Add the link’s words to this set
link-is-challenge = That link is a challenge. Only a word set can be changed here.

## How a list was read

list-table = How we read your words
list-word = Word
list-left-out-column = Left out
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
       *[false] Leave out
    }

## What was dropped or split on a guess

# $count (Number)
notice-headings =
    { $count ->
        [one] The top row looks like a heading, so we left it out.
       *[other] The top { $count } rows look like headings, so we left them out.
    }
# $separator (Separator)
notice-split =
    { $separator ->
        [tab] We split each line at its tab, into a word and a clue.
        [comma] We split each line at its comma, into a word and a clue.
        [semicolon] We split each line at its semicolon, into a word and a clue.
        [bar] We split each line at its bar (|), into a word and a clue.
        [mark] We used the text after a colon or dash, or in brackets, as the clue.
        [hyphen] We split each line at its hyphen or slash, into a word and a clue.
        [gap] We split each line at its wide space, into a word and a clue.
        [space] We split each line at its space, into a word and a clue.
       *[nothing] We didn’t split the lines.
    }
# $line (Number)
notice-kept-whole = We kept line { $line } as one answer. If it has several words to guess, give each its own line.
# $line (Number)
notice-inner-heading = Line { $line } looks like a heading, but we kept it as a word. Delete it if it is a heading.
notice-notes = We moved the text in brackets into the clue.
notice-every-cell = We used every cell as a word, so there are no clues.
notice-rest-of-row = We used each line’s first word as the answer, and the rest as its clue.
notice-swapped = We used the second column as the words, and the first as the clues.
# $count (Number), $columns (String)
notice-left-out =
    { $count ->
        [one] We left out column { $columns }.
       *[other] We left out columns { $columns }.
    }
notice-markers = We left out the numbers, letters or dashes in front of the words.
notice-anki = We left out the extra codes that Anki adds.
# $count (Number), $words (String)
notice-repeats =
    { $count ->
        [one] We left out a repeated word: { $words }.
       *[other] We left out { $count } repeated words, such as: { $words }.
    }
# $words (String)
notice-namesakes = These are in the set twice, with different clues: { $words }.

## A list from a file

file-choose = Open a file
file-kinds = Choose a .txt, .csv or .tsv file, or drop one here
file-encoding = Some letters in this file can be read in more than one way. Which spelling is right?
# $error (FileError)
list-file-refused =
    { $error ->
        [too-large] That file is far too big for a word set.
        [empty] That file is empty.
        [workbook] We can’t open that kind of spreadsheet or document. Copy its words and paste them here, or save it as a .csv file.
        [not-text] That file isn’t text. Choose a .txt, .csv or .tsv file.
       *[unreadable] That file couldn’t be opened.
    }

## Other lists

other-drafts = Your other sets
other-drafts-all = All your sets
