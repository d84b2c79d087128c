### Settings and credits.

theme-setting = Theme
# $theme (Theme)
theme-name =
    { $theme ->
       *[system] System
        [light] Light
        [dark] Dark
    }
shortcuts-setting = Single-key shortcuts
shortcuts-explained = Letters and digits play moves. Turn them off if they clash with a screen reader or voice control: each has a button.

## Data

your-data = Your data
export-or-import = Export or import your progress
erase = Erase everything
erase-question = Erase every round, streak, word set and setting on this device? This can’t be undone.
erase-cancel = No, keep everything
erase-confirm = Yes, erase it
erase-cancelled = Nothing was erased.
erase-done = Everything was erased.

## Offline

offline-title = Playing offline
offline-ready = Ready: { -parlour } works here without a connection.
offline-partial = Ready, but for some flags or pictures. They will be fetched when they can be.
offline-waiting = Not ready yet. { -parlour } is still copying itself here, and needs a connection for that.
offline-unavailable = Not available: this browser or address allows no offline copy.

## Credits

about-title = About { -parlour }
about-privacy = No account, no tracking, and nothing leaves your device. { -parlour } is free software under the MIT licence.
about-countries = Its 197 countries are the 193 UN members, the two observer states, Kosovo and Taiwan. List and map are for play and take no side.
credit-names = Names, regions, alphabets and the starter sets’ words: Unicode CLDR (Unicode-3.0)
credit-populations = Populations: the World Bank, 2024 (CC BY 4.0)
credit-capitals = Capitals: countries-list (MIT), and in other languages Ultimate Geography (Unlicense)
credit-borders = Borders: Natural Earth, as amended by Visionscarto (BSD-3-Clause)
credit-flags = Flags and picture clues: Twemoji, by Twitter and contributors (CC BY 4.0)
credit-throws = The throws that the Mind Reader first learnt from: Erik Brockbank and Edward Vul, 2024 (CC0)
credit-translations = Translations: written by an AI model, and not yet checked by native speakers
licences = Licences in full
# $version (String)
about-version = Version { $version }
