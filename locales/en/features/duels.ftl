### Challenges to a friend.

challenge-context-word = A friend’s challenge, with a word that they chose.
# $language (String) is such as "German".
challenge-context-language = A friend’s challenge. The answer is in { $language }.
# $liar (Boolean), $over (Boolean)
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] A friend’s Liar challenge
               *[false] A friend’s Liar challenge: one answer may be a lie.
            }
       *[false]
            { $over ->
                [true] A friend’s challenge
               *[false] A friend’s challenge. At the end you see who did better.
            }
    }
play-another = Play another round
challenge-a-friend = Challenge a friend
challenge-link = Send this link. Your friend gets the same puzzle, then sees how you did.
challenge-link-liar = Send this link. Your friend gets the same puzzle and the same lie, then sees how you did.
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
