### A class's results.

shelf-results = Сданные работы
class-title = Итоги класса
class-pupils =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[many] { $count } учеников
    }
class-filed =
    { $filed ->
       *[new] Добавлен результат: { $name }.
        [improved] Добавлен результат повтора: { $name }.
        [known] Этот результат уже есть: { $name }.
    }
class-not-kept = Не сохранено: { $name }. Хранилище недоступно или заполнено. Не удаляй ссылку.
class-empty = На этом устройстве нет результатов по этому набору. Открой ссылку ученика, чтобы добавить результат.
class-found = Угадано сразу
class-found-on-retry = Угадано при повторе
class-score = { $found }/{ $count }
class-key = ✓ угадано без промахов · цифра: угадано с таким числом промахов · ↻ угадано при повторе · ✗ не угадано · ★ одно из самых трудных
class-hard = (одно из самых трудных)
class-hardest = Самые трудные слова
class-none-hard = Все угадали все слова.
class-missed-by = не угадали: { $missed } из { $count }
class-make-set = Сделать из них набор
class-hardest-title = { $title }: трудные слова
class-numbered = Набор слишком длинный, и его слова не передаются с результатами. Открой здесь ссылку на него — и они появятся.
class-self-reported = Ученики присылают результаты сами, проверки нет. Результаты остаются на этом устройстве.
class-download-note = Числа в таблице — это промахи.
class-download = Скачать CSV
class-download-doubtful = Этот браузер может запрещать скачивание. Тогда скопируй текст.
class-csv-retried = повтор
class-csv-missed = не угадано
class-remove-all = Удалить все эти результаты
class-removed =
    { $count ->
        [1] Удалён результат: { $name }.
        [one] Удалён { $count } результат.
        [few] Удалено { $count } результата.
       *[many] Удалено { $count } результатов.
    }
