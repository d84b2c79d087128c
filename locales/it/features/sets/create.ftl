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
create-order = Ordine delle parole
create-activity = Il link apre
create-activity-note =
    { $activity ->
       *[hangman] Chi gioca indovina ogni parola lettera per lettera.
        [practise] Ogni parola va scritta, in partite brevi. Quelle sbagliate tornano. Una parola senza indizio viene letta ad alta voce, nella lingua dell’alfabeto. Le parole che suonano uguali hanno bisogno di un indizio.
        [test] Ogni parola va scritta una volta sola, senza aiuti. Tu vedi le risposte. Una parola senza indizio viene letta ad alta voce, nella lingua dell’alfabeto. Le parole che suonano uguali hanno bisogno di un indizio.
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
list-long = Parole in tutto: { $count }. Una lista ne contiene al massimo { $most }.
list-make-sets = Crea { $count } liste

## What is wrong with a list

create-fix = Per avere il link, correggi questo:
list-too-big = Il testo è troppo lungo. Incolla la lista un pezzo alla volta.
list-foreign-letter = Riga { $line }, «{ $text }»: «{ $letter }» non è nell’alfabeto della lista ({ $language }).
list-script = Riga { $line }, «{ $text }»: questa scrittura ({ $script }) si può usare solo negli indizi. Per le parole servono lettere latine (ABC), greche o cirilliche.
list-unknown-script = Riga { $line }, «{ $text }»: questa scrittura si può usare solo negli indizi. Per le parole servono lettere latine (ABC), greche o cirilliche.
list-symbol = Riga { $line }, «{ $text }»: una parola non può contenere «{ $symbol }».
list-no-letter = Riga { $line }, «{ $text }»: in una parola serve almeno una lettera.
list-word-too-long = Riga { $line }, «{ $text }»: la parola è troppo lunga. Usa al massimo { $most } caratteri.
list-clue-too-long = Riga { $line }, «{ $text }»: l’indizio è troppo lungo. Usa al massimo { $most } caratteri.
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
list-ask = Si può leggere in più modi. Qual è quello giusto?
list-ask-heading = La tua lista comincia con un titolo?
list-ask-words = Dove sono le parole da indovinare?
list-ask-clues = Dove sono gli indizi?
list-word = Parola
list-left-out-column = Tolto
list-other-ways = Leggi in un altro modo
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
list-column = Colonna { $number }
list-every-cell = In ogni cella
list-rest-of-row = Nel resto della riga
list-headings = Righe di titolo
list-heading-rows =
    { $count ->
        [0] Nessun titolo
        [1] Una riga di titolo
       *[other] Righe di titolo: { $count }
    }
list-is-heading =
    { $count ->
        [1] La prima riga è un titolo
       *[other] Le prime { $count } righe sono titoli
    }
list-lone-lines = Righe senza indizio
list-lone-lines-are =
    { $lines ->
        [words] Ogni riga è una parola
        [clues] Unisci all’indizio sopra
       *[headings] Togli i titoli
    }
list-markers = Numeri, pallini e note
list-repeats = Parole ripetute
list-keeping =
    { $keeps ->
        [true] Tieni
       *[false] Togli
    }

## What the author should check

notice-repeats =
    { $count ->
        [1] Abbiamo tolto una parola ripetuta: { $words }.
       *[other] Abbiamo tolto { $count } parole ripetute, per esempio: { $words }.
    }
notice-namesakes = Due volte nella lista, con indizi diversi: { $words }.
notice-giveaways = Queste parole compaiono nel loro stesso indizio: { $words }. Metti ___ al loro posto.
notice-odd-line = La riga { $line } è diversa dalle altre. Controllala nella tabella.

## A list from a file

file-choose = Apri un file
file-kinds = Scegli un file .xlsx, .ods, .csv o .txt, oppure trascinalo qui
file-caution =
    { $caution ->
        [encoding] Controlla le lettere accentate. Se sono sbagliate, salva il file come .xlsx o come «CSV UTF-8».
       *[sheets] Questo file ha più fogli. Abbiamo aperto il primo.
    }
list-file-refused =
    { $error ->
        [too-large] Il file è troppo grande per una lista di parole.
        [empty] Il file è vuoto.
        [workbook] Non riusciamo ad aprire questo tipo di foglio di calcolo o di documento. Copia le parole e incollale qui, oppure salvalo come file .csv.
        [not-text] Non è un file di testo. Scegli un file .xlsx, .ods, .csv o .txt.
        [offline] Controlla la connessione a Internet e riapri il file.
       *[unreadable] Il file non si apre.
    }

## Other lists

other-drafts = Le tue altre liste
other-drafts-all = Tutte le tue liste
