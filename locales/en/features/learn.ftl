### Lessons.

# $asked (Number), $count (Number)
learn-progress = { $asked } of { $count } answered
learn-new-country = New: note its flag, place and capital
learn-pass = I know it
learn-next = Next
learn-dont-know = I don’t know
learn-answer-button = Answer

## Questions

# $country (String)
ask-where = { $country }: where is it?
# $described (Boolean) is whether it is described in words, with no map.
ask-which-country =
    { $described ->
        [true] Which country is this?
       *[false] Which country is marked?
    }
ask-whose-flag = Whose flag is this?
# $country (String)
ask-capital = { $country }: what is its capital?
# $described (Boolean)
ask-marked-capital =
    { $described ->
        [true] What is this country’s capital?
       *[false] What is the marked country’s capital?
    }
# $region (String), $borders (Boolean), $neighbours (String) is a list, $people (String) is a rounded number.
learn-place-in-words =
    { $borders ->
        [true] { $region }. It borders { $neighbours }, and has about { $people } people.
       *[false] { $region }. It has no land border, lies near { $neighbours }, and has about { $people } people.
    }
# $continent (String)
learn-map = A map without names, which starts on { $continent }
learn-ask-in-words = Ask about places in words
learn-how-to-tap = Tap it on the map. Zoom in first if you like.
learn-how-to-name = Type it if you know it, or work it out a letter at a time.
# $land (Boolean)
learn-astray =
    { $land ->
        [true] That land is none of our countries. Try again.
       *[false] That is the sea. Try again.
    }

## Answers

# $outright (Boolean)
learn-right =
    { $outright ->
        [true] Yes!
       *[false] You got there!
    }
# $spelling (String)
learn-slip = Yes, though it is spelt “{ $spelling }”.
# $answer (String)
learn-also-right = Yes, { $answer } counts too.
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
# $note (String) is a sentence without its full stop.
learn-capital-note = { $note }.
# $twins (Twins)
learn-twins =
    { $twins ->
       *[indonesia-monaco] Monaco’s flag is a little squarer than Indonesia’s.
        [chad-romania] Chad’s blue is a little darker than Romania’s.
        [netherlands-luxembourg] Luxembourg’s blue is lighter than that of the Netherlands.
    }
# $today (Boolean)
learn-comes-back =
    { $today ->
        [true] It will come back before the end.
       *[false] It will come back tomorrow.
    }
# After an answer that was found by letters, or at the second try.
learn-how-to-know = Type it whole next time to make it known.
learn-now-known = Your atlas now has it as known.

## The summary

# $played (Boolean)
learn-done =
    { $played ->
        [true] That’s it for today!
       *[false] Nothing is due today
    }
learn-facts-asked = Facts asked
learn-right-first-time = Right first time
learn-new-countries = New countries
# $old (Number), $new (Number)
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Tomorrow holds { $new } new fact.
           *[other] Tomorrow holds { $new } new facts.
        }
        [one] { $new ->
            [0] Tomorrow holds { $old } fact to go over.
           *[other] Tomorrow holds { $old } fact to go over, and { $new } new.
        }
       *[other] { $new ->
            [0] Tomorrow holds { $old } facts to go over.
           *[other] Tomorrow holds { $old } facts to go over, and { $new } new.
        }
    }
# $days (Number) is 2 or more.
learn-next-in = Nothing is due tomorrow. The next questions come in { $days } days.
learn-all-off = Every kind of fact is switched off. Switch one on in the options.
learn-more = Learn more
# $count (Number)
learn-met-so-far = Met so far, of { $count }
learn-look-again = Worth another look
# After a country's name. $kind (Kind), $capital (String)
learn-missed-fact =
    { $kind ->
       *[place] its place
        [flag] its flag
        [capital] { $capital }
    }

## Options

learn-where = Where
learn-in-words = Places in words
