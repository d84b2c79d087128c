### Hangman.

# $drawing (Drawing)
hangman-welcome =
    { $drawing ->
       *[gallows] Welcome! Find the country, a letter at a time. Each miss costs a chance.
        [balloons] Welcome! Find the country, a letter at a time. Each miss lets a balloon go.
    }
hangman-welcome-to-word = Find the hidden word, a letter at a time. Each miss costs a chance.
hangman-welcome-back = Welcome back.
# $letters (Number), $chances (Number)
hangman-standing =
    { $letters ->
        [one] { $letters } letter to go
       *[other] { $letters } letters to go
    }, { $chances ->
        [one] { $chances } chance left.
       *[other] { $chances } chances left.
    }
# $letter (String), $times (Number)
hangman-hit =
    { $times ->
        [1] Yes, { $letter } is there.
       *[other] Yes, { $letter } is there { $times } times.
    }
# $letter (String)
hangman-miss = No { $letter } there.
# $country (String)
hangman-wrong-country = No, it isn’t { $country }.
hangman-wrong-word = No, that isn’t it.
# $teams (Boolean)
hangman-after-miss =
    { $teams ->
        [true] The turn passes.
       *[false] Try again.
    }
# $answer (String)
hangman-won = Congratulations! The answer is { $answer }.
# $drawing (Drawing)
hangman-lost =
    { $drawing ->
       *[gallows] Out of chances: you were hanged!
        [balloons] The last balloon has floated away!
    }
# $answer (String)
hangman-revealed = The answer was { $answer }.
# Once it is won without help. $known (Number), $all (Number)
earned-country = A new country, { $known } of { $all }
earned-sight = New in your atlas

## Tries that cost nothing

# $letter (String)
hangman-letter-repeated = You already tried { $letter }. No chance lost.
# $typed (String), $plain (Boolean) is whether the keys are A to Z.
hangman-not-a-letter =
    { $plain ->
        [true] “{ $typed }” is not a letter from A to Z. No chance lost.
       *[false] “{ $typed }” is not one of these letters. No chance lost.
    }
# $typed (String), $plain (Boolean)
hangman-other-script =
    { $plain ->
        [true] “{ $typed }” is not from A to Z. Switch your keyboard’s layout to English, or tap the letters. No chance lost.
       *[false] “{ $typed }” is from another alphabet. Switch your keyboard’s layout, or tap the letters. No chance lost.
    }
# $letters (Number)
hangman-wrong-length =
    { $letters ->
        [one] The answer has { $letters } letter. No chance lost.
       *[other] The answer has { $letters } letters. No chance lost.
    }
hangman-name-repeated = You already tried that. No chance lost.
hangman-no-such-country = That is no country on our list. Check the spelling. No chance lost.
hangman-two-countries = Two countries go by that name. Which do you mean? No chance lost.
hangman-empty-name = Type the whole name first, or one letter.

## Tiles and keys, as a screen reader says them

tile-hidden = blank
tile-space = space
tile-hyphen = hyphen
tile-apostrophe = apostrophe
keyboard = Letters
# $letter (String), $there (Boolean)
key-tried =
    { $there ->
        [true] { $letter }, tried, there
       *[false] { $letter }, tried, not there
    }

## Hints, and saying it all

clue = Clue
flag = Flag
# $hint (Hint)
hint-button =
    { $hint ->
       *[region] Hint: region
        [capital] Hint: capital
        [flag] Hint: flag
    }
hint-button-spent = No more hints
hints-spent = There are no more hints for this one.
# $region (String)
hint-region = Hint: its part of the world is { $region }.
# $capital (String)
hint-capital = Hint: { $capital } is its capital.
hint-flag = Hint: this is its flag.
# For those who can't see the flag. $country (String)
hint-flag-stand-in = It flies near { $country }.
say-the-name = Say the name
say-the-answer = Say the answer
name-field = The whole name, or one letter
name-field-placeholder = Whole name, or a letter

## Options

pool-setting = What to play
pool-populous = The 50 most populous
pool-practice = Practise my misses
pool-practice-note = Misses return at growing intervals. Other countries fill the gaps.
# $count (Number), $filler (Boolean) is whether the country on the board is no miss.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] No misses are left to practise, so this is another country.
           *[false] All done! No misses are left to practise.
        }
        [one] { $filler ->
            [true] { $count } miss is left to practise. Here is another country until it returns.
           *[false] { $count } miss is left to practise.
        }
       *[other] { $filler ->
            [true] { $count } misses are left to practise. Here is another country until one returns.
           *[false] { $count } misses are left to practise.
        }
    }
hangman-options-apply-later = Once you have made a move, these two apply from the next round.
your-atlas = Your atlas
