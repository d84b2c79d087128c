### Two players, or two teams, on one device. Each $name is a player's or a team's.

two-invitation =
    { $game ->
       *[hangman] Jedna osoba ukrywa słowo, druga zgaduje.
        [high-low] Jedna osoba wybiera liczbę, druga jej szuka.
        [rps] Wybieracie w tajemnicy. Do 3 wygranych.
    }
side-name =
    { $team ->
        [true] Drużyna { $number }
       *[false] Gracz { $number }
    }
side-names = Imiona lub nazwy, jeśli chcecie
side-name-field = { $name }: imię lub nazwa
scoreboard = Wynik
your-turn = Twoja kolej
whose-turn = Teraz gra: { $name }.
new-match = Nowy mecz
new-match-undo = Cofnij „Nowy mecz”
round-won = Rundę wygrywa { $name }!
next-bout =
    { $game ->
       *[hangman] Dalej: { $name } ukrywa słowo
        [high-low] Dalej: { $name } wybiera liczbę
        [rps] Dalej: zaczyna { $name }
    }
another-game = Inna gra
secret-heading =
    { $number ->
        [true] { $name } wybiera liczbę
       *[false] { $name } wymyśla słowo
    }
secret-look-away = { $name } nie patrzy!
secret-word = Twoje słowo lub wyrażenie
secret-number = Twoja liczba, od 0 do { $max }
secret-clue = Wskazówka, jeśli chcesz
secret-toggle =
    { $shown ->
        [true] Ukryj
       *[false] Pokaż
    }
secret-hide = Gotowe
secret-pick = Wybierz obrazek
secret-no-letter = Potrzebna jest choć jedna litera do odgadnięcia.
secret-symbol = Jest tu znak, który nie może trafić na kafelek. Używaj liter, cyfr, spacji i zwykłej interpunkcji.
secret-mixed = Żaden z naszych alfabetów nie ma wszystkich tych liter.
secret-script = Tym pismem ({ $script }) nie da się grać. Pisz alfabetem łacińskim, greckim lub cyrylicą.
secret-unknown-script = Tym pismem nie da się grać. Pisz alfabetem łacińskim, greckim lub cyrylicą.
secret-too-long = Hasło przekracza limit znaków ({ $most }).
secret-clue-too-long = Wskazówka przekracza limit znaków ({ $most }).
secret-no-number =
    { $error ->
        [empty] Pole jest puste.
       *[not-a-number] To nie jest liczba.
        [fraction] To ułamek.
        [below-zero] To za mało.
        [above-max] To za dużo.
    } Wybierz liczbę całkowitą od 0 do { $max }.
pass-to = Podaj dalej. Teraz gra: { $name }
pass-ready = Zaczynam
pass-back = Zmień zagadkę
throws-goal = Do { $goal } wygranych
throws-welcome = Wybierz tak, by druga osoba nie widziała. Obie dłonie otworzą się naraz.
throws-prompt = { $name }: twój ruch
throws-thrown = { $name }: ruch wybrany.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one }: { $first }. { $two }: { $second }.
throws-point = Punkt zdobywa { $name }.
throws-standing = Wygrane ruchy: { $one } – { $first }, { $two } – { $second }
throws-result = Wynik { $won }:{ $lost }
teams-invitation = Wisielec dla całej klasy
teams-rules = Po trafieniu drużyna gra dalej, a po pudle kolej rywali. Punkt zdobywa ta, która dokończy słowo. Wybierzcie słowa, by zacząć.
teams-countries = Dziewięć krajów do odgadnięcia
teams-place = { $place } z { $count }
teams-undo = Cofnij
teams-scores = { $name } – punkt!
teams-nobody-scores = Nikt nie zdobywa punktu
teams-see-winner = Zobacz, kto wygrał
teams-wins = Zwycięstwo: { $name }!
teams-on-letters = Remis w słowach, ale przewaga w odgadniętych literach: { $won }:{ $lost }.
teams-tied = Remis w słowach i w odgadniętych literach.
teams-other-words = Inne słowa
