### What is said outside the app: the notices in index.html.

unsupported-title = { -parlour } не працює в цьому браузері
unsupported = Потрібна функція WebAssembly, а її немає або вона вимкнена. Увімкни її або відкрий новий Firefox, Chrome чи Safari.
too-old-title = Цей браузер надто старий для { -parlour }
too-old = Потрібен Safari 16, Chrome 105, Firefox 115 або новіший. Онови браузер чи спробуй інший.
failed-title = Не вдалося завантажити { -parlour }
failed = Перевір інтернет і онови сторінку.
stalled-title = { -parlour } довго завантажується
stalled = Гра почнеться, щойно завантажиться. Зачекай або перевір інтернет і онови сторінку.
crashed-title = Щось пішло не так
crashed = { -parlour } зупинився, і це не через тебе. Онови сторінку, щоб грати далі.
update-ready = Є нова версія.
update-now = Оновити
update-later = Пізніше
