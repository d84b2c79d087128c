### Lessons.

learn-progress = Відповідей: { $asked } з { $count }
learn-new-country = Нова країна: запам’ятай прапор, місце й столицю
learn-pass = Уже знаю
learn-next = Далі
learn-dont-know = Не знаю
learn-answer-button = Готово
ask-where = { $country }: де це?
ask-which-country =
    { $described ->
        [true] Що це за країна?
       *[false] Яку країну позначено?
    }
ask-whose-flag = Чий це прапор?
ask-capital = { $country }: назви столицю
ask-marked-capital =
    { $described ->
        [true] Яка столиця цієї країни?
       *[false] Яка столиця позначеної країни?
    }
learn-place-in-words =
    { $borders ->
        [true] { $region }. Сусіди: { $neighbours }. Населення — приблизно { $people }.
       *[false] { $region }. Сухопутних кордонів немає. Поблизу: { $neighbours }. Населення — приблизно { $people }.
    }
learn-map = Карта без назв. Спочатку на ній { $continent }
learn-ask-in-words = Питати про місця словами
learn-how-to-tap = Торкнись її на карті. Якщо треба, спершу наблизь.
learn-how-to-name = Введи назву, якщо знаєш, або відгадуй літера за літерою.
learn-astray =
    { $land ->
        [true] Це суходіл, але не країна з нашого списку. Спробуй ще.
       *[false] Це море. Спробуй ще.
    }
learn-right =
    { $at-once ->
        [true] Так!
       *[false] Вийшло!
    }
learn-slip = Так, але пишеться «{ $spelling }».
learn-also-right = Так, відповідь «{ $answer }» теж підходить.
learn-it-is = Це { $country }.
learn-tapped-other = Ні, тут { $country }.
learn-shown-on-map = Тепер на карті — { $country }.
learn-capital-is = Столиця — { $capital }.
learn-marked-capital-is = Країна — { $country }, її столиця — { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Прапор Монако трохи ближчий до квадрата, ніж прапор Індонезії.
        [chad-romania] Синій на прапорі Чаду трохи темніший, ніж на прапорі Румунії.
        [netherlands-luxembourg] На прапорі Люксембургу смуга блакитна, а на прапорі Нідерландів — синя.
    }
learn-comes-back =
    { $today ->
        [true] Сьогодні запитаю ще раз.
       *[false] Завтра запитаю ще раз.
    }
learn-how-to-know = Наступного разу введи назву повністю — і її буде вивчено.
learn-now-known = Тепер у твоєму атласі це позначено як вивчене.
learn-done =
    { $played ->
        [true] На сьогодні все!
       *[false] Сьогодні запитань немає
    }
learn-questions = Запитань
learn-right-first-time = З першого разу
learn-new-countries = Нових країн
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [one] Завтра буде { $new } новий факт.
            [few] Завтра буде { $new } нові факти.
           *[many] Завтра буде { $new } нових фактів.
        }
        [one] { $new ->
            [0] Завтра повторимо { $old } факт.
           *[other] Завтра повторимо { $old } факт, а нових буде { $new }.
        }
        [few] { $new ->
            [0] Завтра повторимо { $old } факти.
           *[other] Завтра повторимо { $old } факти, а нових буде { $new }.
        }
       *[many] { $new ->
            [0] Завтра повторимо { $old } фактів.
           *[other] Завтра повторимо { $old } фактів, а нових буде { $new }.
        }
    }
learn-next-in =
    Завтра запитань немає. Наступні будуть через { $days ->
        [one] { $days } день.
        [few] { $days } дні.
       *[many] { $days } днів.
    }
learn-all-off = Усі види запитань вимкнено. Увімкни хоча б один в опціях.
learn-more = Вивчити ще
learn-met-so-far = Уже знайомі (із { $count })
learn-look-again = Варто глянути ще раз
learn-missed-fact =
    { $kind ->
       *[place] місце
        [flag] прапор
        [capital] { $capital }
    }
learn-where = Де
learn-in-words = Місця словами
