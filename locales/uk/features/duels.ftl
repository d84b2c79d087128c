### Challenges to a friend.

challenge-context-word = Виклик. Слова — від автора посилання.
challenge-context-language = Виклик зі словами від автора посилання. Мова: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Дружній виклик «Брехун»
               *[false] Дружній виклик «Брехун»: одна відповідь може бути брехнею.
            }
       *[false]
            { $over ->
                [true] Дружній виклик
               *[false] Дружній виклик. Наприкінці порівняєте результати.
            }
    }
play-another = Зіграти ще
challenge-a-friend = Виклик друзям
challenge-link = Посилання на цю саму загадку. Наприкінці друзі побачать твій результат.
challenge-link-liar = Посилання на цю саму загадку Брехуна, з тією самою брехнею. Наприкінці друзі побачать твій результат.
challenge-ahead = Твій результат кращий!
challenge-tied = У вас нічия.
challenge-behind = Інший гравець попереду.
challenge-lost =
    { $helped ->
        [true] Поразка, з допомогою
       *[false] Поразка
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [one] Перемога з допомогою, { $count } промах
                [few] Перемога з допомогою, { $count } промахи
               *[many] Перемога з допомогою, { $count } промахів
            }
       *[false]
            { $count ->
                [one] Перемога, { $count } промах
                [few] Перемога, { $count } промахи
               *[many] Перемога, { $count } промахів
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Перемога за { $count } спробу, з допомогою
                [few] Перемога за { $count } спроби, з допомогою
               *[many] Перемога за { $count } спроб, з допомогою
            }
       *[false]
            { $count ->
                [one] Перемога за { $count } спробу
                [few] Перемога за { $count } спроби
               *[many] Перемога за { $count } спроб
            }
    }
