### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Один загадывает слово, другой угадывает.
        [high-low] Один загадывает число, другой угадывает.
        [rps] Выбирайте ход тайком. Игра до 3 побед.
    }
side-name =
    { $team ->
        [true] Команда { $number }
       *[false] Игрок { $number }
    }
side-names = Ваши имена, если хотите
side-name-field = { $name }: имя
scoreboard = Счёт
your-turn = Твой ход
whose-turn = Ходит { $name }.
new-match = Новый матч
new-match-undo = Отменить «Новый матч»
round-won = Побеждает { $name }!
next-bout =
    { $game ->
       *[hangman] Теперь загадывает { $name }
        [high-low] Теперь загадывает { $name }
        [rps] Теперь начинает { $name }
    }
another-game = Другая игра

## Hiding a secret

secret-heading =
    { $number ->
        [true] { $name }, загадай число
       *[false] { $name }, загадай слово
    }
secret-look-away = { $name }, отвернись!
secret-word = Твоё слово или фраза
secret-number = Твоё число, от 0 до { $max }
secret-clue = Подсказка, если хочешь
secret-toggle =
    { $shown ->
        [true] Скрыть
       *[false] Показать
    }
secret-hide = Готово
secret-pick = Выбрать картинку
secret-no-letter = Нужна хотя бы одна буква.
secret-symbol = Здесь есть неподходящий знак. Можно буквы, цифры, пробелы и такие знаки, как - или ’.
secret-mixed = Здесь буквы из разных алфавитов. Выбери один алфавит.
secret-script = Такие знаки ({ $script }) для «Виселицы» не подходят. Пиши кириллицей (АБВ), латиницей (ABC) или греческими буквами.
secret-unknown-script = Такие знаки для «Виселицы» не подходят. Пиши кириллицей (АБВ), латиницей (ABC) или греческими буквами.
secret-too-long =
    Слишком длинно. Можно не больше { $most ->
        [one] { $most } знака.
        [few] { $most } знаков.
       *[many] { $most } знаков.
    }
secret-clue-too-long =
    Подсказка слишком длинная. Можно не больше { $most ->
        [one] { $most } знака.
        [few] { $most } знаков.
       *[many] { $most } знаков.
    }
secret-no-number =
    { $error ->
        [empty] Пока пусто.
       *[not-a-number] Это не число.
        [fraction] Это дробь.
        [below-zero] Это слишком мало.
        [above-max] Это слишком много.
    } Загадай целое число от 0 до { $max }.
pass-to = Передай игру! Угадывает { $name }
pass-ready = Начинаем!
pass-back = Загадать другое

## Rock, Paper, Scissors

throws-goal =
    { $goal ->
        [one] До { $goal } победы
        [few] До { $goal } побед
       *[many] До { $goal } побед
    }
throws-welcome = Выбери ход тайком. Потом вы вместе увидите, кто победил.
throws-prompt = { $name }, твой ход
throws-thrown = { $name }: ход сделан.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one }: { $first }. { $two }: { $second }.
throws-point = Очко получает { $name }.
throws-standing = Очки: { $one } — { $first }, { $two } — { $second }
throws-result = Счёт { $won }:{ $lost }

## Teams

teams-invitation = «Виселица» для всего класса
teams-rules = Угадали букву — ходите снова. Ошиблись — ходит другая команда. Очко получает команда, которая закончит слово. Для начала выберите слова.
teams-countries = Девять стран
teams-place = { $place } из { $count }
teams-undo = Отменить
teams-scores = Очко получает { $name }!
teams-nobody-scores = Очко никому не достаётся
teams-see-winner = Узнать победителя
teams-wins = Побеждает { $name }!
teams-on-letters = Слов угадано поровну, поэтому считаем буквы: { $won } против { $lost }.
teams-tied = Команды угадали поровну и слов, и букв.
teams-other-words = Другие слова
