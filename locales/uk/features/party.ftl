### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Один загадує слово, інший відгадує.
        [high-low] Один загадує число, інший відгадує.
        [rps] Обирайте хід потай. Гра до 3 перемог.
    }
side-name =
    { $team ->
        [true] Команда { $number }
       *[false] Гравець { $number }
    }
side-names = Ваші імена, якщо хочете
side-name-field = { $name }: ім’я
scoreboard = Рахунок
your-turn = Твій хід
whose-turn = Ходить { $name }.
new-match = Новий матч
new-match-undo = Скасувати «Новий матч»
round-won = Перемагає { $name }!
next-bout =
    { $game ->
       *[hangman] Далі слово загадує { $name }
        [high-low] Далі число загадує { $name }
        [rps] Далі починає { $name }
    }
another-game = Інша гра

## Hiding a secret

secret-heading =
    { $number ->
        [true] { $name }: загадай число
       *[false] { $name }: загадай слово
    }
secret-look-away = { $name }: не підглядай!
secret-word = Твоє слово чи фраза
secret-number = Твоє число, від 0 до { $max }
secret-clue = Підказка, якщо хочеш
secret-toggle =
    { $shown ->
        [true] Сховати
       *[false] Показати
    }
secret-hide = Готово
secret-pick = Обрати малюнок
secret-no-letter = Потрібна хоча б одна літера.
secret-symbol = Тут є знак, який не підходить. Можна літери, цифри, пробіли й такі знаки, як - або ’.
secret-mixed = Тут літери з різних абеток. Обери одну абетку.
secret-script = Такі знаки ({ $script }) для «Шибениці» не підходять. Пиши кирилицею (АБВ), латиницею (ABC) або грецькими літерами.
secret-unknown-script = Такі знаки для «Шибениці» не підходять. Пиши кирилицею (АБВ), латиницею (ABC) або грецькими літерами.
secret-too-long =
    Текст задовгий. Можна до { $most ->
        [one] { $most } знака.
        [few] { $most } знаків.
       *[many] { $most } знаків.
    }
secret-clue-too-long =
    Підказка задовга. Можна до { $most ->
        [one] { $most } знака.
        [few] { $most } знаків.
       *[many] { $most } знаків.
    }
secret-no-number =
    { $error ->
        [empty] Поки що порожньо.
       *[not-a-number] Це не число.
        [fraction] Це дріб.
        [below-zero] Це замало.
        [above-max] Це забагато.
    } Загадай ціле число від 0 до { $max }.
pass-to = Передай гру! Відгадує { $name }
pass-ready = Починаймо!
pass-back = Загадати інше

## Rock, Paper, Scissors

throws-goal =
    { $goal ->
        [one] До { $goal } перемоги
        [few] До { $goal } перемог
       *[many] До { $goal } перемог
    }
throws-welcome = Обери хід потай. Потім ви разом побачите, хто переміг.
throws-prompt = { $name }: твій хід
throws-thrown = { $name }: хід зроблено.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one }: { $first }. { $two }: { $second }.
throws-point = Бал отримує { $name }.
throws-standing = Бали: { $one } — { $first }, { $two } — { $second }
throws-result = Рахунок { $won }:{ $lost }

## Teams

teams-invitation = «Шибениця» для всього класу
teams-rules = Відгадали літеру — ходіть знову. Помилилися — ходить інша команда. Бал отримує команда, яка закінчить слово. Спершу оберіть слова.
teams-countries = Дев’ять країн
teams-place = { $place } з { $count }
teams-undo = Скасувати
teams-scores = Бал отримує { $name }!
teams-nobody-scores = Бал нікому не дістався
teams-see-winner = Хто переміг?
teams-wins = Перемагає { $name }!
teams-on-letters = Слів відгадано порівну, тому рахуємо літери: { $won } проти { $lost }.
teams-tied = Команди відгадали порівну і слів, і літер.
teams-other-words = Інші слова
