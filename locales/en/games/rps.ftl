### Rock, Paper, Scissors.

# $throw (Throw)
throw-name =
    { $throw ->
       *[rock] Rock
        [paper] Paper
        [scissors] Scissors
    }
# The letter key for each throw. $throw (Throw)
throw-key =
    { $throw ->
       *[rock] r
        [paper] p
        [scissors] s
    }
throw-keys = That key is no option. Press 1 or R for Rock, 2 or P for Paper, 3 or S for Scissors.
# $count (Number)
remembered =
    { $count ->
        [0] The Mind Reader remembers nothing of you.
        [one] The Mind Reader remembers your last throw.
       *[other] The Mind Reader remembers your last { $count } throws.
    }
forget-me = Forget me

## Choosing an opponent

rps-welcome = Welcome! Rock beats Scissors, Scissors beat Paper, and Paper beats Rock.
choose-opponent = Choose your opponent
change-opponent = Change opponent
# $opponent (Opponent)
opponent-choice =
    { $opponent ->
       *[random] Random computer player
        [cheater] Cheating computer player
        [mind-reader] Mind Reader
    }
# $opponent (Opponent)
opponent-note =
    { $opponent ->
       *[random] Throws by pure chance.
        [cheater] The Cheater always throws what beats you.
        [mind-reader] Never sees your throw. Learns your habits.
    }
opponent-keys = That key is no option. Press 1 for the Random player, 2 for the Cheater or 3 for the Mind Reader.

## Options

length-setting = Match length
length-usual = Usual
length-single = Single round
# $goal (Number)
length-first-to = First to { $goal }
# $count (Number)
length-throws =
    { $count ->
        [one] { $count } throw
       *[other] { $count } throws
    }
length-note = The usual match is a single round, or 30 throws against the Mind Reader.
length-applies-later = Once you have thrown, it applies from the next match.

## A match

# $opponent (Opponent)
versus =
    { $opponent ->
       *[random] You are playing the Random computer player
        [cheater] You are playing the Cheater
        [mind-reader] You are playing the Mind Reader
    }
# $opponent (Opponent)
versus-over =
    { $opponent ->
       *[random] You played the Random computer player
        [cheater] You played the Cheater
        [mind-reader] You played the Mind Reader
    }
computer = Computer
ties = Ties
# $goal (Number), $needed (Number)
match-first-to = First to { $goal }: you need { $needed }
# $count (Number)
match-throws-left =
    { $count ->
        [one] { $count } throw left
       *[other] { $count } throws left
    }
choose-throw = Rock beats Scissors, Scissors beat Paper, Paper beats Rock. Choose your throw.
# $ours (String) and $theirs (String) are names of throws. $outcome (Outcome)
exchange =
    You chose { $ours }. The computer chose { $theirs }. { $outcome ->
        [won] You win!
        [lost] The computer wins.
       *[tied] It’s a tie.
    }
# $outcome (Outcome), $won (Number), $lost (Number)
match-over =
    { $outcome ->
        [won] Congratulations, you take the match { $won } to { $lost }!
        [lost] The computer takes the match { $lost } to { $won }.
       *[tied] The match ends level, { $won } to { $lost }.
    }
# $won (Number), $lost (Number)
match-stood = The score stood at { $won } to { $lost }.
lead-side-ours = You lead
lead-side-theirs = It leads
lead-level = The lead: level
# $lead (Number)
lead-ours = The lead: you are { $lead } ahead
# $lead (Number)
lead-theirs = The lead: the computer is { $lead } ahead
cheater-note = Matches against the Cheater leave your streaks alone.

## Peeking. Each $throw is the name of one.

peek = Peek
face-down = Its next throw is already chosen, face down.
# $throw (String)
face-up = Its next throw is { $throw }.
# $throw (String)
peeked = It will throw { $throw }. A match with a peek counts for no streak.
peeked-note = Helped: you peeked, so it counts for no streak.

## Why the Mind Reader threw as it did. Each $throw and $before is the name of one.

reason-hunch = That was a hunch.
# $throw (String), $times (Number), $of (Number)
reason-favourite = You played { $throw } { $times } times in { $of }.
# $after (Outcome), $throw (String), $times (Number), $of (Number)
reason-after-outcome =
    { $after ->
        [won] After a win you played { $throw } { $times } times in { $of }.
        [lost] After a loss you played { $throw } { $times } times in { $of }.
       *[tied] After a tie you played { $throw } { $times } times in { $of }.
    }
# $after (Outcome), $shift (Shift), $times (Number), $of (Number)
reason-shift =
    { $after ->
        [won] After a win
        [lost] After a loss
       *[tied] After a tie
    } { $shift ->
       *[stay] you repeated your throw
        [up] you switched to what beats your last throw
        [down] you switched to what your last throw beats
    } { $times } times in { $of }.
# $before (String), $throw (String), $times (Number), $of (Number)
reason-after-yours = After your { $before } you played { $throw } { $times } times in { $of }.
# $before (String), $throw (String), $times (Number), $of (Number)
reason-after-mine = After my { $before } you played { $throw } { $times } times in { $of }.

## The verdict. The Mind Reader has called a throw when it played what beats it.

# $throw (Throw)
throw-beats =
    { $throw ->
       *[rock] Rock blunts Scissors.
        [paper] Paper wraps Rock.
        [scissors] Scissors cut Paper.
    }
throws-match = Great minds think alike.
# $called (Number), $throws (Number)
verdict = It called { $called } of your { $throws }.
copy-verdict = Copy the verdict
# $peeked (Boolean), $called (Number), $throws (Number), $address (String)
verdict-to-share =
    { $peeked ->
        [true] The Mind Reader called { $called } of my { $throws } throws, but I peeked.
       *[false] The Mind Reader called { $called } of my { $throws } throws.
    } Can it read you? { $address }

## The report on a match

report-title = Your habits
report-no-habit = No habit here stands out from chance.
# $throw (String)
report-favourite = You favour { $throw } more than chance explains.
# $after (Outcome), $shift (Shift)
report-habit =
    { $after ->
        [won] After a win
        [lost] After a loss
       *[tied] After a tie
    } { $shift ->
       *[stay] you repeated your throw
        [up] you switched to what beats your last throw
        [down] you switched to what your last throw beats
    } more often than chance explains.
report-reactions = What you threw next
report-next-throw = Next throw
# $after (Outcome)
report-after =
    { $after ->
        [won] After a win
        [lost] After a loss
       *[tied] After a tie
    }
# $shift (Shift)
report-shift =
    { $shift ->
       *[stay] Same
        [up] Up
        [down] Down
    }
report-shifts-explained = Up is Rock to Paper to Scissors to Rock. Down is the other way.
# $won (Number), $lost (Number)
report-score = You won { $won } and lost { $lost }.
# $percent (Number)
report-odds =
    { $percent ->
        [1] Luck alone leaves a gap that wide in 1 match in 100, or fewer.
       *[other] Luck alone leaves a gap that wide in about { $percent } matches in 100.
    }
report-peeked = You peeked, so the score can’t tell skill from luck.
report-unfinished = The match was cut short, so the score can’t tell skill from luck.
report-luck = Luck could explain it.
report-outplayed = That is more than luck: you outplayed it.
report-read = That is more than luck: it read you.
