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
atlas-how-facts = Факт выучен, если ответить сразу и верно в любой день после знакомства с ним.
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

chart-zoom-in = Приблизить
chart-zoom-out = Отдалить
chart-hint = Нажми на часть света, чтобы приблизить
chart-keys = Стрелки — сдвиг, «+» и «−» — масштаб, Enter — выбор.
