### Settings and credits.

theme-setting = Цвета
theme-name =
    { $theme ->
       *[system] Как на устройстве
        [light] Светлые
        [dark] Тёмные
    }
shortcuts-setting = Игра с клавиатуры
shortcuts-explained = Ходить можно клавишами с буквами и цифрами. Выключи это, если мешает чтению с экрана или управлению голосом. Для каждого хода есть и кнопка.

## Data

your-data = Твой прогресс
export-or-import = Сохранить или загрузить копию
erase = Стереть всё
erase-question = Стереть все раунды, серии, уроки, наборы слов, результаты учеников и настройки на этом устройстве? Вернуть их будет нельзя.
erase-cancel = Нет, оставить
erase-confirm = Да, стереть
erase-cancelled = Ничего не стёрто.
erase-done = Всё стёрто.

## Offline

offline-title = Игра без интернета
offline-ready = Готово: { -parlour } работает на этом устройстве без интернета.
offline-partial = Почти готово. Не хватает некоторых флагов или картинок. Они скачаются, когда будет интернет.
offline-waiting = Пока не готово. Не отключай интернет: { -parlour } ещё скачивается.
offline-unavailable = В этом браузере или по этому адресу { -parlour } работает только с интернетом.

## Credits

about-title = О { -parlour }
about-privacy = Регистрация не нужна, мы за тобой не следим, а твой прогресс остаётся на твоём устройстве. { -parlour } — свободная программа под лицензией MIT.
about-countries = В игре 197 стран: 193 члена ООН, а также Ватикан, Палестина, Косово и Тайвань. О некоторых странах и границах идут споры, и мы не встаём ни на чью сторону.
credit-names = Названия, регионы, алфавиты и слова к картинкам: Unicode CLDR (Unicode-3.0)
credit-populations = Население: Всемирный банк, 2024 (CC BY 4.0)
credit-capitals = Столицы: countries-list (MIT), а для всех языков, кроме английского, — Ultimate Geography (Unlicense)
credit-borders = Границы: Natural Earth с поправками Visionscarto (BSD-3-Clause)
credit-places = Расположение столиц и малых островов: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Флаги: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Картинки-подсказки: Twemoji, от Twitter и участников проекта (CC BY 4.0)
credit-throws = Игры, на которых Телепат начинал учиться: Erik Brockbank и Edward Vul, 2024 (CC0)
credit-translations = Переводы: их написал искусственный интеллект, носители языка их ещё не проверяли
licences = Полные тексты лицензий
about-version = Версия { $version }
