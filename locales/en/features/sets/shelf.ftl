### The shelf of word sets.

shelf-intro = For teachers and parents: any words you like, as Hangman, spelling practice or a test. Type them in, send one link, and get each child’s results back.
shelf-yours = Your sets
# Over the sets that the site's owner has added.
shelf-site = Sets on this site
picture-games = Picture games
pictures-intro = Look at the picture, then find the letters of its word.
# $count (Number)
shelf-words =
    { $count ->
        [one] { $count } word
       *[other] { $count } words
    }
shelf-linked = Shared with you
shelf-retrying = Trying the missed words again
shelf-faulty = Needs fixing
# $place (Number), $count (Number)
shelf-under-way = On word { $place } of { $count }
# $found (Number), $count (Number)
shelf-finished = Found { $found } of { $count }
shelf-continue = Continue Hangman
shelf-edit = Edit
shelf-copy = Make a copy
# $title (String)
shelf-copy-title = { $title } (copy)
shelf-delete = Delete
# $title (String)
shelf-deleted = Deleted “{ $title }”.
shelf-link = Link to this set
