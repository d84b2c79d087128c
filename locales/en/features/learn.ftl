### Lessons.

# $asked (Number), $count (Number)
learn-progress = { $asked } of { $count } answered
learn-new-country = New! Look at the flag, place and capital.
# A switch on a new country's card. $kind (Kind)
learn-pass =
    { $kind ->
       *[place] I know its place
        [flag] I know its flag
        [capital] I know its capital
    }
learn-next = Next
learn-dont-know = I don’t know
learn-answer-button = Answer
learn-answer-box = Your answer
learn-hint = Hint
# A button that reads a word or a name aloud.
learn-speak = Hear it
learn-cannot-hear = I can’t hear it
# A button that hides the word, so that it is spelt from memory.
learn-cover = Cover it
learn-peek = Look again

## Questions

# $country (String) has its article, if it takes one. So has every $country below.
ask-where = Where is { $country }?
# $described (Boolean) is whether it is described in words, with no map.
ask-which-country =
    { $described ->
        [true] Which country is this?
       *[false] Which country is marked?
    }
ask-whose-flag = Whose flag is this?
# $country (String)
ask-capital = What is the capital of { $country }?
# $described (Boolean)
ask-marked-capital =
    { $described ->
        [true] What is this country’s capital?
       *[false] What is the capital of the marked country?
    }
ask-clue = Which word is it?
ask-listen = Listen, then type the word.
ask-look = Look at each letter, and say the word.
ask-spell = How do you spell it?
# $region (String), $borders (Boolean), $neighbours (String) is a list, $people (String) is a rounded number.
learn-place-in-words =
    { $borders ->
        [true] It is in this region: { $region }. It is next to { $neighbours }. About { $people } people live there.
       *[false] It is in this region: { $region }. It touches no other country, but is near { $neighbours }. About { $people } people live there.
    }
# $continent (String)
learn-map = A map without names. It starts on { $continent }.
learn-ask-in-words = Ask me without a map
learn-how-to-tap = Tap it on the map. Zoom in first if you like.
learn-how-to-type = Type your answer.
learn-how-to-cover = Then cover it, and type it from memory.
learn-how-to-test = Type your answer. You get your marks at the end.
learn-hinted = You had a hint, so we’ll ask this one again sooner.
learn-empty = Type your answer first.
learn-no-letters = Those letters don’t fit here. Switch your keyboard’s language, or tap the letters.
learn-no-such-country = We don’t know that country. Check the spelling.
learn-two-countries = Two countries have that name. Which one do you mean?
# $names (String) is a country or a capital, or a list of them joined by "or".
learn-did-you-mean = Did you mean { $names }?
# $land (Boolean)
learn-astray =
    { $land ->
        [true] That land isn’t one of the countries we ask about. Try again.
       *[false] That is the sea. Try again.
    }

## Answers

# $at-once (Boolean)
learn-right =
    { $at-once ->
        [true] Yes!
       *[false] You found it!
    }
# $spelling (String)
learn-slip = Yes! You spell it “{ $spelling }”.
# $answer (String)
learn-also-right = Yes, { $answer } is right too.
# $country (String)
learn-it-is = It is { $country }.
# $country (String)
learn-tapped-other = No, you tapped { $country }.
# $country (String)
learn-named-other = No, it isn’t { $country }.
# The player typed the capital of this other country. $country (String)
learn-other-capital = No, that is the capital of { $country }.
learn-not-that = No, that’s not it.
# $word (String)
learn-word-is = It is “{ $word }”.
# After another word with the same clue. $word (String)
learn-our-word = We were thinking of “{ $word }”.
learn-accent = Nearly! Look at the accents.
learn-typo = Nearly! Look at the marked letters.
learn-wrong-word = That’s not the word.
learn-copy = Now type it correctly.
learn-not-copied = Not yet. Copy the word letter by letter.
# $word (String)
learn-copied = That’s it: “{ $word }”.
# A label before the player's wrong answer.
learn-you-typed = You typed
# A label before the right spelling.
learn-the-word = The word
# $country (String)
learn-shown-on-map = The map now shows { $country }.
# $capital (String)
learn-capital-is = The capital is { $capital }.
# $country (String), $capital (String)
learn-marked-capital-is = The country is { $country }, and its capital is { $capital }.
# $twins (Twins)
learn-twins =
    { $twins ->
       *[indonesia-monaco] Monaco’s flag is a little shorter than Indonesia’s.
        [chad-romania] Chad’s blue is a little darker than Romania’s.
        [netherlands-luxembourg] Luxembourg’s blue is lighter than the Netherlands’ blue.
    }
# $today (Boolean)
learn-comes-back =
    { $today ->
        [true] We’ll ask you again soon.
       *[false] We’ll ask you again tomorrow.
    }
# After an answer that needed a hint.
learn-how-to-know = Next time, try it without a hint.
# $country (Boolean) is false for a word of a set.
learn-now-known =
    { $country ->
        [true] Your atlas now shows that you know it.
       *[false] Now you know this word.
    }

## The summary

# $played (Boolean)
learn-done =
    { $played ->
        [true] That’s all for today!
       *[false] No questions for today
    }
learn-round-done = Round finished!
learn-questions = Questions
learn-right-first-time = Right first time
learn-new-countries = New countries
# $count (Number)
learn-more-today =
    { $count ->
        [one] { $count } more question is waiting today.
       *[other] { $count } more questions are waiting today.
    }
# $old (Number), $new (Number)
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Tomorrow: { $new } new question.
           *[other] Tomorrow: { $new } new questions.
        }
        [one] { $new ->
            [0] Tomorrow: { $old } question to practise again.
           *[other] Tomorrow: { $old } question to practise again, and { $new } new.
        }
       *[other] { $new ->
            [0] Tomorrow: { $old } questions to practise again.
           *[other] Tomorrow: { $old } questions to practise again, and { $new } new.
        }
    }
# $days (Number) is 2 or more.
learn-next-in = There are no questions tomorrow. The next ones come in { $days } days.
learn-all-off = Places, flags and capitals are all turned off. Turn one on in the options.
# Counts of a deck's questions. $seen (Number), $known (Number), $count (Number)
learn-so-far = Seen: { $seen } of { $count }. Known: { $known }.
# $date (String) is such as "25 March 2027".
learn-forecast = Practise every day, and you should know them all by { $date }.
learn-next-round = Next round
# $words (Boolean)
learn-more =
    { $words ->
        [true] Learn more words
       *[false] Learn more countries
    }
# Starts a round although no question is waiting.
learn-anyway = Practise anyway
learn-also-waiting = Also waiting today
learn-passed = You said you know these
learn-look-again = Look at these again
# Heads the misses of a test that were right when they were practised.
learn-mended = You got these right in practice
# After a country's name. $kind (Kind), $capital (String)
learn-missed-fact =
    { $kind ->
       *[place] its place
        [flag] its flag
        [capital] { $capital }
    }

## Tests

# $pool (String) is a continent or "The whole world". $kind (String) is "Places", "Flags" or "Capitals".
quiz-title = { $pool }: { $kind }
tests-intro = A test asks about every country once, with no hints. You get your marks at the end.
# On a small button. $right (Number), $count (Number)
tests-best = Best: { $right }/{ $count }
# $right (Markup) is a number. $count (Number)
test-score = You got { $right } of { $count }
test-time = Time
# Under the best score and its time.
test-best = Personal best
test-new-best = That is your best so far!
test-practise-misses = Practise my misses
test-again = Take the test again

## Options

learn-where = Part of the world
learn-in-words = Ask without a map
# An option, and then its two choices.
learn-dictation = Words with no clue
# $listens (Boolean)
learn-dictation-name =
    { $listens ->
        [true] Read them to me
       *[false] Show, then cover
    }
