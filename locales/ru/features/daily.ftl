### The page of a day's three games.

daily-edition = День { $number }.
daily-to-go = У всех одни и те же три игры. Доиграй все три, и твоя серия дней вырастет. Побеждать не обязательно.
daily-finished = У всех одни и те же три игры.
daily-still-counts = Доиграй эти игры сегодня, и они ещё войдут в серию дней.
daily-early = Это завтрашние игры: у твоего друга завтра уже наступило. Они войдут в серию дней.
daily-late = В игры этого дня ещё можно сыграть, но в серию дней они уже не войдут.
daily-friends-waiting = Кто уже сыграл: { $names }. Доиграй все три игры и сравни очки.
daily-card =
    { $game ->
       *[hangman] Страна
        [high-low] Число
        [rps] Матч
    }
daily-invitation =
    { $game ->
       *[hangman] Угадай страну. Пять попыток.
        [high-low] Угадай число от 0 до 100. Семь попыток.
        [rps] «Камень, ножницы, бумага», 20 ходов.
    }
daily-under-way = Эта игра уже начата.
daily-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
daily-keys = Эта клавиша не подходит. Нажми 1 — страна, 2 — число или 3 — матч.
daily-rescue = Вчерашние игры уже начаты. Доиграй их сегодня, и они ещё войдут в серию дней.
daily-finish-yesterday =
    { $game ->
       *[hangman] Угадать вчерашнюю страну
        [high-low] Угадать вчерашнее число
        [rps] Доиграть вчерашний матч
    }
daily-streak = Серия дней
daily-best-streak = Лучшая серия
daily-next =
    До новых игр около { $hours ->
        [one] { $hours } часа
        [few] { $hours } часов
       *[many] { $hours } часов
    }
daily-next-soon =
    До новых игр { $minutes ->
        [one] { $minutes } минута
        [few] { $minutes } минуты
       *[many] { $minutes } минут
    }
daily-closed-title = Ещё рано
daily-closed = Игры дня № { $edition } откроются { $date }
daily-title =
    { $game ->
       *[hangman] Страна дня
        [high-low] Число дня
        [rps] Матч дня
    }
daily-context = Сегодняшние игры, день { $number }
daily-context-yesterday = Вчерашние игры, день { $number }
daily-context-tomorrow = Завтрашние игры, день { $number }
daily-context-late = День { $number }, игра с опозданием
see-todays-games = К сегодняшним играм
played-late = Игры с опозданием не входят в серию дней.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Дальше: страна дня
                [high-low] Дальше: число дня
                [rps] Дальше: матч дня
            }
       *[false]
            { $game ->
               *[hangman] Дальше: страна того дня
                [high-low] Дальше: число того дня
                [rps] Дальше: матч того дня
            }
    }
earned-points =
    { $count ->
        [one] { $points } очко за игру дня
        [few] { $points } очка за игру дня
       *[many] { $points } очков за игру дня
    }
challenge-link-daily = Отправь эту ссылку. Друг сыграет в ту же игру, а потом увидит твой результат.

## Results

daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Угадано с подсказкой, без ошибок.
                [one] Угадано с подсказкой, { $misses } ошибка.
                [few] Угадано с подсказкой, { $misses } ошибки.
               *[many] Угадано с подсказкой, { $misses } ошибок.
            }
       *[false]
            { $misses ->
                [0] Угадано без ошибок.
                [one] Угадано, { $misses } ошибка.
                [few] Угадано, { $misses } ошибки.
               *[many] Угадано, { $misses } ошибок.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Угадано за { $guesses } попытку, с подсказкой.
                [few] Угадано за { $guesses } попытки, с подсказкой.
               *[many] Угадано за { $guesses } попыток, с подсказкой.
            }
       *[false]
            { $guesses ->
                [one] Угадано за { $guesses } попытку.
                [few] Угадано за { $guesses } попытки.
               *[many] Угадано за { $guesses } попыток.
            }
    }
daily-not-found =
    { $helped ->
        [true] Не угадано, даже с подсказкой.
       *[false] Не угадано.
    }
daily-match =
    { $outcome ->
        [won] Победа { $won }:{ $lost }.
        [lost] Поражение { $won }:{ $lost }.
       *[tied] Ничья { $won }:{ $lost }.
    }
daily-gave-up = Пришлось сдаться.

## A finished day

daily-score = { $score } из { $best } очков
daily-verdict =
    { $rating ->
        [brilliant] Потрясающий день!
        [great] Отличный день!
       *[good] Хороший день!
        [hard] Трудный был день
    }
daily-name = Напиши своё имя, если хочешь
daily-scoring-title = Как считаются очки
daily-scoring = С подсказкой или советом очков за игру вдвое меньше. Если сдаться или не найти ответ, будет 0.
daily-scoring-game =
    { $game ->
       *[hangman] 40 очков за угаданную страну. Каждая ошибка отнимает 4.
        [high-low] 30 очков за угаданное число. Каждая неверная попытка отнимает 2.
        [rps] Сначала у тебя 15 очков. Выигранный ход добавляет 1, проигранный отнимает 1. Больше 30 набрать нельзя.
    }
daily-symbols = По значкам нельзя узнать ответы. Зелёный квадрат — это верные буквы или четыре удачных хода.
daily-share-title = { -parlour }, день { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Очки: { $score } из { $best }.
daily-share-streak =
    Серия: { $days ->
        [one] { $days } день.
        [few] { $days } дня.
       *[many] { $days } дней.
    }
daily-share-late = Сыграно с опозданием.

## Friends

you-and-friends = Ты и твои друзья
friend-numbered = Друг { $number }
daily-score-column = Очки
daily-late-mark = с опозданием
daily-not-shared = Результата пока нет.

## The calendar

calendar = Календарь
calendar-month = Месяц
calendar-year = Год
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }, день { $edition }: { $result }
calendar-unplayed = не сыграно
calendar-late =
    { $points ->
        [one] { $points } очко, с опозданием
        [few] { $points } очка, с опозданием
       *[many] { $points } очков, с опозданием
    }
calendar-key-finished = Вовремя
calendar-key-late = С опозданием
calendar-key-begun = Начато
