### Challenges to a friend.

challenge-context-own-words = A challenge. Its words were written by whoever made the link.
# $language (String) is such as "German".
challenge-context-language = A challenge, as written by whoever made the link. Language: { $language }.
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
               *[false] A friend’s challenge. See how you compare at the end.
            }
    }
play-another = Play another
challenge-a-friend = Challenge a friend
challenge-link = A link to this very puzzle. At its end they see how you did.
challenge-link-liar = A link to this very Liar puzzle, with the same lie. At its end they see how you did.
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
