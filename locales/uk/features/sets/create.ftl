### Making a set of words.

create-heading = Свій набір слів
create-words = Слова, по одному в рядку
create-example =
    вулкан: вивергає лаву
    льодовик
    кораловий риф
create-how =
    До { $most ->
        [one] { $most } слова.
        [few] { $most } слів.
       *[many] { $most } слів.
    } Підказку пиши після слова, через двокрапку (:). Можна вставити слова з таблиці. А щоб змінити готовий набір, встав його посилання.
create-add-continent = Додати країни
create-title = Назва
create-drawing = Малюнок
create-order = Порядок
create-activity = Що відкриє посилання
create-activity-note =
    { $activity ->
       *[hangman] Гравці відгадують кожне слово по літерах.
        [practise] Учні пишуть кожне слово, раунди короткі. Слова з помилками повертаються. Слово без підказки звучить уголос мовою абетки. Словам, що звучать однаково, потрібна підказка.
        [test] Учні пишуть кожне слово один раз, відкривати літери не можна. Їхні відповіді буде видно. Слово без підказки звучить уголос мовою абетки. Словам, що звучать однаково, потрібна підказка.
    }
create-accents = Значки біля літер (é, ü)
create-accents-name =
    { $count ->
        [true] Мають бути правильні
       *[false] Не важливі
    }
create-order-name =
    { $shuffled ->
        [true] Упереміш, у кожного свій
       *[false] Як написано
    }
create-replaced = Це новий набір. Попередній збережено на сторінці «Набори слів».
create-old-link = Якщо змінити набір, він матиме нове посилання. За старими посиланнями відкриються старі слова.
create-link = Твоє посилання
create-try = Спробувати
create-try-note = Результати пробної гри не зберігаються.
create-waiting = Почни писати, і з’явиться посилання.
create-ready =
    { $count ->
        [one] { $count } слово готове до гри.
        [few] { $count } слова готові до гри.
       *[many] { $count } слів готові до гри.
    }
list-long = Усього слів: { $count }. В один набір уміщується щонайбільше { $most }.
list-make-sets = Поділити на набори: { $count }

## What is wrong with a list

create-fix = Виправ це, щоб отримати посилання:
list-too-big = Забагато тексту. Вставляй список частинами.
list-foreign-letter = Рядок { $line }, «{ $text }»: літери «{ $letter }» немає в абетці набору ({ $language }).
list-script = Рядок { $line }, «{ $text }»: такі знаки ({ $script }) підходять лише для підказки. Слова пиши кирилицею (АБВ), латиницею (ABC) або грецькими літерами.
list-unknown-script = Рядок { $line }, «{ $text }»: такі знаки підходять лише для підказки. Слова пиши кирилицею (АБВ), латиницею (ABC) або грецькими літерами.
list-symbol = Рядок { $line }, «{ $text }»: у слові не може бути знака «{ $symbol }».
list-no-letter = Рядок { $line }, «{ $text }»: у слові потрібна хоча б одна літера.
list-word-too-long =
    Рядок { $line }, «{ $text }»: слово задовге. Можна до { $most ->
        [one] { $most } знака.
        [few] { $most } знаків.
       *[many] { $most } знаків.
    }
list-clue-too-long =
    Рядок { $line }, «{ $text }»: підказка задовга. Можна до { $most ->
        [one] { $most } знака.
        [few] { $most } знаків.
       *[many] { $most } знаків.
    }
list-more-problems = І ще { $count }.
title-too-long =
    Назва задовга. Можна до { $most ->
        [one] { $most } знака.
        [few] { $most } знаків.
       *[many] { $most } знаків.
    }
link-among-words = Серед слів є посилання. Щоб змінити набір із цього посилання, встав його в порожнє поле.
link-take = Додати слова з посилання в цей набір
link-is-challenge = Це посилання на виклик від друга. Тут можна змінити лише набір слів.

## How a list was read

list-table = Як ми прочитали твої слова
list-ask = Це можна прочитати по-різному. Як правильно?
list-ask-heading = Твій список починається із заголовка?
list-ask-words = Де слова, які треба вгадати?
list-ask-clues = Де підказки?
list-word = Слово
list-left-out-column = Пропущено
list-other-ways = Прочитати інакше
list-split-at = Де ділити рядки
list-separator =
    { $separator ->
        [tab] На відступах (Tab)
        [comma] На комах (,)
        [semicolon] На крапках із комою (;)
        [bar] На рисках (|)
        [mark] На двокрапці, тире чи дужці
        [hyphen] На дефісах (-) чи скісних рисках (/)
        [gap] На широких пробілах
        [space] На кожному пробілі
       *[nothing] Не ділити
    }
list-words-in = Де слова
list-column = Стовпець { $number }
list-every-cell = У кожній клітинці
list-rest-of-row = Решта рядка
list-headings = Рядки заголовка
list-heading-rows =
    { $count ->
        [0] Без заголовка
        [1] Один рядок заголовка
       *[other] Рядків заголовка: { $count }
    }
list-is-heading =
    { $count ->
        [1] Перший рядок — заголовок
       *[other] Перші рядки ({ $count }) — заголовок
    }
list-lone-lines = Рядки без підказки
list-lone-lines-are =
    { $lines ->
        [words] Кожен рядок — слово
        [clues] Додати до підказки вище
       *[headings] Пропустити заголовки
    }
list-markers = Номери, значки та примітки
list-repeats = Повтори слів
list-keeping =
    { $keeps ->
        [true] Лишити
       *[false] Прибрати
    }

## What the author should check

notice-repeats =
    { $count ->
        [1] Ми прибрали повтор слова: { $words }.
        [one] Ми прибрали { $count } повтор, наприклад: { $words }.
        [few] Ми прибрали { $count } повтори, наприклад: { $words }.
       *[many] Ми прибрали { $count } повторів, наприклад: { $words }.
    }
notice-namesakes = Ці слова є в наборі двічі, з різними підказками: { $words }.
notice-giveaways = Ці слова видно в їхніх же підказках: { $words }. Постав замість них ___.
notice-odd-line = Рядок { $line } не схожий на інші. Перевір його в таблиці.

## A list from a file

file-choose = Відкрити файл
file-kinds = Обери файл .xlsx, .ods, .csv чи .txt або перетягни його сюди
file-caution =
    { $caution ->
        [encoding] Перевір літери. Якщо вони неправильні, збережи файл як .xlsx або «CSV UTF-8».
       *[sheets] У цьому файлі кілька аркушів. Ми відкрили перший.
    }
list-file-refused =
    { $error ->
        [too-large] Цей файл завеликий для набору слів.
        [empty] Цей файл порожній.
        [workbook] Такі таблиці й документи ми відкривати не вміємо. Скопіюй слова і встав сюди або збережи файл як .csv.
        [not-text] У цьому файлі не текст. Обери файл .xlsx, .ods, .csv чи .txt.
        [offline] Перевір з’єднання з інтернетом і відкрий файл ще раз.
       *[unreadable] Не вдалося відкрити цей файл.
    }

## Other lists

other-drafts = Інші твої набори
other-drafts-all = Усі твої набори
