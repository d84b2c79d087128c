### The page of a day's three.

daily-edition = Выпуск № { $number }.
daily-to-go = Три игры, одни на всех. Доиграй каждую, пусть и без победы, — и серия дней продолжится.
daily-finished = Три игры, одни на всех.
daily-still-counts = Доиграй их сегодня — и они ещё войдут в серию дней.
daily-early = Это завтрашние игры: у твоего друга завтра уже наступило. Они войдут в серию дней.
daily-late = Этот день прошёл. Сыграть можно, но в серию дней он не войдёт.
daily-friends-waiting = Уже есть результаты: { $names }. Доиграй все три игры, чтобы сравнить.
daily-card =
    { $game ->
       *[hangman] Страна
        [high-low] Число
        [rps] Телепат
    }
daily-invitation =
    { $game ->
       *[hangman] Одна страна, пять попыток.
        [high-low] От 0 до 100, семь попыток.
        [rps] 20 ходов без подглядывания.
    }
daily-under-way = Игра начата. Продолжай!
daily-points =
    { $points ->
        [one] { $points } очко
        [few] { $points } очка
       *[many] { $points } очков
    }
daily-keys = Эта клавиша не подходит. Нажми 1 — страна, 2 — число или 3 — Телепат.
daily-rescue = Вчерашние игры не доиграны. Закончи их сегодня — и они ещё войдут в серию дней.
daily-finish-yesterday =
    { $game ->
       *[hangman] Угадать вчерашнюю страну
        [high-low] Угадать вчерашнее число
        [rps] Доиграть вчерашний матч
    }
daily-streak = Серия дней
daily-best-streak = Лучшая серия
daily-next-soon = Новые игры через { $minutes } мин
daily-closed-title = Ещё рано
daily-closed = Выпуск № { $edition } откроется позже: { $date }
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [one] Угадано, { $misses } промах, с подсказкой.
                [few] Угадано, { $misses } промаха, с подсказкой.
               *[many] Угадано, { $misses } промахов, с подсказкой.
            }
       *[false]
            { $misses ->
                [one] Угадано, { $misses } промах.
                [few] Угадано, { $misses } промаха.
               *[many] Угадано, { $misses } промахов.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Угадано за { $guesses } ход, с подсказкой.
                [few] Угадано за { $guesses } хода, с подсказкой.
               *[many] Угадано за { $guesses } ходов, с подсказкой.
            }
       *[false]
            { $guesses ->
                [one] Угадано за { $guesses } ход.
                [few] Угадано за { $guesses } хода.
               *[many] Угадано за { $guesses } ходов.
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
daily-gave-up = Сдаюсь.
daily-score = { $score } из { $best }
daily-name = Твоё имя для ссылки (если хочешь)
daily-scoring-title = Как считаются очки
daily-symbols = Значки не выдают ответов. Квадрат — это верные буквы подряд или четыре хода с твоим перевесом.
daily-share-title = { -parlour }: игры дня № { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Очки: { $score } из { $best }.
daily-share-streak =
    { $days ->
        [one] { $days } день подряд.
        [few] { $days } дня подряд.
       *[many] { $days } дней подряд.
    }
daily-share-late = Сыграно с опозданием.
you-and-friends = Ты и твои друзья
friend-numbered = Друг { $number }
daily-score-column = Очки
daily-late-mark = с опозданием
daily-not-shared = Результата пока нет.
calendar = Календарь
calendar-month = Месяц
calendar-year = Год
calendar-earlier = Предыдущий месяц
calendar-later = Следующий месяц
calendar-day = { $date }, выпуск № { $edition }: { $result }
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
daily-title =
    { $game ->
       *[hangman] Страна дня
        [high-low] Число дня
        [rps] Матч дня
    }
daily-context = Три игры дня, № { $number }
daily-context-yesterday = Вчерашние игры, № { $number }
daily-context-tomorrow = Завтрашние игры, № { $number }
daily-context-late = Три игры дня, № { $number }, с опозданием
see-todays-games = К трём играм дня
played-late = Сыграно с опозданием: в серию дней не войдёт.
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
challenge-link-daily = Ссылка на загадку этого дня: другу она зачтётся как игра дня. В конце будет виден твой результат.
