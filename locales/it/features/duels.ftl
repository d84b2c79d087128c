### Challenges to a friend.

challenge-context-word = Una sfida. Le parole le ha scritte chi ha creato il link.
challenge-context-language = Una sfida, come l’ha scritta chi ha creato il link. Lingua: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Una sfida in modalità Bugia
               *[false] Sfida in modalità Bugia: una risposta può essere falsa.
            }
       *[false]
            { $over ->
                [true] Una sfida per te
               *[false] Una sfida per te. Alla fine vedrai chi ha fatto meglio.
            }
    }
play-another = Gioca ancora
challenge-a-friend = Sfida chi vuoi
challenge-link = Un link a questa stessa partita. Chi lo apre vedrà alla fine il tuo risultato.
challenge-link-liar = Un link a questa stessa partita, con la stessa bugia. Chi lo apre vedrà alla fine il tuo risultato.
challenge-ahead = Hai vinto la sfida!
challenge-tied = La sfida finisce pari.
challenge-behind = Stavolta vince chi ti sfida.
challenge-lost =
    { $helped ->
        [true] Sconfitta, con aiuto
       *[false] Sconfitta
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Vittoria senza errori, con aiuto
                [one] Vittoria con { $count } errore, con aiuto
               *[other] Vittoria con { $count } errori, con aiuto
            }
       *[false]
            { $count ->
                [0] Vittoria senza errori
                [one] Vittoria con { $count } errore
               *[other] Vittoria con { $count } errori
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Vittoria in { $count } tentativo, con aiuto
               *[other] Vittoria in { $count } tentativi, con aiuto
            }
       *[false]
            { $count ->
                [one] Vittoria in { $count } tentativo
               *[other] Vittoria in { $count } tentativi
            }
    }
