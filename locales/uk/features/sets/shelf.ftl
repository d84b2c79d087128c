### The shelf of word sets, and a class's results.

shelf-intro = «Шибениця» з твоїми словами. Підходять абетки мов Європи. Набір мандрує в одному посиланні, а результати повертаються в іншому.
shelf-new = Новий набір
shelf-yours = Твої набори
shelf-starters = Для малечі
shelf-results = Здані роботи
shelf-words =
    { $count ->
        [one] { $count } слово
        [few] { $count } слова
       *[many] { $count } слів
    }
shelf-linked = З посилання
shelf-retrying = Повтор невідгаданих
shelf-faulty = Треба виправити
shelf-under-way = Слово { $place } з { $count }
shelf-finished = Відгадано { $found } з { $count }
shelf-play =
    { $resumes ->
        [true] Далі
       *[false] Грати
    }
shelf-edit = Змінити
shelf-copy = Зробити копію
shelf-copy-title = { $title } (копія)
shelf-delete = Видалити
shelf-deleted = Набір «{ $title }» видалено.
undo-delete = Скасувати
shelf-link = Посилання

class-title = Результати класу
class-pupils = Учнів: { $count }
class-filed =
    { $filed ->
       *[new] Додано: { $name }.
        [improved] Додано повтор: { $name }.
        [known] Цей результат уже є: { $name }.
    }
class-empty = На цьому пристрої немає результатів для цього набору. Відкрий учнівське посилання, щоб додати.
class-name = Ім’я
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
class-remove = Видалити
class-remove-name = Видалити: { $name }
class-remove-all = Видалити всі ці результати
class-removed =
    { $count ->
        [1] Видалено: { $name }.
        [one] Видалено { $count } результат.
        [few] Видалено { $count } результати.
       *[many] Видалено { $count } результатів.
    }
