### Statistics, export and import.

stats-empty = Termina una ronda para ver aquí tus resultados.
stats-learning = Aprendizaje
stats-study-days = Días
stats-answers = Respuestas
stats-tests = Exámenes
stats-known = Cuánto has aprendido
stats-words = Palabras
stats-played = Rondas
stats-best-streak = Mejor racha
stats-best-score = Récord de puntos
stats-total-score = Total de puntos
stats-outcome =
    { $outcome ->
       *[won] Victorias
        [lost] Derrotas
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
stats-daily = Juegos diarios
stats-sets = Listas de palabras
stats-challenges = Duelos
remind-safari = Safari borra tu progreso si pasas siete días sin entrar. Tampoco lo copia cuando añades { -parlour } a la pantalla de inicio. Con una copia de seguridad no lo perderás.
remind-home-screen = ¿Antes jugabas en Safari? Guarda allí una copia de seguridad y luego cárgala aquí.
remind-backup = Tus { $rounds } rondas solo están en este navegador. ¿Quieres guardar una copia de seguridad?
remind-backup-of-work = Tu progreso solo está en este navegador. ¿Quieres guardar una copia de seguridad?
not-now = Ahora no
transfer-title = Copia de seguridad
transfer-why = Tu progreso solo está en este navegador, y a veces los navegadores lo borran. Guarda una copia para no perderlo o para llevarlo a otro dispositivo. Cuando cargas una copia, se suma a lo que ya tienes aquí.
export = Guardar una copia
downloaded = Busca { $file } en tus descargas. Si no está, comparte o copia su texto.
download-doubtful = Puede que este navegador no deje descargar. Comparte o copia el texto, y guárdalo en un lugar seguro.
import = Cargar una copia
imported-none = Ya tienes todo lo que hay en esa copia.
imported-rounds =
    { $count ->
        [one] Se añadió { $count } ronda terminada.
       *[other] Se añadieron { $count } rondas terminadas.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Se añadió { $count } ronda sin terminar.
       *[other] Se añadieron { $count } rondas sin terminar.
    }
imported-disputed =
    { $count ->
        [one] { $count } ronda tenía resultados distintos en tus dos dispositivos. Dejamos el primero, salvo que fuera un juego atrasado.
       *[other] { $count } rondas tenían resultados distintos en tus dos dispositivos. Dejamos los primeros, salvo los de juegos atrasados.
    }
imported-place = Se añadió tu avance en una lista de palabras.
imported-sets =
    { $count ->
        [one] Se añadió { $count } lista de palabras.
       *[other] Se añadieron { $count } listas de palabras.
    }
imported-results =
    { $count ->
        [one] Se añadió { $count } resultado de tus estudiantes.
       *[other] Se añadieron { $count } resultados de tus estudiantes.
    }
imported-classes =
    { $count ->
        [one] Se añadió { $count } clase.
       *[other] Se añadieron { $count } clases.
    }
imported-friends =
    { $count ->
        [one] Se añadió { $count } resultado diario de tus amigos.
       *[other] Se añadieron { $count } resultados diarios de tus amigos.
    }
imported-duels =
    { $count ->
        [one] Se añadió { $count } duelo.
       *[other] Se añadieron { $count } duelos.
    }
imported-matches =
    { $count ->
        [one] Se añadió { $count } partida de «Jugar juntos».
       *[other] Se añadieron { $count } partidas de «Jugar juntos».
    }
imported-match-stays =
    { $count ->
        [one] Tienes una partida sin terminar en «Jugar juntos». La conservamos y no añadimos la de la copia.
       *[other] Tienes { $count } partidas sin terminar en «Jugar juntos». Las conservamos y no añadimos las de la copia.
    }
imported-names = Se añadieron los nombres de quienes juegan.
imported-answers =
    { $count ->
        [one] Se añadió { $count } respuesta de tus lecciones.
       *[other] Se añadieron { $count } respuestas de tus lecciones.
    }
imported-tests =
    { $count ->
        [one] Se añadió { $count } resultado de examen.
       *[other] Se añadieron { $count } resultados de exámenes.
    }
imported-lessons = Tus lecciones y exámenes siguen donde los dejaste.
imported-settings = Se añadieron tus ajustes. Los que ya habías elegido aquí siguen igual.
imported-not-kept = El navegador está lleno o no deja guardar. Una parte se perderá al cerrar la página, así que conserva la copia.
paste-summary = Pegar el texto de una copia
paste-field = El texto de tu copia de seguridad
paste-import = Cargar este texto
imported-memory = Se añadió lo que recuerda el Adivino.
file-unopened = No se pudo abrir ese archivo.
file-too-large = Ese archivo es demasiado grande: el límite es 50 MB.
file-empty = Ese archivo está vacío.
file-not-ours = Ese archivo no es una copia de seguridad de { -parlour }.
file-cut-off = A ese archivo le falta el final.
file-newer = Ese archivo necesita una versión más nueva de { -parlour }. Recarga la página y prueba otra vez.
file-damaged-at-line = Ese archivo está dañado en la línea { $line }.
file-damaged-round = Ese archivo está dañado: no se puede leer la ronda { $round }.
file-damaged = Ese archivo está dañado: una parte falta o no se puede leer.
file-no-room = En este navegador no hay espacio para esa copia.
nothing-changed = No se cambió nada.
damaged-title = Progreso dañado
damaged-explained = No pudimos leer una parte de tu progreso, así que la guardamos aparte. Lo demás funciona como siempre.
damaged-download = Descargar la parte dañada
damaged-delete = Borrarla
damaged-deleted = Se borró la parte dañada.
