### Duels: two friends take turns, and send each turn as a link.
### Each $name is the friend's own, or else "Your friend". So it always begins its sentence.

duels-invitation = Play a friend anywhere, by link
duels-new = Start a duel
duels-rules = Take your turn, then send the link. Your friend plays, and sends one back.
duels-yours = Your duels
duels-ended = Duels that have ended
# $game (Game)
duel-invitation =
    { $game ->
       *[hangman] Pick words for each other.
        [high-low] Find each other’s number. Fewer guesses wins.
        [rps] Make five moves against your friend’s five.
    }
# $lead (Outcome) is the player's. $ours (Number), $theirs (Number). "tied" is also for any duel that has ended.
duel-score =
    { $lead ->
        [won] You lead, { $ours } to { $theirs }.
        [lost] You are behind, { $ours } to { $theirs }.
       *[tied] The score is { $ours } to { $theirs }.
    }
duel-our-turn = It is your turn.
# $name (String)
duel-their-turn = { $name } plays next.
duel-unsent = You haven’t sent your turn yet.
duel-ended = This duel has ended.
duel-end = End this duel
# On a row of the list of duels.
duel-end-short = End
duel-link-repeated = You have opened this link before.
duel-link-old = This is an old link.
duel-link-rival = You already have another link for this turn.
duel-link-own = This is your own link.
duel-start-afresh = Not your duel? Start at 0 to 0

## Seeing how the friend did

# $name (String), $game (Game)
duel-watch =
    { $game ->
       *[hangman] { $name } guesses the word…
        [high-low] { $name } looks for the number…
        [rps] { $name } answers your five moves…
    }
duel-skip = Skip
duel-their-moves = Your friend’s guesses
# Your friend typed the whole answer. $right (Boolean)
duel-move-answer =
    { $right ->
        [true] Right answer
       *[false] Wrong answer
    }
duel-move-hint = Hint
duel-move-gave-up = Gave up
# "It" is a word, a country or a number. $found (Boolean), $name (String)
duel-they-found =
    { $found ->
        [true] { $name } found it
       *[false] { $name } didn’t find it
    }

## Playing

# $language (String) is such as "German".
duel-language = The answer is in { $language }.
# Over a first turn. $name (String)
duel-welcome = { $name } challenges you to a duel! Play, then send a link back.
duel-welcome-country = You both play this country. Fewer misses wins, and hints count against you.
# "It" is a word, a country or a number. $found (Boolean)
duel-found =
    { $found ->
        [true] You found it!
       *[false] You didn’t find it
    }
# $outcome (Outcome), $name (String)
duel-point =
    { $outcome ->
        [won] You get a point!
        [lost] { $name } gets a point.
       *[tied] Nobody gets a point.
    }
# After the first number of a pair. $ours (Boolean) is whether the player guessed it, and not the friend.
duel-to-beat =
    { $ours ->
        [true] Your friend is next. Fewer guesses wins.
       *[false] You are next. Fewer guesses wins.
    }
duel-same-country = Your friend gets the same country.
# $game (Game)
duel-next =
    { $game ->
       *[hangman] Next: pick a word
        [high-low] Next: pick a number
        [rps] Next: five new moves
    }
duel-next-send = Next: send it
# $number (Boolean) is whether it is one, or a word.
duel-pick =
    { $number ->
        [true] Pick a number for your friend
       *[false] Pick a word for your friend
    }
# A button: both players will guess the same country, which the computer picks.
duel-deal = A country for you both
# $answering (Boolean)
duel-throws-heading =
    { $answering ->
        [true] Make five moves against your friend’s five
       *[false] Make five moves for your friend to answer
    }
# $throw (String) is the name of one.
duel-thrown = You chose { $throw }.
duel-opening = Here are your friend’s moves…
# Under one of five moves, in very little room. $outcome (Outcome)
duel-exchange =
    { $outcome ->
        [won] Won
        [lost] Lost
       *[tied] Tie
    }

## Sending

duel-ready = Now send your turn
# $name (String)
duel-waiting = { $name } plays next
duel-reply-note = Your friend will send a link back. Open it to go on.
duel-your-name = Your name
duel-friend-name = Your friend’s name
# Under the name, when a duel has come to a browser that didn't have it.
duel-same-name = Played this duel before? Type the same name as then.
# A button. Here $name (String) is always the friend's own, as they typed it.
duel-send = Send to { $name }
duel-send-unnamed = Send to your friend
duel-link = Or copy the link yourself
# The message that goes with the link. $first (Boolean) is whether it begins the duel. $game (String) is a game's name.
duel-text =
    { $first ->
        [true] I challenge you to a duel: { $game }!
       *[false] It is your turn in our duel: { $game }!
    }

## The friend's habits at Rock, Paper, Scissors

duel-habits-title = The Mind Reader has watched your friend
duel-habits-later = It needs to see more moves. Look again after your next turn.
duel-habit-none = It has found no clear habit so far.
# $throw (String) is the name of one.
duel-habit-favourite = Your friend’s favourite move is { $throw }.
# $shift (Shift)
duel-habit-shift =
    { $shift ->
       *[stay] Your friend often plays the same move again.
        [up] Your friend often goes round: Rock, Paper, Scissors.
        [down] Your friend often goes round: Scissors, Paper, Rock.
    }
duel-habit-restless = Your friend hardly ever plays the same move twice in a row.

## Comparing two results at one puzzle

challenge-context = A friend’s challenge
challenge-a-friend = Challenge a friend
challenge-ahead = You beat your friend!
challenge-tied = You and your friend tied.
challenge-behind = Your friend wins this time.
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
                [0] Won with help, and no misses
                [one] Won with help, and { $count } miss
               *[other] Won with help, and { $count } misses
            }
       *[false]
            { $count ->
                [0] Won with no misses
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
