### Settings and credits.

theme-setting = Couleurs
theme-name =
    { $theme ->
       *[system] Comme l’appareil
        [light] Claires
        [dark] Sombres
    }
shortcuts-setting = Jouer avec le clavier
shortcuts-explained = Les touches des lettres et des chiffres servent à jouer. Choisis « Non » si cela gêne un lecteur d’écran ou la commande vocale. Tu peux aussi tout faire avec les boutons.

## Data

your-data = Tes progrès
export-or-import = Exporter ou importer une sauvegarde
erase = Tout effacer
erase-question = Effacer de cet appareil toutes tes parties, tes séries, tes leçons, tes listes de mots, les résultats des élèves et tes réglages ? Tu ne pourras pas annuler.
erase-cancel = Non, tout garder
erase-confirm = Oui, tout effacer
erase-cancelled = Rien n’a été effacé.
erase-done = Tout a été effacé.

## Offline

offline-title = Jouer sans Internet
offline-ready = C’est prêt : { -parlour } marche sans Internet sur cet appareil.
offline-partial = Presque prêt. Il manque quelques drapeaux ou images. Ils se téléchargeront quand tu auras Internet.
offline-waiting = Pas encore prêt. Reste sur Internet pendant que { -parlour } finit de se télécharger.
offline-unavailable = Dans ce navigateur ou à cette adresse, { -parlour } a besoin d’Internet.

## Credits

about-title = À propos de { -parlour }
about-privacy = Tu n’as pas besoin de compte, nous ne surveillons pas ce que tu fais, et tes progrès restent sur ton appareil. { -parlour } est un logiciel libre sous licence MIT.
about-countries = Les 197 pays sont les 193 membres des Nations unies, plus le Vatican, la Palestine, le Kosovo et Taïwan. Tout le monde n’est pas d’accord sur certains pays et certaines frontières. Nous ne disons pas qui a raison.
credit-names = Noms, régions, alphabets et mots des jeux d’images : Unicode CLDR (Unicode-3.0)
credit-populations = Populations : Banque mondiale, 2024 (CC BY 4.0)
credit-capitals = Capitales : countries-list (MIT) et, hors anglais, Ultimate Geography (Unlicense)
credit-borders = Frontières : Natural Earth, revues par Visionscarto (BSD-3-Clause)
credit-places = Position des capitales et des petites îles : GeoNames (CC BY 4.0), Natural Earth
credit-flags = Drapeaux : flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Indices en images : Twemoji, par Twitter et ses contributeurs (CC BY 4.0)
credit-throws = Les matchs avec lesquels le Devin a commencé à apprendre : Erik Brockbank et Edward Vul, 2024 (CC0)
credit-translations = Traductions : écrites par une intelligence artificielle, et pas encore vérifiées par des personnes dont c’est la langue
licences = Texte complet des licences
about-version = Version { $version }
