### The language itself, and choosing one.

language-name = Español
language-setting = Idioma
language-missing = No se cargó el idioma: { $language }. Revisa tu conexión a internet y prueba otra vez.
