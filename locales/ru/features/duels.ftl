### Challenges to a friend.

challenge-context-word = Вызов. Слова придумал автор ссылки.
challenge-context-language = Вызов от автора ссылки. Язык: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Вызов от друга: «Врун»
               *[false] Вызов от друга, «Врун»: один ответ может быть ложью.
            }
       *[false]
            { $over ->
                [true] Вызов от друга
               *[false] Вызов от друга. В конце сравните результаты.
            }
    }
play-another = Сыграть ещё
challenge-a-friend = Бросить вызов другу
challenge-link = Ссылка на эту самую загадку. В конце друг увидит твой результат.
challenge-link-liar = Ссылка на эту самую загадку Вруна, с той же ложью. В конце друг увидит твой результат.
challenge-ahead = Твой результат лучше!
challenge-tied = У вас ничья.
challenge-behind = На этот раз победа у друга.
challenge-lost =
    { $helped ->
        [true] Поражение, с подсказкой
       *[false] Поражение
    }
challenge-won-with-misses =
    { $helped ->
        [true]
            { $count ->
                [one] Победа, { $count } промах, с подсказкой
                [few] Победа, { $count } промаха, с подсказкой
               *[many] Победа, { $count } промахов, с подсказкой
            }
       *[false]
            { $count ->
                [one] Победа, { $count } промах
                [few] Победа, { $count } промаха
               *[many] Победа, { $count } промахов
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Победа за { $count } ход, с подсказкой
                [few] Победа за { $count } хода, с подсказкой
               *[many] Победа за { $count } ходов, с подсказкой
            }
       *[false]
            { $count ->
                [one] Победа за { $count } ход
                [few] Победа за { $count } хода
               *[many] Победа за { $count } ходов
            }
    }
