### Playing a set of words.

set-untitled = Word set
# $place (Number), $count (Number), $retry (Boolean) is whether these are the missed words again.
set-place =
    { $retry ->
        [true] Trying again: { $place } of { $count }.
       *[false] Word { $place } of { $count }.
    }
# Shown with the first word of a set that somebody has sent.
set-credit = This set was shared with you.
set-not-you = Not you? Start again
# Takes back "Start again" or "Take the test again".
set-undo-start = Undo starting again
set-end-retry = Finish
set-end-trial = Leave the set
# $found (Number), $count (Number)
set-summary = You found { $found } of { $count }
# $misses (Number)
set-word-found =
    { $misses ->
        [0] Found, no misses
        [one] Found, { $misses } miss
       *[other] Found, { $misses } misses
    }
set-word-retried = Found on another try
set-word-missed = Not found
set-retry = Try the words I missed again
set-start-again = Start again
set-restart-note = Is somebody else playing now? They can start again from the first word.
set-restart = Start the set again
set-trial-note = You were only trying the set, so no results are saved.
set-more-sets = More word sets
hand-in = Hand in your results
hand-in-name = Your first name
hand-in-link = Send this link to your teacher, or show its QR code
hand-in-note = Only people who get this link can see your name and results.
hand-in-blank = That name has no letters that show. Type it again.
# A small button over the board. It must be short.
hand-in-now = Hand in
# $done (Number), $count (Number)
hand-in-so-far = Words done so far: { $done } of { $count }. You can go on afterwards, and hand in again.
# $count (Number)
earlier-results = Earlier results that weren’t handed in: { $count }
# $found (Number), $count (Number), $date (String)
earlier-result = { $found } of { $count } right, { $date }
who-is-playing = Who is playing?
who-began = Somebody has already played this set on this device.
who-same = That was me. Go on
who-new = I’m somebody new
see-how-you-did = See how you did
