### The language itself, and choosing one.

language-name = Polski
language-setting = Język
language-missing = Nie udało się wczytać języka: { $language }. Sprawdź, czy masz internet, i spróbuj jeszcze raz.
