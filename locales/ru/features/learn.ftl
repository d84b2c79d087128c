### Lessons.

learn-progress = Ответов: { $asked } из { $count }
learn-new-country = Новая страна! Вот флаг, место и столица.
learn-next = Дальше
learn-dont-know = Не знаю
learn-answer-button = Готово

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
learn-place-in-words =
    { $borders ->
        [true] Регион: { $region }. Соседи: { $neighbours }. Население — примерно { $people }.
       *[false] Регион: { $region }. Ни с кем не граничит. Ближе всех: { $neighbours }. Население — примерно { $people }.
    }
learn-map = Карта без названий. Сначала на ней { $continent }.
learn-ask-in-words = Спрашивать без карты
learn-how-to-tap = Найди её на карте и нажми. Карту можно приблизить.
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

## The summary

learn-done =
    { $played ->
        [true] На сегодня всё!
       *[false] Сегодня вопросов нет
    }
learn-questions = Вопросы
learn-right-first-time = Сразу верно
learn-new-countries = Новые страны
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
learn-look-again = Стоит повторить
learn-missed-fact =
    { $kind ->
       *[place] место на карте
        [flag] флаг
        [capital] { $capital }
    }

## Options

learn-where = Часть света
learn-in-words = Без карты
