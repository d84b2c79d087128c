### The page of today's three.

# $number (Markup)
daily-edition = Number { $number }. The same three for everyone, once a day.
# $game (Game)
daily-card =
    { $game ->
       *[hangman] Country
        [high-low] Number
        [rps] Mind Reader
    }
# $game (Game)
daily-invitation =
    { $game ->
       *[hangman] One country, five chances.
        [high-low] 0 to 100, seven chances.
        [rps] 20 throws, and no peeking.
    }
daily-under-way = Under way. Carry on.
daily-done = Done
daily-keys = That key is no option. Press 1 for the country, 2 for the number or 3 for the Mind Reader.
# $game (Game)
daily-finish-yesterday =
    { $game ->
       *[hangman] Finish yesterday’s country
        [high-low] Finish yesterday’s number
        [rps] Finish yesterday’s throws
    }
daily-run = Days in a row
daily-best-run = Best run
daily-to-go = Finish all three, won or not, to keep your run going and share your day.

## Results. They spoil nothing, and make sense read aloud.

# $misses (Number), $helped (Boolean)
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [one] Found with { $misses } miss, with help.
               *[other] Found with { $misses } misses, with help.
            }
       *[false]
            { $misses ->
                [one] Found with { $misses } miss.
               *[other] Found with { $misses } misses.
            }
    }
# $guesses (Number), $helped (Boolean)
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Found in { $guesses } guess, with help.
               *[other] Found in { $guesses } guesses, with help.
            }
       *[false]
            { $guesses ->
                [one] Found in { $guesses } guess.
               *[other] Found in { $guesses } guesses.
            }
    }
# $helped (Boolean)
daily-not-found =
    { $helped ->
        [true] Not found, with help.
       *[false] Not found.
    }
# $outcome (Outcome), $won (Number), $lost (Number)
daily-match =
    { $outcome ->
        [won] Won { $won } to { $lost }.
        [lost] Lost { $won } to { $lost }.
       *[tied] Tied { $won } to { $lost }.
    }
daily-gave-up = Gave up.
daily-share-title = Share your day
# $edition (String) is the day's number. $country (String), $number (String) and $throws (String)
# are the results above. $link (String)
daily-share =
    { -parlour } daily, number { $edition }
    Country: { $country }
    Number: { $number }
    Mind Reader: { $throws }
    { $link }
