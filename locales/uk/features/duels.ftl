### Challenges to a friend.

challenge-context-word = Виклик від друга: відгадай його слово.
challenge-context-language = Виклик від друга. Мова відповіді: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Виклик від друга: «Брехун»
               *[false] Виклик від друга: «Брехун». Одна відповідь може бути брехнею.
            }
       *[false]
            { $over ->
                [true] Виклик від друга
               *[false] Виклик від друга. Наприкінці побачиш, кому вдалося краще.
            }
    }
play-another = Зіграти ще
challenge-a-friend = Кинути виклик другові
challenge-link = Надішли це посилання. Друг отримає ту саму загадку, а потім побачить твій результат.
challenge-link-liar = Надішли це посилання. Друг отримає ту саму загадку з тією самою брехнею, а потім побачить твій результат.
challenge-ahead = Твій результат кращий!
challenge-tied = У вас із другом нічия.
challenge-behind = Цього разу перемагає друг.
challenge-lost =
    { $helped ->
        [true] Поразка, з підказкою
       *[false] Поразка
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [0] Перемога з підказкою, без помилок
                [one] Перемога з підказкою, { $count } помилка
                [few] Перемога з підказкою, { $count } помилки
               *[many] Перемога з підказкою, { $count } помилок
            }
       *[false]
            { $count ->
                [0] Перемога без помилок
                [one] Перемога, { $count } помилка
                [few] Перемога, { $count } помилки
               *[many] Перемога, { $count } помилок
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Перемога за { $count } спробу, з підказкою
                [few] Перемога за { $count } спроби, з підказкою
               *[many] Перемога за { $count } спроб, з підказкою
            }
       *[false]
            { $count ->
                [one] Перемога за { $count } спробу
                [few] Перемога за { $count } спроби
               *[many] Перемога за { $count } спроб
            }
    }
