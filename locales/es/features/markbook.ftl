### The markbook: a teacher's classes, and each pupil's results for a term.

book-title = Cuaderno de notas
book-open = Abrir el cuaderno de notas
book-class = Clase
book-all-classes = Todas las clases
book-unnamed =
    { $first ->
        [true] Mis estudiantes
       *[false] Nueva clase
    }
book-add-class = Añadir una clase
book-edit = Nombre de la clase y estudiantes
book-class-name = Nombre de la clase
book-roster = Lista de estudiantes, un nombre por línea
book-roster-too-long = Una clase puede tener hasta { $most } estudiantes. Los demás nombres quedan fuera.
book-term = Este trimestre empieza con
book-save = Guardar
book-remove-class = Quitar la clase y sus resultados
book-class-removed = Se quitó la clase «{ $name }».

book-paste = Pega los enlaces de tus estudiantes
book-paste-note = Un chat entero o una columna de un formulario
book-paste-too-long = El texto es demasiado largo. Pégalo por partes.
book-no-links = En ese texto no hay enlaces de estudiantes.
book-taken = Nuevos: { $new } · Actualizados: { $updated } · Ya estaban: { $known } · Ilegibles: { $unreadable }
book-unreadable =
    { $count ->
        [1] El enlace de la línea { $lines } está cortado o cambiado. Pídelo otra vez.
       *[other] Los enlaces de las líneas { $lines } están cortados o cambiados. Pídelos otra vez.
    }
book-not-kept = Estos resultados no se guardaron. El navegador está lleno o no deja guardar. Conserva los enlaces.

book-empty = Aún no hay resultados. Al terminar una lista, cada estudiante recibe un enlace para enviarte. Pega esos enlaces arriba o ábrelos en este dispositivo.
book-key = Cada nota cuenta las palabras acertadas a la primera. Elige un nombre para ver sus errores.
book-missing = «{ $set }», sin entregar ({ $count }):
book-none-missing = Toda la clase entregó «{ $set }».
book-not-on-roster = no está en tu lista
book-attempts =
    { $count ->
        [one] { $count } intento
       *[other] { $count } intentos
    }
book-unfinished = sin terminar
book-same-pupil = ¿«{ $one }» y «{ $other }» son la misma persona?
book-merge = La misma persona
book-keep-apart = Dos personas
book-merged = «{ $one }» ahora cuenta como «{ $other }».
book-csv-right = { $set }: aciertos a la primera
book-csv-asked = { $set }: palabras preguntadas
book-csv-missed = { $set }: errores

book-no-results = No hay entregas este trimestre.
book-hinted = Adivinada con una pista
book-handed-in = Enviado como «{ $name }». Añadido: { $date }.
book-move = Mover a…
book-other-class = Clase: { $name }
book-moved = Se movió el resultado. Ahora está en: { $name }.
