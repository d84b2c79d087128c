### High/Low, with Liar and Reverse.

range-setting = Numeri
range-applies-later = Se hai già fatto una mossa, vale dalla prossima partita.
range-option =
    { $chances ->
        [one] Da 0 a { $max } ({ $chances } vita)
       *[other] Da 0 a { $max } ({ $chances } vite)
    }
number-welcome =
    Ciao! Sto pensando a un numero intero da 0 a { $max }. Hai { $chances ->
        [one] { $chances } vita
       *[other] { $chances } vite
    } per trovarlo.
number-welcome-theirs =
    Trova il numero segreto, da 0 a { $max }. Hai { $chances ->
        [one] { $chances } vita.
       *[other] { $chances } vite.
    }
liar-welcome =
    Trova il mio numero da 0 a { $max } con { $chances ->
        [one] { $chances } vita
       *[other] { $chances } vite
    }. Posso dire una bugia, quindi vale ripetere un numero.
guess-field = Tentativo, da 0 a { $max }
your-guesses = I tuoi tentativi
guess-chip =
    { $verdict ->
       *[too-low] basso
        [too-high] alto
        [correct] giusto
    }
guess-chip-lie = la bugia
guess-too-low = { $guess } è troppo basso, sali.
guess-too-high = { $guess } è troppo alto, scendi.
guess-ruled-out = Quel numero era già escluso.
guess-chances-left =
    { $count ->
        [one] Resta { $count } vita.
       *[other] Restano { $count } vite.
    }
guess-repeated = L’hai già provato, quindi non perdi vite.
guess-pointed = Vuoi dire { $guess }? Premi «Prova».
guess-unreadable =
    { $error ->
        [empty] Il campo è vuoto.
       *[not-a-number] Non è un numero.
        [fraction] Non è intero.
        [below-zero] È meno di 0.
        [above-max] È più di { $max }.
    } Prova un numero intero da 0 a { $max }. Non perdi vite.
one-remains = Resta solo { $number }
several-remain = Numeri rimasti: da { $low } a { $high }
none-remains = Non resta nessun numero
remaining-fitting = Se è tutto vero: { $numbers }.
remaining-after-lie = Ho già detto la bugia. Ancora in gioco: { $numbers }.
remaining-both = Se è tutto vero: { $fitting }. Se c’è una bugia: { $needing }.
number-lost-low = Il tuo ultimo tentativo era troppo basso.
number-lost-high = Il tuo ultimo tentativo era troppo alto.
number-revealed =
    { $mine ->
        [true] Il mio numero era { $secret }.
       *[false] Il numero era { $secret }.
    }
have-another-go = Dai, riprova!
lie-too-low = La bugia era la risposta { $place }: { $guess } non era troppo basso.
lie-too-high = La bugia era la risposta { $place }: { $guess } non era troppo alto.
no-lie = Stavolta non ho detto bugie.
suggest = Consiglia
suggest-last = Prova { $guess }: è l’unico numero rimasto.
suggest-halve = Prova { $guess }: dimezza i numeri rimasti, da { $left } a { $worst } al massimo.
suggest-split = Prova { $guess }: divide al meglio i numeri rimasti ({ $left }), bugia compresa.
suggest-outlook =
    { $certain ->
        [true] Vittoria sicura.
       *[false] Ti serve un po’ di fortuna.
    }
review-title = L’analisi della partita
review-flawless = A ogni tentativo la vittoria è rimasta sicura. Ottima partita!
review-abandoned = Quando hai lasciato, la vittoria era ancora sicura.
review-each-guess = Un tentativo alla volta
review-guess = Tentativo
review-left = Numeri rimasti
review-certain = Vittoria ancora sicura?
review-certainty =
    { $certainty ->
       *[kept] Sì
        [lucky] Sì, con fortuna
        [given-away] No, da qui
        [gone] No
    }
reverse-welcome = Ciao! Pensa a un numero intero da 0 a 100: lo troverò in 7 tentativi. È { $guess }, oppure è di più o di meno?
reverse-question = È { $guess }, oppure è di più o di meno?
reverse-reply =
    { $reply ->
       *[higher] Più
        [lower] Meno
        [correct] Giusto
    }
reverse-reply-key =
    { $reply ->
       *[higher] p
        [lower] m
        [correct] g
    }
reverse-keys =
    { $undo ->
        [true] Quel tasto non vale. Premi 1 o P per Più, 2 o M per Meno, 3 o G per Giusto, 4 o A per annullare.
       *[false] Quel tasto non vale. Premi 1 o P per Più, 2 o M per Meno, 3 o G per Giusto.
    }
undo = Annulla la risposta
undo-key = a
reverse-to-go =
    { $count ->
        [1] Dev’essere questo
       *[other] Al massimo altri { $count } tentativi
    }
reverse-stuck = Una risposta non torna
your-answers = Le tue risposte
reverse-chip =
    { $reply ->
       *[higher] di più
        [lower] di meno
        [correct] giusto
    }
reverse-out-of-range =
    { $higher ->
        [true] Hai detto «più di { $guess }», ma il tuo numero va da 0 a 100.
       *[false] Hai detto «meno di { $guess }», ma il tuo numero va da 0 a 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Hai detto «più di { $first }», poi «meno di { $second }». Un numero intero così non c’è.
       *[false] Hai detto «meno di { $first }», poi «più di { $second }». Un numero intero così non c’è.
    }
take-back =
    { $higher ->
        [true] Annulla «più di { $guess }»
       *[false] Annulla «meno di { $guess }»
    }
take-it-back-keys = Quel tasto non vale. Premi 1 per annullare la risposta.
take-back-either-keys = Quel tasto non vale. Premi 1 per annullare la prima risposta o 2 per la seconda.
reverse-start-over = Ricomincia
reverse-outcome = Trovato!
reverse-found = Il tuo numero è { $number }!
reverse-needed =
    { $guesses ->
        [one] Ho usato { $guesses } tentativo.
       *[other] Ho usato { $guesses } tentativi.
    }
