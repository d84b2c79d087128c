### Settings and credits.

theme-setting = Тема
theme-name =
    { $theme ->
       *[system] Системная
        [light] Светлая
        [dark] Тёмная
    }
shortcuts-setting = Быстрые клавиши
shortcuts-explained = Ходить можно буквами и цифрами. Выключи их, если они мешают чтению с экрана или голосовому управлению: для каждого хода есть кнопка.

your-data = Твои данные
export-or-import = Экспорт и импорт прогресса
erase = Стереть всё
erase-question = Стереть все раунды, серии, наборы слов и настройки на этом устройстве? Вернуть их будет нельзя.
erase-cancel = Нет, оставить
erase-confirm = Да, стереть
erase-cancelled = Ничего не стёрто.
erase-done = Всё стёрто.

offline-title = Игра без интернета
offline-ready = Готово: { -parlour } работает здесь без интернета.
offline-partial = Готово всё, кроме части флагов или картинок. Они загрузятся, когда получится.
offline-waiting = Пока не готово. { -parlour } ещё копируется на устройство, и для этого нужен интернет.
offline-unavailable = Недоступно: этот браузер или адрес не даёт сохранить копию для игры без интернета.

about-title = О { -parlour }
about-privacy = Без регистрации и слежки: ничего не уходит с твоего устройства. { -parlour } — свободная программа под лицензией MIT.
about-countries = В игре 197 стран: 193 члена ООН, два государства-наблюдателя, Косово и Тайвань. Список и карта нужны для игры и не выражают ничьей позиции.
credit-names = Названия, регионы, алфавиты и слова в наборах для малышей: Unicode CLDR (Unicode-3.0)
credit-populations = Население: Всемирный банк, 2024 (CC BY 4.0)
credit-capitals = Столицы: countries-list (MIT), а для всех языков, кроме английского, — Ultimate Geography (Unlicense)
credit-borders = Границы: Natural Earth с поправками Visionscarto (BSD-3-Clause)
credit-flags = Флаги и картинки-подсказки: Twemoji, от Twitter и участников проекта (CC BY 4.0)
credit-throws = Ходы, на которых Телепат начинал учиться: Erik Brockbank и Edward Vul, 2024 (CC0)
credit-translations = Переводы: написаны моделью ИИ и ещё не проверены носителями языка
licences = Полные тексты лицензий
about-version = Версия { $version }
