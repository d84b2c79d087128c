### Settings and credits.

theme-setting = Motyw
theme-name =
    { $theme ->
       *[system] Systemowy
        [light] Jasny
        [dark] Ciemny
    }
shortcuts-setting = Skróty jednoklawiszowe
shortcuts-explained = Możesz grać klawiszami liter i cyfr. Wyłącz skróty, jeśli przeszkadzają czytnikowi ekranu lub sterowaniu głosem: każdy ma swój przycisk.
your-data = Twoje dane
export-or-import = Eksportuj lub importuj postępy
erase = Usuń wszystko
erase-question = Usunąć z tego urządzenia wszystkie rundy, serie, zestawy słów i ustawienia? Tego nie da się cofnąć.
erase-cancel = Nie, zostaw wszystko
erase-confirm = Tak, usuń
erase-cancelled = Niczego nie usunięto.
erase-done = Wszystko usunięto.
offline-title = Gra offline
offline-ready = Gotowe: { -parlour } działa tu bez internetu.
offline-partial = Gotowe, brakuje tylko części flag lub obrazków. Pobiorą się, gdy będzie to możliwe.
offline-waiting = Jeszcze chwila. { -parlour } wciąż się tu kopiuje i potrzebuje do tego internetu.
offline-unavailable = Niedostępne: ta przeglądarka lub ten adres nie pozwala na kopię offline.
about-title = O aplikacji { -parlour }
about-privacy = Bez konta, bez śledzenia i nic nie opuszcza twojego urządzenia. { -parlour } to wolne oprogramowanie na licencji MIT.
about-countries = W grze jest 197 krajów: 193 państwa członkowskie ONZ, dwa państwa o statusie obserwatora, Kosowo i Tajwan. Lista i mapa służą do zabawy i nie są głosem w żadnym sporze.
credit-names = Nazwy, regiony, alfabety i słowa w zestawach dla najmłodszych: Unicode CLDR (Unicode-3.0)
credit-populations = Ludność: Bank Światowy, 2024 (CC BY 4.0)
credit-capitals = Stolice: countries-list (MIT), a w językach innych niż angielski Ultimate Geography (Unlicense)
credit-borders = Granice: Natural Earth, z poprawkami Visionscarto (BSD-3-Clause)
credit-flags = Flagi i wskazówki obrazkowe: Twemoji, Twitter i współtwórcy (CC BY 4.0)
credit-throws = Ruchy, na których Telepata uczył się na początku: Erik Brockbank i Edward Vul, 2024 (CC0)
credit-translations = Tłumaczenia: napisane przez model AI i jeszcze niesprawdzone przez rodzimych użytkowników języka
licences = Pełne teksty licencji
about-version = Wersja { $version }
