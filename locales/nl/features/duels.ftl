### Challenges to a friend.

challenge-context-word = Een uitdaging. De woorden komen van de maker van de link.
challenge-context-language = Een uitdaging, geschreven door de maker van de link. Taal: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Een uitdaging met Bluf
               *[false] Een uitdaging met Bluf: één antwoord kan gelogen zijn.
            }
       *[false]
            { $over ->
                [true] Een uitdaging
               *[false] Je bent uitgedaagd. Straks zie je wie het beter deed.
            }
    }
play-another = Speel er nog een
challenge-a-friend = Daag iemand uit
challenge-link = Een link naar precies deze puzzel. Na afloop ziet de ander hoe jij het deed.
challenge-link-liar = Een link naar precies deze Bluf-puzzel, met dezelfde leugen. Na afloop ziet de ander hoe jij het deed.
challenge-ahead = Jij wint de uitdaging!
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
                [one] Gewonnen met { $count } fout, met hulp
               *[other] Gewonnen met { $count } fouten, met hulp
            }
       *[false]
            { $count ->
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
