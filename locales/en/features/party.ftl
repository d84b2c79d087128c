### Two players, or two teams, on one device. Each $name is a player's or a team's.

# $game (Game)
two-invitation =
    { $game ->
       *[hangman] One of you picks a word. The other guesses it.
        [high-low] One of you picks a number. The other finds it.
        [rps] Choose in secret. Be the first to win 3 times.
    }
# $number (Number), $team (Boolean)
side-name =
    { $team ->
        [true] Team { $number }
       *[false] Player { $number }
    }
side-names = Your names, if you like
# $name (String)
side-name-field = A name for { $name }
scoreboard = Score
your-turn = Your turn
# $name (String)
whose-turn = It is { $name }’s turn.
new-match = New match
new-match-undo = Undo “New match”
# $name (String)
round-won = { $name } wins!
# $name (String), $game (Game)
next-bout =
    { $game ->
       *[hangman] Next: { $name } picks a word
        [high-low] Next: { $name } picks a number
        [rps] Next: { $name } goes first
    }
another-game = Another game

## Hiding a secret

# $name (String), $number (Boolean) is whether it is one, or a word.
secret-heading =
    { $number ->
        [true] { $name }, pick a number
       *[false] { $name }, pick a word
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
        [true] Hide
       *[false] Show
    }
secret-hide = Done
secret-pick = Pick a picture
secret-no-letter = It needs at least one letter.
secret-symbol = It has a symbol that we can’t use. Use letters, numbers, spaces and marks such as - or ’.
secret-mixed = Its letters come from different alphabets. Use one alphabet.
# $script (String)
secret-script = { $script } writing doesn’t work in Hangman. Use Latin (ABC), Greek or Cyrillic letters.
secret-unknown-script = That kind of writing doesn’t work in Hangman. Use Latin (ABC), Greek or Cyrillic letters.
# $most (Number)
secret-too-long = It is too long. Use up to { $most } characters.
# $most (Number)
secret-clue-too-long = The clue is too long. Use up to { $most } characters.
# $error (NumberError), $max (Number)
secret-no-number =
    { $error ->
        [empty] The box is empty.
       *[not-a-number] That is not a number.
        [fraction] That is not a whole number.
        [below-zero] That is too small.
        [above-max] That is too big.
    } Pick a whole number from 0 to { $max }.
# $name (String)
pass-to = Pass it to { $name }
pass-ready = I’m ready
pass-back = Change my secret

## Rock, Paper, Scissors

# $goal (Number)
throws-goal = First to { $goal } wins
throws-welcome = Choose your move in secret. Then you both see who won.
# $name (String)
throws-prompt = { $name }, your move
# $name (String)
throws-thrown = { $name } has chosen.
# The keys for Rock, Paper and Scissors, in lower case. $left (Boolean) is whether they are side one's.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
# $name (String), $keys (String)
throws-legend = { $name }: { $keys }
# $one (String), $first (String), $two (String), $second (String)
throws-exchange = { $one } chose { $first }, and { $two } chose { $second }.
# $name (String)
throws-point = A point for { $name }.
# $one (String), $first (Number), $two (String), $second (Number)
throws-standing = Points: { $one } { $first }, { $two } { $second }
# $won (Number), $lost (Number)
throws-result = The score is { $won } to { $lost }

## Teams

teams-invitation = Hangman for a whole class
teams-rules = Guess a right letter, and your team goes again. Miss, and it is the other team’s turn. The team that finishes the word gets a point. Choose some words to start.
teams-countries = Nine countries
# $place (Number), $count (Number)
teams-place = { $place } of { $count }
teams-undo = Undo
# $name (String)
teams-scores = A point for { $name }!
teams-nobody-scores = No point this time
teams-see-winner = See who won
# $name (String)
teams-wins = { $name } wins!
# $won (Number), $lost (Number)
teams-on-letters = Both teams found the same number of words, so letters decide: { $won } to { $lost }.
teams-tied = Both teams found the same number of words, and of letters.
teams-other-words = Other words
