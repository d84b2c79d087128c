### Statistics, export and import.

stats-empty = Дограй раунд, і тут з’являться твої результати.
stats-learning = Навчання
stats-study-days = Дні
stats-answers = Відповіді
stats-tests = Тести
stats-known = Скільки вивчено
stats-words = Слова
stats-played = Зіграно
stats-best-streak = Найдовша серія
stats-best-score = Рекорд балів
stats-total-score = Усього балів
stats-outcome =
    { $outcome ->
       *[won] Перемоги
        [lost] Поразки
        [tied] Нічиї
    }
stats-misses =
    { $count ->
        [one] { $count } помилка
        [few] { $count } помилки
       *[many] { $count } помилок
    }
stats-guesses =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[many] { $count } спроб
    }
stats-more-guesses = Понад { $count }
stats-countries = Країни
stats-daily = Ігри дня
stats-sets = Набори слів
stats-challenges = Дуелі
remind-safari = Safari стирає прогрес, якщо не заходити сім днів. А якщо додати { -parlour } на початковий екран, прогрес туди не перейде. Збережи копію, щоб його не втратити.
remind-home-screen = Твій прогрес лишився в Safari? Збережи копію там, а потім відкрий її тут.
remind-backup =
    { $rounds ->
        [one] Твій { $rounds } раунд є лише в цьому браузері. Зберегти копію?
        [few] Твої { $rounds } раунди є лише в цьому браузері. Зберегти копію?
       *[many] Твої { $rounds } раундів є лише в цьому браузері. Зберегти копію?
    }
remind-backup-of-work = Твій прогрес є лише в цьому браузері. Зберегти копію?
not-now = Не зараз

## Export

transfer-title = Копія твого прогресу
transfer-why = Твій прогрес є лише в цьому браузері, а браузер може його стерти. Збережи копію, щоб не втратити прогрес або перенести його на інший пристрій. Коли відкриєш копію, вона додасться до того, що вже є.
export = Зберегти копію
downloaded = Шукай файл { $file } у папці «Завантаження». Якщо його там немає, надішли або скопіюй його текст.
download-doubtful = У цьому браузері файл може не завантажитися. Тоді надішли або скопіюй текст і збережи його в надійному місці.

## Import

import = Відкрити копію
imported-none = У цій копії немає нічого нового.
imported-rounds =
    { $count ->
        [one] Додано { $count } завершений раунд.
        [few] Додано { $count } завершені раунди.
       *[many] Додано { $count } завершених раундів.
    }
imported-of-game = { $game }: { $count }.
imported-open =
    { $count ->
        [one] Додано { $count } недограний раунд.
        [few] Додано { $count } недограні раунди.
       *[many] Додано { $count } недограних раундів.
    }
imported-disputed =
    { $count ->
        [one] { $count } раунд закінчився
        [few] { $count } раунди закінчилися
       *[many] { $count } раундів закінчилися
    } на двох пристроях по-різному. Ми лишили перший результат, якщо та гра була без запізнення.
imported-place = Додано твій прогрес у наборі слів.
imported-sets =
    { $count ->
        [one] Додано { $count } набір слів.
        [few] Додано { $count } набори слів.
       *[many] Додано { $count } наборів слів.
    }
imported-results =
    { $count ->
        [one] Додано { $count } учнівський результат.
        [few] Додано { $count } учнівські результати.
       *[many] Додано { $count } учнівських результатів.
    }
imported-classes =
    { $count ->
        [one] Додано { $count } клас.
        [few] Додано { $count } класи.
       *[many] Додано { $count } класів.
    }
imported-friends = Додано результати друзів в іграх дня: { $count }.
imported-duels =
    { $count ->
        [one] Додано { $count } дуель.
        [few] Додано { $count } дуелі.
       *[many] Додано { $count } дуелей.
    }
imported-matches =
    { $count ->
        [one] Додано { $count } матч із розділу «Граймо разом».
        [few] Додано { $count } матчі з розділу «Граймо разом».
       *[many] Додано { $count } матчів із розділу «Граймо разом».
    }
imported-match-stays =
    { $count ->
        [one] У розділі «Граймо разом» ти маєш { $count } недограний матч. Ми залишили його, а не матч із копії.
        [few] У розділі «Граймо разом» ти маєш { $count } недограні матчі. Ми залишили їх, а не матчі з копії.
       *[many] У розділі «Граймо разом» ти маєш { $count } недограних матчів. Ми залишили їх, а не матчі з копії.
    }
imported-names = Додано імена гравців.
imported-answers =
    { $count ->
        [one] Додано { $count } відповідь із твоїх уроків.
        [few] Додано { $count } відповіді з твоїх уроків.
       *[many] Додано { $count } відповідей із твоїх уроків.
    }
imported-tests =
    { $count ->
        [one] Додано { $count } результат тесту.
        [few] Додано { $count } результати тестів.
       *[many] Додано { $count } результатів тестів.
    }
imported-lessons = Твої уроки й тести продовжаться з того самого місця.
imported-settings = Додано твої налаштування. Ті, що вже обрано тут, не змінилися.
imported-not-kept = Браузер не дозволяє зберігати або в ньому немає місця. Коли закриєш сторінку, частина прогресу зникне, тому не видаляй копію.
paste-summary = Вставити копію як текст
paste-field = Текст твоєї копії
paste-import = Відкрити цю копію
imported-memory = Додано те, що пам’ятає Телепат.
file-unopened = Не вдалося відкрити цей файл.
file-too-large = Цей файл завеликий: можна до 50 МБ.
file-empty = Цей файл порожній.
file-not-ours = Цей файл — не копія прогресу { -parlour }.
file-cut-off = Цьому файлу бракує кінця.
file-newer = Для цього файлу потрібна нова версія { -parlour }. Онови сторінку і спробуй ще раз.
file-damaged-at-line = Цей файл пошкоджено в рядку { $line }.
file-damaged-round = Цей файл пошкоджено: раунд { $round } не читається.
file-damaged = Цей файл пошкоджено: якоїсь частини бракує або вона не читається.
file-no-room = У браузері немає місця для цієї копії.
nothing-changed = Нічого не змінено.

## Damaged data

damaged-title = Пошкоджений прогрес
damaged-explained = Частина твого прогресу не читається, тому ми зберегли її окремо. Усе інше працює як завжди.
damaged-download = Завантажити пошкоджену частину
damaged-delete = Видалити її
damaged-deleted = Пошкоджену частину видалено.
