### Settings and credits.

theme-setting = Тема
theme-name =
    { $theme ->
       *[system] Системна
        [light] Світла
        [dark] Темна
    }
shortcuts-setting = Гарячі клавіші
shortcuts-explained = Грати можна клавішами з літерами й цифрами. Вимкни їх, якщо вони заважають програмі читання з екрана чи голосовому керуванню: для кожної дії є кнопка.

your-data = Твої дані
export-or-import = Експорт або імпорт прогресу
erase = Стерти все
erase-question = Стерти всі раунди, серії, набори слів і параметри на цьому пристрої? Повернути їх не вийде.
erase-cancel = Ні, лишити все
erase-confirm = Так, стерти
erase-cancelled = Нічого не стерто.
erase-done = Усе стерто.

offline-title = Гра без інтернету
offline-ready = Готово: { -parlour } працює тут і без інтернету.
offline-partial = Готово все, крім деяких прапорів чи малюнків. Вони завантажаться за першої нагоди.
offline-waiting = Ще не готово. { -parlour } копіюється сюди, і для цього потрібен інтернет.
offline-unavailable = Недоступно: цей браузер або адреса не дає зберегти копію для гри без інтернету.

about-title = Про { -parlour }
about-privacy = Без реєстрації та стеження, і ніщо не покидає твого пристрою. { -parlour } — вільна програма з ліцензією MIT.
about-countries = Тут 197 країн: 193 члени ООН, дві держави-спостерігачі, Косово й Тайвань. Список і карта лише для гри й не виражають жодної позиції.
credit-names = Назви, регіони, абетки та слова наборів для малечі: Unicode CLDR (Unicode-3.0)
credit-populations = Населення: Світовий банк, 2024 (CC BY 4.0)
credit-capitals = Столиці: countries-list (MIT), а іншими мовами — Ultimate Geography (Unlicense)
credit-borders = Кордони: Natural Earth із поправками Visionscarto (BSD-3-Clause)
credit-flags = Прапори й малюнки-підказки: Twemoji від Twitter і співавторів (CC BY 4.0)
credit-throws = Ходи, на яких спершу вчився Телепат: Erik Brockbank і Edward Vul, 2024 (CC0)
credit-translations = Переклади: написані моделлю ШІ та ще не перевірені носіями мов
licences = Повні тексти ліцензій
about-version = Версія { $version }
