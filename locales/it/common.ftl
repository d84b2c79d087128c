### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Impiccato
        [high-low] Alto/Basso
        [rps] Sasso, carta, forbici
    }
variant-name =
    { $variant ->
       *[liar] Bugia
        [reverse] Inverso
    }
variant-title =
    { $variant ->
       *[liar] Alto/Basso: Bugia
        [reverse] Alto/Basso: Inverso
    }
continent-name =
    { $continent ->
       *[africa] Africa
        [asia] Asia
        [europe] Europa
        [north-america] Nord America
        [south-america] Sud America
        [oceania] Oceania
    }
number-range = da { $low } a { $high }
todays-games = I tre di oggi
menu-button = Menu di { -parlour }
close = Chiudi
guess-button = Prova
you = Tu
chances = Vite
sound-setting = Suoni
vibration-setting = Vibrazione
switch =
    { $on ->
        [true] Sì
       *[false] No
    }
drawing-setting = Disegno dell’Impiccato
drawing-name =
    { $drawing ->
       *[gallows] Forca
        [balloons] Palloncini (senza forca)
    }
menu-played-today = Giocati: { $played } su 3
menu-keys = Quel tasto non vale. Premi 1 per Impiccato, 2 per Alto/Basso o 3 per Sasso, carta, forbici.
round-waiting = Una partita ti aspetta
atlas = Atlante
learn-title = Scopri il mondo
statistics = Statistiche
play-together = Gioca in due
word-sets = Raccolte
settings = Preferenze
loading = Preparo il tavolo…
part-missing-title = Pagina non caricata
part-missing = Controlla la connessione e riprova.
ending-missing = Il resto del gioco non si è caricato. Controlla la connessione e riprova.
progress-is-safe = I tuoi progressi sono al sicuro. Se succede ancora, ricarica.
try-again = Riprova
reload = Ricarica
moved = Sembra che { -parlour } abbia cambiato indirizzo. Esporta qui i tuoi progressi, poi importali a quello nuovo.
moved-export = Esporta
not-found-title = Pagina non trovata
not-found = A questo indirizzo non c’è nessuna pagina.
bad-link-title = Il link non si apre
bad-link =
    { $error ->
        [cut-off] Il link è incompleto. Copialo tutto o fattelo rimandare.
       *[altered] Il link è stato modificato o danneggiato. Fattelo rimandare.
        [too-long] Il link è troppo lungo per essere di { -parlour }. Fattelo rimandare.
        [newer] Il link viene da una versione più recente di { -parlour }. Ricarica per aggiornare, poi riprova.
    }
go-to-menu = Vai al menu
share = Condividi
copy = Copia
shared = Condiviso.
copied = Copiato. Incollalo dove vuoi.
qr-show = Codice QR
qr-how =
    { $tiny ->
        [true] Inquadralo con la fotocamera. È molto fitto: usa uno schermo grande o avvicinati.
       *[false] Inquadralo con la fotocamera.
    }
link-too-long =
    { $past ->
        [true] Questo link ha { $length } caratteri, troppi per un codice QR. Google Classroom e Discord ne accettano al massimo { $most }. Usa meno parole o indizi più brevi.
       *[false] Questo link ha { $length } caratteri. Google Classroom e Discord ne accettano al massimo { $most }. Usa meno parole o indizi più brevi.
    }
copy-failed = Il browser non l’ha copiato. Seleziona il testo qui sopra e copialo tu.
region = Regione
capital = Capitale
card-people = Abitanti
card-borders = Confini
card-nearest = Vicini
card-nearest-note = (contando le isole lontane)
card-outer-borders = Altri confini
card-also-called = Si chiama anche { $names }
capital-note = { $note }.
card-flag = Bandiera: { $country }
card-map = { $country } sulla mappa, tra i suoi vicini
card-population = Circa { $people }
card-wikipedia = Scopri di più su Wikipedia
card-wikipedia-address = https://it.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = La bandiera non si è caricata.
map-missing = La mappa non si è caricata.
chart-zoom-in = Ingrandisci
chart-zoom-out = Riduci
chart-hint = Tocca un continente per ingrandire
chart-keys = Frecce per muoverti, + e − per lo zoom, Invio per scegliere.
kind-name =
    { $kind ->
       *[place] Luoghi
        [flag] Bandiere
        [capital] Capitali
    }
teams-title = Squadre
create-alphabet =
    { $guessed ->
        [true] Alfabeto (dedotto dalle parole)
       *[false] Alfabeto
    }
shelf-new = Nuova raccolta
undo-delete = Annulla
class-name = Nome
class-remove = Rimuovi
class-remove-name = Rimuovi: { $name }
streak = Vittorie di fila
copy-export = Copia il testo
pool-world = Tutto il mondo
more-below = Altro
