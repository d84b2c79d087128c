### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Markbook
book-open = Open the markbook
book-class = Class
book-all-classes = All classes
# $first (Boolean) is whether it is the class that has the results which belong to no other.
book-unnamed =
    { $first ->
        [true] My pupils
       *[false] New class
    }
book-add-class = Add a class
book-edit = Class name and list of pupils
book-class-name = Name of the class
book-roster = List of pupils, one name on each line
# $most (Number)
book-roster-too-long = A class can have { $most } pupils. The names after that are left out.
# A set is chosen after this.
book-term = This term begins with
book-save = Save
book-remove-class = Remove this class and its results
# $name (String)
book-class-removed = Removed the class “{ $name }”.

## Pasting links

book-paste = Paste your pupils’ links
book-paste-note = A whole chat, or a column from a form
book-paste-too-long = That text is too long. Paste it in smaller parts.
book-no-links = There are no pupils’ links in that text.
# These count links. $new (Number), $updated (Number), $known (Number), $unreadable (Number)
book-taken = New: { $new } · Updated: { $updated } · Already here: { $known } · Unreadable: { $unreadable }
# $count (Number), $lines (String) is a list of numbers.
book-unreadable =
    { $count ->
        [1] The link on line { $lines } is cut off or changed. Ask for it again.
       *[other] The links on lines { $lines } are cut off or changed. Ask for them again.
    }
book-not-kept = These results aren’t saved. This browser is full, or doesn’t allow saving. Keep the links.

## The table

book-empty = No results yet. When pupils finish a set, they get a link to send you. Paste those links above, or open them on this device.
book-key = Each mark counts the words that were right first time. Choose a name to see that pupil’s misses.
# $set (String), $count (Number). Their names follow.
book-missing = Not handed in yet for “{ $set }” ({ $count }):
# $set (String)
book-none-missing = Everybody has handed in “{ $set }”.
book-not-on-roster = not on your list
# Under the latest mark. $count (Number)
book-attempts =
    { $count ->
        [one] { $count } try
       *[other] { $count } tries
    }
# Under the mark of a pupil who handed in before the last word.
book-unfinished = unfinished
# $one (String), $other (String)
book-same-pupil = Is “{ $one }” the same pupil as “{ $other }”?
book-merge = Same pupil
book-keep-apart = Two pupils
# $one (String), $other (String)
book-merged = “{ $one }” now counts as “{ $other }”.
# These three head columns in the spreadsheet. $set (String)
book-csv-right = { $set }: right first time
# $set (String)
book-csv-asked = { $set }: words asked
# $set (String)
book-csv-missed = { $set }: misses

## One pupil

book-no-results = Nothing handed in this term.
# After a word in the list of what a pupil missed.
book-hinted = Found with a hint
# $name (String), $date (String)
book-handed-in = Sent as “{ $name }”, and added on { $date }.
# Another pupil or class is chosen from a list.
book-move = Move to…
# $name (String)
book-other-class = Class: { $name }
# $name (String)
book-moved = Moved the result. It is under { $name }.
