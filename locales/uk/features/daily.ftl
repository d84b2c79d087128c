### The page of a day's three games.

daily-edition = День { $number }.
daily-to-go = Ці три гри однакові для всіх. Дограй усі три, і твоя серія днів зросте. Перемагати не обов’язково.
daily-finished = Ці три гри однакові для всіх.
daily-still-counts = Дограй ці ігри сьогодні, і вони ще ввійдуть у серію днів.
daily-early = Це завтрашні ігри: у твого друга завтра вже настало. Вони ввійдуть у серію днів.
daily-late = В ігри цього дня ще можна зіграти, але в серію днів вони вже не ввійдуть.
daily-friends-waiting = Хто вже зіграв: { $names }. Дограй усі три гри й порівняй бали.
daily-card =
    { $game ->
       *[hangman] Країна
        [high-low] Число
        [rps] Матч
    }
daily-invitation =
    { $game ->
       *[hangman] Відгадай країну. П’ять спроб.
        [high-low] Відгадай число від 0 до 100. Сім спроб.
        [rps] «Камінь, ножиці, папір», 20 ходів.
    }
daily-under-way = Цю гру вже почато.
daily-points =
    { $points ->
        [one] { $points } бал
        [few] { $points } бали
       *[many] { $points } балів
    }
daily-keys = Ця клавіша не діє. Натисни 1 — країна, 2 — число або 3 — матч.
daily-rescue = Учорашні ігри вже почато. Дограй їх сьогодні, і вони ще ввійдуть у серію днів.
daily-finish-yesterday =
    { $game ->
       *[hangman] Відгадати вчорашню країну
        [high-low] Відгадати вчорашнє число
        [rps] Дограти вчорашній матч
    }
daily-streak = Серія днів
daily-best-streak = Найдовша серія
daily-next =
    Нові ігри приблизно через { $hours ->
        [one] { $hours } годину
        [few] { $hours } години
       *[many] { $hours } годин
    }
daily-next-soon =
    Нові ігри через { $minutes ->
        [one] { $minutes } хвилину
        [few] { $minutes } хвилини
       *[many] { $minutes } хвилин
    }
daily-closed-title = Ще рано
daily-closed = Ігри дня № { $edition } відкриються { $date }
daily-title =
    { $game ->
       *[hangman] Країна дня
        [high-low] Число дня
        [rps] Матч дня
    }
daily-context = Сьогоднішні ігри, день { $number }
daily-context-yesterday = Учорашні ігри, день { $number }
daily-context-tomorrow = Завтрашні ігри, день { $number }
daily-context-late = День { $number }, гра із запізненням
see-todays-games = До сьогоднішніх ігор
played-late = Ігри із запізненням не входять у серію днів.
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
earned-points =
    { $count ->
        [one] { $points } бал за гру дня
        [few] { $points } бали за гру дня
       *[many] { $points } балів за гру дня
    }
challenge-link-daily = Надішли це посилання. Друг зіграє в ту саму гру, а потім побачить твій результат.

## Results

daily-found-country =
    { $helped ->
        [true]
            { $misses ->
                [0] Відгадано з підказкою, без помилок.
                [one] Відгадано з підказкою, { $misses } помилка.
                [few] Відгадано з підказкою, { $misses } помилки.
               *[many] Відгадано з підказкою, { $misses } помилок.
            }
       *[false]
            { $misses ->
                [0] Відгадано без помилок.
                [one] Відгадано, { $misses } помилка.
                [few] Відгадано, { $misses } помилки.
               *[many] Відгадано, { $misses } помилок.
            }
    }
daily-found-number =
    { $helped ->
        [true]
            { $guesses ->
                [one] Відгадано за { $guesses } спробу, з підказкою.
                [few] Відгадано за { $guesses } спроби, з підказкою.
               *[many] Відгадано за { $guesses } спроб, з підказкою.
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
        [true] Не відгадано, навіть із підказкою.
       *[false] Не відгадано.
    }
daily-match =
    { $outcome ->
        [won] Перемога { $won }:{ $lost }.
        [lost] Поразка { $won }:{ $lost }.
       *[tied] Нічия { $won }:{ $lost }.
    }
daily-gave-up = Довелося здатися.

## A finished day

daily-score = { $score } зі { $best } балів
daily-verdict =
    { $rating ->
        [brilliant] Неймовірний день!
        [great] Чудовий день!
       *[good] Гарний день!
        [hard] Важкий був день
    }
daily-name = Напиши своє ім’я, якщо хочеш
daily-scoring-title = Як рахуються бали
daily-scoring = З підказкою чи порадою балів за гру вдвічі менше. Якщо здатися або не знайти відповідь, буде 0.
daily-scoring-game =
    { $game ->
       *[hangman] 40 балів за відгадану країну. Кожна помилка забирає 4.
        [high-low] 30 балів за відгадане число. Кожна невдала спроба забирає 2.
        [rps] Спочатку в тебе 15 балів. Виграний хід додає 1, програний забирає 1. Найбільше можна набрати 30.
    }
daily-symbols = Зі значків не можна дізнатися відповіді. Зелений квадрат — це правильні літери або чотири вдалі ходи.
daily-share-title = { -parlour }, день { $edition }
daily-share-game = { $game }: { $result }
daily-share-score = Бали: { $score } зі { $best }.
daily-share-streak =
    Серія: { $days ->
        [one] { $days } день.
        [few] { $days } дні.
       *[many] { $days } днів.
    }
daily-share-late = Зіграно із запізненням.

## Friends

you-and-friends = Ти і твої друзі
friend-numbered = Друг { $number }
daily-score-column = Бали
daily-late-mark = із запізненням
daily-not-shared = Результату ще немає.

## The calendar

calendar = Календар
calendar-month = Місяць
calendar-year = Рік
calendar-earlier = Попередній місяць
calendar-later = Наступний місяць
calendar-day = { $date }, день { $edition }: { $result }
calendar-unplayed = не зіграно
calendar-late =
    { $points ->
        [one] { $points } бал, із запізненням
        [few] { $points } бали, із запізненням
       *[many] { $points } балів, із запізненням
    }
calendar-key-finished = Вчасно
calendar-key-late = Із запізненням
calendar-key-begun = Почато
