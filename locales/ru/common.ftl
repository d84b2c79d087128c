### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Виселица
        [high-low] Угадайка
        [rps] Камень, ножницы, бумага
    }
variant-name =
    { $variant ->
       *[liar] Врун
        [reverse] Наоборот
    }
variant-title =
    { $variant ->
       *[liar] Угадайка: Врун
        [reverse] Угадайка: Наоборот
    }
continent-name =
    { $continent ->
       *[africa] Африка
        [asia] Азия
        [europe] Европа
        [north-america] Северная Америка
        [south-america] Южная Америка
        [oceania] Океания
    }
number-range = от { $low } до { $high }
todays-games = Три игры дня
menu-button = Меню { -parlour }
close = Закрыть
guess-button = Ввод
you = Ты
chances = Попытки
sound-setting = Звук
vibration-setting = Вибрация
switch =
    { $on ->
        [true] Вкл.
       *[false] Выкл.
    }
drawing-setting = Рисунок в «Виселице»
drawing-name =
    { $drawing ->
       *[gallows] Виселица
        [balloons] Шарики (не страшно)
    }
menu-played-today = Сыграно { $played } из 3
menu-keys = Эта клавиша не подходит. Нажми 1 — «Виселица», 2 — «Угадайка» или 3 — «Камень, ножницы, бумага».
round-waiting = Раунд не доигран
atlas = Атлас
learn-title = Изучай мир
statistics = Статистика
play-together = Игра вдвоём
word-sets = Наборы
settings = Настройки
loading = Готовим игры…
part-missing-title = Страница не загрузилась
part-missing = Проверь интернет и попробуй ещё раз.
ending-missing = Игра загрузилась не вся. Проверь интернет и попробуй ещё раз.
progress-is-safe = Твой прогресс цел. Если не поможет, перезагрузи страницу.
try-again = Ещё раз
reload = Перезагрузить
moved = Похоже, у { -parlour } новый адрес. Экспортируй здесь свой прогресс, а потом импортируй его по новому адресу.
moved-export = Экспорт
not-found-title = Страницы нет
not-found = По этому адресу ничего нет.
bad-link-title = Ссылка не открывается
bad-link =
    { $error ->
        [cut-off] Ссылка обрезана. Скопируй её целиком или попроси прислать ещё раз.
       *[altered] Ссылка изменена или повреждена. Попроси прислать её ещё раз.
        [too-long] Таких длинных ссылок в { -parlour } не бывает. Попроси прислать её ещё раз.
        [newer] Ссылка создана в более новой версии { -parlour }. Перезагрузи страницу и открой ссылку ещё раз.
    }
go-to-menu = Перейти в меню
share = Поделиться
copy = Копировать
shared = Отправлено.
copied = Скопировано. Вставь куда захочешь.
qr-show = QR-код
qr-how =
    { $tiny ->
        [true] Наведи на него камеру. Код мелкий: покажи его на большом экране или поднеси камеру поближе.
       *[false] Наведи на него камеру.
    }
link-too-long =
    { $past ->
        [true]
            { $length ->
                [one] В этой ссылке { $length } символ, в QR-код столько не поместится. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
                [few] В этой ссылке { $length } символа, в QR-код столько не поместится. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
               *[many] В этой ссылке { $length } символов, в QR-код столько не поместится. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
            }
       *[false]
            { $length ->
                [one] В этой ссылке { $length } символ. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
                [few] В этой ссылке { $length } символа. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
               *[many] В этой ссылке { $length } символов. Предел в Google Классе и Discord — { $most }. Убери часть слов или сократи подсказки.
            }
    }
copy-failed = Браузер не дал скопировать. Выдели текст выше и скопируй вручную.
region = Регион
capital = Столица
card-people = Население
card-borders = Соседи
card-nearest = Ближе всех
card-nearest-note = (считая дальние острова)
card-outer-borders = Другие соседи
card-also-called = Называют и так: { $names }
capital-note = { $note }.
card-flag = { $country }: флаг
card-map = { $country } и соседние страны на карте
card-population = Примерно { $people }
card-wikipedia = Подробнее в Википедии
card-wikipedia-address = https://ru.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = Флаг не загрузился.
map-missing = Карта не загрузилась.
chart-zoom-in = Приблизить
chart-zoom-out = Отдалить
chart-hint = Нажми на часть света, чтобы приблизить
chart-keys = Стрелки — сдвиг, «+» и «−» — масштаб, Enter — выбор.
kind-name =
    { $kind ->
       *[place] Места
        [flag] Флаги
        [capital] Столицы
    }
teams-title = Команды
create-alphabet =
    { $guessed ->
        [true] Алфавит (подобран по словам)
       *[false] Алфавит
    }
shelf-new = Новый набор
undo-delete = Вернуть
class-name = Имя
class-remove = Удалить
class-remove-name = Удалить результат: { $name }
streak = Серия побед
copy-export = Копировать текст
pool-world = Весь мир
more-below = Ещё
