### High/Low, with Liar and Reverse.

range-setting = Range
range-applies-later = Once you have made a move, it applies from the next round.
# $max (Number), $chances (Number)
range-option =
    { $chances ->
        [one] 0 to { $max } ({ $chances } chance)
       *[other] 0 to { $max } ({ $chances } chances)
    }
# $max (Number), $chances (Number)
number-welcome = Welcome! I’m thinking of a whole number from 0 to { $max }. You have { $chances } chances to find it.
# $max (Number), $chances (Number)
number-welcome-theirs = Find the secret number, from 0 to { $max }. You have { $chances } chances.
# $max (Number), $chances (Number)
liar-welcome = Welcome! Find my number from 0 to { $max } in { $chances } chances. I may lie once about high or low, so you may ask a number twice.
# $max (Number)
guess-field = Your guess, 0 to { $max }
your-guesses = Your guesses
# After a guess in the list of them. $verdict (Verdict)
guess-chip =
    { $verdict ->
       *[too-low] too low
        [too-high] too high
        [correct] correct
    }
guess-chip-lie = the lie
# $guess (Number)
guess-too-low = { $guess } is too low, go higher.
# $guess (Number)
guess-too-high = { $guess } is too high, go lower.
guess-ruled-out = That number was already ruled out.
# $count (Number)
guess-chances-left =
    { $count ->
        [one] { $count } chance left.
       *[other] { $count } chances left.
    }
guess-repeated = You already guessed that, so no chance is lost.
# $guess (Number)
guess-pointed = Press Guess to try { $guess }.
# $error (NumberError), $max (Number)
guess-unreadable =
    { $error ->
        [empty] The field is empty.
       *[not-a-number] That is not a number.
        [fraction] That is a fraction.
        [below-zero] That is below 0.
        [above-max] That is above { $max }.
    } Try a whole number from 0 to { $max }. No chance lost.

## What the number line shows. Numbers in a row read "3 to 9", and several such make a list.

# $number (Number)
one-remains = Only { $number } remains
# $low (Number), $high (Number)
several-remain = { $low } to { $high } remain
none-remains = No number remains
# $numbers (String)
remaining-fitting = Fitting every answer: { $numbers }.
# $numbers (String)
remaining-after-lie = The lie has been told. Still possible: { $numbers }.
# $fitting (String), $needing (String)
remaining-both = Fitting every answer: { $fitting }. Needing the lie: { $needing }.

## The end

# $secret (Number), $score (Number)
number-won = Congratulations, it’s { $secret }! You score { $score }.
number-lost-low = Your last guess was too low.
number-lost-high = Your last guess was too high.
# $secret (Number), $mine (Boolean) is whether the computer picked it.
number-revealed =
    { $mine ->
        [true] My number was { $secret }.
       *[false] The number was { $secret }.
    }
have-another-go = Have another go!
# $place (Number), $guess (Number)
lie-too-low = Answer { $place } was the lie: { $guess } was not too low.
# $place (Number), $guess (Number)
lie-too-high = Answer { $place } was the lie: { $guess } was not too high.
no-lie = I told no lie this time.

## The coach

suggest = Suggest
# $guess (Number)
suggest-last = Try { $guess }: it is the only number left.
# $guess (Number), $left (Number), $worst (Number)
suggest-halve = Try { $guess }: it halves the { $left } numbers left, leaving at most { $worst }.
# $guess (Number), $left (Number)
suggest-split = Try { $guess }: it best splits the { $left } numbers left, allowing for the lie.
# $certain (Boolean)
suggest-outlook =
    { $certain ->
        [true] A win stays certain.
       *[false] You will need some luck.
    }
review-title = The coach’s review
review-flawless = Every guess kept a win certain. Well played.
review-abandoned = A win was still certain when you gave up.
# $lucky (Boolean), $place (Number), $guess (Number), $safe (String) is a list of numbers.
review-slip =
    { $lucky ->
        [true] Guess { $place } ({ $guess }) was a gamble, and it paid off. The safe choice was { $safe }.
       *[false] Guess { $place } ({ $guess }) gave the certainty away. To keep it you needed { $safe }.
    }
review-each-guess = Guess by guess
review-guess = Guess
review-left = Numbers left after it
review-certain = Win still certain?
# $certainty (Certainty)
review-certainty =
    { $certainty ->
       *[kept] Yes
        [lucky] Yes, by luck
        [given-away] No, given away
        [gone] No
    }

## Reverse

# $guess (Number)
reverse-welcome = Welcome! Think of a whole number from 0 to 100, and I’ll find it in 7 guesses. Is it { $guess }, or is yours higher or lower?
# $guess (Number)
reverse-question = Is it { $guess }, or is yours higher or lower?
# $reply (Reply)
reverse-reply =
    { $reply ->
       *[higher] Higher
        [lower] Lower
        [correct] Correct
    }
# The letter key for each reply. $reply (Reply)
reverse-reply-key =
    { $reply ->
       *[higher] h
        [lower] l
        [correct] c
    }
# $undo (Boolean) is whether there is an answer to undo.
reverse-keys =
    { $undo ->
        [true] That key is no option. Press 1 or H for higher, 2 or L for lower, 3 or C for correct, 4 or U to undo.
       *[false] That key is no option. Press 1 or H for higher, 2 or L for lower, 3 or C for correct.
    }
undo = Undo my last answer
# Its letter key.
undo-key = u
# $count (Number)
reverse-to-go =
    { $count ->
        [1] This must be it
       *[other] At most { $count } guesses to go
    }
reverse-stuck = An answer doesn’t fit
your-answers = Your answers
# After a guess in the list of answers. $reply (Reply)
reverse-chip =
    { $reply ->
       *[higher] higher
        [lower] lower
        [correct] correct
    }
# $higher (Boolean), $guess (Number)
reverse-out-of-range =
    { $higher ->
        [true] You said “higher than { $guess }”, but your number is from 0 to 100.
       *[false] You said “lower than { $guess }”, but your number is from 0 to 100.
    }
# $higher-first (Boolean), $first (Number), $second (Number)
reverse-clash =
    { $higher-first ->
        [true] You said “higher than { $first }”, then “lower than { $second }”. No whole number fits both.
       *[false] You said “lower than { $first }”, then “higher than { $second }”. No whole number fits both.
    }
# $higher (Boolean), $guess (Number)
take-back =
    { $higher ->
        [true] Take back “higher than { $guess }”
       *[false] Take back “lower than { $guess }”
    }
take-it-back-keys = That key is no option. Press 1 to take the answer back.
take-back-either-keys = That key is no option. Press 1 to take back the first answer, or 2 for the second.
reverse-start-over = Start over
reverse-outcome = Found it!
# $number (Number)
reverse-found = Your number is { $number }!
# $guesses (Number)
reverse-needed =
    { $guesses ->
        [one] I needed { $guesses } guess.
       *[other] I needed { $guesses } guesses.
    }
