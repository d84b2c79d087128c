### Settings and credits.

theme-setting = Colours
# $theme (Theme)
theme-name =
    { $theme ->
       *[system] Same as device
        [light] Light
        [dark] Dark
    }
shortcuts-setting = Play with the keyboard
shortcuts-explained = Letter and number keys make moves. Turn this off if it gets in the way of a screen reader or voice control. Every move also has a button.

## Data

your-data = Your progress
export-or-import = Export or import a backup
erase = Erase everything
erase-question = Erase all your rounds, streaks, lessons, word sets, pupils’ results and settings from this device? You can’t undo this.
erase-cancel = No, keep everything
erase-confirm = Yes, erase it
erase-cancelled = Nothing was erased.
erase-done = Everything was erased.

## Offline

offline-title = Playing without the internet
offline-ready = Ready: { -parlour } works on this device without the internet.
offline-partial = Almost ready. Some flags or pictures are missing, and will download when you are online.
offline-waiting = Not ready yet. Stay online while { -parlour } finishes downloading.
offline-unavailable = { -parlour } needs the internet in this browser, or at this web address.

## Credits

about-title = About { -parlour }
about-privacy = You need no account, we don’t track you, and your progress stays on your device. { -parlour } is free software under the MIT licence.
about-countries = The 197 countries are the 193 members of the United Nations, plus Vatican City, Palestine, Kosovo and Taiwan. Some countries and borders are disputed, and we take no side.
credit-names = Names, regions, alphabets and the picture games’ words: Unicode CLDR (Unicode-3.0)
credit-populations = Populations: the World Bank, 2024 (CC BY 4.0)
credit-capitals = Capitals: countries-list (MIT), and in other languages Ultimate Geography (Unlicense)
credit-borders = Borders: Natural Earth, with changes by Visionscarto (BSD-3-Clause)
credit-places = Where capitals and small islands are: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Flags: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Picture clues: Twemoji, by Twitter and contributors (CC BY 4.0)
credit-throws = The games that the Mind Reader first learnt from: Erik Brockbank and Edward Vul, 2024 (CC0)
credit-translations = Translations: written by an AI model, and not yet checked by native speakers
licences = Licences in full
# $version (String)
about-version = Version { $version }
