### What is said outside the app: the notices in index.html.

unsupported-title = { -parlour } не работает в этом браузере
unsupported = Нужна функция WebAssembly, а её нет или она выключена. Включи её или открой новый Firefox, Chrome или Safari.
too-old-title = Этот браузер слишком старый для { -parlour }
too-old = Нужен Safari 16, Chrome 105, Firefox 115 или новее. Обнови браузер или попробуй другой.
failed-title = Не удалось загрузить { -parlour }
failed = Проверь интернет и перезагрузи страницу.
stalled-title = { -parlour } долго загружается
stalled = Игра начнётся, как только загрузится. Подожди или проверь интернет и перезагрузи страницу.
crashed-title = Что-то пошло не так
crashed = В { -parlour } случился сбой, но ты тут ни при чём. Перезагрузи страницу и играй дальше.
update-ready = Готова новая версия.
update-now = Обновить
update-later = Потом
