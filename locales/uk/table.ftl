### What surrounds every game's board.

chances-left =
    { $count ->
        [0] { $count } спроб
        [one] Ще { $count } спроба
        [few] Ще { $count } спроби
       *[many] Ще { $count } спроб
    }
give-up = Здатися
give-up-question =
    { $loses ->
        [true] Здаєшся? Це буде поразка.
       *[false] Почати знову? Твої відповіді зникнуть.
    }
give-up-confirm =
    { $loses ->
        [true] Так, здаюся
       *[false] Так, почати знову
    }
play-on = Грати далі
gave-up = Ти здаєшся.
last-result = Минулий раунд
skipped = Той раунд не зараховано. Ось новий.
already-played = Цей раунд уже зіграно.
already-played-word = Відповідь: { $answer }
already-played-number = Число: { $number }
goodbye = Дякую за гру. Гарного дня!
options = Опції
options-done = Готово
outcome =
    { $outcome ->
       *[won] Перемога!
        [lost] Поразка
        [tied] Нічия
    }
played-with-help = Зіграно з допомогою.
earned-score =
    { $best ->
        [true] Новий рекорд: { $score }
       *[false] Бали: { $score }
    }
earned-streak =
    { $best ->
        [true]
            { $count ->
                [one] Новий рекорд: { $streak } перемога поспіль
                [few] Новий рекорд: { $streak } перемоги поспіль
               *[many] Новий рекорд: { $streak } перемог поспіль
            }
       *[false]
            { $count ->
                [one] { $streak } перемога поспіль
                [few] { $streak } перемоги поспіль
               *[many] { $streak } перемог поспіль
            }
    }
earned-best = Рекорд: { $streak }
play-again = Зіграємо ще?
see-your-day = Підсумок дня
next-word = Наступне слово
back-to-round = Назад до раунду
yes = Так
no = Ні
rematch = Реванш
again-keys =
    { $rematch ->
        [true] Ця клавіша не діє. Натисни 1 — так, 2 — ні або 3 — реванш.
       *[false] Ця клавіша не діє. Натисни 1 — так або 2 — ні.
    }
onward-keys = Ця клавіша не діє. Натисни 1, щоб продовжити.
own-link = Це твоє власне посилання. Надішли його друзям!
your-friend = Інший гравець
back-to-menu = Назад до меню
ways-to-play = Режими гри
classic = Класика
