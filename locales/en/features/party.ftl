### Two players, or two teams, on one device. Each $name is a player's or a team's.

# $game (Game)
two-invitation =
    { $game ->
       *[hangman] One hides a word, and the other finds it.
        [high-low] One picks a number, and the other hunts it.
        [rps] Throw unseen. First to 3.
    }
# $number (Number), $team (Boolean)
side-name =
    { $team ->
        [true] Team { $number }
       *[false] Player { $number }
    }
side-names = Names, if you like
# $name (String)
side-name-field = A name for { $name }
scoreboard = Score
your-turn = Your turn
# $name (String)
whose-turn = Turn: { $name }.
new-match = New match
new-match-undo = Undo “New match”
# $name (String)
round-taken = { $name } takes it!
# $name (String), $game (Game)
next-bout =
    { $game ->
       *[hangman] Next: { $name } hides a word
        [high-low] Next: { $name } picks a number
        [rps] Next: { $name } throws first
    }
another-game = Another game

## Hiding a secret

# $name (String), $number (Boolean) is whether it is one, or a word.
secret-heading =
    { $number ->
        [true] { $name }, pick a number
       *[false] { $name }, think of a word
    }
# $name (String)
secret-look-away = { $name }, look away!
secret-word = Your word or phrase
# $max (Number)
secret-number = Your number, 0 to { $max }
secret-clue = A clue, if you like
# $shown (Boolean)
secret-toggle =
    { $shown ->
        [true] Mask
       *[false] Show
    }
secret-hide = Done
secret-pick = Pick a picture
secret-no-letter = It needs at least one letter to find.
secret-symbol = It has a symbol that can’t go on a tile. Use letters, digits, spaces and plain punctuation.
secret-mixed = No one alphabet here has all of its letters.
# $script (String)
secret-script = The { $script } script can’t be played. Use Latin, Greek or Cyrillic letters.
secret-unknown-script = That script can’t be played. Use Latin, Greek or Cyrillic letters.
# $most (Number)
secret-too-long = It is over { $most } characters.
# $most (Number)
secret-clue-too-long = The clue is over { $most } characters.
# $error (NumberError), $max (Number)
secret-no-number =
    { $error ->
        [empty] The field is empty.
       *[not-a-number] That is not a number.
        [fraction] That is a fraction.
        [below-zero] That is too small.
        [above-max] That is too large.
    } Pick a whole number from 0 to { $max }.
# $name (String)
pass-to = Pass it to { $name }
pass-ready = I’m ready
pass-back = Change the secret

## Rock, Paper, Scissors

# $goal (Number)
throws-goal = First to { $goal }
throws-welcome = Throw where the other can’t see. Both hands open together.
# $name (String)
throws-prompt = { $name }, your throw
# $name (String)
throws-thrown = { $name } has thrown.
# The keys for Rock, Paper and Scissors, in lower case. $left (Boolean) is whether they are side one's.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
# $name (String), $keys (String)
throws-legend = { $name }: { $keys }
# $one (String), $first (String), $two (String), $second (String)
throws-exchange = { $one } threw { $first }, and { $two } threw { $second }.
# $name (String)
throws-taken = One to { $name }.
# $one (String), $first (Number), $two (String), $second (Number)
throws-standing = Throws won: { $one } { $first }, { $two } { $second }
# $won (Number), $lost (Number)
throws-result = { $won } throws to { $lost }

## Teams

teams-invitation = Hangman for a whole class
teams-rules = A hit keeps the turn, and a miss passes it. The team that completes a word scores. Choose the words to begin.
teams-countries = Nine countries from
# $place (Number), $count (Number)
teams-place = { $place } of { $count }
teams-undo = Undo
# $name (String)
teams-scores = { $name } scores!
teams-nobody-scores = Nobody scores
teams-see-winner = See who won
# $name (String)
teams-wins = { $name } wins!
# $won (Number), $lost (Number)
teams-on-letters = Level on words, and ahead on letters found: { $won } to { $lost }.
teams-level = Level on words, and on letters found.
teams-other-words = Other words
