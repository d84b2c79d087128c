### Making a set of words.

create-heading = Свой набор слов
create-words = Слова, по одному в строке
create-example =
    вулкан: он извергается
    ледник
    коралловый риф
create-how =
    Не больше { $most ->
        [one] { $most } слова.
        [few] { $most } слов.
       *[many] { $most } слов.
    } Подсказку пиши после слова, через двоеточие (:). Можно вставить слова из таблицы. А чтобы изменить готовый набор, вставь его ссылку.
create-add-continent = Добавить страны
create-title = Название
create-drawing = Рисунок
create-order = Порядок
create-activity = Что откроет ссылка
create-activity-note =
    { $activity ->
       *[hangman] Игроки угадывают каждое слово по буквам.
        [practise] Ученики пишут каждое слово, раунды короткие. Слова с ошибками возвращаются. Слово без подсказки читается вслух на языке алфавита. Словам, которые звучат одинаково, нужна подсказка.
        [test] Ученики пишут каждое слово один раз, открывать буквы нельзя. Их ответы будут видны. Слово без подсказки читается вслух на языке алфавита. Словам, которые звучат одинаково, нужна подсказка.
    }
create-accents = Значки у букв (é, ü)
create-accents-name =
    { $count ->
        [true] Должны быть верными
       *[false] Не важны
    }
create-order-name =
    { $shuffled ->
        [true] Вперемешку, у каждого свой
       *[false] Как написано
    }
create-replaced = Это новый набор. Прежний сохранён на странице «Наборы слов».
create-old-link = Если изменить набор, у него будет новая ссылка. По старым ссылкам откроются старые слова.
create-link = Твоя ссылка
create-try = Попробовать
create-try-note = Результаты пробной игры не сохраняются.
create-waiting = Начни писать, и появится ссылка.
create-ready =
    { $count ->
        [one] { $count } слово готово к игре.
        [few] { $count } слова готовы к игре.
       *[many] { $count } слов готово к игре.
    }
list-long = Всего слов: { $count }. В один набор помещается не больше { $most }.
list-make-sets = Разделить на наборы: { $count }

## What is wrong with a list

create-fix = Исправь это, чтобы получить ссылку:
list-too-big = Слишком много текста. Вставляй список по частям.
list-foreign-letter = Строка { $line }, «{ $text }»: буквы «{ $letter }» нет в алфавите набора ({ $language }).
list-script = Строка { $line }, «{ $text }»: такие знаки ({ $script }) подходят только для подсказки. Слова пиши кириллицей (АБВ), латиницей (ABC) или греческими буквами.
list-unknown-script = Строка { $line }, «{ $text }»: такие знаки подходят только для подсказки. Слова пиши кириллицей (АБВ), латиницей (ABC) или греческими буквами.
list-symbol = Строка { $line }, «{ $text }»: в слове не может быть знака «{ $symbol }».
list-no-letter = Строка { $line }, «{ $text }»: в слове нужна хотя бы одна буква.
list-word-too-long =
    Строка { $line }, «{ $text }»: слишком длинно. Можно не больше { $most ->
        [one] { $most } знака.
        [few] { $most } знаков.
       *[many] { $most } знаков.
    }
list-clue-too-long =
    Строка { $line }, «{ $text }»: подсказка слишком длинная. Можно не больше { $most ->
        [one] { $most } знака.
        [few] { $most } знаков.
       *[many] { $most } знаков.
    }
list-more-problems = И ещё { $count }.
title-too-long =
    Название слишком длинное. Можно не больше { $most ->
        [one] { $most } знака.
        [few] { $most } знаков.
       *[many] { $most } знаков.
    }
link-among-words = Среди слов есть ссылка. Чтобы изменить набор из этой ссылки, вставь её в пустое поле.
link-take = Добавить слова из ссылки в этот набор
link-is-challenge = Это ссылка на вызов от друга. Здесь можно изменить только набор слов.

## How a list was read

list-table = Как мы прочитали твои слова
list-ask = Это можно прочитать по-разному. Как правильно?
list-ask-heading = Твой список начинается с заголовка?
list-ask-words = Где слова, которые нужно угадать?
list-ask-clues = Где подсказки?
list-word = Слово
list-left-out-column = Пропущено
list-other-ways = Прочитать иначе
list-split-at = Где делить строки
list-separator =
    { $separator ->
        [tab] На отступах (Tab)
        [comma] На запятых (,)
        [semicolon] На точках с запятой (;)
        [bar] На чертах (|)
        [mark] На двоеточии, тире или скобке
        [hyphen] На дефисах (-) или косых чертах (/)
        [gap] На широких пробелах
        [space] На каждом пробеле
       *[nothing] Не делить
    }
list-words-in = Где слова
list-column = Столбец { $number }
list-every-cell = В каждой ячейке
list-rest-of-row = Вся остальная строка
list-headings = Строки заголовка
list-heading-rows =
    { $count ->
        [0] Без заголовка
        [1] Одна строка заголовка
       *[other] Строк заголовка: { $count }
    }
list-is-heading =
    { $count ->
        [1] Первая строка — заголовок
       *[other] Первые строки ({ $count }) — заголовок
    }
list-lone-lines = Строки без подсказки
list-lone-lines-are =
    { $lines ->
        [words] Каждая строка — слово
        [clues] Добавить к подсказке выше
       *[headings] Пропустить заголовки
    }
list-markers = Номера, значки и пометки
list-repeats = Повторы слов
list-keeping =
    { $keeps ->
        [true] Оставить
       *[false] Убрать
    }

## What the author should check

notice-repeats =
    { $count ->
        [1] Мы убрали повтор слова: { $words }.
        [one] Мы убрали { $count } повтор, например: { $words }.
        [few] Мы убрали { $count } повтора, например: { $words }.
       *[many] Мы убрали { $count } повторов, например: { $words }.
    }
notice-namesakes = Эти слова есть в наборе дважды, с разными подсказками: { $words }.
notice-giveaways = Эти слова видны в своих же подсказках: { $words }. Поставь вместо них ___.
notice-odd-line = Строка { $line } не похожа на остальные. Проверь её в таблице.

## A list from a file

file-choose = Открыть файл
file-kinds = Выбери файл .xlsx, .ods, .csv или .txt или перетащи его сюда
file-caution =
    { $caution ->
        [encoding] Проверь буквы. Если они выглядят неправильно, сохрани файл как .xlsx или «CSV UTF-8».
       *[sheets] В этом файле несколько листов. Мы открыли первый.
    }
list-file-refused =
    { $error ->
        [too-large] Этот файл слишком большой для набора слов.
        [empty] Этот файл пустой.
        [workbook] Такие таблицы и документы мы открывать не умеем. Скопируй слова и вставь сюда или сохрани файл как .csv.
        [not-text] В этом файле не текст. Выбери файл .xlsx, .ods, .csv или .txt.
        [offline] Проверь подключение к интернету и открой файл ещё раз.
       *[unreadable] Не удалось открыть этот файл.
    }

## Other lists

other-drafts = Другие твои наборы
other-drafts-all = Все твои наборы
