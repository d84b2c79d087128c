### Playing a set of words.

set-untitled = Lista de palabras
set-place =
    { $retry ->
        [true] Repaso: { $place } de { $count }.
       *[false] Palabra { $place } de { $count }.
    }
set-credit = Alguien compartió esta lista contigo.
set-not-you = ¿No eres tú? Reiniciar
set-undo-start = Deshacer el reinicio
set-end-retry = Parar
set-end-trial = Salir de la lista
set-summary = Adivinaste { $found } de { $count }
set-word-found =
    { $misses ->
        [0] Adivinada sin errores
        [one] Adivinada, { $misses } error
       *[other] Adivinada, { $misses } errores
    }
set-word-retried = Adivinada al repasar
set-word-missed = Sin adivinar
set-retry = Repasar las que fallé
set-start-again = Reiniciar
set-restart-note = ¿Ahora juega otra persona? Puede empezar desde la primera palabra.
set-restart = Reiniciar la lista
set-trial-note = Solo estabas probando la lista, así que no se guardan resultados.
set-more-sets = Más listas de palabras
hand-in = Entrega tus resultados
hand-in-name = Tu nombre, sin apellidos
hand-in-link = Envía este enlace a tu profe, o muéstrale el código QR
hand-in-note = Solo quien tenga este enlace puede ver tu nombre y tus resultados.
hand-in-blank = Ese nombre no tiene letras visibles. Escríbelo otra vez.
hand-in-now = Entregar
hand-in-so-far = Palabras hechas hasta ahora: { $done } de { $count }. Después puedes seguir y volver a entregar.
earlier-results = Resultados anteriores sin entregar: { $count }
earlier-result = Aciertos: { $found } de { $count }, { $date }
who-is-playing = ¿Quién juega?
who-began = Alguien ya jugó con esta lista en este dispositivo.
who-same = Era yo. Seguir
who-new = Soy otra persona
see-how-you-did = Ver tus resultados
