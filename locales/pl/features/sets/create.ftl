### Making a set of words.

create-heading = Zrób zestaw słów
create-words = Słowa, każde w nowej linijce
create-example =
    wulkan: czasem wybucha
    lodowiec
    rafa koralowa
create-how = Możesz wpisać do { $most } słów. Aby dodać wskazówkę, postaw po słowie dwukropek (:). Możesz też wkleić słowa z arkusza albo link do zestawu, który chcesz zmienić.
create-add-continent = Dodaj kraje z kontynentu
create-title = Tytuł
create-drawing = Rysunek
create-played-in = Alfabet tego zestawu: { $language }. Możesz wybrać inny.
create-order = Kolejność
create-activity = Co otwiera link
create-activity-note =
    { $activity ->
       *[hangman] Gracze zgadują każde słowo litera po literze.
        [practise] Uczniowie wpisują każde słowo w krótkich rundach. Słowa z błędami wracają. Słowo bez wskazówki jest czytane na głos w języku alfabetu.
        [test] Uczniowie wpisują każde słowo raz, bez podpowiedzi. Widzisz, co wpisali. Słowo bez wskazówki jest czytane na głos w języku alfabetu.
    }
create-accents = Kreski, kropki i ogonki
create-accents-name =
    { $count ->
        [true] Muszą się zgadzać
       *[false] Nie liczą się
    }
create-order-name =
    { $shuffled ->
        [true] Losowa dla każdego
       *[false] Tak, jak wpisano
    }
create-replaced = To nowy zestaw. Poprzedni znajdziesz w „Zestawach słów”.
create-old-link = Gdy zmienisz zestaw, dostanie on nowy link. Stare linki nadal otwierają stare słowa.
create-link = Twój link
create-try = Wypróbuj
create-try-note = Gdy grasz na próbę, wyniki się nie zapisują.
create-waiting = Link pojawi się, gdy zaczniesz pisać.
create-ready =
    { $count ->
        [one] { $count } słowo jest gotowe do gry.
        [few] { $count } słowa są gotowe do gry.
       *[many] { $count } słów jest gotowych do gry.
    }
create-fix = Popraw to, a pojawi się link:
list-too-big = To o wiele za dużo tekstu. Zestaw może mieć do { $most } słów.
list-foreign-letter = Linijka { $line }, „{ $text }”: litery „{ $letter }” nie ma w alfabecie tego zestawu ({ $language }).
list-script = Linijka { $line }, „{ $text }”: to pismo ({ $script }) działa tylko we wskazówce. W słowach użyj liter łacińskich (ABC), greckich lub cyrylicy.
list-unknown-script = Linijka { $line }, „{ $text }”: to pismo działa tylko we wskazówce. W słowach użyj liter łacińskich (ABC), greckich lub cyrylicy.
list-symbol = Linijka { $line }, „{ $text }”: w słowie nie może być znaku „{ $symbol }”.
list-no-letter = Linijka { $line }, „{ $text }”: słowo musi mieć co najmniej jedną literę.
list-word-too-long = Linijka { $line }, „{ $text }”: to za długie. Skróć to do { $most } znaków.
list-clue-too-long = Linijka { $line }, „{ $text }”: wskazówka jest za długa. Skróć ją do { $most } znaków.
list-too-many = Linijka { $line }, „{ $text }”: zestaw może mieć do { $most } słów. Usuń tę linijkę i wszystkie następne.
list-more-problems = I jeszcze { $count }.
title-too-long = Tytuł jest za długi. Skróć go do { $most } znaków.
link-among-words = Wśród słów jest link. Aby zmienić zestaw z tego linku, wklej link w puste pole.
link-take = Dodaj słowa z linku do tego zestawu
link-is-challenge = Ten link to wyzwanie. Tutaj można zmienić tylko zestaw słów.
list-table = Tak odczytaliśmy twoje słowa
list-word = Słowo
list-left-out-column = Pominięte
list-split-at = Gdzie dzielić linijki
list-separator =
    { $separator ->
        [tab] Tabulatory
        [comma] Przecinki (,)
        [semicolon] Średniki (;)
        [bar] Pionowe kreski (|)
        [mark] Dwukropek, myślnik lub nawias
        [hyphen] Łączniki (-) lub ukośniki (/)
        [gap] Szerokie odstępy
        [space] Każda spacja
       *[nothing] Nie dziel
    }
list-words-in = Gdzie są słowa
list-clues-in = Gdzie są wskazówki
list-column = Kolumna { $number }: { $name }
list-every-cell = Każda komórka
list-rest-of-row = Reszta linijki
list-no-clues = Bez wskazówek
list-headings = Linijki nagłówka
list-heading-rows =
    { $count ->
        [0] Brak
       *[other] { $count }
    }
list-markers = Numery, punktory i uwagi
list-repeats = Powtórzone słowa
list-keeping =
    { $keeps ->
        [true] Zostaw
       *[false] Pomiń
    }
notice-headings =
    { $count ->
        [one] Pierwsza linijka wygląda na nagłówek, więc ją pominęliśmy.
        [few] Pierwsze { $count } linijki wyglądają na nagłówki, więc je pominęliśmy.
       *[many] Pierwszych { $count } linijek wygląda na nagłówki, więc je pominęliśmy.
    }
notice-split =
    { $separator ->
        [tab] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest tabulator.
        [comma] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest przecinek.
        [semicolon] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest średnik.
        [bar] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest pionowa kreska (|).
        [mark] Tekst po dwukropku, po myślniku lub w nawiasie uznaliśmy za wskazówkę.
        [hyphen] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest łącznik (-) lub ukośnik (/).
        [gap] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest szeroki odstęp.
        [space] Podzieliliśmy każdą linijkę na słowo i wskazówkę tam, gdzie jest spacja.
       *[nothing] Nie dzieliliśmy linijek.
    }
notice-kept-whole = Linijkę { $line } uznaliśmy za jedną odpowiedź. Jeśli to kilka słów do odgadnięcia, wpisz każde w nowej linijce.
notice-inner-heading = Linijka { $line } wygląda na nagłówek, ale zostawiliśmy ją jako słowo. Jeśli to nagłówek, usuń ją.
notice-notes = Tekst z nawiasu przenieśliśmy do wskazówki.
notice-every-cell = Każdą komórkę uznaliśmy za słowo, więc nie ma wskazówek.
notice-rest-of-row = Pierwsze słowo w każdej linijce uznaliśmy za odpowiedź, a resztę za wskazówkę.
notice-swapped = Słowa wzięliśmy z drugiej kolumny, a wskazówki z pierwszej.
notice-left-out =
    { $count ->
        [1] Pominęliśmy kolumnę { $columns }.
       *[other] Pominęliśmy kolumny { $columns }.
    }
notice-markers = Pominęliśmy numery, litery lub myślniki przed słowami.
notice-anki = Pominęliśmy kody, które dodaje program Anki.
notice-repeats =
    { $count ->
        [one] Pominęliśmy powtórzone słowo: { $words }.
        [few] Pominęliśmy { $count } powtórzone słowa, na przykład: { $words }.
       *[many] Pominęliśmy { $count } powtórzonych słów, na przykład: { $words }.
    }
notice-namesakes = Te słowa są w zestawie dwa razy, z różnymi wskazówkami: { $words }.
file-choose = Otwórz plik
file-kinds = Wybierz plik .txt, .csv lub .tsv albo przeciągnij go tutaj
file-encoding = Niektóre litery w tym pliku można odczytać na kilka sposobów. Która pisownia jest dobra?
list-file-refused =
    { $error ->
        [too-large] Ten plik jest o wiele za duży jak na zestaw słów.
        [empty] Ten plik jest pusty.
        [workbook] Nie umiemy otworzyć takiego arkusza ani dokumentu. Skopiuj z niego słowa i wklej je tutaj albo zapisz go jako plik .csv.
        [not-text] To nie jest plik z tekstem. Wybierz plik .txt, .csv lub .tsv.
       *[unreadable] Nie udało się otworzyć tego pliku.
    }
other-drafts = Twoje inne zestawy
other-drafts-all = Wszystkie twoje zestawy
