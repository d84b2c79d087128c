### Playing a set of words.

set-untitled = Набор слов
set-place =
    { $retry ->
        [true] Повтор: { $place } из { $count }.
       *[false] Слово { $place } из { $count }.
    }
set-credit = Этот набор тебе прислали.
set-not-you = Не ты? Начать заново
set-undo-start = Не начинать заново
set-end-retry = Хватит
set-end-trial = Выйти из набора
set-summary = Угадано { $found } из { $count }
set-word-found =
    { $misses ->
        [0] Угадано без ошибок
        [one] Угадано, { $misses } ошибка
        [few] Угадано, { $misses } ошибки
       *[many] Угадано, { $misses } ошибок
    }
set-word-retried = Угадано при повторе
set-word-missed = Не угадано
set-retry = Повторить неугаданные слова
set-start-again = Начать заново
set-restart-note = Теперь играет кто-то другой? Можно начать заново, с первого слова.
set-restart = Начать набор заново
set-trial-note = Это была пробная игра, поэтому результаты не сохранены.
set-more-sets = Другие наборы слов
hand-in = Сдать результаты
hand-in-name = Твоё имя
hand-in-link = Отправь эту ссылку учителю или покажи её QR-код
hand-in-note = Твоё имя и результаты увидят только те, кто получит эту ссылку.
hand-in-blank = В этом имени не видно ни одной буквы. Введи его ещё раз.
hand-in-now = Сдать
hand-in-so-far = Пройдено слов: { $done } из { $count }. Потом можно продолжить и сдать ещё раз.
earlier-results = Прошлые несданные результаты: { $count }
earlier-result = Верно: { $found } из { $count }, { $date }
who-is-playing = Кто играет?
who-began = На этом устройстве кто-то уже играл с этим набором.
who-same = Это я. Продолжить
who-new = Я другой человек
see-how-you-did = Узнать результат
