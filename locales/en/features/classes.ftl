### A class's results.

shelf-results = Your pupils’ results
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
        [improved] Added another try by { $name }.
        [renamed] You had this result under another name. It is now under { $name }.
        [known] You already have this result from { $name }.
    }
# $name (String)
class-not-kept = { $name }’s result isn’t saved. This browser is full, or doesn’t allow saving. Keep the link.
class-empty = There are no results for that set on this device. Open a pupil’s link to add one.
# A pupil has opened their own link. $name (String)
own-result = This is your result, { $name }. Send it to your teacher.
own-result-teacher = I’m the teacher. Add it to my markbook
class-found = Found first time
# A column's head in the spreadsheet, over a count of words. So is the one above.
class-found-on-retry = Found on another try
# $found (Number), $count (Number)
class-score = { $found }/{ $count }
class-key = ✓ found with no misses · 1, 2, 3: found with that many misses · ↻ found on another try · ✗ not found · ★ one of the hardest words
class-lesson-key = In practice and tests, a number counts the hints, and the small text is what the pupil typed. A dash means that the word wasn’t asked yet.
# Under a pupil's name. $test (Boolean)
class-activity =
    { $test ->
        [true] Test
       *[false] Practice
    }
class-hard = (one of the hardest words)
class-hardest = Hardest words
class-none-hard = Everybody found every word.
# $missed (Number), $count (Number)
class-missed-by = { $missed } of { $count } missed it
class-make-set = Make a set of these words
# $title (String)
class-hardest-title = { $title }: hardest words
class-numbered = Words show as numbers until this device has their set. Open the set’s own link here to see them.
class-self-reported = Pupils send these results themselves, and we can’t check them. They stay on this device.
class-download-note = In the file, a number counts the misses in Hangman, or the hints in practice.
class-download = Download for a spreadsheet
class-download-doubtful = This browser may not allow downloads. You can copy the text instead.
class-csv-retried = another try
class-csv-missed = not found
class-remove-all = Remove all these results
# $count (Number), $name (String)
class-removed =
    { $count ->
        [1] Removed { $name }.
       *[other] Removed { $count } results.
    }
