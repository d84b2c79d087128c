### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Привет! Угадай страну по буквам. Каждый промах отнимает попытку.
        [balloons] Привет! Угадай страну по буквам. С каждым промахом улетает шарик.
    }
hangman-welcome-to-word = Угадай слово по буквам. Каждый промах отнимает попытку.
hangman-welcome-back = С возвращением!
hangman-standing =
    { $letters ->
        [one] Осталась { $letters } буква
        [few] Осталось { $letters } буквы
       *[many] Осталось { $letters } букв
    } и { $chances ->
        [one] { $chances } попытка.
        [few] { $chances } попытки.
       *[many] { $chances } попыток.
    }
hangman-hit =
    { $times ->
        [1] Да, буква { $letter } есть.
        [one] Да, { $letter } встречается { $times } раз.
        [few] Да, { $letter } встречается { $times } раза.
       *[many] Да, { $letter } встречается { $times } раз.
    }
hangman-miss = Буквы { $letter } нет.
hangman-wrong-country = Нет, это не { $country }.
hangman-wrong-word = Нет, ответ другой.
hangman-after-miss =
    { $teams ->
        [true] Переход хода.
       *[false] Пробуй ещё.
    }
hangman-won = Поздравляю! Ответ: { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Попытки кончились: человечек повешен!
        [balloons] Последний шарик улетел!
    }
hangman-revealed = Правильный ответ: { $answer }.
hangman-letter-repeated = Буква { $letter } уже была. Ход не в счёт.
hangman-not-a-letter =
    { $plain ->
        [true] «{ $typed }» — не буква от A до Z. Ход не в счёт.
       *[false] «{ $typed }» нет среди этих букв. Ход не в счёт.
    }
hangman-other-script =
    { $plain ->
        [true] «{ $typed }» — не буква от A до Z. Включи английскую раскладку или нажимай буквы на экране. Ход не в счёт.
       *[false] «{ $typed }» — из другого алфавита. Смени раскладку или нажимай буквы на экране. Ход не в счёт.
    }
hangman-wrong-length =
    { $letters ->
        [one] В ответе { $letters } буква. Ход не в счёт.
        [few] В ответе { $letters } буквы. Ход не в счёт.
       *[many] В ответе { $letters } букв. Ход не в счёт.
    }
hangman-name-repeated = Такой ответ уже был. Ход не в счёт.
hangman-no-such-country = Такой страны нет в списке. Проверь, нет ли ошибки. Ход не в счёт.
hangman-two-countries = Так называют две страны. Какая из них? Ход не в счёт.
hangman-empty-name = Сначала введи весь ответ или одну букву.
tile-hidden = пусто
tile-space = пробел
tile-hyphen = дефис
tile-apostrophe = апостроф
keyboard = Буквы
key-tried =
    { $there ->
        [true] { $letter }, уже была, есть в слове
       *[false] { $letter }, уже была, нет в слове
    }
clue = Подсказка
flag = Флаг
hint-button =
    { $hint ->
       *[region] Узнать регион
        [capital] Узнать столицу
        [flag] Узнать флаг
    }
hint-button-spent = Подсказок нет
hints-spent = Здесь подсказок больше нет.
hint-region = Подсказка: регион — { $region }.
hint-capital = Подсказка: столица — { $capital }.
hint-flag = Подсказка: вот флаг страны.
hint-flag-stand-in = Неподалёку — { $country }.
type-the-answer = Назвать ответ
name-field = Ответ целиком или одна буква
name-field-placeholder = Ответ или буква
pool-setting = Что загадывать
pool-populous = 50 самых населённых
pool-practice = Работа над ошибками
pool-practice-note = Трудные страны возвращаются всё реже. Между ними идут другие.
practice-left =
    { $count ->
        [0]
            { $filler ->
                [true] Повторять больше нечего, так что вот другая страна.
               *[false] Готово! Повторять больше нечего.
            }
        [one]
            { $filler ->
                [true] Осталось повторить { $count } страну. А пока вот другая.
               *[false] Осталось повторить { $count } страну.
            }
        [few]
            { $filler ->
                [true] Осталось повторить { $count } страны. А пока вот другая.
               *[false] Осталось повторить { $count } страны.
            }
       *[many]
            { $filler ->
                [true] Осталось повторить { $count } стран. А пока вот другая.
               *[false] Осталось повторить { $count } стран.
            }
    }
hangman-options-apply-later = Если ход уже сделан, эти два параметра сработают со следующего раунда.
your-atlas = Твой атлас
earned-country = Новая страна: { $known } из { $all }
earned-sight = Новое в твоём атласе
