### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Ahorcado
        [high-low] Mayor/Menor
        [rps] Piedra, papel o tijera
    }
variant-name =
    { $variant ->
       *[liar] Mentira
        [reverse] Al revés
    }
variant-title =
    { $variant ->
       *[liar] Mayor/Menor: Mentira
        [reverse] Mayor/Menor: Al revés
    }
continent-name =
    { $continent ->
       *[africa] África
        [asia] Asia
        [europe] Europa
        [north-america] América del Norte
        [south-america] América del Sur
        [oceania] Oceanía
    }
number-range = { $low } a { $high }
todays-games = Los 3 de hoy
menu-button = Menú de { -parlour }
close = Cerrar
guess-button = Probar
you = Tú
chances = Intentos
sound-setting = Sonido
vibration-setting = Vibración
switch =
    { $on ->
        [true] Sí
       *[false] No
    }
drawing-setting = Dibujo del Ahorcado
drawing-name =
    { $drawing ->
       *[gallows] Horca
        [balloons] Globos (sin sustos)
    }
menu-played-today = Llevas { $played } de 3
menu-keys = Esa tecla no sirve. Usa 1 para Ahorcado, 2 para Mayor/Menor o 3 para Piedra, papel o tijera.
round-waiting = Te espera una ronda
atlas = Atlas
learn-title = Conoce el mundo
statistics = Estadísticas
play-together = Para dos
word-sets = Vocabulario
settings = Ajustes
loading = Preparando la mesa…
part-missing-title = No se pudo cargar la página
part-missing = Revisa tu conexión y vuelve a intentarlo.
ending-missing = No se pudo cargar el resto del juego. Revisa tu conexión y vuelve a intentarlo.
progress-is-safe = Tu progreso está a salvo. Si sigue pasando, recarga la página.
try-again = Reintentar
reload = Recargar
moved = Parece que { -parlour } se ha mudado. Exporta aquí tu progreso y luego impórtalo en la nueva dirección.
moved-export = Exportar
not-found-title = Página no encontrada
not-found = No hay ninguna página en esta dirección.
bad-link-title = Este enlace no se abre
bad-link =
    { $error ->
        [cut-off] El enlace está incompleto. Cópialo entero o pídelo otra vez.
       *[altered] El enlace está cambiado o dañado. Pídelo otra vez.
        [too-long] El enlace es demasiado largo para ser de { -parlour }. Pídelo otra vez.
        [newer] El enlace se creó con una versión más nueva de { -parlour }. Recarga la página para actualizar y vuelve a abrirlo.
    }
go-to-menu = Ir al menú
share = Compartir
copy = Copiar
shared = Compartido.
copied = Copiado. Pégalo donde quieras.
qr-show = Código QR
qr-how =
    { $tiny ->
        [true] Escanéalo con una cámara. Este tiene mucho detalle: acércala o usa una pantalla grande.
       *[false] Escanéalo con una cámara.
    }
link-too-long =
    { $past ->
        [true] Este enlace tiene { $length } caracteres, más de los que caben en un código QR. Google Classroom y Discord no admiten más de { $most }. Usa menos palabras o pistas más cortas.
       *[false] Este enlace tiene { $length } caracteres. Google Classroom y Discord no admiten más de { $most }. Usa menos palabras o pistas más cortas.
    }
copy-failed = El navegador no pudo copiarlo. Selecciona el texto de arriba y cópialo tú.
region = Región
capital = Capital
card-people = Habitantes
card-borders = Limita con
card-nearest = Vecinos
card-nearest-note = (contando sus islas lejanas)
card-outer-borders = Otros límites
card-also-called = También se llama { $names }
capital-note = { $note }.
card-flag = Bandera: { $country }
card-map = { $country } en el mapa, entre sus vecinos
card-population = Cerca de { $people }
card-wikipedia = Leer más en Wikipedia
card-wikipedia-address = https://es.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = No se pudo cargar la bandera.
map-missing = No se pudo cargar el mapa.
chart-zoom-in = Acercar
chart-zoom-out = Alejar
chart-hint = Toca un continente para acercarlo
chart-keys = Las flechas mueven, + acerca, − aleja y Enter elige.
kind-name =
    { $kind ->
       *[place] Lugares
        [flag] Banderas
        [capital] Capitales
    }
teams-title = Equipos
create-alphabet =
    { $guessed ->
        [true] Alfabeto (según las palabras)
       *[false] Alfabeto
    }
shelf-new = Nueva lista
undo-delete = Deshacer
class-name = Nombre
class-remove = Quitar
class-remove-name = Quitar resultado: { $name }
streak = Racha
copy-export = Copiar el texto
pool-world = Todo el mundo
more-below = Más
