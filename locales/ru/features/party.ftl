### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] Один загадывает слово, другой угадывает.
        [high-low] Один загадывает число, другой его ищет.
        [rps] Ходите втайне. До 3 побед.
    }
side-name =
    { $team ->
        [true] Команда { $number }
       *[false] Игрок { $number }
    }
side-names = Имена, если хотите
side-name-field = { $name }: имя
scoreboard = Счёт
your-turn = Твой ход
whose-turn = Ход: { $name }.
new-match = Новый матч
new-match-undo = Отменить «Новый матч»
round-won = { $name } побеждает!
next-bout =
    { $game ->
       *[hangman] Теперь загадывает { $name }
        [high-low] Теперь загадывает { $name }
        [rps] Теперь начинает { $name }
    }
another-game = Другая игра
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
secret-symbol = Один из знаков нельзя поставить в клетку. Подойдут буквы, цифры, пробелы и простые знаки препинания.
secret-mixed = Ни в одном из наших алфавитов нет всех этих букв сразу.
secret-script = Эта письменность ({ $script }) для игры не годится. Пиши кириллицей, латиницей или греческими буквами.
secret-unknown-script = Эта письменность для игры не годится. Пиши кириллицей, латиницей или греческими буквами.
secret-too-long =
    { $most ->
        [one] Здесь больше { $most } символа.
        [few] Здесь больше { $most } символов.
       *[many] Здесь больше { $most } символов.
    }
secret-clue-too-long =
    { $most ->
        [one] Подсказка длиннее { $most } символа.
        [few] Подсказка длиннее { $most } символов.
       *[many] Подсказка длиннее { $most } символов.
    }
secret-no-number =
    { $error ->
        [empty] В поле пусто.
       *[not-a-number] Это не число.
        [fraction] Это дробь.
        [below-zero] Это слишком мало.
        [above-max] Это слишком много.
    } Загадай целое число от 0 до { $max }.
pass-to = Передай игру! Угадывает { $name }
pass-ready = Начинаем!
pass-back = Загадать другое
throws-goal =
    { $goal ->
        [one] До { $goal } победы
        [few] До { $goal } побед
       *[many] До { $goal } побед
    }
throws-welcome = Ходи так, чтобы соперник не видел. Обе руки откроются разом.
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
throws-standing = Выиграно ходов: { $one } — { $first }, { $two } — { $second }
throws-result = Счёт по ходам — { $won }:{ $lost }
teams-invitation = «Виселица» для всего класса
teams-rules = Угадали букву — ходите снова, промахнулись — ход переходит. Очко получает команда, которая закончит слово. Для начала выберите слова.
teams-countries = Девять стран: откуда?
teams-place = { $place } из { $count }
teams-undo = Отменить
teams-scores = { $name }: плюс очко!
teams-nobody-scores = Очко никому не достаётся
teams-see-winner = Узнать победителя
teams-wins = { $name }: победа!
teams-on-letters = По словам ничья, а по угаданным буквам перевес — { $won }:{ $lost }.
teams-tied = Ничья и по словам, и по угаданным буквам.
teams-other-words = Другие слова
