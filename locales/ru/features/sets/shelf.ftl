### The shelf of word sets.

shelf-intro = Для учителей и родителей: «Виселица», тренировка правописания или тест с любыми словами. Нужно только вписать слова и отправить одну ссылку, а дети пришлют свои результаты.
shelf-yours = Твои наборы
shelf-site = Наборы этого сайта
picture-games = Картинки
pictures-intro = Посмотри на картинку и собери слово по буквам.
shelf-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
shelf-linked = Тебе прислали
shelf-retrying = Повтор неугаданных слов
shelf-faulty = Нужно исправить
shelf-under-way = Слово { $place } из { $count }
shelf-finished = Угадано { $found } из { $count }
shelf-continue = Продолжить «Виселицу»
shelf-edit = Изменить
shelf-copy = Сделать копию
shelf-copy-title = { $title } (копия)
shelf-delete = Удалить
shelf-deleted = Набор «{ $title }» удалён.
shelf-link = Ссылка на этот набор
