### The page of a day's three.

# $number (Markup)
daily-edition = Number { $number }.
daily-to-go = The same three for everyone. Finish them all, won or not, to keep your run going.
daily-finished = The same three for everyone.
daily-still-counts = Finish these today, and they still count for your run.
daily-early = These are tomorrow’s, and your friend is already there. They count for your run.
daily-late = This day has passed. You can still play it, but it counts for no run.
# $names (String) is a list of friends.
daily-friends-waiting = Played already: { $names }. Finish your three to compare.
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
# $points (Number)
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-keys = That key is no option. Press 1 for the country, 2 for the number or 3 for the Mind Reader.
daily-rescue = You began yesterday’s three. Finish them today, and they still count for your run.
# $game (Game)
daily-finish-yesterday =
    { $game ->
       *[hangman] Finish yesterday’s country
        [high-low] Finish yesterday’s number
        [rps] Finish yesterday’s throws
    }
daily-streak = Days in a row
daily-best-streak = Most days in a row
# $hours (Number), $minutes (Number)
daily-next = Next three in { $hours } h { $minutes } min
# $minutes (Number)
daily-next-soon = Next three in { $minutes } min
daily-closed-title = Not yet
# $edition (String), $date (String)
daily-closed = Number { $edition } opens on { $date }.
# $game (Game)
daily-title =
    { $game ->
       *[hangman] Daily country
        [high-low] Daily number
        [rps] Daily throws
    }
# $number (Markup)
daily-context = The daily three, number { $number }
# $number (Markup)
daily-context-yesterday = Yesterday’s three, number { $number }
# $number (Markup)
daily-context-tomorrow = Tomorrow’s three, number { $number }
# $number (Markup)
daily-context-late = The daily three, number { $number }, played late
see-todays-three = See today’s three
played-late = Played late, so it counts for no run.
# $game (Game), $today (Boolean) is whether it is today's.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] On to today’s country
                [high-low] On to today’s number
                [rps] On to today’s throws
            }
       *[false]
            { $game ->
               *[hangman] On to that day’s country
                [high-low] On to that day’s number
                [rps] On to that day’s throws
            }
    }
challenge-link-daily = A link to this day’s puzzle, which counts as their own. At its end they see how you did.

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

## A finished day

# $score (Markup), $best (Number)
daily-score = { $score } out of { $best }
daily-name = Your name for the link (optional)
daily-scoring-title = How a day is scored
daily-scoring = The country gives 40 points, less 4 for each miss. The number gives 30, less 2 for each guess after the first. Help halves them. The throws give 15, plus 1 for each that you win and less 1 for each that you lose, up to 30. Giving up gives none.
daily-symbols = The symbols spoil nothing. A square is a run of right letters, or four throws in which you led.
# $edition (String) is the day's number.
daily-share-title = { -parlour } daily, number { $edition }
# $game (String), $result (String) is one of the results above.
daily-share-game = { $game }: { $result }
# $score (Number), $best (Number)
daily-share-score = Score: { $score } out of { $best }.
# $days (Number)
daily-share-streak =
    { $days ->
        [one] { $days } day in a row.
       *[other] { $days } days in a row.
    }
daily-share-late = Played late.

## Friends

you-and-friends = You and your friends
# For one who gave no name. $number (Number)
friend-numbered = Friend { $number }
daily-score-column = Score
# After a name.
daily-late-mark = played late
daily-not-shared = Not shared yet.

## The calendar

calendar = Calendar
calendar-month = Month
calendar-year = Year
calendar-earlier = Previous month
calendar-later = Next month
# $date (String), $edition (String), $result (String) is such as "72 points" or "1 of 3 played".
calendar-day = { $date }, number { $edition }: { $result }
calendar-unplayed = not played
# $points (Number)
calendar-late =
    { $points ->
        [one] { $points } point, played late
       *[other] { $points } points, played late
    }
calendar-key-finished = On time
calendar-key-late = Late
calendar-key-begun = Begun
