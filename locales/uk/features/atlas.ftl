### The atlas.

atlas-map = Карта світу. { $layer }: вивчено — { $known }, знайомих — { $seen }, попереду — { $unseen }
atlas-layers = Що показує карта
atlas-names = Назви
atlas-count =
    { $standing ->
        [known] Вивчено: { $count }
        [seen] Знайомих: { $count }
       *[unseen] Попереду: { $count }
    }
atlas-standing =
    { $known ->
        [true] вивчено
       *[false] знайомо
    }
atlas-continent = Вивчено { $known } з { $count }, знайомих: { $seen }
atlas-how = Кожен раунд «Шибениці» додає сюди країну. Виграй без натяків — і її вивчено.
atlas-how-lessons = Факт вивчено, якщо ти відразу згадаєш його наступного дня або пізніше.
atlas-play = Грати в «Шибеницю»
atlas-borders = Карта зберігає співвідношення площ. Кордони — за Natural Earth із поправками Visionscarto. Вони лише для гри й не виражають жодної позиції.
atlas-search = Знайди країну чи столицю
atlas-found =
    { $count ->
        [0] Немає країни чи столиці з такою назвою.
        [one] { $count } країна
        [few] { $count } країни
       *[many] { $count } країн
    }
learn-invitation = Місця, прапори й столиці щодня
learn-left-today =
    { $count ->
        [0] На сьогодні все
        [one] Сьогодні чекає { $count } запитання
        [few] Сьогодні чекають { $count } запитання
       *[many] Сьогодні чекає { $count } запитань
    }
