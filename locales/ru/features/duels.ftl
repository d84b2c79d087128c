### Challenges to a friend.

challenge-context-word = Вызов от друга: угадай его слово.
challenge-context-language = Вызов от друга. Язык ответа: { $language }.
challenge-context =
    { $liar ->
        [true]
            { $over ->
                [true] Вызов от друга: «Врун»
               *[false] Вызов от друга: «Врун». Один ответ может быть враньём.
            }
       *[false]
            { $over ->
                [true] Вызов от друга
               *[false] Вызов от друга. В конце узнаешь, у кого вышло лучше.
            }
    }
play-another = Сыграть ещё
challenge-a-friend = Бросить вызов другу
challenge-link = Отправь эту ссылку. Друг получит ту же загадку, а потом увидит твой результат.
challenge-link-liar = Отправь эту ссылку. Друг получит ту же загадку с тем же враньём, а потом увидит твой результат.
challenge-ahead = Твой результат лучше!
challenge-tied = У вас с другом ничья.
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
                [0] Победа с подсказкой, без ошибок
                [one] Победа с подсказкой, { $count } ошибка
                [few] Победа с подсказкой, { $count } ошибки
               *[many] Победа с подсказкой, { $count } ошибок
            }
       *[false]
            { $count ->
                [0] Победа без ошибок
                [one] Победа, { $count } ошибка
                [few] Победа, { $count } ошибки
               *[many] Победа, { $count } ошибок
            }
    }
challenge-won-in-guesses =
    { $helped ->
        [true]
            { $count ->
                [one] Победа за { $count } попытку, с подсказкой
                [few] Победа за { $count } попытки, с подсказкой
               *[many] Победа за { $count } попыток, с подсказкой
            }
       *[false]
            { $count ->
                [one] Победа за { $count } попытку
                [few] Победа за { $count } попытки
               *[many] Победа за { $count } попыток
            }
    }
