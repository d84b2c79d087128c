### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = { -parlour } non funziona in questo browser
unsupported = Serve WebAssembly, una funzione che manca o è spenta. Attivala, o prova un Firefox, Chrome o Safari recente.
too-old-title = Questo browser è troppo vecchio per { -parlour }
too-old = Serve almeno Safari 16, Chrome 105 o Firefox 115. Aggiorna il browser o provane un altro.
failed-title = { -parlour } non si è caricato
failed = Controlla la connessione a Internet, poi ricarica.
stalled-title = { -parlour } ci sta mettendo molto a caricarsi
stalled = Partirà appena è pronto. Aspetta, o controlla la connessione a Internet e ricarica.
crashed-title = C’è stato un problema
crashed = { -parlour } si è fermato, ma non è colpa tua. Ricarica per continuare.
update-ready = È pronta una nuova versione.
update-now = Aggiorna
update-later = Più tardi
