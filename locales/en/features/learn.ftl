### Lessons.

# $asked (Number), $count (Number)
learn-progress = { $asked } of { $count } answered
learn-new-country = New! Look at the flag, place and capital.
learn-pass = I know it
learn-next = Next
learn-dont-know = I don’t know
learn-answer-button = Answer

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
learn-how-to-name = Type the answer, or guess it letter by letter.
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
# After an answer that was found by letters, or at the second try.
learn-how-to-know = Next time, try to type the whole answer.
learn-now-known = Your atlas now shows that you know it.

## The summary

# $played (Boolean)
learn-done =
    { $played ->
        [true] That’s all for today!
       *[false] No questions for today
    }
learn-questions = Questions
learn-right-first-time = Right first time
learn-new-countries = New countries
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
learn-more = Learn more countries
# $count (Number)
learn-met-so-far = Countries seen so far, out of { $count }
learn-look-again = Look at these again
# After a country's name. $kind (Kind), $capital (String)
learn-missed-fact =
    { $kind ->
       *[place] its place
        [flag] its flag
        [capital] { $capital }
    }

## Options

learn-where = Part of the world
learn-in-words = Ask without a map
