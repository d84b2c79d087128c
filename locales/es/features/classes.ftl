### A class's results.

shelf-results = Resultados entregados
class-title = Resultados
class-pupils =
    { $count ->
        [one] { $count } estudiante
       *[other] { $count } estudiantes
    }
class-filed =
    { $filed ->
       *[new] Resultado añadido: { $name }.
        [improved] Repaso añadido: { $name }.
        [known] Este resultado ya estaba aquí: { $name }.
    }
class-not-kept = Sin guardar: { $name }. El almacenamiento está bloqueado o lleno. Conserva el enlace.
class-empty = Este dispositivo no tiene resultados de esa lista. Para añadir uno, abre el enlace que te entreguen tus estudiantes.
class-found = A la primera
class-found-on-retry = En el repaso
class-score = { $found }/{ $count }
class-key = ✓ acertada sin errores · un número: acertada con esos errores · ↻ acertada en el repaso · ✗ sin acertar · ★ de las más difíciles
class-hard = (de las más difíciles)
class-hardest = Palabras más difíciles
class-none-hard = Toda la clase acertó todas las palabras.
class-missed-by =
    { $missed ->
        [one] { $missed } de { $count } no la acertó
       *[other] { $missed } de { $count } no la acertaron
    }
class-make-set = Crear una lista con estas
class-hardest-title = { $title }: las más difíciles
class-numbered = Esta lista es demasiado larga para que sus palabras viajen con los resultados. Abre aquí su enlace una vez y aparecerán.
class-self-reported = Cada estudiante envía sus resultados, y no se comprueban. Se quedan en este dispositivo.
class-download-note = Los números indican errores.
class-download = Descargar como CSV
class-download-doubtful = Puede que este navegador no permita descargas. En ese caso, copia el texto.
class-csv-retried = repaso
class-csv-missed = sin acertar
class-remove-all = Quitar todos estos resultados
class-removed =
    { $count ->
        [1] Se quitó un resultado: { $name }.
       *[other] Se quitaron { $count } resultados.
    }
