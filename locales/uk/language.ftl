### The language itself, and choosing one.

language-name = Українська
language-setting = Мова
language-missing = Не вдалося завантажити мову: { $language }. Перевір інтернет і спробуй ще раз.
