### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Шибениця
        [high-low] Більше-менше
        [rps] Камінь, ножиці, папір
    }
variant-name =
    { $variant ->
       *[liar] Брехун
        [reverse] Навпаки
    }
variant-title =
    { $variant ->
       *[liar] Брехун
        [reverse] Гра навпаки
    }
continent-name =
    { $continent ->
       *[africa] Африка
        [asia] Азія
        [europe] Європа
        [north-america] Північна Америка
        [south-america] Південна Америка
        [oceania] Океанія
    }
number-range = { $low }–{ $high }
todays-games = Трійка дня
menu-button = Меню { -parlour }
close = Закрити
guess-button = Готово
you = Ти
chances = Спроби
sound-setting = Звук
vibration-setting = Вібрація
switch =
    { $on ->
        [true] Увімк.
       *[false] Вимк.
    }
drawing-setting = Малюнок у «Шибениці»
drawing-name =
    { $drawing ->
       *[gallows] Шибениця
        [balloons] Кульки (не страшно)
    }
menu-played-today = Зіграно { $played } з 3
menu-keys = Ця клавіша не діє. Натисни 1 — «Шибениця», 2 — «Більше-менше» або 3 — «Камінь, ножиці, папір».
round-waiting = На тебе чекає раунд
atlas = Атлас
learn-title = Пізнай світ
statistics = Успіхи
play-together = Гра вдвох
word-sets = Набори слів
settings = Параметри
loading = Готуємо стіл до гри…
part-missing-title = Сторінка не завантажилася
part-missing = Перевір з’єднання і спробуй ще раз.
ending-missing = Решта гри не завантажилася. Перевір з’єднання і спробуй ще раз.
progress-is-safe = Твій прогрес збережено. Якщо не допоможе, онови сторінку.
try-again = Спробувати ще
reload = Оновити сторінку
moved = Схоже, { -parlour } має нову адресу. Експортуй тут свій прогрес, а потім імпортуй його за новою адресою.
moved-export = Експорт
not-found-title = Сторінки немає
not-found = За цією адресою немає сторінки.
bad-link-title = Посилання не працює
bad-link =
    { $error ->
        [cut-off] Посилання обрізане. Скопіюй його повністю або попроси надіслати ще раз.
       *[altered] Посилання змінене чи пошкоджене. Попроси надіслати його ще раз.
        [too-long] Посилання задовге, у { -parlour } таких не буває. Попроси надіслати його ще раз.
        [newer] Посилання створено в новішій версії { -parlour }. Онови сторінку і спробуй ще раз.
    }
go-to-menu = До меню
share = Поділитися
copy = Копіювати
shared = Надіслано.
copied = Скопійовано. Встав куди хочеш.
qr-show = QR-код
qr-how =
    { $tiny ->
        [true] Наведи на нього камеру. Код дрібний, тож покажи його на великому екрані або піднеси камеру ближче.
       *[false] Наведи на нього камеру.
    }
link-too-long =
    { $past ->
        [true] Символів у посиланні: { $length }. Стільки не вміститься в QR-код. Google Classroom і Discord приймають щонайбільше { $most }. Прибери частину слів або скороти підказки.
       *[false] Символів у посиланні: { $length }. Google Classroom і Discord приймають щонайбільше { $most }. Прибери частину слів або скороти підказки.
    }
copy-failed = Браузер не дав скопіювати. Виділи текст угорі й скопіюй його вручну.
region = Регіон
capital = Столиця
card-people = Населення
card-borders = Сусіди
card-nearest = Найближчі
card-nearest-note = (з урахуванням далеких островів)
card-outer-borders = Інші сусіди
card-also-called = Ще кажуть: { $names }
capital-note = { $note }.
card-flag = Прапор: { $country }
card-map = { $country } на карті, серед сусідів
card-population = Приблизно { $people }
card-wikipedia = Докладніше у Вікіпедії
card-wikipedia-address = https://uk.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = Не вдалося завантажити прапор.
map-missing = Не вдалося завантажити карту.
chart-zoom-in = Наблизити
chart-zoom-out = Віддалити
chart-hint = Торкнись континенту, щоб наблизити
chart-keys = Стрілки — рух, + і − — масштаб, Enter — вибір.
kind-name =
    { $kind ->
       *[place] Місця
        [flag] Прапори
        [capital] Столиці
    }
teams-title = Команди
create-alphabet =
    { $guessed ->
        [true] Абетка (визначено за словами)
       *[false] Абетка
    }
shelf-new = Новий набір
undo-delete = Скасувати
class-name = Ім’я
class-remove = Видалити
class-remove-name = Видалити: { $name }
streak = Перемог поспіль
copy-export = Копіювати текст
pool-world = Увесь світ
more-below = Ще
