### Playing a set of words.

set-untitled = A set of words
# $place (Number), $count (Number), $retry (Boolean) is whether these are the missed words again.
set-place =
    { $retry ->
        [true] Retry { $place } of { $count }.
       *[false] Word { $place } of { $count }.
    }
set-credit = Written by whoever made this link.
set-not-you = Not you? Start again
set-undo-start = Undo “Start again”
set-end-retry = Finish
set-end-trial = Stop trying it
# $found (Number), $count (Number)
set-summary = You found { $found } of { $count }
# $misses (Number)
set-word-found =
    { $misses ->
        [one] Found, { $misses } miss
       *[other] Found, { $misses } misses
    }
set-word-retried = Found on a retry
set-word-missed = Not found
set-retry = Retry the ones I missed
set-start-again = Start again
set-restart-note = Is somebody else playing now? This forgets how far the set had got.
set-restart = Start the set again
set-answers-hidden = The answers are hidden now, in case somebody else plays next.
set-trial-note = You were only trying it, so nothing is saved.
set-more-sets = More word sets
hand-in = Hand in
hand-in-name = Your first name
hand-in-link = Send this link to your teacher, or show its QR code
hand-in-note = Your name and results go only to whoever you give the link to.
see-how-you-did = See how you did
