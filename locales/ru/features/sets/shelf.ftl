### The shelf of word sets.

shelf-intro = «Виселица» с твоими словами на языках Европы. Отправь ссылку на набор, и в ответ тебе пришлют ссылку с результатами.
shelf-yours = Твои наборы
picture-games = Для малышей
shelf-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слов
    }
shelf-linked = Из ссылки
shelf-retrying = Повтор неугаданных
shelf-faulty = Нужно исправить
shelf-under-way = Слово { $place } из { $count }
shelf-finished = Угадано { $found } из { $count }
shelf-play =
    { $resumes ->
        [true] Продолжить
       *[false] Играть
    }
shelf-edit = Изменить
shelf-copy = Сделать копию
shelf-copy-title = { $title } (копия)
shelf-delete = Удалить
shelf-deleted = Удалено: «{ $title }».
shelf-link = Ссылка
