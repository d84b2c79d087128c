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
atlas-continent = Znasz: { $known }/{ $count }, kojarzysz: { $seen }
atlas-how = Po każdej rundzie Wisielca kraj trafia do atlasu. Wygrywasz bez podpowiedzi? To już go znasz.
atlas-how-lessons = Znasz coś, gdy pytanie wróci innego dnia, a ty od razu odpowiesz dobrze.
atlas-play = Zagraj w Wisielca
atlas-borders = Mapa wiernie oddaje powierzchnie. Granice według Natural Earth, z poprawkami Visionscarto. Służą do zabawy i nie są głosem w żadnym sporze.
atlas-search = Znajdź kraj lub stolicę
atlas-found =
    { $count ->
        [0] Żaden kraj ani stolica nie ma tego w nazwie.
        [one] { $count } kraj
        [few] { $count } kraje
       *[many] { $count } krajów
    }
learn-invitation = Mapa, flagi i stolice, codziennie
learn-left-today =
    { $count ->
        [0] Na dziś gotowe
        [one] Dziś czeka { $count } pytanie
        [few] Dziś czekają { $count } pytania
       *[many] Dziś czeka { $count } pytań
    }
