### A class's results.

shelf-results = Здані роботи
class-title = Результати класу
class-pupils = Учнів: { $count }
class-filed =
    { $filed ->
       *[new] Додано: { $name }.
        [improved] Додано повтор: { $name }.
        [known] Цей результат уже є: { $name }.
    }
class-not-kept = Не збережено: { $name }. Сховище заблоковане або повне. Не видаляй посилання.
class-empty = На цьому пристрої немає результатів для цього набору. Відкрий учнівське посилання, щоб додати.
class-found = З 1-го разу
class-found-on-retry = Відгадано на повторі
class-score = { $found }/{ $count }
class-key = ✓ відгадано без промахів · число — скільки промахів у відгаданому слові · ↻ відгадано на повторі · ✗ не відгадано · ★ серед найважчих
class-hard = (серед найважчих)
class-hardest = Найважчі слова
class-none-hard = Усі відгадали всі слова.
class-missed-by = не відгадали: { $missed } з { $count }
class-make-set = Зробити з них набір
class-hardest-title = { $title }: найважчі слова
class-numbered = Набір завеликий, тож його слова не вмістилися в результати. Відкрий тут один раз його посилання — і вони з’являться.
class-self-reported = Результати надсилають самі учні, і їх ніщо не перевіряє. Вони лишаються на цьому пристрої.
class-download-note = Числа у файлі — це промахи.
class-download = Завантажити як CSV
class-download-doubtful = Цей браузер може не дозволяти завантажень. Тоді скопіюй текст.
class-csv-retried = повтор
class-csv-missed = не відгадано
class-remove-all = Видалити всі ці результати
class-removed =
    { $count ->
        [1] Видалено: { $name }.
        [one] Видалено { $count } результат.
        [few] Видалено { $count } результати.
       *[many] Видалено { $count } результатів.
    }
