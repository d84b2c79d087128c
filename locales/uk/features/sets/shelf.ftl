### The shelf of word sets.

shelf-intro = Для вчителів і батьків: «Шибениця», тренування правопису або тест із будь-якими словами. Треба лише вписати слова й надіслати одне посилання, а діти надішлють свої результати.
shelf-yours = Твої набори
shelf-site = Набори цього сайту
picture-games = Малюнки
pictures-intro = Подивись на малюнок і склади слово з літер.
shelf-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
shelf-linked = Тобі надіслали
shelf-retrying = Повтор невідгаданих слів
shelf-faulty = Треба виправити
shelf-under-way = Слово { $place } з { $count }
shelf-finished = Відгадано { $found } з { $count }
shelf-continue = Продовжити «Шибеницю»
shelf-edit = Змінити
shelf-copy = Зробити копію
shelf-copy-title = { $title } (копія)
shelf-delete = Видалити
shelf-deleted = Набір «{ $title }» видалено.
shelf-link = Посилання на цей набір
