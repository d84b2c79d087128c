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
create-played-in = Абетка цього набору: { $language }. Можна вибрати іншу.
create-order = Порядок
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

## What is wrong with a list

create-fix = Виправ це, щоб отримати посилання:
list-too-big =
    Тексту надто багато. У набір уміщається до { $most ->
        [one] { $most } слова.
        [few] { $most } слів.
       *[many] { $most } слів.
    }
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
list-too-many =
    Рядок { $line }, «{ $text }»: у набір уміщається до { $most ->
        [one] { $most } слова.
        [few] { $most } слів.
       *[many] { $most } слів.
    } Видали цей рядок і всі після нього.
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
list-word = Слово
list-left-out-column = Пропущено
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
list-clues-in = Де підказки
list-column = Стовпець { $number }: { $name }
list-every-cell = У кожній клітинці
list-rest-of-row = Решта рядка
list-no-clues = Без підказок
list-headings = Рядки заголовка
list-heading-rows =
    { $count ->
        [0] Немає
       *[other] { $count }
    }
list-markers = Номери, значки та примітки
list-repeats = Повтори слів
list-keeping =
    { $keeps ->
        [true] Лишити
       *[false] Прибрати
    }

## What was dropped or split on a guess

notice-headings =
    { $count ->
        [1] Верхній рядок схожий на заголовок, тому ми його пропустили.
       *[other] Верхні рядки ({ $count }) схожі на заголовки, тому ми їх пропустили.
    }
notice-split =
    { $separator ->
        [tab] До відступу (Tab) в рядку — слово, після нього — підказка.
        [comma] До коми в рядку — слово, після неї — підказка.
        [semicolon] До крапки з комою в рядку — слово, після неї — підказка.
        [bar] До риски (|) в рядку — слово, після неї — підказка.
        [mark] Текст після двокрапки, після тире чи в дужках став підказкою.
        [hyphen] До дефіса чи скісної риски в рядку — слово, далі — підказка.
        [gap] До широкого пробілу в рядку — слово, після нього — підказка.
        [space] До пробілу в рядку — слово, після нього — підказка.
       *[nothing] Ми не ділили рядки.
    }
notice-kept-whole = Увесь рядок { $line } став однією відповіддю. Якщо це різні слова, напиши кожне з нового рядка.
notice-inner-heading = Рядок { $line } схожий на заголовок, але ми лишили його як слово. Якщо це заголовок, видали його.
notice-notes = Текст у дужках ми перенесли в підказку.
notice-every-cell = Кожна клітинка стала словом, підказок немає.
notice-rest-of-row = Перше слово кожного рядка стало відповіддю, а решта — підказкою.
notice-swapped = Слова взято з другого стовпця, а підказки — з першого.
notice-left-out =
    { $count ->
        [1] Стовпець { $columns } пропущено.
       *[other] Стовпці { $columns } пропущено.
    }
notice-markers = Номери, літери чи риски перед словами прибрано.
notice-anki = Ми прибрали зайві коди, які додає Anki.
notice-repeats =
    { $count ->
        [1] Ми прибрали повтор слова: { $words }.
        [one] Ми прибрали { $count } повтор, наприклад: { $words }.
        [few] Ми прибрали { $count } повтори, наприклад: { $words }.
       *[many] Ми прибрали { $count } повторів, наприклад: { $words }.
    }
notice-namesakes = Ці слова є в наборі двічі, з різними підказками: { $words }.

## A list from a file

file-choose = Відкрити файл
file-kinds = Обери файл .txt, .csv чи .tsv або перетягни його сюди
file-encoding = Деякі літери в цьому файлі можна прочитати по-різному. Де написано правильно?
list-file-refused =
    { $error ->
        [too-large] Цей файл завеликий для набору слів.
        [empty] Цей файл порожній.
        [workbook] Такі таблиці й документи ми відкривати не вміємо. Скопіюй слова і встав сюди або збережи файл як .csv.
        [not-text] У цьому файлі не текст. Обери файл .txt, .csv чи .tsv.
       *[unreadable] Не вдалося відкрити цей файл.
    }

## Other lists

other-drafts = Інші твої набори
other-drafts-all = Усі твої набори
