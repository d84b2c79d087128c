### What surrounds every game's board.

# $game (Game)
daily-title =
    { $game ->
       *[hangman] Daily country
        [high-low] Daily number
        [rps] Daily throws
    }
# $number (Markup)
daily-context = The daily three, number { $number }
challenge-context = A friend’s challenge. See how you compare at the end.
# $count (Number)
chances-left =
    { $count ->
        [one] { $count } chance left
       *[other] { $count } chances left
    }
give-up = Give up
skipped = That one didn’t count. Here is a new one.
already-played = You have played this one.
see-todays-three = See today’s three
goodbye = Thanks for playing. Have a great day!

## Options

options = Options
options-done = Done
options-apply-later = Once you have made a move, changes apply from the next round.

## The end of a round

# $outcome (Outcome)
outcome =
    { $outcome ->
       *[won] You won!
        [lost] You lost
        [tied] A tie
    }
played-with-help = Played with help.
streak = Streak
best = Best
play-again = Play again?
# $game (Game)
on-to-daily =
    { $game ->
       *[hangman] On to today’s country?
        [high-low] On to today’s number?
        [rps] On to today’s throws?
    }
see-your-day = See your day?
next-word = Next word?
see-how-you-did = See how you did?
yes = Yes
no = No
rematch = Rematch
# $rematch (Boolean) is whether one is offered.
again-keys =
    { $rematch ->
        [true] That key is no option. Press 1 for Yes, 2 for No or 3 for a rematch.
       *[false] That key is no option. Press 1 for Yes or 2 for No.
    }

## Challenges

challenge-a-friend = Challenge a friend
challenge-link = A link to this very puzzle. At its end they see how you did.
your-friend = Your friend
challenge-ahead = You beat your friend!
challenge-level = You and your friend are level.
challenge-behind = Your friend takes this one.
# $helped (Boolean)
challenge-lost =
    { $helped ->
        [true] Lost, with help
       *[false] Lost
    }
# $count (Number), $helped (Boolean)
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [one] Won with { $count } miss, with help
               *[other] Won with { $count } misses, with help
            }
       *[false]
            { $count ->
                [one] Won with { $count } miss
               *[other] Won with { $count } misses
            }
    }
# $count (Number), $helped (Boolean)
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Won in { $count } guess, with help
               *[other] Won in { $count } guesses, with help
            }
       *[false]
            { $count ->
                [one] Won in { $count } guess
               *[other] Won in { $count } guesses
            }
    }
