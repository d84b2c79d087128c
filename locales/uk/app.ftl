### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Привіт! Сідай зручніше й обирай гру.
menu-invitation =
    { $game ->
       *[hangman] Відгадай країну, літера за літерою.
        [high-low] Відгадай моє число, поки є спроби.
        [rps] Здолай випадок, шахрая або телепата.
    }
notice-not-kept = Прогрес не зберігається: сховище заблоковане або повне.
notice-export = Експортувати
notice-import-unfinished = Імпорт не завершився. Імпортуй файл ще раз.
notice-damaged = Частина збережених даних пошкоджена, тож її відкладено окремо.
notice-download = Завантажити
notice-newer = Тут є дані новішої версії { -parlour }. Вони цілі: онови сторінку, щоб перейти на неї.
