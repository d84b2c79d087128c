### The shelf of word sets.

shelf-intro = Hangman with your own words, in the alphabets of Europe. A set travels in one link, and results come back in another.
shelf-yours = Your sets
shelf-starters = For young children
# $count (Number)
shelf-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
shelf-linked = From a link
shelf-retrying = Retrying the missed ones
shelf-faulty = Needs mending
# $place (Number), $count (Number)
shelf-under-way = At word { $place } of { $count }
# $found (Number), $count (Number)
shelf-finished = Found { $found } of { $count }
# $resumes (Boolean)
shelf-play =
    { $resumes ->
        [true] Resume
       *[false] Play
    }
shelf-edit = Edit
shelf-copy = Make a copy
# $title (String)
shelf-copy-title = { $title } (copy)
shelf-delete = Delete
# $title (String)
shelf-deleted = Deleted “{ $title }”.
shelf-link = Its link
