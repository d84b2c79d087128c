### The language itself, and choosing one.

language-name = Português (Brasil)
language-setting = Idioma
language-missing = Este idioma não carregou: { $language }. Confira sua internet e tente de novo.
