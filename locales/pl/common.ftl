### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Wisielec
        [high-low] Dużo/mało
        [rps] Kamień, papier, nożyce
    }
variant-name =
    { $variant ->
       *[liar] Kłamca
        [reverse] Na odwrót
    }
variant-title =
    { $variant ->
       *[liar] Dużo/mało: Kłamca
        [reverse] Dużo/mało: Na odwrót
    }
continent-name =
    { $continent ->
       *[africa] Afryka
        [asia] Azja
        [europe] Europa
        [north-america] Ameryka Północna
        [south-america] Ameryka Południowa
        [oceania] Oceania
    }
number-range = { $low }–{ $high }
todays-games = Trójka dnia
menu-button = Menu { -parlour }
close = Zamknij
guess-button = Zgaduj
you = Ty
chances = Szanse
sound-setting = Dźwięk
vibration-setting = Wibracje
switch =
    { $on ->
        [true] Wł.
       *[false] Wył.
    }
drawing-setting = Rysunek w Wisielcu
drawing-name =
    { $drawing ->
       *[gallows] Szubienica
        [balloons] Balony (łagodnie)
    }
menu-played-today = Zagrane: { $played } z 3
menu-keys = Ten klawisz tu nie działa. Naciśnij: 1 – Wisielec, 2 – Dużo/mało, 3 – Kamień, papier, nożyce.
round-waiting = Czeka runda
atlas = Atlas
learn-title = Poznaj świat
statistics = Statystyki
play-together = Dwie osoby
word-sets = Zestawy
settings = Ustawienia
loading = Rozkładamy gry…
part-missing-title = Strona się nie wczytała
part-missing = Sprawdź połączenie i spróbuj ponownie.
ending-missing = Nie udało się wczytać reszty gry. Sprawdź połączenie i spróbuj ponownie.
progress-is-safe = Twoje postępy są bezpieczne. Jeśli to się powtarza, odśwież stronę.
try-again = Spróbuj ponownie
reload = Odśwież
moved = { -parlour } ma chyba nowy adres. Eksportuj tutaj swoje postępy, a potem zaimportuj je pod nowym adresem.
moved-export = Eksportuj
not-found-title = Nie ma tej strony
not-found = Pod tym adresem niczego nie ma.
bad-link-title = Ten link nie działa
bad-link =
    { $error ->
        [cut-off] Link jest ucięty. Skopiuj go w całości albo poproś o niego jeszcze raz.
       *[altered] Link został zmieniony lub uszkodzony. Poproś o niego jeszcze raz.
        [too-long] Link jest za długi, by mógł pochodzić z { -parlour }. Poproś o niego jeszcze raz.
        [newer] Link pochodzi z nowszej wersji { -parlour }. Odśwież stronę, by ją pobrać, i spróbuj ponownie.
    }
go-to-menu = Przejdź do menu
share = Udostępnij
copy = Kopiuj
shared = Udostępniono.
copied = Skopiowano. Wklej, gdzie chcesz.
qr-show = Kod QR
qr-how =
    { $tiny ->
        [true] Skieruj na niego aparat. Ten kod jest drobny, więc pokaż go na dużym ekranie albo skanuj z bliska.
       *[false] Skieruj na niego aparat.
    }
link-too-long =
    { $past ->
        [true]
            Ten link ma { $length ->
                [one] { $length } znak
                [few] { $length } znaki
               *[many] { $length } znaków
            }, więc nie zmieści się w kodzie QR.
       *[false]
            Ten link ma { $length ->
                [one] { $length } znak
                [few] { $length } znaki
               *[many] { $length } znaków
            }.
    } Limit w Google Classroom i na Discordzie to { $most }. Usuń część słów lub skróć wskazówki.
copy-failed = Przeglądarka nie pozwala tego skopiować. Zaznacz tekst powyżej i skopiuj go ręcznie.
region = Region
capital = Stolica
card-people = Ludność
card-borders = Sąsiedzi
card-nearest = Najbliżej
card-nearest-note = (licząc odległe wyspy)
card-outer-borders = Inne granice
card-also-called = Inaczej: { $names }
capital-note = { $note }.
card-flag = Flaga: { $country }
card-map = { $country } na mapie, wśród sąsiadów
card-population = Mniej więcej { $people }
card-wikipedia = Czytaj więcej w Wikipedii
card-wikipedia-address = https://pl.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = Nie udało się wczytać flagi.
map-missing = Nie udało się wczytać mapy.
chart-zoom-in = Przybliż
chart-zoom-out = Oddal
chart-hint = Dotknij kontynentu, by przybliżyć
chart-keys = Strzałki przesuwają, + i − zmieniają skalę, Enter wybiera.
kind-name =
    { $kind ->
       *[place] Położenie
        [flag] Flagi
        [capital] Stolice
    }
teams-title = Drużyny
create-alphabet =
    { $guessed ->
        [true] Alfabet (dobrany do słów)
       *[false] Alfabet
    }
shelf-new = Nowy zestaw
undo-delete = Cofnij
class-name = Imię
class-remove = Usuń
class-remove-name = Usuń wynik: { $name }
streak = Wygrane z rzędu
copy-export = Kopiuj tekst
pool-world = Cały świat
more-below = Więcej
