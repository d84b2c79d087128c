### The shelf of word sets.

shelf-intro = Wisielec z twoimi słowami, w europejskich alfabetach. Zestaw wysyłasz jednym linkiem, a wyniki wracają drugim.
shelf-yours = Twoje zestawy
picture-games = Dla najmłodszych
shelf-words =
    { $count ->
        [one] { $count } słowo
        [few] { $count } słowa
       *[many] { $count } słów
    }
shelf-linked = Z linku
shelf-retrying = Trwa poprawka
shelf-faulty = Zawiera błędy
shelf-under-way = Słowo { $place } z { $count }
shelf-finished = Odgadnięte: { $found } z { $count }
shelf-play =
    { $resumes ->
        [true] Wznów
       *[false] Graj
    }
shelf-edit = Edytuj
shelf-copy = Zrób kopię
shelf-copy-title = { $title } (kopia)
shelf-delete = Usuń
shelf-deleted = Usunięto zestaw „{ $title }”.
shelf-link = Link do zestawu
