### The atlas.

atlas-map = Карта світу. { $layer }. Вивчено: { $known }, траплялося: { $seen }, ще не траплялося: { $unseen }
atlas-layers = Що показує карта
atlas-names = Назви
atlas-count =
    { $standing ->
        [known] Вивчено: { $count }
        [seen] Траплялося: { $count }
       *[unseen] Ще не траплялося: { $count }
    }
atlas-standing =
    { $known ->
        [true] вивчено
       *[false] траплялося
    }
atlas-continent = Вивчено { $known } з { $count }, траплялося { $seen }
atlas-how = Якщо країна випала тобі в «Шибениці», вона отримує позначку «траплялося». Відгадай її без підказок, і з’явиться позначка «вивчено».
atlas-play = Грати в «Шибеницю»
atlas-borders = Розміри країн показано без спотворень. Кордони взято в Natural Earth і Visionscarto. Про деякі тривають суперечки, і ми не стаємо ні на чий бік.
atlas-search = Знайди країну чи столицю
atlas-found =
    { $count ->
        [0] Немає країни чи столиці з такою назвою.
        [one] { $count } країна
        [few] { $count } країни
       *[many] { $count } країн
    }
learn-invitation = Місця, прапори й столиці — потроху щодня
learn-left-today =
    { $count ->
        [0] На сьогодні все
        [one] { $count } запитання на сьогодні
        [few] { $count } запитання на сьогодні
       *[many] { $count } запитань на сьогодні
    }
