### What surrounds every game's board.

chances-left =
    { $count ->
        [one] Ещё { $count } попытка
        [few] Ещё { $count } попытки
       *[many] Ещё { $count } попыток
    }
give-up = Сдаться
give-up-question =
    { $loses ->
        [true] Сдаёшься? Это будет поражение.
       *[false] Начать заново? Твои ответы сотрутся.
    }
give-up-confirm =
    { $loses ->
        [true] Да, сдаюсь
       *[false] Да, заново
    }
play-on = Играть дальше
gave-up = Ты сдаёшься.
last-result = Прошлый итог
skipped = Тот раунд не в счёт. Вот новый.
already-played = Этот раунд уже сыгран.
already-played-word = Ответ: { $answer }
already-played-number = Число: { $number }
goodbye = Спасибо за игру. Хорошего дня!
options = Параметры
options-done = Готово
outcome =
    { $outcome ->
       *[won] Победа!
        [lost] Поражение
        [tied] Ничья
    }
played-with-help = Сыграно с подсказкой.
earned-score =
    { $best ->
        [true] Новый рекорд: { $score }
       *[false] Очки: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [one] Новый рекорд: { $streak } победа подряд
                [few] Новый рекорд: { $streak } победы подряд
               *[many] Новый рекорд: { $streak } побед подряд
            }
       *[false]
            { $count ->
                [one] { $streak } победа подряд
                [few] { $streak } победы подряд
               *[many] { $streak } побед подряд
            }
    }
earned-best = Рекорд: { $streak }
play-again = Сыграем ещё?
see-your-day = Итоги дня
next-word = Следующее слово
back-to-round = Вернуться к раунду
yes = Да
no = Нет
rematch = Реванш
again-keys =
    { $rematch ->
        [true] Эта клавиша не подходит. Нажми 1 — да, 2 — нет или 3 — реванш.
       *[false] Эта клавиша не подходит. Нажми 1 — да или 2 — нет.
    }
onward-keys = Эта клавиша не подходит. Нажми 1, чтобы продолжить.
own-link = Это твоя же ссылка. Отправь её другу!
your-friend = Твой друг
back-to-menu = Назад в меню
ways-to-play = Режимы игры
classic = Классика
