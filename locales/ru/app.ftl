### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Привет! Во что сыграем?
menu-invitation =
    { $game ->
       *[hangman] Угадай страну по буквам.
        [high-low] Угадай моё число, пока есть попытки.
        [rps] Соперники: Случай, Жулик и Телепат.
    }
notice-not-kept = Прогресс не сохраняется: хранилище недоступно или заполнено.
notice-export = Экспорт
notice-import-unfinished = Импорт не закончился. Импортируй файл ещё раз.
notice-damaged = Часть сохранённых данных повреждена и отложена отдельно.
notice-download = Скачать
notice-newer = Здесь есть данные более новой версии { -parlour }. Они не тронуты: перезагрузи страницу, чтобы обновиться.
