### The language itself, and choosing one.

language-name = Deutsch
language-setting = Sprache
language-missing = Diese Sprache lädt nicht: { $language }. Prüfe, ob du Internet hast, und versuch es noch mal.
