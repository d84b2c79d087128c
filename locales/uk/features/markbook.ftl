### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Журнал
book-open = Відкрити журнал
book-class = Клас
book-all-classes = Усі класи
book-unnamed =
    { $first ->
        [true] Мої учні
       *[false] Новий клас
    }
book-add-class = Додати клас
book-edit = Назва класу та список учнів
book-class-name = Назва класу
book-roster = Список учнів, по одному імені в рядку
book-roster-too-long = Найбільша кількість учнів у класі: { $most }. Решта імен не ввійде до списку.
book-term = Перший набір цього семестру
book-save = Зберегти
book-remove-class = Видалити клас і його результати
book-class-removed = Клас «{ $name }» видалено.

book-paste = Встав посилання від учнів
book-paste-note = Увесь чат або стовпець із форми
book-paste-too-long = Текст задовгий. Встав його частинами.
book-no-links = У цьому тексті немає посилань від учнів.
book-taken = Нових: { $new } · Оновлено: { $updated } · Уже є: { $known } · Не читається: { $unreadable }
book-unreadable =
    { $count ->
        [1] Посилання в рядку { $lines } обрізане або змінене. Попроси надіслати його ще раз.
       *[other] Посилання в рядках { $lines } обрізані або змінені. Попроси надіслати їх ще раз.
    }
book-not-kept = Ці результати не збережено. Браузер не дозволяє або в ньому немає місця. Не видаляй посилання.

book-empty = Результатів поки немає. Закінчивши набір, учні отримують посилання, щоб надіслати його тобі. Встав ці посилання вище або відкрий їх на цьому пристрої.
book-key = Кожен бал — це слово, правильне з першого разу. Вибери ім’я, щоб побачити помилки.
book-missing = «{ $set }» — ще не здали ({ $count }):
book-none-missing = Усі здали набір «{ $set }».
book-not-on-roster = немає в списку
book-attempts =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[many] { $count } спроб
    }
book-unfinished = не до кінця
book-same-pupil = «{ $one }» і «{ $other }» — це одна дитина?
book-merge = Одна дитина
book-keep-apart = Різні діти
book-merged = «{ $one }» тепер рахується як «{ $other }».
book-csv-right = { $set }: правильно з першого разу
book-csv-asked = { $set }: запитано слів
book-csv-missed = { $set }: помилки

book-no-results = У цьому семестрі нічого не здано.
book-hinted = Відгадано з підказкою
book-handed-in = Надіслано під ім’ям «{ $name }», додано: { $date }
book-move = Перенести…
book-other-class = Клас: { $name }
book-moved = Результат перенесено. Тепер він тут: { $name }.
