### Making a set of words.

create-heading = Własne słowa
create-words = Słowa, po jednym w wierszu
create-example =
    wulkan: czasem wybucha
    lodowiec
    rafa koralowa
create-how = Najwyżej { $most }. Po dwukropku lub tabulatorze możesz dodać wskazówkę. Wklej słowa z arkusza albo swój link, by go edytować.
create-add-continent = Dodaj kraje z kontynentu
create-title = Tytuł
create-drawing = Rysunek
create-played-in = Alfabet w grze: { $language }. Możesz go zmienić obok tytułu.
create-order = Kolejność
create-order-name =
    { $shuffled ->
        [true] Losowa dla każdego
       *[false] Jak na liście
    }
create-replaced = To nowy zestaw. Poprzednią listę znajdziesz w swoich zestawach.
create-old-link = Każda zmiana tworzy nowy link. W starym linku zostają stare słowa.
create-link = Twój link
create-try = Wypróbuj
create-try-note = Gra na próbę niczego nie zapisuje.
create-waiting = Link pojawi się, gdy zaczniesz pisać.
create-ready =
    { $count ->
        [one] { $count } słowo jest gotowe do gry.
        [few] { $count } słowa są gotowe do gry.
       *[many] { $count } słów jest gotowych do gry.
    }
create-fix = Popraw to, a pojawi się link:
list-too-big = To o wiele za dużo tekstu. Limit słów w zestawie to { $most }.
list-foreign-letter = Wiersz { $line }, „{ $text }”: litery „{ $letter }” nie ma w alfabecie zestawu ({ $language }).
list-script = Wiersz { $line }, „{ $text }”: tym pismem ({ $script }) można zapisać tylko wskazówkę. Słowa pisz alfabetem łacińskim, greckim lub cyrylicą.
list-unknown-script = Wiersz { $line }, „{ $text }”: tym pismem można zapisać tylko wskazówkę. Słowa pisz alfabetem łacińskim, greckim lub cyrylicą.
list-symbol = Wiersz { $line }, „{ $text }”: znak „{ $symbol }” nie może trafić na kafelek.
list-no-letter = Wiersz { $line }, „{ $text }”: nie ma tu żadnej litery do odgadnięcia.
list-word-too-long = Wiersz { $line }, „{ $text }”: słowo przekracza limit znaków ({ $most }).
list-clue-too-long = Wiersz { $line }, „{ $text }”: wskazówka przekracza limit znaków ({ $most }).
list-too-many = Wiersz { $line }, „{ $text }”: od tego miejsca lista przekracza limit słów ({ $most }).
list-more-problems = I jeszcze { $count }.
title-too-long = Tytuł przekracza limit znaków ({ $most }).
link-among-words = Wśród słów jest link. Aby edytować jego zestaw, wklej go w puste pole.
link-take = Dodaj słowa z linku do tej listy
link-is-challenge = Ten link to wyzwanie. Edytować można tylko zestaw słów.
list-table = Jak odczytano listę
list-word = Słowo
list-left-out-column = Pominięte
list-split-at = Co dzieli wiersze
list-separator =
    { $separator ->
        [tab] Tabulatory
        [comma] Przecinki
        [semicolon] Średniki
        [bar] Pionowe kreski
        [mark] Dwukropek, myślnik lub nawias
        [hyphen] Łączniki lub ukośniki
        [gap] Szerokie odstępy
        [space] Każda spacja
       *[nothing] Nic
    }
list-words-in = Gdzie są słowa
list-clues-in = Gdzie są wskazówki
list-column = Kolumna { $number }: { $name }
list-every-cell = Każda komórka
list-rest-of-row = Reszta wiersza
list-no-clues = Bez wskazówek
list-headings = Wiersze nagłówka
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
        [one] Pierwszy wiersz uznano za nagłówek i pominięto.
        [few] Pierwsze { $count } wiersze uznano za nagłówki i pominięto.
       *[many] Pierwszych { $count } wierszy uznano za nagłówki i pominięto.
    }
notice-split =
    { $separator ->
        [tab] Wiersze podzielono na słowo i wskazówkę według tabulatorów.
        [comma] Wiersze podzielono na słowo i wskazówkę według przecinków.
        [semicolon] Wiersze podzielono na słowo i wskazówkę według średników.
        [bar] Wiersze podzielono na słowo i wskazówkę według pionowych kresek.
        [mark] Tekst po dwukropku, po myślniku lub w nawiasie uznano za wskazówkę.
        [hyphen] Wiersze podzielono na słowo i wskazówkę według łączników lub ukośników.
        [gap] Wiersze podzielono na słowo i wskazówkę według szerokich odstępów.
        [space] Wiersze podzielono na słowo i wskazówkę według spacji.
       *[nothing] Wiersze zostawiono w całości.
    }
notice-kept-whole = Wiersz { $line } zostawiono jako jedno wyrażenie, choć może ich być więcej.
notice-inner-heading = Wiersz { $line } wygląda na nagłówek, ale trafi do gry. Jeśli to nagłówek, usuń go.
notice-notes = Tekst z nawiasu po słowie przeniesiono do wskazówki.
notice-every-cell = Każdą komórkę uznano za słowo, a żadnej za wskazówkę.
notice-rest-of-row = Wszystko po pierwszym słowie w wierszu uznano za wskazówkę.
notice-swapped = Drugą kolumnę uznano za słowa, a pierwszą za wskazówki.
notice-left-out =
    { $count ->
        [1] Pominięto kolumnę { $columns }.
       *[other] Pominięto kolumny { $columns }.
    }
notice-markers = Pominięto numery, litery lub myślniki przed słowami.
notice-anki = Usunięto znaczniki programu Anki.
notice-repeats =
    { $count ->
        [one] Pominięto powtórzone słowo: { $words }.
        [few] Pominięto { $count } powtórzenia, w tym: { $words }.
       *[many] Pominięto { $count } powtórzeń, w tym: { $words }.
    }
notice-namesakes = Słowa powtórzone z inną wskazówką trafią do gry dwa razy: { $words }.
file-choose = Otwórz plik
file-kinds = .txt, .csv lub .tsv – możesz go tu przeciągnąć
file-encoding = Plik nie podaje swojego kodowania. Który zapis jest poprawny?
list-file-refused =
    { $error ->
        [too-large] Ten plik jest o wiele za duży jak na listę słów.
        [empty] Ten plik jest pusty.
        [workbook] To arkusz lub dokument w formacie swojego programu. Zapisz go jako CSV albo skopiuj i wklej komórki.
        [not-text] To nie jest plik tekstowy. Wybierz plik .txt, .csv lub .tsv.
       *[unreadable] Nie udało się otworzyć tego pliku.
    }
other-drafts = Twoje inne listy
other-drafts-all = Wszystkie twoje zestawy
