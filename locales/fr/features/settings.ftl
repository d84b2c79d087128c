### Settings and credits.

theme-setting = Thème
theme-name =
    { $theme ->
       *[system] Système
        [light] Clair
        [dark] Sombre
    }
shortcuts-setting = Raccourcis à une touche
shortcuts-explained = Les lettres et les chiffres servent à jouer. Désactive ces raccourcis s’ils gênent un lecteur d’écran ou la commande vocale : chacun a son bouton.

your-data = Tes données
export-or-import = Exporter ou importer tes progrès
erase = Tout effacer
erase-question = Effacer toutes les parties, les séries, les listes de mots et les réglages de cet appareil ? C’est définitif.
erase-cancel = Non, tout garder
erase-confirm = Oui, tout effacer
erase-cancelled = Rien n’a été effacé.
erase-done = Tout a été effacé.

offline-title = Jouer hors ligne
offline-ready = Prêt : { -parlour } marche ici sans connexion.
offline-partial = Prêt, à part quelques drapeaux ou images, qui seront chargés dès que possible.
offline-waiting = Pas encore prêt. { -parlour } est en train de se copier ici, et il lui faut une connexion.
offline-unavailable = Indisponible : ce navigateur ou cette adresse ne permet pas de copie hors ligne.

about-title = À propos de { -parlour }
about-privacy = Pas de compte, pas de pistage, et rien ne quitte ton appareil. { -parlour } est un logiciel libre sous licence MIT.
about-countries = Ses 197 pays sont les 193 membres de l’ONU, les deux États observateurs, le Kosovo et Taïwan. La liste et la carte servent à jouer et ne prennent pas parti.
credit-names = Noms, régions, alphabets et mots des listes pour les petits : Unicode CLDR (Unicode-3.0)
credit-populations = Populations : Banque mondiale, 2024 (CC BY 4.0)
credit-capitals = Capitales : countries-list (MIT) et, hors anglais, Ultimate Geography (Unlicense)
credit-borders = Frontières : Natural Earth, revues par Visionscarto (BSD-3-Clause)
credit-flags = Drapeaux et indices en images : Twemoji, par Twitter et ses contributeurs (CC BY 4.0)
credit-throws = Les coups avec lesquels le Devin a d’abord appris : Erik Brockbank et Edward Vul, 2024 (CC0)
credit-translations = Traductions : écrites par un modèle d’IA, et pas encore vérifiées par des locuteurs natifs
licences = Texte complet des licences
about-version = Version { $version }
