### The page of a day's three.

daily-edition = Випуск № { $number }.
daily-to-go = Три гри, однакові для всіх. Дограй усі, навіть без перемог, — і серія днів триватиме.
daily-finished = Три гри, однакові для всіх.
daily-still-counts = Дограй їх сьогодні — і вони ще ввійдуть у серію днів.
daily-early = Це завтрашня трійка: у твоїх друзів уже завтра. Вона ввійде в серію днів.
daily-late = Цей день минув. Зіграти можна, але в серію він не ввійде.
daily-friends-waiting = Уже зіграли: { $names }. Дограй свою трійку й порівняй.
daily-card =
    { $game ->
       *[hangman] Країна
        [high-low] Число
        [rps] Телепат
    }
daily-invitation =
    { $game ->
       *[hangman] Одна країна, п’ять спроб.
        [high-low] Від 0 до 100, сім спроб.
        [rps] 20 ходів без підглядання.
    }
daily-under-way = Гру почато. Продовжуй.
daily-points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
daily-keys = Ця клавіша не діє. Натисни 1 — країна, 2 — число або 3 — Телепат.
daily-rescue = Учорашню трійку вже почато. Дограй її сьогодні — і вона ще ввійде в серію днів.
daily-finish-yesterday =
    { $game ->
       *[hangman] Дограти вчорашню країну
        [high-low] Дограти вчорашнє число
        [rps] Дограти вчорашній матч
    }
daily-streak = Днів поспіль
daily-best-streak = Рекорд днів поспіль
daily-next-soon = Нова трійка через { $minutes } хв
daily-closed-title = Ще рано
daily-closed = { $date } відкриється випуск № { $edition }.
daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [one] Відгадано з допомогою, { $misses } промах.
                [few] Відгадано з допомогою, { $misses } промахи.
               *[many] Відгадано з допомогою, { $misses } промахів.
            }
       *[false]
            { $misses ->
                [one] Відгадано, { $misses } промах.
                [few] Відгадано, { $misses } промахи.
               *[many] Відгадано, { $misses } промахів.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Відгадано за { $guesses } спробу, з допомогою.
                [few] Відгадано за { $guesses } спроби, з допомогою.
               *[many] Відгадано за { $guesses } спроб, з допомогою.
            }
       *[false]
            { $guesses ->
                [one] Відгадано за { $guesses } спробу.
                [few] Відгадано за { $guesses } спроби.
               *[many] Відгадано за { $guesses } спроб.
            }
    }
daily-not-found =
    { $helped ->
        [true] Не відгадано, навіть з допомогою.
       *[false] Не відгадано.
    }
daily-match =
    { $outcome ->
        [won] Перемога { $won }:{ $lost }.
        [lost] Поразка { $won }:{ $lost }.
       *[tied] Нічия { $won }:{ $lost }.
    }
daily-gave-up = Гру припинено.
daily-score = { $score } зі { $best }
daily-name = Твоє ім’я для посилання (за бажанням)
daily-scoring-title = Як нараховують бали
daily-symbols = Значки не видають відповідей. Квадрат — це правильні літери поспіль або чотири ходи з твоєю перевагою.
daily-share-title = { -parlour }, трійка дня № { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Бали: { $score } зі { $best }.
daily-share-streak =
    { $days ->
        [one] { $days } день поспіль.
        [few] { $days } дні поспіль.
       *[many] { $days } днів поспіль.
    }
daily-share-late = Зіграно із запізненням.
you-and-friends = Ти і твої друзі
friend-numbered = Гравець { $number }
daily-score-column = Бали
daily-late-mark = із запізненням
daily-not-shared = Ще не надіслано.
calendar = Календар
calendar-month = Місяць
calendar-year = Рік
calendar-earlier = Попередній місяць
calendar-later = Наступний місяць
calendar-day = { $date }, випуск № { $edition }: { $result }
calendar-unplayed = не зіграно
calendar-late =
    { $points ->
        [one] { $points } бал, із запізненням
        [few] { $points } бали, із запізненням
       *[many] { $points } балів, із запізненням
    }
calendar-key-finished = Вчасно
calendar-key-late = Пізніше
calendar-key-begun = Почато
daily-title =
    { $game ->
       *[hangman] Країна дня
        [high-low] Число дня
        [rps] Матч дня
    }
daily-context = Трійка дня № { $number }
daily-context-yesterday = Учорашня трійка № { $number }
daily-context-tomorrow = Завтрашня трійка № { $number }
daily-context-late = Трійка дня № { $number }, із запізненням
see-todays-games = До трійки дня
played-late = Зіграно із запізненням, тож у серію не йде.
on-to-daily =
    { $today ->
        [true]
            { $game ->
               *[hangman] Далі — країна дня
                [high-low] Далі — число дня
                [rps] Далі — матч дня
            }
       *[false]
            { $game ->
               *[hangman] Далі — країна того дня
                [high-low] Далі — число того дня
                [rps] Далі — матч того дня
            }
    }
challenge-link-daily = Посилання на загадку цього дня: друзям вона зарахується як власна. Наприкінці вони побачать твій результат.
