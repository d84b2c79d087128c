### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Журнал
book-open = Открыть журнал
book-class = Класс
book-all-classes = Все классы
book-unnamed =
    { $first ->
        [true] Мои ученики
       *[false] Новый класс
    }
book-add-class = Добавить класс
book-edit = Название класса и список учеников
book-class-name = Название класса
book-roster = Список учеников, по одному имени в строке
book-roster-too-long = Наибольшее число учеников в классе: { $most }. Остальные имена не войдут в список.
book-term = Первый набор этой четверти
book-save = Сохранить
book-remove-class = Удалить класс и его результаты
book-class-removed = Класс «{ $name }» удалён.

book-paste = Вставь ссылки учеников
book-paste-note = Весь чат или столбец из формы
book-paste-too-long = Текст слишком длинный. Вставь его по частям.
book-no-links = В этом тексте нет ссылок учеников.
book-taken = Новых: { $new } · Обновлено: { $updated } · Уже есть: { $known } · Не читается: { $unreadable }
book-unreadable =
    { $count ->
        [1] Ссылка в строке { $lines } обрезана или изменена. Попроси прислать её ещё раз.
       *[other] Ссылки в строках { $lines } обрезаны или изменены. Попроси прислать их ещё раз.
    }
book-not-kept = Эти результаты не сохранены. Браузер не разрешает или в нём нет места. Не удаляй ссылки.

book-empty = Результатов пока нет. Закончив набор, ученики получают ссылку, чтобы отправить её тебе. Вставь эти ссылки выше или открой их на этом устройстве.
book-key = Каждый балл — это слово, верное с первого раза. Выбери имя, чтобы увидеть ошибки.
book-missing = «{ $set }» — ещё не сдали ({ $count }):
book-none-missing = Все сдали набор «{ $set }».
book-not-on-roster = нет в списке
book-attempts =
    { $count ->
        [one] { $count } попытка
        [few] { $count } попытки
       *[many] { $count } попыток
    }
book-unfinished = не до конца
book-same-pupil = «{ $one }» и «{ $other }» — это один человек?
book-merge = Один человек
book-keep-apart = Разные люди
book-merged = «{ $one }» теперь учитывается как «{ $other }».
book-csv-right = { $set }: верно с первого раза
book-csv-asked = { $set }: задано слов
book-csv-missed = { $set }: ошибки

book-no-results = В этой четверти ничего не сдано.
book-hinted = Угадано с подсказкой
book-handed-in = Отправлено под именем «{ $name }», добавлено: { $date }
book-move = Перенести…
book-other-class = Класс: { $name }
book-moved = Результат перенесён. Теперь он здесь: { $name }.
