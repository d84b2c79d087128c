### The shelf of word sets.

shelf-yours = Twoje zestawy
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
shelf-edit = Zmień
shelf-copy = Zrób kopię
shelf-copy-title = { $title } (kopia)
shelf-delete = Usuń
shelf-deleted = Usunięto zestaw „{ $title }”.
shelf-link = Link do zestawu
