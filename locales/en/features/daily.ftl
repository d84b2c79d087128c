### The page of a day's three games.

# $number (Markup)
daily-edition = Day { $number }.
daily-to-go = Everyone gets the same three games. Finish them all to add to your streak. You don’t have to win.
daily-finished = Everyone gets the same three games.
daily-still-counts = Finish these games today, and they still add to your streak.
daily-early = These are tomorrow’s games: it is already tomorrow where your friend lives. They add to your streak.
daily-late = You can still play this day’s games, but late games don’t add to your streak.
# $names (String) is a list of friends.
daily-friends-waiting = Friends who have played: { $names }. Finish all three games to compare scores.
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
       *[hangman] Guess the country. Five chances.
        [high-low] Find it from 0 to 100. Seven chances.
        [rps] Rock, Paper, Scissors, 20 times.
    }
daily-under-way = You have started this one.
# $points (Number)
daily-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
daily-keys = That key doesn’t work here. Press 1 for the country, 2 for the number or 3 for the Mind Reader.
daily-rescue = You started yesterday’s games. Finish them today, and they still add to your streak.
# $game (Game)
daily-finish-yesterday =
    { $game ->
       *[hangman] Finish yesterday’s country
        [high-low] Finish yesterday’s number
        [rps] Finish yesterday’s Mind Reader
    }
daily-streak = Streak (days)
daily-best-streak = Best streak
# $hours (Number) is 1 or more.
daily-next =
    { $hours ->
        [one] New games in about { $hours } hour
       *[other] New games in about { $hours } hours
    }
# $minutes (Number)
daily-next-soon =
    { $minutes ->
        [one] New games in { $minutes } minute
       *[other] New games in { $minutes } minutes
    }
daily-closed-title = Not yet
# $edition (String), $date (String)
daily-closed = The games for day { $edition } open on { $date }.
# $game (Game)
daily-title =
    { $game ->
       *[hangman] Daily country
        [high-low] Daily number
        [rps] Daily Mind Reader
    }
# $number (Markup)
daily-context = Today’s games, day { $number }
# $number (Markup)
daily-context-yesterday = Yesterday’s games, day { $number }
# $number (Markup)
daily-context-tomorrow = Tomorrow’s games, day { $number }
# $number (Markup)
daily-context-late = Day { $number }, played late
see-todays-games = See today’s games
played-late = Late games don’t add to your streak.
# $game (Game), $today (Boolean) is whether it is today's.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Next: today’s country
                [high-low] Next: today’s number
                [rps] Next: today’s Mind Reader
            }
       *[false]
            { $game ->
               *[hangman] Next: that day’s country
                [high-low] Next: that day’s number
                [rps] Next: that day’s Mind Reader
            }
    }
# What one game adds to the day's score. $count (Number), $points (Markup) is that count.
earned-points =
    { $count ->
        [one] { $points } point for the day
       *[other] { $points } points for the day
    }
challenge-link-daily = Send this link. Your friend plays the same game, then sees how you did.

## Results. They spoil nothing, and make sense read aloud.

# $misses (Number), $helped (Boolean)
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Found with help, and no misses.
                [one] Found with help, and { $misses } miss.
               *[other] Found with help, and { $misses } misses.
            }
       *[false]
            { $misses ->
                [0] Found with no misses.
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
        [true] Not found, even with help.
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
# The heading over a finished day's score. $rating (Rating)
daily-verdict =
    { $rating ->
        [brilliant] A brilliant day!
        [great] A great day!
       *[good] A good day!
        [hard] That was a hard day
    }
daily-name = Add your name, if you like
daily-scoring-title = How points work
daily-scoring = Getting help in a game halves its points. If you give up, or don’t find the answer, you score 0.
# $game (Game)
daily-scoring-game =
    { $game ->
       *[hangman] 40 points for finding it. Each miss costs 4.
        [high-low] 30 points for finding it. Each wrong guess costs 2.
        [rps] You start with 15 points. Each move you win adds 1, and each move you lose costs 1. The most is 30.
    }
daily-symbols = The symbols don’t give away any answers. A green square shows a part of the game that went well.
# $edition (String) is the day's number.
daily-share-title = { -parlour }, day { $edition }
# $game (String), $result (String) is one of the results above.
daily-share-game = { $game }: { $result }
# $score (Number), $best (Number)
daily-share-score = Score: { $score } out of { $best }.
# $days (Number)
daily-share-streak =
    { $days ->
        [one] Streak: { $days } day.
       *[other] Streak: { $days } days.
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
calendar-day = { $date }, day { $edition }: { $result }
calendar-unplayed = not played
# $points (Number)
calendar-late =
    { $points ->
        [one] { $points } point, played late
       *[other] { $points } points, played late
    }
calendar-key-finished = On time
calendar-key-late = Late
calendar-key-begun = Started
