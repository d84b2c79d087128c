### Settings and credits.

theme-setting = Kolory
theme-name =
    { $theme ->
       *[system] Jak w urządzeniu
        [light] Jasne
        [dark] Ciemne
    }
shortcuts-setting = Granie na klawiaturze
shortcuts-explained = Możesz grać klawiszami z literami i cyframi. Wyłącz to, jeśli przeszkadza czytnikowi ekranu lub sterowaniu głosem. Każdy ruch ma też swój przycisk.
your-data = Twoje postępy
export-or-import = Pobierz lub wczytaj kopię zapasową
erase = Usuń wszystko
erase-question = Usunąć z tego urządzenia wszystkie rundy, serie, lekcje, zestawy słów, wyniki uczniów i ustawienia? Tego nie da się cofnąć.
erase-cancel = Nie, zostaw wszystko
erase-confirm = Tak, usuń
erase-cancelled = Niczego nie usunięto.
erase-done = Wszystko usunięto.
offline-title = Granie bez internetu
offline-ready = Gotowe: { -parlour } działa na tym urządzeniu bez internetu.
offline-partial = Prawie gotowe. Brakuje części flag lub obrazków. Pobiorą się, gdy będzie internet.
offline-waiting = Jeszcze chwila. Nie wyłączaj internetu, dopóki { -parlour } się pobiera.
offline-unavailable = W tej przeglądarce lub pod tym adresem { -parlour } potrzebuje internetu.
about-title = O aplikacji { -parlour }
about-privacy = Nie potrzebujesz konta, nie śledzimy cię, a twoje postępy zostają na twoim urządzeniu. { -parlour } to wolne oprogramowanie na licencji MIT.
about-countries = W grze jest 197 krajów: 193 należą do Organizacji Narodów Zjednoczonych, a pozostałe to Watykan, Palestyna, Kosowo i Tajwan. O niektóre kraje i granice trwają spory, a my nie mówimy, kto ma rację.
credit-names = Nazwy, regiony, alfabety i słowa w grach obrazkowych: Unicode CLDR (Unicode-3.0)
credit-populations = Liczba mieszkańców: Bank Światowy, 2024 (CC BY 4.0)
credit-capitals = Stolice: countries-list (MIT), a w językach innych niż angielski Ultimate Geography (Unlicense)
credit-borders = Granice: Natural Earth, z poprawkami Visionscarto (BSD-3-Clause)
credit-places = Położenie stolic i małych wysp: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Flagi: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Wskazówki obrazkowe: Twemoji, Twitter i współtwórcy (CC BY 4.0)
credit-throws = Mecze, z których Jasnowidz uczył się na początku: Erik Brockbank i Edward Vul, 2024 (CC0)
credit-translations = Tłumaczenia: napisał je model sztucznej inteligencji. Nie sprawdziły ich jeszcze osoby, które mówią tymi językami od dziecka
licences = Pełne teksty licencji
about-version = Wersja { $version }
