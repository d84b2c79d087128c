### Lessons.

learn-progress = Відповідей: { $asked } з { $count }
learn-new-country = Нова країна! Ось прапор, місце й столиця.
learn-pass =
    { $kind ->
       *[place] Знаю місце
        [flag] Знаю прапор
        [capital] Знаю столицю
    }
learn-next = Далі
learn-dont-know = Не знаю
learn-answer-button = Готово
learn-answer-box = Твоя відповідь
learn-hint = Підказка
learn-speak = Слухати
learn-cannot-hear = Мені не чути
learn-cover = Закрити слово
learn-peek = Глянути ще раз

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
ask-clue = Що це за слово?
ask-listen = Послухай і напиши слово.
ask-look = Подивися на кожну літеру й вимов слово.
ask-spell = Як пишеться це слово?
learn-place-in-words =
    { $borders ->
        [true] Регіон: { $region }. Сусіди: { $neighbours }. Населення — приблизно { $people }.
       *[false] Регіон: { $region }. Ні з ким не межує. Найближчі: { $neighbours }. Населення — приблизно { $people }.
    }
learn-map = Карта без назв. Спочатку на ній { $continent }.
learn-ask-in-words = Запитувати без карти
learn-how-to-tap = Знайди її на карті й натисни. Карту можна наблизити.
learn-how-to-type = Напиши відповідь.
learn-how-to-cover = Потім закрий його й напиши з пам’яті.
learn-how-to-test = Напиши відповідь. Результат побачиш наприкінці.
learn-hinted = Була підказка, тому це запитання повернеться раніше.
learn-empty = Спочатку напиши відповідь.
learn-no-letters = Ці літери сюди не підходять. Перемкни мову клавіатури або натискай літери на екрані.
learn-no-such-country = Ми не знаємо такої країни. Перевір, чи немає помилки.
learn-two-countries = Так називаються дві країни. Яку ти маєш на увазі?
learn-did-you-mean = Можливо, { $names }?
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
learn-named-other = Ні, це не { $country }.
learn-other-capital = Ні, це столиця іншої країни: { $country }.
learn-not-that = Ні, неправильно.
learn-word-is = Це слово «{ $word }».
learn-our-word = Ми загадали слово «{ $word }».
learn-accent = Майже! Подивися на значки біля літер.
learn-typo = Майже! Подивися на позначені літери.
learn-wrong-word = Це не те слово.
learn-copy = Тепер напиши його правильно.
learn-not-copied = Ще ні. Перепиши слово літера за літерою.
learn-copied = Саме так: «{ $word }».
learn-you-typed = Твоя відповідь
learn-the-word = Слово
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
learn-how-to-know = Наступного разу спробуй без підказки.
learn-now-known =
    { $country ->
        [true] Тепер в атласі є позначка «вивчено».
       *[false] Тепер це слово вивчено.
    }

## The summary

learn-done =
    { $played ->
        [true] На сьогодні все!
       *[false] Сьогодні запитань немає
    }
learn-round-done = Раунд закінчено!
learn-questions = Запитання
learn-right-first-time = Одразу правильно
learn-new-countries = Нові країни
learn-more-today =
    { $count ->
        [one] Сьогодні на тебе чекає ще { $count } запитання.
        [few] Сьогодні на тебе чекають ще { $count } запитання.
       *[many] Сьогодні на тебе чекає ще { $count } запитань.
    }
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
learn-so-far = Траплялося: { $seen } з { $count }. Вивчено: { $known }.
learn-forecast = Тренуйся щодня, і до { $date } ти, мабуть, вивчиш усе.
learn-next-round = Наступний раунд
learn-more =
    { $words ->
        [true] Вчити ще слова
       *[false] Вчити ще країни
    }
learn-anyway = Усе одно тренуватися
learn-also-waiting = Ще на сьогодні
learn-passed = Позначено: «Знаю»
learn-look-again = Варто повторити
learn-mended = Уже виправлено
learn-missed-fact =
    { $kind ->
       *[place] місце на карті
        [flag] прапор
        [capital] { $capital }
    }

## Tests

quiz-title = { $pool }: { $kind }
tests-intro = У тесті по одному запитанню про кожну країну, без підказок. Результат побачиш наприкінці.
tests-best = Рекорд: { $right }/{ $count }
test-score = Правильно: { $right } з { $count }
test-time = Час
test-best = Твій рекорд
test-new-best = Це твій новий рекорд!
test-practise-misses = Тренування за помилками
test-again = Пройти тест ще раз

## Options

learn-where = Частина світу
learn-in-words = Без карти
learn-dictation = Слова без підказки
learn-dictation-name =
    { $listens ->
        [true] Читати вголос
       *[false] Показати й закрити
    }
