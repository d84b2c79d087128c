### Settings and credits.

theme-setting = Tema
theme-name =
    { $theme ->
       *[system] Sistema
        [light] Chiaro
        [dark] Scuro
    }
shortcuts-setting = Tasti rapidi
shortcuts-explained = Con lettere e cifre puoi fare le mosse. Disattiva i tasti rapidi se disturbano un lettore di schermo o i comandi vocali: per ognuno c’è un pulsante.
your-data = I tuoi dati
export-or-import = Esporta o importa i progressi
erase = Cancella tutto
erase-question = Vuoi cancellare da questo dispositivo tutte le partite, le serie, le raccolte e le preferenze? Non si può tornare indietro.
erase-cancel = No, tieni tutto
erase-confirm = Sì, cancella
erase-cancelled = Non è stato cancellato niente.
erase-done = È stato cancellato tutto.
offline-title = Giocare offline
offline-ready = Pronto: qui { -parlour } funziona anche senza connessione.
offline-partial = Pronto, tranne alcune bandiere o figure. Verranno scaricate appena possibile.
offline-waiting = Non ancora pronto. { -parlour } si sta copiando qui, e per farlo gli serve la connessione.
offline-unavailable = Non disponibile: questo browser o indirizzo non permette una copia offline.
about-title = Info su { -parlour }
about-privacy = Niente account, niente tracciamento, e nulla esce dal tuo dispositivo. { -parlour } è software libero con licenza MIT.
about-countries = I suoi 197 Paesi sono i 193 membri dell’ONU, i due Stati osservatori, il Kosovo e Taiwan. Elenco e mappa servono per giocare e non prendono posizione.
credit-names = Nomi, regioni, alfabeti e parole delle raccolte per i più piccoli: Unicode CLDR (Unicode-3.0)
credit-populations = Abitanti: Banca Mondiale, 2024 (CC BY 4.0)
credit-capitals = Capitali: countries-list (MIT) e, nelle lingue diverse dall’inglese, Ultimate Geography (Unlicense)
credit-borders = Confini: Natural Earth, rivisti da Visionscarto (BSD-3-Clause)
credit-flags = Bandiere e figure degli indizi: Twemoji, di Twitter e collaboratori (CC BY 4.0)
credit-throws = Le mosse da cui il Mentalista ha iniziato a imparare: Erik Brockbank e Edward Vul, 2024 (CC0)
credit-translations = Traduzioni: scritte da un modello di IA e non ancora controllate da persone madrelingua
licences = Licenze complete
about-version = Versione { $version }
