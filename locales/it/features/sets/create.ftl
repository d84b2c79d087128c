### Making a set of words.

create-heading = Le tue parole
create-words = Parole, una per riga
create-example =
    vulcano: erutta lava
    ghiacciaio
    barriera corallina
create-how = Fino a { $most }. Puoi aggiungere un indizio dopo i due punti o una tabulazione. Incolla da un foglio di calcolo, oppure incolla un tuo link per modificarlo.
create-add-continent = Aggiungi i Paesi di un continente
create-title = Titolo
create-drawing = Disegno
create-played-in = Alfabeto in uso: { $language }. Puoi cambiarlo accanto al titolo.
create-order = Ordine
create-order-name =
    { $shuffled ->
        [true] Casuale per ogni persona
       *[false] Come nell’elenco
    }
create-replaced = Questa è una nuova raccolta. L’elenco che c’era prima è tra le tue raccolte.
create-old-link = Ogni modifica crea un nuovo link. Un vecchio link conserva le vecchie parole.
create-link = Il tuo link
create-try = Provala
create-try-note = La prova non salva niente.
create-waiting = Il link compare mentre scrivi.
create-ready =
    { $count ->
        [one] { $count } parola pronta per giocare.
       *[other] { $count } parole pronte per giocare.
    }
create-fix = Correggi qui e il link comparirà:
list-too-big = Il testo è davvero troppo lungo. Una raccolta contiene al massimo { $most } parole.
list-foreign-letter = Riga { $line }, «{ $text }»: «{ $letter }» non è nell’alfabeto della raccolta ({ $language }).
list-script = Riga { $line }, «{ $text }»: questa scrittura ({ $script }) si può usare solo negli indizi. Le parole possono essere in lettere latine, greche o cirilliche.
list-unknown-script = Riga { $line }, «{ $text }»: questa scrittura si può usare solo negli indizi. Le parole possono essere in lettere latine, greche o cirilliche.
list-symbol = Riga { $line }, «{ $text }»: «{ $symbol }» non può stare in una casella.
list-no-letter = Riga { $line }, «{ $text }»: non c’è nessuna lettera da trovare.
list-word-too-long = Riga { $line }, «{ $text }»: supera il limite di { $most } caratteri.
list-clue-too-long = Riga { $line }, «{ $text }»: l’indizio supera il limite di { $most } caratteri.
list-too-many = Riga { $line }, «{ $text }»: da qui in poi si supera il limite di { $most } parole.
list-more-problems =
    { $count ->
        [1] E un altro problema.
       *[other] E altri { $count } problemi.
    }
title-too-long = Il titolo supera il limite di { $most } caratteri.
link-among-words = Tra le parole c’è un link. Per modificare la sua raccolta, incollalo in un riquadro vuoto.
link-take = Aggiungi all’elenco le parole del link
link-is-challenge = Quel link è una sfida. Si possono modificare solo le raccolte di parole.
list-table = Come è stato letto l’elenco
list-word = Parola
list-left-out-column = Escluso
list-split-at = Separatore
list-separator =
    { $separator ->
        [tab] Tabulazioni
        [comma] Virgole
        [semicolon] Punti e virgola
        [bar] Barre verticali
        [mark] Due punti, lineetta o parentesi
        [hyphen] Trattini o barre oblique
        [gap] Spazi larghi
        [space] Ogni spazio
       *[nothing] Nessuno
    }
list-words-in = Dove sono le parole
list-clues-in = Dove sono gli indizi
list-column = Colonna { $number }: { $name }
list-every-cell = In ogni cella
list-rest-of-row = Nel resto della riga
list-no-clues = Nessun indizio
list-headings = Righe di intestazione
list-heading-rows =
    { $count ->
        [0] Nessuna
       *[other] { $count }
    }
list-markers = Numeri, punti elenco e note
list-repeats = Parole ripetute
list-keeping =
    { $keeps ->
        [true] Tieni
       *[false] Togli
    }
notice-headings =
    { $count ->
        [1] La prima riga è stata letta come intestazione ed esclusa.
       *[other] Le prime { $count } righe sono state lette come intestazioni ed escluse.
    }
notice-split =
    { $separator ->
        [tab] Le righe sono state divise in parola e indizio in base a tabulazioni.
        [comma] Le righe sono state divise in parola e indizio in base a virgole.
        [semicolon] Le righe sono state divise in parola e indizio in base a punti e virgola.
        [bar] Le righe sono state divise in parola e indizio in base a barre verticali.
        [mark] Il testo dopo i due punti o una lineetta, o tra parentesi, è stato letto come indizio.
        [hyphen] Le righe sono state divise in parola e indizio in base a trattini o barre oblique.
        [gap] Le righe sono state divise in parola e indizio in base a spazi larghi.
        [space] Le righe sono state divise in parola e indizio in base a spazi.
       *[nothing] Le righe sono rimaste intere.
    }
notice-kept-whole = La riga { $line } è rimasta un’unica frase, ma forse ne contiene più di una.
notice-inner-heading = La riga { $line } sembra un’intestazione, ma è in gioco. Se lo è davvero, cancellala.
notice-notes = Il testo tra parentesi dopo una parola è stato spostato nel suo indizio.
notice-every-cell = Ogni cella è stata letta come parola, nessuna come indizio.
notice-rest-of-row = Tutto ciò che segue la prima parola di una riga è stato letto come indizio.
notice-swapped = Le parole sono state prese dalla seconda colonna, gli indizi dalla prima.
notice-left-out =
    { $count ->
        [1] La colonna { $columns } è stata esclusa.
       *[other] Le colonne { $columns } sono state escluse.
    }
notice-markers = Numeri, lettere o trattini davanti alle parole sono stati tolti.
notice-anki = La formattazione di Anki è stata tolta.
notice-repeats =
    { $count ->
        [1] È stata esclusa una parola ripetuta: { $words }.
       *[other] Sono state escluse { $count } ripetizioni, tra cui: { $words }.
    }
notice-namesakes = Di nuovo in elenco con un altro indizio, quindi in gioco due volte: { $words }.
file-choose = Apri un file
file-kinds = .txt, .csv o .tsv, oppure trascinalo qui
file-encoding = Il file non indica la sua codifica. Quale versione è scritta correttamente?
list-file-refused =
    { $error ->
        [too-large] Il file è troppo grande per un elenco di parole.
        [empty] Il file è vuoto.
        [workbook] È un foglio di calcolo o un documento nel formato del suo programma. Salvalo come CSV, oppure copia le celle e incollale.
        [not-text] Non è un file di testo. Scegli un file .txt, .csv o .tsv.
       *[unreadable] Impossibile aprire il file.
    }
other-drafts = I tuoi altri elenchi
other-drafts-all = Tutte le tue raccolte
