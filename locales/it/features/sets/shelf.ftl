### The shelf of word sets.

shelf-intro = L’Impiccato con le tue parole, negli alfabeti d’Europa. Una raccolta viaggia in un link e i risultati tornano in un altro.
shelf-yours = Le tue raccolte
picture-games = Per i più piccoli
shelf-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
shelf-linked = Da un link
shelf-retrying = Ripasso di quelle sbagliate
shelf-faulty = Da correggere
shelf-under-way = Alla parola { $place } di { $count }
shelf-finished = Trovate: { $found } su { $count }
shelf-play =
    { $resumes ->
        [true] Riprendi
       *[false] Gioca
    }
shelf-edit = Modifica
shelf-copy = Duplica
shelf-copy-title = { $title } (copia)
shelf-delete = Elimina
shelf-deleted = Hai eliminato «{ $title }».
shelf-link = Il suo link
