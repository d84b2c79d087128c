### Statistics, export and import.

stats-empty = Finish a round to see your results here.
stats-learning = Learning
stats-study-days = Days
stats-answers = Answers
stats-tests = Tests
# Over bars for places, flags, capitals and words.
stats-known = How many you know
stats-words = Words
stats-played = Played
stats-best-streak = Best streak
stats-best-score = Best score
stats-total-score = Total score
# $outcome (Outcome)
stats-outcome =
    { $outcome ->
       *[won] Won
        [lost] Lost
        [tied] Tied
    }
# $count (Number)
stats-misses =
    { $count ->
        [one] { $count } miss
       *[other] { $count } misses
    }
# $count (Number)
stats-guesses =
    { $count ->
        [one] { $count } guess
       *[other] { $count } guesses
    }
# $count (Number)
stats-more-guesses = Over { $count }
stats-countries = Countries
stats-daily = Daily games
stats-sets = Word sets
stats-challenges = Duels
remind-safari = Safari erases your progress if you stay away for seven days. It also isn’t copied when you add { -parlour } to your Home Screen. A backup keeps it safe.
remind-home-screen = Did you play in Safari before? Export a backup there, then import it here.
# $rounds (Number)
remind-backup = Your { $rounds } rounds are saved only in this browser. Make a backup?
remind-backup-of-work = Your progress is saved only in this browser. Make a backup?
not-now = Not now

## Export

transfer-title = Back up your progress
transfer-why = Your progress is saved only in this browser, and browsers sometimes erase it. Export a backup to keep it safe, or to take it to another device. Importing a backup adds to what you have here.
export = Export a backup
# $file (String)
downloaded = Look for { $file } in your downloads. If it isn’t there, share or copy its text.
download-doubtful = This browser may not allow downloads. Share or copy the text instead, and keep it somewhere safe.

## Import

import = Import a backup
imported-none = You already have everything in that backup.
# $count (Number)
imported-rounds =
    { $count ->
        [one] Added { $count } finished round.
       *[other] Added { $count } finished rounds.
    }
# $game (String), $count (Number)
imported-of-game = { $game }: { $count }.
# $count (Number)
imported-open =
    { $count ->
        [one] Added { $count } unfinished round.
       *[other] Added { $count } unfinished rounds.
    }
# $count (Number)
imported-disputed =
    { $count ->
        [one] { $count } round had different results on your two devices. We kept the one played on time, or else the earlier one.
       *[other] { $count } rounds had different results on your two devices. For each, we kept the one played on time, or else the earlier one.
    }
imported-place = Added how far you got in a word set.
# $count (Number)
imported-sets =
    { $count ->
        [one] Added { $count } word set.
       *[other] Added { $count } word sets.
    }
# $count (Number)
imported-results =
    { $count ->
        [one] Added { $count } pupil’s result.
       *[other] Added { $count } pupils’ results.
    }
# $count (Number)
imported-classes =
    { $count ->
        [one] Added { $count } class.
       *[other] Added { $count } classes.
    }
# $count (Number)
imported-friends =
    { $count ->
        [one] Added { $count } daily result from a friend.
       *[other] Added { $count } daily results from friends.
    }
# $count (Number)
imported-duels =
    { $count ->
        [one] Added { $count } duel.
       *[other] Added { $count } duels.
    }
# $count (Number)
imported-matches =
    { $count ->
        [one] Added { $count } match from Play together.
       *[other] Added { $count } matches from Play together.
    }
# $count (Number)
imported-match-stays =
    { $count ->
        [one] You have an unfinished match in Play together. We kept it, and left out the one in the backup.
       *[other] You have { $count } unfinished matches in Play together. We kept them, and left out the ones in the backup.
    }
imported-names = Added the players’ names.
# $count (Number)
imported-answers =
    { $count ->
        [one] Added { $count } answer from your lessons.
       *[other] Added { $count } answers from your lessons.
    }
# $count (Number)
imported-tests =
    { $count ->
        [one] Added { $count } test score.
       *[other] Added { $count } test scores.
    }
imported-lessons = Your lessons and tests go on from where you left them.
imported-settings = Added your settings. Any that you had chosen here stay the same.
imported-not-kept = This browser is full, or doesn’t allow saving. Some of this will be lost when you close the page, so keep the backup.
paste-summary = Paste a backup as text
paste-field = The text of your backup
paste-import = Import this text
imported-memory = Added what the Mind Reader remembers.
file-unopened = That file couldn’t be opened.
file-too-large = That file is too big: the limit is 50 MB.
file-empty = That file is empty.
file-not-ours = That file is not a { -parlour } backup.
file-cut-off = The end of that file is missing.
file-newer = That file needs a newer version of { -parlour }. Reload the page, then try again.
# $line (String) is its number, as an editor shows it.
file-damaged-at-line = That file is damaged at line { $line }.
# $round (Number)
file-damaged-round = That file is damaged: round { $round } can’t be read.
file-damaged = That file is damaged: part of it is missing or can’t be read.
file-no-room = This browser has no room for that backup.
nothing-changed = Nothing was changed.

## Damaged data

damaged-title = Damaged progress
damaged-explained = We couldn’t read some of your saved progress, so we put a copy of that part aside. The rest works as usual.
damaged-download = Download the damaged part
damaged-delete = Delete it
damaged-deleted = The damaged part is deleted.
