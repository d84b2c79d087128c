### Settings and credits.

theme-setting = Kleuren
theme-name =
    { $theme ->
       *[system] Zoals je apparaat
        [light] Licht
        [dark] Donker
    }
shortcuts-setting = Spelen met het toetsenbord
shortcuts-explained = Je kunt spelen met de toetsen voor letters en cijfers. Zet dit uit als het een schermlezer of stembediening stoort. Voor alles is er ook een knop.
your-data = Je voortgang
export-or-import = Back-up maken of laden
erase = Alles wissen
erase-question = Wil je al je rondes, reeksen, lessen, woordlijsten, resultaten van leerlingen en instellingen van dit apparaat wissen? Dan zijn ze voor altijd weg.
erase-cancel = Nee, alles houden
erase-confirm = Ja, wissen
erase-cancelled = Er is niets gewist.
erase-done = Alles is gewist.
offline-title = Spelen zonder internet
offline-ready = Klaar: { -parlour } werkt op dit apparaat ook zonder internet.
offline-partial = Bijna klaar. Een paar vlaggen of plaatjes zijn er nog niet. Die komen zodra je internet hebt.
offline-waiting = Nog niet klaar. Blijf online tot { -parlour } helemaal is gedownload.
offline-unavailable = In deze browser of op dit webadres werkt { -parlour } alleen met internet.
about-title = Over { -parlour }
about-privacy = Je hebt geen account nodig, we volgen je niet en je voortgang blijft op je apparaat. { -parlour } is vrije software onder de MIT-licentie.
about-countries = De 197 landen zijn de 193 leden van de Verenigde Naties, plus Vaticaanstad, Palestina, Kosovo en Taiwan. Over sommige landen en grenzen is niet iedereen het eens. Wij kiezen geen kant.
credit-names = Namen, regio’s, alfabetten en de woorden van Plaatjes raden: Unicode CLDR (Unicode-3.0)
credit-populations = Inwoneraantallen: de Wereldbank, 2024 (CC BY 4.0)
credit-capitals = Hoofdsteden: countries-list (MIT), en in andere talen dan het Engels Ultimate Geography (Unlicense)
credit-borders = Grenzen: Natural Earth, aangepast door Visionscarto (BSD-3-Clause)
credit-places = Ligging van hoofdsteden en kleine eilanden: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Vlaggen: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Plaatjes: Twemoji, van Twitter en bijdragers (CC BY 4.0)
credit-throws = De wedstrijden waarvan de Gedachtelezer eerst heeft geleerd: Erik Brockbank en Edward Vul, 2024 (CC0)
credit-translations = Vertalingen: geschreven door een AI-model en nog niet nagekeken door moedertaalsprekers
licences = Volledige licenties
about-version = Versie { $version }
