### Challenges to a friend.

challenge-context-word = Una sfida per te. Chi ti sfida ha scelto la parola.
challenge-context-language = Una sfida per te. Lingua della risposta: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Una sfida con la bugia
               *[false] Una sfida con la bugia: una risposta può essere falsa.
            }
       *[false]
            { $over ->
                [true] Una sfida per te
               *[false] Una sfida per te. Alla fine vedrai chi ha fatto meglio.
            }
    }
play-another = Fai un’altra partita
challenge-a-friend = Sfida chi vuoi
challenge-link = Manda questo link. Chi lo apre gioca la stessa partita, poi vede il tuo risultato.
challenge-link-liar = Manda questo link. Chi lo apre gioca la stessa partita, con la stessa bugia, poi vede il tuo risultato.
challenge-ahead = Hai vinto la sfida!
challenge-tied = La sfida finisce in pareggio.
challenge-behind = Stavolta vince chi ti sfida.
challenge-lost =
    { $helped ->
        [true] Partita persa, con aiuto
       *[false] Partita persa
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Vittoria con aiuto, senza errori
                [one] Vittoria con aiuto e { $count } errore
               *[other] Vittoria con aiuto e { $count } errori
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
