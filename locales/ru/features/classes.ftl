### A class's results.

shelf-results = Результаты учеников
class-title = Результаты класса
class-pupils =
    { $count ->
        [one] { $count } ученик
        [few] { $count } ученика
       *[many] { $count } учеников
    }
class-filed =
    { $filed ->
       *[new] Добавлен результат: { $name }.
        [improved] Добавлен результат повтора: { $name }.
        [known] Этот результат уже есть: { $name }.
    }
class-not-kept = Результат не сохранён: { $name }. Браузер не разрешает или в нём нет места. Не удаляй ссылку.
class-empty = На этом устройстве нет результатов по этому набору. Открой ссылку ученика, чтобы добавить результат.
class-found = С первого раза
class-found-on-retry = Угадано при повторе
class-score = { $found }/{ $count }
class-key = ✓ угадано без ошибок · 1, 2, 3 — угадано с таким числом ошибок · ↻ угадано при повторе · ✗ не угадано · ★ одно из самых трудных слов
class-hard = (одно из самых трудных слов)
class-hardest = Самые трудные слова
class-none-hard = Все угадали все слова.
class-missed-by = не угадали: { $missed } из { $count }
class-make-set = Сделать из них набор
class-hardest-title = { $title }: самые трудные слова
class-numbered = Набор длинный, поэтому вместо слов стоят номера. Чтобы увидеть слова, открой на этом устройстве ссылку на сам набор.
class-self-reported = Ученики присылают результаты сами, и мы не можем их проверить. Результаты остаются на этом устройстве.
class-download = Скачать таблицу
class-download-doubtful = В этом браузере файл может не скачаться. Тогда скопируй текст.
class-csv-retried = при повторе
class-csv-missed = не угадано
class-remove-all = Удалить все эти результаты
class-removed =
    { $count ->
        [1] Удалён результат: { $name }.
        [one] Удалён { $count } результат.
        [few] Удалено { $count } результата.
       *[many] Удалено { $count } результатов.
    }
