### High/Low, with Liar and Reverse.

range-setting = Діапазон
range-applies-later = Якщо хід уже зроблено, зміна діятиме з наступного раунду.
range-option =
    { $chances ->
        [one] 0–{ $max } ({ $chances } спроба)
        [few] 0–{ $max } ({ $chances } спроби)
       *[many] 0–{ $max } ({ $chances } спроб)
    }
number-welcome =
    Привіт! Я загадав ціле число від 0 до { $max }. Відгадай його за { $chances ->
        [one] { $chances } спробу.
        [few] { $chances } спроби.
       *[many] { $chances } спроб.
    }
number-welcome-theirs =
    Відгадай таємне число від 0 до { $max }. Маєш { $chances ->
        [one] { $chances } спробу.
        [few] { $chances } спроби.
       *[many] { $chances } спроб.
    }
liar-welcome =
    Привіт! Відгадай число від 0 до { $max } за { $chances ->
        [one] { $chances } спробу.
        [few] { $chances } спроби.
       *[many] { $chances } спроб.
    } Я можу раз збрехати, тож можна перепитувати.
guess-field = Твоє число, від 0 до { $max }
your-guesses = Твої спроби
guess-chip =
    { $verdict ->
       *[too-low] замало
        [too-high] забагато
        [correct] точно
    }
guess-chip-lie = брехня
guess-too-low = { $guess } — замало, бери більше.
guess-too-high = { $guess } — забагато, бери менше.
guess-ruled-out = Це число вже відпало.
guess-chances-left =
    { $count ->
        [one] Маєш { $count } спробу.
        [few] Маєш { $count } спроби.
       *[many] Маєш { $count } спроб.
    }
guess-repeated = Це число вже було. Спробу не знято.
guess-pointed = { $guess }? Натисни «Готово».
guess-unreadable =
    { $error ->
        [empty] Поле порожнє.
       *[not-a-number] Це не число.
        [fraction] Це дріб.
        [below-zero] Це менше за 0.
        [above-max] Це більше за { $max }.
    } Введи ціле число від 0 до { $max }. Спробу не знято.
one-remains = Лишилося тільки { $number }
several-remain = Лишилися { $low }–{ $high }
none-remains = Чисел не лишилося
remaining-fitting = Якщо все правда: { $numbers }.
remaining-after-lie = Брехня вже була. Ще можливі: { $numbers }.
remaining-both = Якщо все правда: { $fitting }. Якщо була брехня: { $needing }.
number-lost-low = Твоє останнє число було замале.
number-lost-high = Твоє останнє число було завелике.
number-revealed =
    { $mine ->
        [true] Я загадав число { $secret }.
       *[false] Це було число { $secret }.
    }
have-another-go = Спробуй ще раз!
lie-too-low = Я збрехав у відповіді № { $place }: число { $guess } не замале.
lie-too-high = Я збрехав у відповіді № { $place }: число { $guess } не завелике.
no-lie = Цього разу я не брехав.
suggest = Порада
suggest-last = Спробуй { $guess }: інших чисел не лишилося.
suggest-halve = Спробуй { $guess }: це середина. Чисел зараз { $left }, а буде щонайбільше { $worst }.
suggest-split = Спробуй { $guess }: це найкраще ділить решту чисел ({ $left }) з огляду на брехню.
suggest-outlook =
    { $certain ->
        [true] Перемога не втече.
       *[false] Тут має пощастити.
    }
review-title = Розбір від тренера
review-flawless = З кожною спробою перемога лишалася гарантованою. Чудова гра!
review-abandoned = Не варто було здаватися: перемога ще була гарантованою.
review-each-guess = Спроба за спробою
review-guess = Спроба
review-left = Лишилося чисел
review-certain = Перемога гарантована?
review-certainty =
    { $certainty ->
       *[kept] Так
        [lucky] Так, пощастило
        [given-away] Уже ні
        [gone] Ні
    }
reverse-welcome = Привіт! Загадай ціле число від 0 до 100, а я відгадаю за 7 спроб. Це { $guess }? Чи твоє більше або менше?
reverse-question = Це { $guess }? Чи твоє більше або менше?
reverse-reply =
    { $reply ->
       *[higher] Більше
        [lower] Менше
        [correct] Точно
    }
reverse-reply-key =
    { $reply ->
       *[higher] б
        [lower] м
        [correct] т
    }
reverse-keys =
    { $undo ->
        [true] Ця клавіша не діє. Натисни 1 чи Б — більше, 2 чи М — менше, 3 чи Т — точно, 4 чи С — скасувати.
       *[false] Ця клавіша не діє. Натисни 1 чи Б — більше, 2 чи М — менше, 3 чи Т — точно.
    }
undo = Скасувати відповідь
undo-key = с
reverse-to-go =
    { $count ->
        [1] Це має бути воно
        [one] Максимум { $count } спроба
        [few] Максимум { $count } спроби
       *[many] Максимум { $count } спроб
    }
reverse-stuck = Щось не сходиться
your-answers = Твої відповіді
reverse-chip =
    { $reply ->
       *[higher] більше
        [lower] менше
        [correct] точно
    }
reverse-out-of-range =
    { $higher ->
        [true] Ти кажеш «більше за { $guess }», але твоє число — від 0 до 100.
       *[false] Ти кажеш «менше за { $guess }», але твоє число — від 0 до 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Спершу було «більше за { $first }», потім — «менше за { $second }». Такого цілого числа немає.
       *[false] Спершу було «менше за { $first }», потім — «більше за { $second }». Такого цілого числа немає.
    }
take-back =
    { $higher ->
        [true] Скасувати «більше за { $guess }»
       *[false] Скасувати «менше за { $guess }»
    }
take-it-back-keys = Ця клавіша не діє. Натисни 1, щоб скасувати відповідь.
take-back-either-keys = Ця клавіша не діє. Натисни 1, щоб скасувати першу відповідь, або 2 — другу.
reverse-start-over = Почати знову
reverse-outcome = Відгадав!
reverse-found = Твоє число — { $number }!
reverse-needed =
    { $guesses ->
        [one] Мені вистачило { $guesses } спроби.
        [few] Мені вистачило { $guesses } спроб.
       *[many] Мені вистачило { $guesses } спроб.
    }
