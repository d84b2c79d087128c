### Playing a set of words.

set-untitled = Набор слов
set-place =
    { $retry ->
        [true] Повтор: { $place } из { $count }.
       *[false] Слово { $place } из { $count }.
    }
set-credit = Слова придумал автор ссылки.
set-not-you = Это не ты? Начать заново
set-undo-start = Отменить «Начать заново»
set-end-retry = Хватит
set-end-trial = Закончить
set-summary = Угадано { $found } из { $count }
set-word-found =
    { $misses ->
        [one] Угадано, { $misses } промах
        [few] Угадано, { $misses } промаха
       *[many] Угадано, { $misses } промахов
    }
set-word-retried = Угадано при повторе
set-word-missed = Не угадано
set-retry = Повторить неугаданные
set-start-again = Начать заново
set-restart-note = Теперь играет кто-то другой? Всё пройденное в этом наборе сотрётся.
set-restart = Начать набор заново
set-answers-hidden = Ответы скрыты: вдруг следом будет играть кто-то ещё.
set-trial-note = Это была пробная игра, она не сохраняется.
set-more-sets = Другие наборы слов
hand-in = Сдать работу
hand-in-name = Твоё имя
hand-in-link = Отправь эту ссылку учителю или покажи её QR-код
hand-in-note = Твоё имя и результаты увидят только те, кому ты дашь ссылку.
see-how-you-did = Посмотреть итоги
