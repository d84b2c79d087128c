### Statistics, export and import.

stats-empty = Дограй раунд — і він з’явиться тут.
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
        [one] { $count } промах
        [few] { $count } промахи
       *[many] { $count } промахів
    }
stats-guesses =
    { $count ->
        [one] { $count } спроба
        [few] { $count } спроби
       *[many] { $count } спроб
    }
stats-more-guesses = Понад { $count }
stats-countries = Країни
stats-sets = Власні слова
stats-challenges = Виклики
transfer-title = Збережи свій прогрес
transfer-why = Твій прогрес є лише в цьому браузері, а той може його стерти. Експортуй копію час від часу або щоб перейти на інший пристрій. Імпорт доповнює те, що вже є.
export = Експорт
downloaded = Шукай файл { $file } у завантаженнях. Якщо його там немає, поділися його текстом або скопіюй текст.
download-doubtful = Файли тут можуть бути заблоковані. Тоді поділися текстом або скопіюй його і збережи в надійному місці.
import = Імпорт
imported-none = У файлі немає нічого нового.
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
    } на двох пристроях по-різному: лишається давніший результат, якщо тільки ту гру не зіграно із запізненням.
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
imported-friends = Додано результатів дня від друзів: { $count }.
imported-matches = Додано матчів удвох або командами: { $count }.
imported-match-stays = Матчів удвох або командами, які тут уже тривають: { $count }. Вони залишаються, а матчі з файлу пропущено.
imported-names = Імена взято з файлу.
imported-answers =
    { $count ->
        [one] Додано { $count } відповідь із твоїх уроків.
        [few] Додано { $count } відповіді з твоїх уроків.
       *[many] Додано { $count } відповідей із твоїх уроків.
    }
imported-settings = Перенесено параметри, яких тут ще не було обрано.
imported-not-kept = Сховище заблоковане або повне, тож частина даних зникне, коли сторінка закриється. Не видаляй файл.
paste-summary = Вставити текст експорту
paste-field = Текст експорту
paste-import = Імпортувати цей текст
imported-memory = Додано те, що пам’ятає Телепат.
file-unopened = Не вдалося відкрити цей файл.
file-too-large = Цей файл завеликий: можна до 50 МБ.
file-empty = Цей файл порожній.
file-not-ours = Цей файл — не експорт із { -parlour }.
file-cut-off = Цей файл обрізаний: бракує кінця.
file-newer = Цей файл із новішої версії { -parlour }. Онови сторінку і спробуй ще раз.
file-damaged-at-line = Цей файл пошкоджено в рядку { $line }.
file-damaged-round = Цей файл пошкоджено: раунд { $round } не читається.
file-damaged = Цей файл пошкоджено: якоїсь частини бракує або вона не читається.
file-no-room = У сховищі браузера немає місця для цього файлу.
nothing-changed = Нічого не змінено.
damaged-title = Пошкоджені дані
damaged-explained = Частина збережених даних не читається, тож її відкладено окремо. Усе інше працює як і раніше.
damaged-download = Завантажити пошкоджені дані
damaged-delete = Видалити їх
damaged-deleted = Пошкоджені дані видалено.
remind-safari = Safari стирає прогрес, якщо не заходити сім днів, а застосунок на початковому екрані починає з нуля. Експорт усе збереже.
remind-home-screen = Цей застосунок починає з нуля. Якщо маєш прогрес у Safari, експортуй його там та імпортуй тут.
remind-backup =
    { $rounds ->
        [one] Твій { $rounds } раунд є лише в цьому браузері. Зберегти копію?
        [few] Твої { $rounds } раунди є лише в цьому браузері. Зберегти копію?
       *[many] Твої { $rounds } раундів є лише в цьому браузері. Зберегти копію?
    }
remind-backup-of-work = Усе, що тут зроблено, є лише в цьому браузері. Зберегти копію?
not-now = Не зараз
