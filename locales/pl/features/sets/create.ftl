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
create-order = Kolejność
create-activity = Co otwiera link
create-activity-note =
    { $activity ->
       *[hangman] Gracze zgadują każde słowo litera po literze.
        [practise] Uczniowie wpisują każde słowo w krótkich rundach. Słowa z błędami wracają. Słowo bez wskazówki jest czytane na głos w języku alfabetu. Słowa, które brzmią tak samo, potrzebują wskazówki.
        [test] Uczniowie wpisują każde słowo raz, bez podpowiedzi. Widzisz, co wpisali. Słowo bez wskazówki jest czytane na głos w języku alfabetu. Słowa, które brzmią tak samo, potrzebują wskazówki.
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
list-long = Liczba słów: { $count }. W jednym zestawie mieści się najwyżej { $most }.
list-make-sets = Podziel na zestawy: { $count }
create-fix = Popraw to, a pojawi się link:
list-too-big = To za dużo tekstu. Wklej listę po kawałku.
list-foreign-letter = Linijka { $line }, „{ $text }”: litery „{ $letter }” nie ma w alfabecie tego zestawu ({ $language }).
list-script = Linijka { $line }, „{ $text }”: to pismo ({ $script }) działa tylko we wskazówce. W słowach użyj liter łacińskich (ABC), greckich lub cyrylicy.
list-unknown-script = Linijka { $line }, „{ $text }”: to pismo działa tylko we wskazówce. W słowach użyj liter łacińskich (ABC), greckich lub cyrylicy.
list-symbol = Linijka { $line }, „{ $text }”: w słowie nie może być znaku „{ $symbol }”.
list-no-letter = Linijka { $line }, „{ $text }”: słowo musi mieć co najmniej jedną literę.
list-word-too-long = Linijka { $line }, „{ $text }”: to za długie. Skróć to do { $most } znaków.
list-clue-too-long = Linijka { $line }, „{ $text }”: wskazówka jest za długa. Skróć ją do { $most } znaków.
list-more-problems = I jeszcze { $count }.
title-too-long = Tytuł jest za długi. Skróć go do { $most } znaków.
link-among-words = Wśród słów jest link. Aby zmienić zestaw z tego linku, wklej link w puste pole.
link-take = Dodaj słowa z linku do tego zestawu
link-is-challenge = Ten link to wyzwanie. Tutaj można zmienić tylko zestaw słów.
list-table = Tak odczytaliśmy twoje słowa
list-ask = Można to odczytać na kilka sposobów. Który jest dobry?
list-ask-heading = Czy twoja lista zaczyna się od nagłówka?
list-ask-words = Gdzie są słowa do odgadnięcia?
list-ask-clues = Gdzie są wskazówki?
list-word = Słowo
list-left-out-column = Pominięte
list-other-ways = Odczytaj inaczej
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
list-column = Kolumna { $number }
list-every-cell = Każda komórka
list-rest-of-row = Reszta linijki
list-headings = Linijki nagłówka
list-heading-rows =
    { $count ->
        [0] Bez nagłówka
        [1] Jedna linijka nagłówka
       *[other] Linijki nagłówka: { $count }
    }
list-is-heading =
    { $count ->
        [1] Pierwsza linijka to nagłówek
       *[other] Pierwsze linijki ({ $count }) to nagłówek
    }
list-lone-lines = Linijki bez wskazówki
list-lone-lines-are =
    { $lines ->
        [words] Każda linijka to słowo
        [clues] Dołącz do wskazówki wyżej
       *[headings] Pomiń nagłówki
    }
list-markers = Numery, punktory i uwagi
list-repeats = Powtórzone słowa
list-keeping =
    { $keeps ->
        [true] Zostaw
       *[false] Pomiń
    }
notice-repeats =
    { $count ->
        [one] Pominęliśmy powtórzone słowo: { $words }.
        [few] Pominęliśmy { $count } powtórzone słowa, na przykład: { $words }.
       *[many] Pominęliśmy { $count } powtórzonych słów, na przykład: { $words }.
    }
notice-namesakes = Te słowa są w zestawie dwa razy, z różnymi wskazówkami: { $words }.
notice-giveaways = Te słowa są widoczne we własnych wskazówkach: { $words }. Wpisz w ich miejsce ___.
notice-odd-line = Linijka { $line } różni się od innych. Sprawdź ją w tabeli.
file-choose = Otwórz plik
file-kinds = Wybierz plik .xlsx, .ods, .csv lub .txt albo przeciągnij go tutaj
file-caution =
    { $caution ->
        [encoding] Sprawdź litery z ogonkami i kreskami. Jeśli są złe, zapisz plik jako .xlsx lub „CSV UTF-8”.
       *[sheets] Ten plik ma kilka arkuszy. Otworzyliśmy pierwszy.
    }
list-file-refused =
    { $error ->
        [too-large] Ten plik jest o wiele za duży jak na zestaw słów.
        [empty] Ten plik jest pusty.
        [workbook] Nie umiemy otworzyć takiego arkusza ani dokumentu. Skopiuj z niego słowa i wklej je tutaj albo zapisz go jako plik .csv.
        [not-text] To nie jest plik z tekstem. Wybierz plik .xlsx, .ods, .csv lub .txt.
        [offline] Sprawdź połączenie z internetem i otwórz plik jeszcze raz.
       *[unreadable] Nie udało się otworzyć tego pliku.
    }
other-drafts = Twoje inne zestawy
other-drafts-all = Wszystkie twoje zestawy
