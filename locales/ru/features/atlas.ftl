### The atlas.

atlas-map = Карта мира. { $layer }. Выучено: { $known }, встречалось: { $seen }, ещё не встречалось: { $unseen }
atlas-layers = Что показать на карте
atlas-names = Названия
atlas-count =
    { $standing ->
        [known] Выучено: { $count }
        [seen] Встречалось: { $count }
       *[unseen] Ещё не встречалось: { $count }
    }
atlas-standing =
    { $known ->
        [true] выучено
       *[false] встречалось
    }
atlas-continent = Выучено { $known } из { $count }, встречалось { $seen }
atlas-how = Если страна попалась тебе в «Виселице», она получает отметку «встречалось». Угадай её без подсказок, и появится отметка «выучено».
atlas-play = Играть в «Виселицу»
atlas-borders = Размеры стран показаны без искажений. Границы взяты у Natural Earth и Visionscarto. О некоторых идут споры, и мы не встаём ни на чью сторону.
atlas-search = Найти страну или столицу
atlas-found =
    { $count ->
        [0] Нет ни страны, ни столицы с таким названием.
        [one] { $count } страна
        [few] { $count } страны
       *[many] { $count } стран
    }
learn-invitation = Места, флаги и столицы — понемногу каждый день
learn-left-today =
    { $count ->
        [0] На сегодня всё
        [one] { $count } вопрос на сегодня
        [few] { $count } вопроса на сегодня
       *[many] { $count } вопросов на сегодня
    }
