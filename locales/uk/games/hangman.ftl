### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Привіт! Відгадай країну, літера за літерою. Промах забирає спробу.
        [balloons] Привіт! Відгадай країну, літера за літерою. Промах — і кулька відлітає.
    }
hangman-welcome-to-word = Відгадай слово, літера за літерою. Промах забирає спробу.
hangman-welcome-back = З поверненням!
hangman-standing =
    Ще { $letters ->
        [one] { $letters } літера.
        [few] { $letters } літери.
       *[many] { $letters } літер.
    } { $chances ->
        [one] Маєш { $chances } спробу.
        [few] Маєш { $chances } спроби.
       *[many] Маєш { $chances } спроб.
    }
hangman-hit =
    { $times ->
        [1] Так, «{ $letter }» є.
        [one] Так, «{ $letter }» є тут { $times } раз.
        [few] Так, «{ $letter }» є тут { $times } рази.
       *[many] Так, «{ $letter }» є тут { $times } разів.
    }
hangman-miss = «{ $letter }» немає.
hangman-wrong-country = Ні, це не { $country }.
hangman-wrong-word = Ні, не те.
hangman-after-miss =
    { $teams ->
        [true] Хід переходить.
       *[false] Шукай далі.
    }
hangman-won = Вітаю! Відповідь: { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Спроб немає: чоловічка повішено!
        [balloons] Остання кулька відлетіла!
    }
hangman-revealed = Відповідь: { $answer }.
hangman-letter-repeated = Літера «{ $letter }» вже була. Спробу не знято.
hangman-not-a-letter =
    { $plain ->
        [true] «{ $typed }» — не літера від A до Z. Спробу не знято.
       *[false] «{ $typed }» немає серед цих літер. Спробу не знято.
    }
hangman-other-script =
    { $plain ->
        [true] «{ $typed }» — не літера від A до Z. Увімкни англійську розкладку або тисни літери на екрані. Спробу не знято.
       *[false] «{ $typed }» — з іншої абетки. Зміни розкладку або тисни літери на екрані. Спробу не знято.
    }
hangman-wrong-length =
    { $letters ->
        [one] У відповіді { $letters } літера. Спробу не знято.
        [few] У відповіді { $letters } літери. Спробу не знято.
       *[many] У відповіді { $letters } літер. Спробу не знято.
    }
hangman-name-repeated = Це вже було. Спробу не знято.
hangman-no-such-country = Такої країни в нас немає. Перевір написання. Спробу не знято.
hangman-two-countries = Так звуться дві країни. Котра з них? Спробу не знято.
hangman-empty-name = Спершу введи всю назву або одну літеру.
tile-hidden = порожньо
tile-space = пробіл
tile-hyphen = дефіс
tile-apostrophe = апостроф
keyboard = Літери
key-tried =
    { $there ->
        [true] { $letter }, уже названо, є
       *[false] { $letter }, уже названо, немає
    }
clue = Підказка
flag = Прапор
hint-button =
    { $hint ->
       *[region] Натяк: регіон
        [capital] Натяк: столиця
        [flag] Натяк: прапор
    }
hint-button-spent = Натяків немає
hints-spent = Більше натяків тут немає.
hint-region = Натяк: її регіон — { $region }.
hint-capital = Натяк: її столиця — { $capital }.
hint-flag = Натяк: ось її прапор.
hint-flag-stand-in = Країна поблизу: { $country }.
type-the-answer = Назвати слово
name-field = Уся назва або одна літера
name-field-placeholder = Назва чи літера
pool-setting = Які країни
pool-populous = 50 найбільш населених
pool-practice = Робота над помилками
pool-practice-note = Невідгадані країни повертаються дедалі рідше. Між ними будуть інші.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Повторювати більше нічого, тож ось інша країна.
           *[false] Готово! Повторювати більше нічого.
        }
        [one] { $filler ->
            [true] Лишилося повторити { $count } країну. А поки що ось інша.
           *[false] Лишилося повторити { $count } країну.
        }
        [few] { $filler ->
            [true] Лишилося повторити { $count } країни. А поки що ось інша.
           *[false] Лишилося повторити { $count } країни.
        }
       *[many] { $filler ->
            [true] Лишилося повторити { $count } країн. А поки що ось інша.
           *[false] Лишилося повторити { $count } країн.
        }
    }
hangman-options-apply-later = Якщо хід уже зроблено, ці дві опції діятимуть з наступного раунду.
your-atlas = Твій атлас
earned-country = Нова країна, { $known } зі { $all }
earned-sight = Нове у твоєму атласі
