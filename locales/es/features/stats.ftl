### Statistics, export and import.

stats-empty = Termina una ronda y aparecerá aquí.
stats-played = Rondas
stats-best-streak = Mejor racha
stats-best-score = Récord de puntos
stats-total-score = Total de puntos
stats-outcome =
    { $outcome ->
       *[won] Ganadas
        [lost] Perdidas
        [tied] Empates
    }
stats-misses =
    { $count ->
        [one] { $count } error
       *[other] { $count } errores
    }
stats-guesses =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
stats-more-guesses = Más de { $count }
stats-countries = Países
stats-sets = Palabras propias
stats-challenges = Desafíos
transfer-title = Guarda tu progreso
transfer-why = Tu progreso solo está en este navegador, que podría borrarlo. Exporta una copia de vez en cuando, o para pasarlo a otro dispositivo. Lo que importes se suma a lo que ya hay aquí.
export = Exportar
downloaded = Busca { $file } en tus descargas. Si no está, comparte o copia su texto.
download-doubtful = Puede que aquí los archivos estén bloqueados. Comparte o copia el texto y guárdalo en un lugar seguro.
import = Importar
imported-none = El archivo no trae nada nuevo.
imported-rounds =
    { $count ->
        [one] Se añadió { $count } ronda terminada.
       *[other] Se añadieron { $count } rondas terminadas.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Se añadió { $count } ronda a medias.
       *[other] Se añadieron { $count } rondas a medias.
    }
imported-disputed =
    { $count ->
        [one] { $count } ronda terminó de forma distinta en cada dispositivo: vale el primer resultado, salvo si se jugó con retraso.
       *[other] { $count } rondas terminaron de forma distinta en cada dispositivo: valen los primeros resultados, salvo si se jugaron con retraso.
    }
imported-place = Se añadió tu avance en una lista de palabras.
imported-sets =
    { $count ->
        [one] Se añadió { $count } lista de palabras.
       *[other] Se añadieron { $count } listas de palabras.
    }
imported-results =
    { $count ->
        [one] Se añadió { $count } resultado de estudiante.
       *[other] Se añadieron { $count } resultados de estudiantes.
    }
imported-friends = Resultados diarios de rivales añadidos: { $count }.
imported-matches = Partidas para dos o por equipos añadidas: { $count }.
imported-match-stays = Partidas para dos o por equipos que ya estaban en curso aquí: { $count }. Se quedan, y las del archivo se dejaron fuera.
imported-names = Se tomaron los nombres del archivo.
imported-answers =
    { $count ->
        [one] Se añadió { $count } respuesta de tus lecciones.
       *[other] Se añadieron { $count } respuestas de tus lecciones.
    }
imported-settings = Se copiaron los ajustes que no habías elegido aquí.
imported-not-kept = El almacenamiento está bloqueado o lleno, así que parte de esto se perderá al cerrar la página. Conserva el archivo.
paste-summary = Pegar un texto exportado
paste-field = El texto exportado
paste-import = Importar este texto
imported-memory = Se añadió lo que recuerda el Adivino.
file-unopened = No se pudo abrir ese archivo.
file-too-large = Ese archivo es demasiado grande: el límite es de 50 MB.
file-empty = Ese archivo está vacío.
file-not-ours = Ese archivo no se exportó desde { -parlour }.
file-cut-off = A ese archivo le falta el final.
file-newer = Ese archivo es de una versión más nueva de { -parlour }. Recarga la página para actualizar y vuelve a intentarlo.
file-damaged-at-line = Ese archivo está dañado en la línea { $line }.
file-damaged-round = Ese archivo está dañado: no se puede leer la ronda { $round }.
file-damaged = Ese archivo está dañado: una parte falta o no se puede leer.
file-no-room = Ese archivo no cabe en el almacenamiento de este navegador.
nothing-changed = No se cambió nada.
damaged-title = Datos dañados
damaged-explained = Algunos datos guardados no se pudieron leer y se apartaron. Todo lo demás sigue en uso.
damaged-download = Descargar los datos dañados
damaged-delete = Eliminarlos
damaged-deleted = Se eliminaron los datos dañados.
remind-safari = Safari borra tu progreso si pasas siete días sin entrar, y una app añadida a la pantalla de inicio empieza vacía. Expórtalo para no perderlo.
remind-home-screen = Esta app empieza vacía. Si ya jugaste en Safari, exporta allí tu progreso e impórtalo aquí.
remind-backup =
    { $rounds ->
        [one] Tienes { $rounds } ronda guardada solo en este navegador. ¿Quieres una copia?
       *[other] Tus { $rounds } rondas solo están en este navegador. ¿Quieres una copia?
    }
remind-backup-of-work = Todo lo que has hecho aquí está solo en este navegador. ¿Quieres una copia?
not-now = Ahora no
