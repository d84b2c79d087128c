### Challenges to a friend.

challenge-context-word = Je maatje daagt je uit met een zelfgekozen woord.
challenge-context-language = Je maatje daagt je uit. Het antwoord is in het { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Een uitdaging van je maatje, met Liegen
               *[false] Je maatje daagt je uit. Eén antwoord kan gelogen zijn.
            }
       *[false]
            { $over ->
                [true] Een uitdaging van je maatje
               *[false] Je maatje daagt je uit. Straks zie je wie het beter deed.
            }
    }
play-another = Speel nog een ronde
challenge-a-friend = Daag een maatje uit
challenge-link = Stuur deze link. Je maatje krijgt dezelfde puzzel en ziet daarna hoe jij het deed.
challenge-link-liar = Stuur deze link. Je maatje krijgt dezelfde puzzel met dezelfde leugen en ziet daarna hoe jij het deed.
challenge-ahead = Je wint van je maatje!
challenge-tied = Jullie deden het even goed.
challenge-behind = Deze keer wint je maatje.
challenge-lost =
    { $helped ->
        [true] Verloren, met hulp
       *[false] Verloren
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Gewonnen zonder fouten, met hulp
                [one] Gewonnen met { $count } fout, met hulp
               *[other] Gewonnen met { $count } fouten, met hulp
            }
       *[false]
            { $count ->
                [0] Gewonnen zonder fouten
                [one] Gewonnen met { $count } fout
               *[other] Gewonnen met { $count } fouten
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Gewonnen in { $count } poging, met hulp
               *[other] Gewonnen in { $count } pogingen, met hulp
            }
       *[false]
            { $count ->
                [one] Gewonnen in { $count } poging
               *[other] Gewonnen in { $count } pogingen
            }
    }
