### Statistics, export and import.

stats-empty = Finish a round and it shows here.
stats-played = Played
stats-best-streak = Most in a row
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
stats-own-words = Own words
stats-challenges = Challenges
# $opponent (Opponent)
stats-opponent =
    { $opponent ->
       *[random] Random computer player
        [cheater] The Cheater
        [mind-reader] Mind Reader
    }
remind-safari = Safari clears your progress after seven days without a visit, and an app added to the Home Screen starts empty. An export keeps it safe.
remind-home-screen = This app starts empty. If you have played in Safari, export there and import here.
# $rounds (Number)
remind-backup = Your { $rounds } rounds live only in this browser. Keep a copy?
remind-backup-of-work = All that you have done here lives only in this browser. Keep a copy?
not-now = Not now

## Export

transfer-title = Keep your progress
transfer-why = Your progress lives only in this browser, which may clear it. Export a copy now and then, or to move to another device. Importing adds to what is here.
export = Export
# $file (String)
downloaded = Look for { $file } in your downloads. If it isn’t there, share or copy its text.
download-doubtful = Files may be blocked here. Share or copy the text instead, and keep it somewhere safe.

## Import

import = Import
imported-none = The file has nothing that isn’t already here.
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
        [one] Added { $count } round to resume.
       *[other] Added { $count } rounds to resume.
    }
# $count (Number)
imported-disputed =
    { $count ->
        [one] { $count } round had ended differently on the two devices: the earlier result stands, unless it was played late.
       *[other] { $count } rounds had ended differently on the two devices: the earlier results stand, unless they were played late.
    }
imported-place = Added how far you got in a set of words.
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
imported-friends =
    { $count ->
        [one] Added { $count } daily result from a friend.
       *[other] Added { $count } daily results from friends.
    }
# $count (Number)
imported-matches =
    { $count ->
        [one] Added { $count } match between two players or teams.
       *[other] Added { $count } matches between two players or teams.
    }
# $count (Number)
imported-match-stays =
    { $count ->
        [one] A match between two players or teams is under way here, so it stays and the file’s was left out.
       *[other] { $count } matches between two players or teams are under way here, so they stay and the file’s were left out.
    }
imported-names = Took the names from the file.
# $count (Number)
imported-answers =
    { $count ->
        [one] Added { $count } answer from your lessons.
       *[other] Added { $count } answers from your lessons.
    }
imported-settings = Took the settings that you hadn’t chosen here.
imported-not-kept = Storage is blocked or full, so some of this will be gone when the page closes. Keep the file.
paste-summary = Paste an export’s text
paste-field = The text of an export
paste-import = Import this text
imported-memory = Added what the Mind Reader remembers.
file-unopened = That file couldn’t be opened.
file-too-large = That file is too large: the limit is 50 MB.
file-empty = That file is empty.
file-not-ours = That file is not a { -parlour } export.
file-cut-off = That file is cut off before its end.
file-newer = That file is from a newer version of { -parlour }. Reload to update, then try again.
# $line (String) is its number, as an editor shows it.
file-damaged-at-line = That file is damaged at line { $line }.
# $round (Number)
file-damaged-round = That file is damaged: round { $round } can’t be read.
file-damaged = That file is damaged: a part of it is missing or can’t be read.
file-no-room = This browser’s storage has no room for that file.
nothing-changed = Nothing was changed.

## Damaged data

damaged-title = Damaged data
damaged-explained = Some saved data couldn’t be read, so it was set aside. Everything readable is still in use.
damaged-download = Download damaged data
damaged-delete = Delete it
damaged-deleted = The damaged data is deleted.
