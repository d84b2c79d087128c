### Lessons.

learn-progress = Ответов: { $asked } из { $count }
learn-new-country = Новая страна! Вот флаг, место и столица.
learn-pass =
    { $kind ->
       *[place] Знаю место
        [flag] Знаю флаг
        [capital] Знаю столицу
    }
learn-next = Дальше
learn-dont-know = Не знаю
learn-answer-button = Готово
learn-answer-box = Твой ответ
learn-hint = Подсказка
learn-speak = Слушать
learn-cannot-hear = Мне не слышно
learn-cover = Закрыть слово
learn-peek = Посмотреть ещё раз

## Questions

ask-where = { $country }: где эта страна?
ask-which-country =
    { $described ->
        [true] Что это за страна?
       *[false] Какая страна отмечена?
    }
ask-whose-flag = Чей это флаг?
ask-capital = { $country }: назови столицу
ask-marked-capital =
    { $described ->
        [true] Какая у этой страны столица?
       *[false] Какая столица у отмеченной страны?
    }
ask-clue = Что это за слово?
ask-listen = Послушай и напиши слово.
ask-look = Посмотри на каждую букву и произнеси слово.
ask-spell = Как пишется это слово?
learn-place-in-words =
    { $borders ->
        [true] Регион: { $region }. Соседи: { $neighbours }. Население — примерно { $people }.
       *[false] Регион: { $region }. Ни с кем не граничит. Ближе всех: { $neighbours }. Население — примерно { $people }.
    }
learn-map = Карта без названий. Сначала на ней { $continent }.
learn-ask-in-words = Спрашивать без карты
learn-how-to-tap = Найди её на карте и нажми. Карту можно приблизить.
learn-how-to-type = Напиши ответ.
learn-how-to-cover = Потом закрой его и напиши по памяти.
learn-how-to-test = Напиши ответ. Результат узнаешь в конце.
learn-hinted = Была подсказка, поэтому этот вопрос вернётся раньше.
learn-empty = Сначала напиши ответ.
learn-no-letters = Эти буквы сюда не подходят. Переключи язык клавиатуры или нажимай буквы на экране.
learn-no-such-country = Мы не знаем такой страны. Проверь, нет ли ошибки.
learn-two-countries = Так называются две страны. Какую ты имеешь в виду?
learn-did-you-mean = Может быть, { $names }?
learn-astray =
    { $land ->
        [true] Про это место мы не спрашиваем. Попробуй ещё.
       *[false] Это море. Попробуй ещё.
    }

## Answers

learn-right =
    { $at-once ->
        [true] Да!
       *[false] Получилось!
    }
learn-slip = Да! Только пишется так: «{ $spelling }».
learn-also-right = Да, { $answer } — тоже верный ответ.
learn-it-is = Это { $country }.
learn-tapped-other = Нет, там { $country }.
learn-named-other = Нет, это не { $country }.
learn-other-capital = Нет, это столица другой страны: { $country }.
learn-not-that = Нет, неверно.
learn-word-is = Это слово «{ $word }».
learn-our-word = Мы загадали слово «{ $word }».
learn-accent = Почти! Посмотри на значки у букв.
learn-typo = Почти! Посмотри на отмеченные буквы.
learn-wrong-word = Это не то слово.
learn-copy = Теперь напиши его правильно.
learn-not-copied = Пока нет. Перепиши слово буква за буквой.
learn-copied = Вот так: «{ $word }».
learn-you-typed = Твой ответ
learn-the-word = Слово
learn-shown-on-map = Смотри, вот где { $country }.
learn-capital-is = Столица — { $capital }.
learn-marked-capital-is = Это { $country }, столица — { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Флаг Монако чуть ближе к квадрату, чем флаг Индонезии.
        [chad-romania] Синий цвет у Чада чуть темнее, чем у Румынии.
        [netherlands-luxembourg] Синий цвет у Люксембурга светлее, чем у Нидерландов.
    }
learn-comes-back =
    { $today ->
        [true] Скоро спросим ещё раз.
       *[false] Завтра спросим ещё раз.
    }
learn-how-to-know = В следующий раз попробуй без подсказки.
learn-now-known =
    { $country ->
        [true] Теперь в атласе стоит отметка «выучено».
       *[false] Теперь это слово выучено.
    }

## The summary

learn-done =
    { $played ->
        [true] На сегодня всё!
       *[false] Сегодня вопросов нет
    }
learn-round-done = Раунд окончен!
learn-questions = Вопросы
learn-right-first-time = Сразу верно
learn-new-countries = Новые страны
learn-more-today =
    { $count ->
        [one] Сегодня тебя ждёт ещё { $count } вопрос.
        [few] Сегодня тебя ждут ещё { $count } вопроса.
       *[many] Сегодня тебя ждут ещё { $count } вопросов.
    }
learn-tomorrow =
    { $old ->
        [0]
            { $new ->
                [one] Завтра: { $new } новый вопрос.
                [few] Завтра: { $new } новых вопроса.
               *[many] Завтра: { $new } новых вопросов.
            }
        [one]
            { $new ->
                [0] Завтра повторим { $old } вопрос.
               *[other] Завтра повторим { $old } вопрос, а новых будет { $new }.
            }
        [few]
            { $new ->
                [0] Завтра повторим { $old } вопроса.
               *[other] Завтра повторим { $old } вопроса, а новых будет { $new }.
            }
       *[many]
            { $new ->
                [0] Завтра повторим { $old } вопросов.
               *[other] Завтра повторим { $old } вопросов, а новых будет { $new }.
            }
    }
learn-next-in =
    { $days ->
        [one] Завтра вопросов нет. Следующие будут через { $days } день.
        [few] Завтра вопросов нет. Следующие будут через { $days } дня.
       *[many] Завтра вопросов нет. Следующие будут через { $days } дней.
    }
learn-all-off = Места, флаги и столицы выключены. Включи что-нибудь в настройках игры.
learn-so-far = Встречалось: { $seen } из { $count }. Выучено: { $known }.
learn-forecast = Тренируйся каждый день, и до { $date } ты, скорее всего, выучишь всё.
learn-next-round = Следующий раунд
learn-more =
    { $words ->
        [true] Учить ещё слова
       *[false] Учить ещё страны
    }
learn-anyway = Всё равно тренироваться
learn-also-waiting = Ещё на сегодня
learn-passed = Отмечено: «Знаю»
learn-look-again = Стоит повторить
learn-mended = Уже исправлено
learn-missed-fact =
    { $kind ->
       *[place] место на карте
        [flag] флаг
        [capital] { $capital }
    }

## Tests

quiz-title = { $pool }: { $kind }
tests-intro = В тесте по одному вопросу о каждой стране, без подсказок. Результат узнаешь в конце.
tests-best = Рекорд: { $right }/{ $count }
test-score = Верно: { $right } из { $count }
test-time = Время
test-best = Твой рекорд
test-new-best = Это твой новый рекорд!
test-practise-misses = Тренировка по ошибкам
test-again = Пройти тест ещё раз

## Options

learn-where = Часть света
learn-in-words = Без карты
learn-dictation = Слова без подсказки
learn-dictation-name =
    { $listens ->
        [true] Читать вслух
       *[false] Показать и закрыть
    }
