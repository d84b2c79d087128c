### Playing a set of words.

set-untitled = Набір слів
set-place =
    { $retry ->
        [true] Повтор: { $place } з { $count }.
       *[false] Слово { $place } з { $count }.
    }
set-credit = Цей набір тобі надіслали.
set-not-you = Не ти? Почати спочатку
set-undo-start = Не починати спочатку
set-end-retry = Досить
set-end-trial = Вийти з набору
set-summary = Відгадано { $found } з { $count }
set-word-found =
    { $misses ->
        [0] Відгадано без помилок
        [one] Відгадано, { $misses } помилка
        [few] Відгадано, { $misses } помилки
       *[many] Відгадано, { $misses } помилок
    }
set-word-retried = Відгадано під час повтору
set-word-missed = Не відгадано
set-retry = Повторити невідгадані слова
set-start-again = Почати спочатку
set-restart-note = Тепер грає хтось інший? Можна почати спочатку, з першого слова.
set-restart = Почати набір спочатку
set-trial-note = Це була пробна гра, тому результати не збережено.
set-more-sets = Інші набори слів
hand-in = Здати результати
hand-in-name = Твоє ім’я
hand-in-link = Надішли це посилання вчительці чи вчителю або покажи QR-код
hand-in-note = Твоє ім’я та результати побачать лише ті, хто отримає це посилання.
hand-in-blank = У цьому імені не видно жодної літери. Введи його ще раз.
hand-in-now = Здати
hand-in-so-far = Пройдено слів: { $done } з { $count }. Потім можна продовжити й здати ще раз.
earlier-results = Попередні нездані результати: { $count }
earlier-result = Правильно: { $found } з { $count }, { $date }
who-is-playing = Хто грає?
who-began = На цьому пристрої хтось уже грав із цим набором.
who-same = Це я. Продовжити
who-new = Я інша людина
see-how-you-did = Переглянути результат
