### Lessons.

learn-progress = Ответов: { $asked } из { $count }
learn-new-country = Новая страна: запомни флаг, место и столицу
learn-pass = Уже знаю
learn-next = Далее
learn-dont-know = Не знаю
learn-answer-button = Ответ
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
        [true] { $region }. Соседи: { $neighbours }. Население — примерно { $people }.
       *[false] { $region }. Границ по суше нет. Ближе всех: { $neighbours }. Население — примерно { $people }.
    }
learn-map = Карта без названий. Сначала на ней { $continent }
learn-ask-in-words = Описывать места словами
learn-how-to-tap = Найди её на карте и нажми. Карту можно приблизить.
learn-how-to-name = Знаешь ответ — напиши. Или угадывай по буквам.
learn-astray =
    { $land ->
        [true] Эта земля не из нашего списка стран. Пробуй ещё.
       *[false] Это море. Пробуй ещё.
    }
learn-right =
    { $at-once ->
        [true] Да!
       *[false] Получилось!
    }
learn-slip = Да, только пишется так: «{ $spelling }».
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
        [true] Спрошу ещё раз в этом уроке.
       *[false] Спрошу ещё раз завтра.
    }
learn-how-to-know = В другой раз напиши ответ целиком — и он будет выучен.
learn-now-known = Теперь в твоём атласе стоит «выучено».
learn-done =
    { $played ->
        [true] На сегодня всё!
       *[false] Сегодня вопросов нет
    }
learn-questions = Факты
learn-right-first-time = С первого раза
learn-new-countries = Новые страны
learn-tomorrow =
    { $old ->
        [0]
            { $new ->
                [one] Завтра узнаешь { $new } новый факт.
                [few] Завтра узнаешь { $new } новых факта.
               *[many] Завтра узнаешь { $new } новых фактов.
            }
        [one]
            { $new ->
                [0] Завтра повторишь { $old } факт.
               *[other] Завтра повторишь { $old } факт и узнаешь ещё { $new }.
            }
        [few]
            { $new ->
                [0] Завтра повторишь { $old } факта.
               *[other] Завтра повторишь { $old } факта и узнаешь ещё { $new }.
            }
       *[many]
            { $new ->
                [0] Завтра повторишь { $old } фактов.
               *[other] Завтра повторишь { $old } фактов и узнаешь ещё { $new }.
            }
    }
learn-next-in =
    { $days ->
        [one] Завтра вопросов нет. Следующие будут через { $days } день.
        [few] Завтра вопросов нет. Следующие будут через { $days } дня.
       *[many] Завтра вопросов нет. Следующие будут через { $days } дней.
    }
learn-all-off = Все виды вопросов выключены. Включи хотя бы один в параметрах.
learn-more = Учить ещё
learn-met-so-far = Встречалось (из { $count })
learn-look-again = Стоит повторить
learn-missed-fact =
    { $kind ->
       *[place] место на карте
        [flag] флаг
        [capital] { $capital }
    }
learn-where = Где
learn-in-words = Места без карты
