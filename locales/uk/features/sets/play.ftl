### Playing a set of words.

set-untitled = Набір слів
set-place =
    { $retry ->
        [true] Повтор { $place } з { $count }.
       *[false] Слово { $place } з { $count }.
    }
set-credit = Слова — від автора посилання.
set-not-you = Це не ти? Почати знову
set-undo-start = Скасувати «Почати знову»
set-end-retry = Досить
set-end-trial = Завершити пробу
set-summary = Відгадано { $found } з { $count }
set-word-found =
    { $misses ->
        [one] Відгадано, { $misses } промах
        [few] Відгадано, { $misses } промахи
       *[many] Відгадано, { $misses } промахів
    }
set-word-retried = Відгадано на повторі
set-word-missed = Не відгадано
set-retry = Повторити невідгадані
set-start-again = Почати знову
set-restart-note = Тепер грає хтось інший? Увесь прогрес у цьому наборі зітреться.
set-restart = Почати набір знову
set-answers-hidden = Відповіді сховано: раптом далі гратиме хтось інший.
set-trial-note = Це була пробна гра, тож нічого не збережено.
set-more-sets = Інші набори слів
hand-in = Здати роботу
hand-in-name = Твоє ім’я
hand-in-link = Надішли це посилання вчительці чи вчителю або покажи QR-код
hand-in-note = Твоє ім’я та результати побачать лише ті, кому ти даси посилання.
see-how-you-did = Твій результат
