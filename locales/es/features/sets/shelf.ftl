### The shelf of word sets, and a class's results.

shelf-intro = Ahorcado con tus propias listas de palabras, en los alfabetos de Europa. La lista viaja en un enlace y los resultados vuelven en otro.
shelf-new = Nueva lista
shelf-yours = Tus listas
shelf-starters = Listas infantiles
shelf-results = Resultados entregados
shelf-words =
    { $count ->
        [one] { $count } palabra
       *[other] { $count } palabras
    }
shelf-linked = De un enlace
shelf-retrying = Repasando las no acertadas
shelf-faulty = Hay que corregirla
shelf-under-way = Palabra { $place } de { $count }
shelf-finished = Acertadas: { $found } de { $count }
shelf-play =
    { $resumes ->
        [true] Seguir
       *[false] Jugar
    }
shelf-edit = Editar
shelf-copy = Hacer una copia
shelf-copy-title = { $title } (copia)
shelf-delete = Eliminar
shelf-deleted = Se eliminó la lista «{ $title }».
undo-delete = Deshacer
shelf-link = Su enlace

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
class-empty = Este dispositivo no tiene resultados de esa lista. Para añadir uno, abre el enlace que te entreguen tus estudiantes.
class-name = Nombre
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
class-remove = Quitar
class-remove-name = Quitar resultado: { $name }
class-remove-all = Quitar todos estos resultados
class-removed =
    { $count ->
        [1] Se quitó un resultado: { $name }.
       *[other] Se quitaron { $count } resultados.
    }
