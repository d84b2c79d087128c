### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] По черзі загадуйте й відгадуйте слова.
        [high-low] По черзі загадуйте й відгадуйте числа.
        [rps] Ходіть потай. До 3 перемог.
    }
side-name =
    { $team ->
        [true] Команда { $number }
       *[false] Гравець { $number }
    }
side-names = Імена, якщо хочете
side-name-field = { $name }: ім’я
scoreboard = Рахунок
your-turn = Твій хід
whose-turn = Хід: { $name }.
new-match = Новий матч
new-match-undo = Скасувати «Новий матч»
round-won = Раунд бере { $name }!
next-bout =
    { $game ->
       *[hangman] Далі слово загадує { $name }
        [high-low] Далі число загадує { $name }
        [rps] Далі починає { $name }
    }
another-game = Інша гра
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
secret-symbol = Тут є символ, який не можна поставити в клітинку. Бери літери, цифри, пробіли та прості розділові знаки.
secret-mixed = У жодній з наших абеток немає всіх цих літер разом.
secret-script = Ця писемність ({ $script }) не годиться для гри. Пиши кирилицею, латиницею або грецькими літерами.
secret-unknown-script = Ця писемність не годиться для гри. Пиши кирилицею, латиницею або грецькими літерами.
secret-too-long = Забагато символів, можна щонайбільше { $most }.
secret-clue-too-long = У підказці забагато символів, можна щонайбільше { $most }.
secret-no-number =
    { $error ->
        [empty] Поле порожнє.
       *[not-a-number] Це не число.
        [fraction] Це дріб.
        [below-zero] Це замало.
        [above-max] Це забагато.
    } Загадай ціле число від 0 до { $max }.
pass-to = Передай пристрій. Далі: { $name }
pass-ready = Починаймо!
pass-back = Загадати інше
throws-goal =
    { $goal ->
        [one] До { $goal } перемоги
        [few] До { $goal } перемог
       *[many] До { $goal } перемог
    }
throws-welcome = Ходи так, щоб ніхто не бачив. Обидві руки відкриються разом.
throws-prompt = { $name }: твій хід
throws-thrown = { $name }: хід зроблено.
throws-keys =
    { $left ->
        [true] asd
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one }: { $first }. { $two }: { $second }.
throws-point = { $name }: плюс один.
throws-standing = Виграні ходи: { $one } — { $first }, { $two } — { $second }
throws-result = Рахунок за ходами — { $won }:{ $lost }
teams-invitation = «Шибениця» для всього класу
teams-rules = Є літера — команда ходить далі, промах — хід переходить. Бал дістає команда, яка завершить слово. Оберіть слова, щоб почати.
teams-countries = Дев’ять країн: звідки?
teams-place = { $place } з { $count }
teams-undo = Скасувати
teams-scores = { $name }: плюс бал!
teams-nobody-scores = Бал нікому не дістався
teams-see-winner = Хто переміг?
teams-wins = Перемога: { $name }!
teams-on-letters = Слів порівну, але відгаданих літер більше — { $won }:{ $lost }.
teams-tied = Порівну і слів, і відгаданих літер.
teams-other-words = Інші слова
