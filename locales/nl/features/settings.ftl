### Settings and credits.

theme-setting = Thema
theme-name =
    { $theme ->
       *[system] Systeem
        [light] Licht
        [dark] Donker
    }
shortcuts-setting = Sneltoetsen
shortcuts-explained = Je kunt spelen met losse letters en cijfers. Zet dit uit als het botst met een schermlezer of stembediening: voor alles is er ook een knop.

your-data = Je gegevens
export-or-import = Je voortgang exporteren of importeren
erase = Alles wissen
erase-question = Alle rondes, reeksen, woordensets en instellingen op dit apparaat wissen? Dit kun je niet ongedaan maken.
erase-cancel = Nee, alles houden
erase-confirm = Ja, wissen
erase-cancelled = Er is niets gewist.
erase-done = Alles is gewist.

offline-title = Offline spelen
offline-ready = Klaar: { -parlour } werkt hier zonder verbinding.
offline-partial = Klaar, op een paar vlaggen of plaatjes na. Die worden opgehaald zodra het kan.
offline-waiting = Nog niet klaar. { -parlour } wordt nog op dit apparaat gezet, en daar is verbinding voor nodig.
offline-unavailable = Niet beschikbaar: deze browser of dit adres staat geen offline kopie toe.

about-title = Over { -parlour }
about-privacy = Geen account, geen tracking, en alles blijft op je apparaat. { -parlour } is vrije software onder de MIT-licentie.
about-countries = De 197 landen zijn de 193 leden van de VN, de twee waarnemersstaten, Kosovo en Taiwan. De lijst en de kaart zijn voor het spel bedoeld en kiezen geen partij.
credit-names = Namen, regio’s, alfabetten en de woorden van de startsets: Unicode CLDR (Unicode-3.0)
credit-populations = Inwoneraantallen: de Wereldbank, 2024 (CC BY 4.0)
credit-capitals = Hoofdsteden: countries-list (MIT), en in andere talen dan het Engels Ultimate Geography (Unlicense)
credit-borders = Grenzen: Natural Earth, aangepast door Visionscarto (BSD-3-Clause)
credit-flags = Vlaggen en plaatjes: Twemoji, van Twitter en bijdragers (CC BY 4.0)
credit-throws = De zetten waarvan de Gedachtelezer eerst heeft geleerd: Erik Brockbank en Edward Vul, 2024 (CC0)
credit-translations = Vertalingen: geschreven door een AI-model en nog niet nagekeken door moedertaalsprekers
licences = Volledige licenties
about-version = Versie { $version }
