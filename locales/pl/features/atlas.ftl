### The atlas.

atlas-map = Mapa świata. { $layer } – znasz: { $known }, kojarzysz: { $seen }, do odkrycia: { $unseen }
atlas-layers = Co pokazuje mapa
atlas-names = Nazwy
atlas-count =
    { $standing ->
        [known] znasz: { $count }
        [seen] kojarzysz: { $count }
       *[unseen] do odkrycia: { $count }
    }
atlas-standing =
    { $known ->
        [true] znasz
       *[false] kojarzysz
    }
atlas-continent = Znasz: { $known } z { $count }, kojarzysz: { $seen }
atlas-how = Zagraj w Wisielca, a kraj dostanie w atlasie znaczek „kojarzysz”. Wygraj bez podpowiedzi, a dostanie znaczek „znasz”.
atlas-how-lessons = Gdy kraj pojawi się na lekcji, dostaje znaczek „kojarzysz”. Innego dnia odpowiedz dobrze od razu i bez podpowiedzi, a dostanie znaczek „znasz”. Jeśli znasz go jeszcze sprzed lekcji, zaznacz to na jego karcie albo odpowiedz dobrze w teście.
atlas-play = Zagraj w Wisielca
atlas-borders = Mapa pokazuje, jak duże naprawdę są kraje. Granice pochodzą z Natural Earth i Visionscarto. O niektóre trwają spory, a my nie mówimy, kto ma rację.
atlas-search = Znajdź kraj lub stolicę
atlas-found =
    { $count ->
        [0] Żaden kraj ani stolica nie ma tego w nazwie.
        [one] { $count } kraj
        [few] { $count } kraje
       *[many] { $count } krajów
    }
atlas-found-more = Widać tylko początek listy krajów: { $shown } z { $count }. Wpisz więcej liter, aby znaleźć pozostałe.
learn-invitation = Położenie, flagi i stolice, po kilka dziennie
learn-left-today =
    { $count ->
        [0] Na dziś to wszystko
        [one] { $count } pytanie na dziś
        [few] { $count } pytania na dziś
       *[many] { $count } pytań na dziś
    }
