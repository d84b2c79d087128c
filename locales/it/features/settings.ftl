### Settings and credits.

theme-setting = Colori
theme-name =
    { $theme ->
       *[system] Come il dispositivo
        [light] Chiari
        [dark] Scuri
    }
shortcuts-setting = Gioca con la tastiera
shortcuts-explained = Puoi giocare con i tasti delle lettere e dei numeri. Scegli «No» se disturbano un lettore di schermo o i comandi vocali. Puoi fare tutto anche con i pulsanti.

## Data

your-data = I tuoi progressi
export-or-import = Esporta o importa un salvataggio
erase = Cancella tutto
erase-question = Vuoi cancellare da questo dispositivo tutte le tue partite, le serie, le lezioni, le liste di parole, i risultati della classe e le impostazioni? Non potrai annullare.
erase-cancel = No, tieni tutto
erase-confirm = Sì, cancella
erase-cancelled = Non è stato cancellato niente.
erase-done = È stato cancellato tutto.

## Offline

offline-title = Giocare senza Internet
offline-ready = Pronto: su questo dispositivo { -parlour } funziona anche senza Internet.
offline-partial = Quasi pronto. Mancano alcune bandiere o figure. Si scaricheranno quando avrai Internet.
offline-waiting = Non ancora pronto. Resta su Internet mentre { -parlour } finisce di scaricarsi.
offline-unavailable = In questo browser o a questo indirizzo, { -parlour } ha bisogno di Internet.

## Credits

about-title = Che cos’è { -parlour }
about-privacy = Non ti serve un account, non controlliamo quello che fai e i tuoi progressi restano sul tuo dispositivo. { -parlour } è software libero con licenza MIT.
about-countries = I 197 Paesi sono i 193 membri delle Nazioni Unite, più Città del Vaticano, Palestina, Kosovo e Taiwan. Su alcuni Paesi e confini non tutti sono d’accordo, e noi non diciamo chi ha ragione.
credit-names = Nomi, regioni, alfabeti e parole dei giochi con le figure: Unicode CLDR (Unicode-3.0)
credit-populations = Abitanti: Banca Mondiale, 2024 (CC BY 4.0)
credit-capitals = Capitali: countries-list (MIT) e, nelle lingue diverse dall’inglese, Ultimate Geography (Unlicense)
credit-borders = Confini: Natural Earth, rivisti da Visionscarto (BSD-3-Clause)
credit-places = Posizione delle capitali e delle piccole isole: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Bandiere: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Figure degli indizi: Twemoji, di Twitter e collaboratori (CC BY 4.0)
credit-throws = Gli incontri da cui l’Indovino ha iniziato a imparare: Erik Brockbank e Edward Vul, 2024 (CC0)
credit-translations = Traduzioni: scritte da un’intelligenza artificiale e non ancora controllate da persone madrelingua
licences = Licenze complete
about-version = Versione { $version }
