### Settings and credits.

theme-setting = Кольори
theme-name =
    { $theme ->
       *[system] Як на пристрої
        [light] Світлі
        [dark] Темні
    }
shortcuts-setting = Гра з клавіатури
shortcuts-explained = Ходити можна клавішами з літерами й цифрами. Вимкни це, якщо заважає читанню з екрана чи керуванню голосом. Для кожного ходу є і кнопка.

## Data

your-data = Твій прогрес
export-or-import = Зберегти або відкрити копію
erase = Стерти все
erase-question = Стерти всі раунди, серії, уроки, набори слів, результати учнів і налаштування на цьому пристрої? Повернути їх не вийде.
erase-cancel = Ні, лишити
erase-confirm = Так, стерти
erase-cancelled = Нічого не стерто.
erase-done = Усе стерто.

## Offline

offline-title = Гра без інтернету
offline-ready = Готово: { -parlour } працює на цьому пристрої без інтернету.
offline-partial = Майже готово. Бракує деяких прапорів чи малюнків. Вони завантажаться, коли буде інтернет.
offline-waiting = Поки не готово. Не вимикай інтернет: { -parlour } ще завантажується.
offline-unavailable = У цьому браузері або за цією адресою { -parlour } працює лише з інтернетом.

## Credits

about-title = Про { -parlour }
about-privacy = Реєстрація не потрібна, ми за тобою не стежимо, а твій прогрес лишається на твоєму пристрої. { -parlour } — вільна програма з ліцензією MIT.
about-countries = У грі 197 країн: 193 члени ООН, а також Ватикан, Палестина, Косово й Тайвань. Про деякі країни й кордони тривають суперечки, і ми не стаємо ні на чий бік.
credit-names = Назви, регіони, абетки та слова до малюнків: Unicode CLDR (Unicode-3.0)
credit-populations = Населення: Світовий банк, 2024 (CC BY 4.0)
credit-capitals = Столиці: countries-list (MIT), а іншими мовами — Ultimate Geography (Unlicense)
credit-borders = Кордони: Natural Earth із поправками Visionscarto (BSD-3-Clause)
credit-places = Розташування столиць і малих островів: GeoNames (CC BY 4.0), Natural Earth
credit-flags = Прапори: flag-icons, Panayiotis Lipiridis (MIT)
credit-pictures = Малюнки-підказки: Twemoji від Twitter і співавторів (CC BY 4.0)
credit-throws = Ігри, на яких спершу вчився Телепат: Erik Brockbank і Edward Vul, 2024 (CC0)
credit-translations = Переклади: їх написав штучний інтелект, носії мови їх ще не перевіряли
licences = Повні тексти ліцензій
about-version = Версія { $version }
