### Making a set of words.

create-heading = Crea una lista
create-words = Le tue parole, una per riga
create-example =
    vulcano: erutta lava
    ghiacciaio
    barriera corallina
create-how = Fino a { $most } parole. Per aggiungere un indizio, metti i due punti (:) dopo la parola. Puoi anche incollare da un foglio di calcolo, o incollare il link di una lista per modificarla.
create-add-continent = Aggiungi i Paesi di un continente
create-title = Titolo
create-drawing = Disegno
create-played-in = Alfabeto di questa lista: { $language }. Puoi sceglierne un altro.
create-order = Ordine delle parole
create-activity = Il link apre
create-activity-note =
    { $activity ->
       *[hangman] Chi gioca indovina ogni parola lettera per lettera.
        [practise] Ogni parola va scritta, in partite brevi. Quelle sbagliate tornano. Una parola senza indizio viene letta ad alta voce, nella lingua dell’alfabeto.
        [test] Ogni parola va scritta una volta sola, senza aiuti. Tu vedi le risposte. Una parola senza indizio viene letta ad alta voce, nella lingua dell’alfabeto.
    }
create-accents = Accenti
create-accents-name =
    { $count ->
        [true] Devono essere giusti
       *[false] Non contano
    }
create-order-name =
    { $shuffled ->
        [true] Mescolate per ogni persona
       *[false] Come le ho scritte
    }
create-replaced = Questa è una lista nuova. Quella di prima è salvata in «Liste di parole».
create-old-link = Quando modifichi la lista, il link cambia. I vecchi link aprono ancora le vecchie parole.
create-link = Il tuo link
create-try = Provala
create-try-note = Quando la provi, i risultati non si salvano.
create-waiting = Il link compare mentre scrivi.
create-ready =
    { $count ->
        [one] { $count } parola pronta per giocare.
       *[other] { $count } parole pronte per giocare.
    }

## What is wrong with a list

create-fix = Per avere il link, correggi questo:
list-too-big = Il testo è davvero troppo lungo. Una lista contiene al massimo { $most } parole.
list-foreign-letter = Riga { $line }, «{ $text }»: «{ $letter }» non è nell’alfabeto della lista ({ $language }).
list-script = Riga { $line }, «{ $text }»: questa scrittura ({ $script }) si può usare solo negli indizi. Per le parole servono lettere latine (ABC), greche o cirilliche.
list-unknown-script = Riga { $line }, «{ $text }»: questa scrittura si può usare solo negli indizi. Per le parole servono lettere latine (ABC), greche o cirilliche.
list-symbol = Riga { $line }, «{ $text }»: una parola non può contenere «{ $symbol }».
list-no-letter = Riga { $line }, «{ $text }»: in una parola serve almeno una lettera.
list-word-too-long = Riga { $line }, «{ $text }»: la parola è troppo lunga. Usa al massimo { $most } caratteri.
list-clue-too-long = Riga { $line }, «{ $text }»: l’indizio è troppo lungo. Usa al massimo { $most } caratteri.
list-too-many = Riga { $line }, «{ $text }»: una lista contiene al massimo { $most } parole. Togli questa riga e quelle dopo.
list-more-problems =
    { $count ->
        [1] E un altro problema.
       *[other] E altri { $count } problemi.
    }
title-too-long = Il titolo è troppo lungo. Usa al massimo { $most } caratteri.
link-among-words = Tra le tue parole c’è un link. Per modificare la lista di quel link, svuota la casella e incollalo lì.
link-take = Aggiungi a questa lista le parole del link
link-is-challenge = Quel link è una sfida. Qui si possono modificare solo le liste di parole.

## How a list was read

list-table = Come abbiamo letto le tue parole
list-word = Parola
list-left-out-column = Tolto
list-split-at = Dove dividere le righe
list-separator =
    { $separator ->
        [tab] Tabulazioni
        [comma] Virgole (,)
        [semicolon] Punti e virgola (;)
        [bar] Barre (|)
        [mark] Due punti, lineetta o parentesi
        [hyphen] Trattini (-) o barre oblique (/)
        [gap] Spazi larghi
        [space] Ogni spazio
       *[nothing] Non dividere
    }
list-words-in = Dove sono le parole
list-clues-in = Dove sono gli indizi
list-column = Colonna { $number }: { $name }
list-every-cell = In ogni cella
list-rest-of-row = Nel resto della riga
list-no-clues = Nessun indizio
list-headings = Righe di titolo
list-heading-rows =
    { $count ->
        [0] Nessuna
       *[other] { $count }
    }
list-markers = Numeri, pallini e note
list-repeats = Parole ripetute
list-keeping =
    { $keeps ->
        [true] Tieni
       *[false] Togli
    }

## What was dropped or split on a guess

notice-headings =
    { $count ->
        [1] La prima riga sembra un titolo, quindi l’abbiamo tolta.
       *[other] Le prime { $count } righe sembrano titoli, quindi le abbiamo tolte.
    }
notice-split =
    { $separator ->
        [tab] Abbiamo diviso ogni riga alla tabulazione: prima la parola, poi l’indizio.
        [comma] Abbiamo diviso ogni riga alla virgola: prima la parola, poi l’indizio.
        [semicolon] Abbiamo diviso ogni riga al punto e virgola: prima la parola, poi l’indizio.
        [bar] Abbiamo diviso ogni riga alla barra (|): prima la parola, poi l’indizio.
        [mark] Abbiamo usato come indizio il testo dopo i due punti o la lineetta, o tra parentesi.
        [hyphen] Abbiamo diviso ogni riga al trattino o alla barra obliqua: prima la parola, poi l’indizio.
        [gap] Abbiamo diviso ogni riga allo spazio largo: prima la parola, poi l’indizio.
        [space] Abbiamo diviso ogni riga allo spazio: prima la parola, poi l’indizio.
       *[nothing] Non abbiamo diviso le righe.
    }
notice-kept-whole = Abbiamo tenuto la riga { $line } come una sola risposta. Se le parole da indovinare sono più di una, mettine una per riga.
notice-inner-heading = La riga { $line } sembra un titolo, ma l’abbiamo tenuta come parola. Se è un titolo, cancellala.
notice-notes = Abbiamo spostato nell’indizio il testo tra parentesi.
notice-every-cell = Abbiamo usato ogni cella come parola, quindi non ci sono indizi.
notice-rest-of-row = Abbiamo usato la prima parola di ogni riga come risposta, e il resto come indizio.
notice-swapped = Abbiamo preso le parole dalla seconda colonna e gli indizi dalla prima.
notice-left-out =
    { $count ->
        [1] Abbiamo tolto la colonna { $columns }.
       *[other] Abbiamo tolto le colonne { $columns }.
    }
notice-markers = Abbiamo tolto i numeri, le lettere o i trattini davanti alle parole.
notice-anki = Abbiamo tolto i codici aggiunti da Anki.
notice-repeats =
    { $count ->
        [1] Abbiamo tolto una parola ripetuta: { $words }.
       *[other] Abbiamo tolto { $count } parole ripetute, per esempio: { $words }.
    }
notice-namesakes = Due volte nella lista, con indizi diversi: { $words }.

## A list from a file

file-choose = Apri un file
file-kinds = Scegli un file .txt, .csv o .tsv, oppure trascinalo qui
file-encoding = Alcune lettere di questo file si possono leggere in più modi. Qual è quello giusto?
list-file-refused =
    { $error ->
        [too-large] Il file è troppo grande per una lista di parole.
        [empty] Il file è vuoto.
        [workbook] Non riusciamo ad aprire questo tipo di foglio di calcolo o di documento. Copia le parole e incollale qui, oppure salvalo come file .csv.
        [not-text] Non è un file di testo. Scegli un file .txt, .csv o .tsv.
       *[unreadable] Il file non si apre.
    }

## Other lists

other-drafts = Le tue altre liste
other-drafts-all = Tutte le tue liste
