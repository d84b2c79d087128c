### Playing a set of words.

set-untitled = Una lista de palabras
set-place =
    { $retry ->
        [true] Repaso: { $place } de { $count }.
       *[false] Palabra { $place } de { $count }.
    }
set-credit = La escribió quien creó este enlace.
set-not-you = ¿No eres tú? Reiniciar
set-undo-start = Deshacer «Reiniciar»
set-end-retry = Salir
set-end-trial = Dejar de probar
set-summary = Acertaste { $found } de { $count }
set-word-found =
    { $misses ->
        [one] Acertada, { $misses } error
       *[other] Acertada, { $misses } errores
    }
set-word-retried = Acertada en el repaso
set-word-missed = Sin acertar
set-retry = Repasar las que no acerté
set-start-again = Reiniciar
set-restart-note = ¿Ahora juega otra persona? Esto borra el avance en la lista.
set-restart = Reiniciar la lista
set-answers-hidden = Ahora las respuestas están ocultas, por si después juega otra persona.
set-trial-note = Solo era una prueba, así que no se guarda nada.
set-more-sets = Más listas de palabras
hand-in = Entregar
hand-in-name = Tu nombre, sin apellido
hand-in-link = Envía este enlace a tu profe o muéstrale el código QR
hand-in-note = Tu nombre y tus resultados solo llegan a quien reciba el enlace.
see-how-you-did = Ver cómo te fue
