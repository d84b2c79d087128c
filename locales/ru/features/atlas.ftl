### The atlas.

atlas-map = Карта мира. { $layer }. Выучено: { $known }, встречалось: { $seen }, не встречалось: { $unseen }
atlas-layers = Что показать на карте
atlas-names = Названия
atlas-count =
    { $standing ->
        [known] Выучено: { $count }
        [seen] Встречалось: { $count }
       *[unseen] Не встречалось: { $count }
    }
atlas-standing =
    { $known ->
        [true] выучено
       *[false] встречалось
    }
atlas-continent = Выучено { $known } из { $count }, встречалось { $seen }
atlas-how = Каждый раунд «Виселицы» добавляет сюда страну. Угадай её без подсказок — и она выучена.
atlas-how-lessons = Факт выучен, если ответить сразу и верно в любой день после знакомства с ним.
atlas-play = Играть в «Виселицу»
atlas-borders = Карта верно передаёт площади. Границы — по Natural Earth с поправками Visionscarto. Они нужны для игры и не выражают ничьей позиции.
atlas-search = Найти страну или столицу
atlas-found =
    { $count ->
        [0] Нет ни страны, ни столицы с таким названием.
        [one] { $count } страна
        [few] { $count } страны
       *[many] { $count } стран
    }
learn-invitation = Карта, флаги и столицы каждый день
learn-left-today =
    { $count ->
        [0] На сегодня всё
        [one] Сегодня тебя ждёт { $count } вопрос
        [few] Сегодня тебя ждут { $count } вопроса
       *[many] Сегодня тебя ждут { $count } вопросов
    }
