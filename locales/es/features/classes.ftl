### A class's results.

shelf-results = Resultados de tus estudiantes
class-title = Resultados de la clase
class-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-filed =
    { $filed ->
       *[new] Se añadió el resultado de { $name }.
        [improved] Se añadió un repaso de { $name }.
        [renamed] Tenías este resultado con otro nombre. Ahora está a nombre de { $name }.
        [known] Ya tienes este resultado de { $name }.
    }
class-not-kept = El resultado de { $name } no se guardó. El navegador está lleno o no deja guardar. Conserva el enlace.
class-empty = En este dispositivo no hay resultados de esa lista. Para añadir uno, abre el enlace que te envíe cada estudiante.
own-result = Este es tu resultado, { $name }. Envíaselo a tu profe.
own-result-teacher = Soy docente. Añadir a mi cuaderno de notas
class-found = A la primera
class-found-on-retry = Adivinadas al repasar
class-score = { $found }/{ $count }
class-key = ✓ adivinada sin errores · 1, 2, 3: adivinada con ese número de errores · ↻ adivinada al repasar · ✗ sin adivinar · ★ una de las más difíciles
class-lesson-key = En las prácticas y los exámenes, el número indica cuántas pistas se pidieron, y el texto pequeño es lo que escribió cada estudiante. Un guion significa que la palabra aún no ha salido.
class-activity =
    { $test ->
        [true] Examen
       *[false] Práctica
    }
class-hard = (una de las palabras más difíciles)
class-hardest = Palabras más difíciles
class-none-hard = Toda la clase adivinó todas las palabras.
class-missed-by =
    { $missed ->
        [one] { $missed } de { $count } la falló
       *[other] { $missed } de { $count } la fallaron
    }
class-make-set = Crear una lista con ellas
class-hardest-title = { $title }: las más difíciles
class-numbered = Verás números en vez de palabras hasta que este dispositivo tenga la lista. Para ver las palabras, abre aquí el enlace de la lista.
class-self-reported = Cada estudiante envía su resultado, y no podemos comprobarlo. Los resultados se quedan en este dispositivo.
class-download-note = En el archivo, cada número indica los errores en el Ahorcado o las pistas pedidas en la práctica.
class-download = Descargar como hoja de cálculo
class-download-doubtful = Puede que este navegador no deje descargar. También puedes copiar el texto.
class-csv-retried = al repasar
class-csv-missed = sin adivinar
class-remove-all = Quitar todos estos resultados
class-removed =
    { $count ->
        [1] Se quitó el resultado de { $name }.
       *[other] Se quitaron { $count } resultados.
    }
