### The shelf of word sets.

shelf-intro = Dla nauczycieli i rodziców: dowolne słowa jako Wisielec, ćwiczenie pisowni albo test. Wpisz je, wyślij jeden link i odbierz wyniki od każdego dziecka.
shelf-yours = Twoje zestawy
shelf-site = Zestawy na tej stronie
picture-games = Gry obrazkowe
pictures-intro = Co jest na obrazku? Znajdź litery tego słowa.
shelf-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
shelf-linked = Od innej osoby
shelf-retrying = Powtórka nieodgadniętych słów
shelf-faulty = Trzeba poprawić
shelf-under-way = Słowo { $place } z { $count }
shelf-finished = Odgadnięte: { $found } z { $count }
shelf-continue = Graj dalej w Wisielca
shelf-edit = Zmień
shelf-copy = Zrób kopię
shelf-copy-title = { $title } (kopia)
shelf-delete = Usuń
shelf-deleted = Usunięto zestaw „{ $title }”.
shelf-link = Link do zestawu
