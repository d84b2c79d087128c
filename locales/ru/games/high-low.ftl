### High/Low, with Liar and Reverse.

range-setting = Числа
range-applies-later = Если ход уже сделан, выбор сработает со следующего раунда.
range-option =
    { $chances ->
        [one] от 0 до { $max } ({ $chances } попытка)
        [few] от 0 до { $max } ({ $chances } попытки)
       *[many] от 0 до { $max } ({ $chances } попыток)
    }
number-welcome =
    { $chances ->
        [one] Привет! Я загадал целое число от 0 до { $max }. Угадай его! У тебя { $chances } попытка.
        [few] Привет! Я загадал целое число от 0 до { $max }. Угадай его! У тебя { $chances } попытки.
       *[many] Привет! Я загадал целое число от 0 до { $max }. Угадай его! У тебя { $chances } попыток.
    }
number-welcome-theirs =
    { $chances ->
        [one] Угадай число от 0 до { $max }. У тебя { $chances } попытка.
        [few] Угадай число от 0 до { $max }. У тебя { $chances } попытки.
       *[many] Угадай число от 0 до { $max }. У тебя { $chances } попыток.
    }
liar-welcome =
    { $chances ->
        [one] Угадай число от 0 до { $max } за { $chances } попытку. Я могу один раз соврать. Переспрашивай!
        [few] Угадай число от 0 до { $max } за { $chances } попытки. Я могу один раз соврать. Переспрашивай!
       *[many] Угадай число от 0 до { $max } за { $chances } попыток. Я могу один раз соврать. Переспрашивай!
    }
guess-field = Твоё число, от 0 до { $max }
your-guesses = Твои ходы
guess-chip =
    { $verdict ->
       *[too-low] мало
        [too-high] много
        [correct] верно
    }
guess-chip-lie = ложь
guess-too-low = { $guess } — мало, бери больше.
guess-too-high = { $guess } — много, бери меньше.
guess-ruled-out = Это было ясно и раньше.
guess-chances-left =
    { $count ->
        [one] Ещё { $count } попытка.
        [few] Ещё { $count } попытки.
       *[many] Ещё { $count } попыток.
    }
guess-repeated = Это число уже было. Ход не в счёт.
guess-pointed = Проверить { $guess }? Жми «Ввод».
guess-unreadable =
    { $error ->
        [empty] В поле пусто.
       *[not-a-number] Это не число.
        [fraction] Это дробь.
        [below-zero] Это меньше 0.
        [above-max] Это больше { $max }.
    } Нужно целое число от 0 до { $max }. Ход не в счёт.
one-remains = Осталось только { $number }
several-remain = Остались числа от { $low } до { $high }
none-remains = Чисел не осталось
remaining-fitting = Подходят под все ответы: { $numbers }.
remaining-after-lie = Ложь уже была. Ещё возможны: { $numbers }.
remaining-both = Подходят под все ответы: { $fitting }. Если была ложь: { $needing }.
number-lost-low = Последнее число было меньше нужного.
number-lost-high = Последнее число было больше нужного.
number-revealed =
    { $mine ->
        [true] Я загадал число { $secret }.
       *[false] Было загадано число { $secret }.
    }
have-another-go = Попробуй ещё раз!
lie-too-low = Ответ № { $place } был ложью: { $guess } — это не мало.
lie-too-high = Ответ № { $place } был ложью: { $guess } — это не много.
no-lie = На этот раз я не соврал.
suggest = Совет
suggest-last = Попробуй { $guess }: других чисел не осталось.
suggest-halve =
    { $left ->
        [one] Попробуй { $guess } — это середина: из { $left } числа останется не больше { $worst }.
        [few] Попробуй { $guess } — это середина: из { $left } чисел останется не больше { $worst }.
       *[many] Попробуй { $guess } — это середина: из { $left } чисел останется не больше { $worst }.
    }
suggest-split =
    { $left ->
        [one] Попробуй { $guess }: так лучше всего делить { $left } число с учётом лжи.
        [few] Попробуй { $guess }: так лучше всего делить { $left } числа с учётом лжи.
       *[many] Попробуй { $guess }: так лучше всего делить { $left } чисел с учётом лжи.
    }
suggest-outlook =
    { $certain ->
        [true] Победа не ускользнёт.
       *[false] Понадобится удача.
    }
review-title = Разбор тренера
review-flawless = Каждый ход вёл к верной победе. Отличная игра!
review-abandoned = Не стоило сдаваться: впереди была верная победа.
review-each-guess = Ход за ходом
review-guess = Ход
review-left = Осталось чисел
review-certain = Победа обеспечена?
review-certainty =
    { $certainty ->
       *[kept] Да
        [lucky] Да, повезло
        [given-away] Нет, упущена
        [gone] Нет
    }
reverse-welcome = Загадай целое число от 0 до 100. Угадаю за 7 ходов! Твоё число — { $guess }? Больше? Меньше?
reverse-question = Твоё число — { $guess }? Больше? Меньше?
reverse-reply =
    { $reply ->
       *[higher] Больше
        [lower] Меньше
        [correct] Верно
    }
reverse-reply-key =
    { $reply ->
       *[higher] б
        [lower] м
        [correct] в
    }
reverse-keys =
    { $undo ->
        [true] Эта клавиша не подходит. Нажми 1 или Б — больше, 2 или М — меньше, 3 или В — верно, 4 или О — отменить ответ.
       *[false] Эта клавиша не подходит. Нажми 1 или Б — больше, 2 или М — меньше, 3 или В — верно.
    }
undo = Отменить ответ
undo-key = о
reverse-to-go =
    { $count ->
        [1] Это точно оно
        [one] Ещё не больше { $count } хода
        [few] Ещё не больше { $count } ходов
       *[many] Ещё не больше { $count } ходов
    }
reverse-stuck = Ответы не сходятся
your-answers = Твои ответы
reverse-chip =
    { $reply ->
       *[higher] больше
        [lower] меньше
        [correct] верно
    }
reverse-out-of-range =
    { $higher ->
        [true] Твой ответ — «больше { $guess }», но число должно быть от 0 до 100.
       *[false] Твой ответ — «меньше { $guess }», но число должно быть от 0 до 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Сначала было «больше { $first }», потом — «меньше { $second }». Такого целого числа нет.
       *[false] Сначала было «меньше { $first }», потом — «больше { $second }». Такого целого числа нет.
    }
take-back =
    { $higher ->
        [true] Отменить «больше { $guess }»
       *[false] Отменить «меньше { $guess }»
    }
take-it-back-keys = Эта клавиша не подходит. Нажми 1, чтобы отменить ответ.
take-back-either-keys = Эта клавиша не подходит. Нажми 1, чтобы отменить первый ответ, или 2 — второй.
reverse-start-over = Начать заново
reverse-outcome = Я угадал!
reverse-found = Твоё число — { $number }!
reverse-needed =
    { $guesses ->
        [one] Мне хватило { $guesses } хода.
        [few] Мне хватило { $guesses } ходов.
       *[many] Мне хватило { $guesses } ходов.
    }
