### Lessons.

learn-progress = Відповідей: { $asked } з { $count }
learn-new-country = Нова країна! Ось прапор, місце й столиця.
learn-next = Далі
learn-dont-know = Не знаю
learn-answer-button = Готово

## Questions

ask-where = { $country }: де ця країна?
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
        [true] Регіон: { $region }. Сусіди: { $neighbours }. Населення — приблизно { $people }.
       *[false] Регіон: { $region }. Ні з ким не межує. Найближчі: { $neighbours }. Населення — приблизно { $people }.
    }
learn-map = Карта без назв. Спочатку на ній { $continent }.
learn-ask-in-words = Запитувати без карти
learn-how-to-tap = Знайди її на карті й натисни. Карту можна наблизити.
learn-astray =
    { $land ->
        [true] Про це місце ми не запитуємо. Спробуй ще.
       *[false] Це море. Спробуй ще.
    }

## Answers

learn-right =
    { $at-once ->
        [true] Так!
       *[false] Вийшло!
    }
learn-slip = Так! Тільки пишеться «{ $spelling }».
learn-also-right = Так, відповідь «{ $answer }» теж підходить.
learn-it-is = Це { $country }.
learn-tapped-other = Ні, там { $country }.
learn-shown-on-map = Ось де { $country }.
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
        [true] Скоро запитаємо ще раз.
       *[false] Завтра запитаємо ще раз.
    }

## The summary

learn-done =
    { $played ->
        [true] На сьогодні все!
       *[false] Сьогодні запитань немає
    }
learn-questions = Запитання
learn-right-first-time = Одразу правильно
learn-new-countries = Нові країни
learn-tomorrow =
    { $old ->
        [0]
            { $new ->
                [one] Завтра: { $new } нове запитання.
                [few] Завтра: { $new } нові запитання.
               *[many] Завтра: { $new } нових запитань.
            }
        [one]
            { $new ->
                [0] Завтра повторимо { $old } запитання.
               *[other] Завтра повторимо { $old } запитання, а нових буде { $new }.
            }
        [few]
            { $new ->
                [0] Завтра повторимо { $old } запитання.
               *[other] Завтра повторимо { $old } запитання, а нових буде { $new }.
            }
       *[many]
            { $new ->
                [0] Завтра повторимо { $old } запитань.
               *[other] Завтра повторимо { $old } запитань, а нових буде { $new }.
            }
    }
learn-next-in =
    Завтра запитань немає. Наступні будуть через { $days ->
        [one] { $days } день.
        [few] { $days } дні.
       *[many] { $days } днів.
    }
learn-all-off = Місця, прапори й столиці вимкнено. Увімкни щось у налаштуваннях гри.
learn-look-again = Варто повторити
learn-missed-fact =
    { $kind ->
       *[place] місце на карті
        [flag] прапор
        [capital] { $capital }
    }

## Options

learn-where = Частина світу
learn-in-words = Без карти
