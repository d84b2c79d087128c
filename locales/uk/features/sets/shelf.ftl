### The shelf of word sets.

shelf-intro = «Шибениця» з твоїми словами. Підходять абетки мов Європи. Набір мандрує в одному посиланні, а результати повертаються в іншому.
shelf-yours = Твої набори
picture-games = Для малечі
shelf-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
shelf-linked = З посилання
shelf-retrying = Повтор невідгаданих
shelf-faulty = Треба виправити
shelf-under-way = Слово { $place } з { $count }
shelf-finished = Відгадано { $found } з { $count }
shelf-play =
    { $resumes ->
        [true] Далі
       *[false] Грати
    }
shelf-edit = Змінити
shelf-copy = Зробити копію
shelf-copy-title = { $title } (копія)
shelf-delete = Видалити
shelf-deleted = Набір «{ $title }» видалено.
shelf-link = Посилання
