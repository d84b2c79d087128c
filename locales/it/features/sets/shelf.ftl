### The shelf of word sets.

shelf-intro = Per insegnanti e genitori: le parole che vuoi, per l’Impiccato, un esercizio di ortografia o una verifica. Scrivile, manda un solo link e ricevi i risultati di ogni bambino e bambina.
shelf-yours = Le tue liste
shelf-site = Liste di questo sito
picture-games = Con le figure
pictures-intro = Guarda la figura, poi trova le lettere della parola.
shelf-words =
    { $count ->
        [one] { $count } parola
       *[other] { $count } parole
    }
shelf-linked = Condivisa con te
shelf-retrying = Stai riprovando le parole non trovate
shelf-faulty = Da correggere
shelf-under-way = Sei alla parola { $place } di { $count }
shelf-finished = Trovate: { $found } su { $count }
shelf-continue = Continua l’Impiccato
shelf-edit = Modifica
shelf-copy = Fai una copia
shelf-copy-title = { $title } (copia)
shelf-delete = Elimina
shelf-deleted = Hai eliminato «{ $title }».
shelf-link = Link di questa lista
