### A class's results.

shelf-results = Results handed in
class-title = Class results
# $count (Number)
class-pupils =
    { $count ->
        [one] { $count } pupil
       *[other] { $count } pupils
    }
# $name (String), $filed (Filed)
class-filed =
    { $filed ->
       *[new] Added { $name }.
        [improved] Added the retry by { $name }.
        [known] The result from { $name } was already here.
    }
# $name (String)
class-not-kept = { $name }’s result isn’t saved, because storage is blocked or full. Keep the link.
class-empty = This device has no results for that set. Open a pupil’s link to add one.
class-found = Found first time
class-found-on-retry = Found on a retry
# $found (Number), $count (Number)
class-score = { $found }/{ $count }
class-key = ✓ found with no miss · a number: found with that many misses · ↻ found on a retry · ✗ not found · ★ among the hardest
class-hard = (among the hardest)
class-hardest = Hardest words
class-none-hard = Everybody found every word.
# $missed (Number), $count (Number)
class-missed-by = missed by { $missed } of { $count }
class-make-set = Make a set of these
# $title (String)
class-hardest-title = { $title }: hardest words
class-numbered = This set is too long for its words to travel with the results. Open its link here once, and they appear.
class-self-reported = Results are self-reported, and nothing checks them. They stay on this device.
class-download-note = Its numbers are misses.
class-download = Download as CSV
class-download-doubtful = This browser may not allow downloads. You can copy the text instead.
class-csv-retried = retry
class-csv-missed = missed
class-remove-all = Remove all these results
# $count (Number), $name (String)
class-removed =
    { $count ->
        [1] Removed { $name }.
       *[other] Removed { $count } results.
    }
