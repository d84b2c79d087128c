### The language itself, and choosing one.

language-name = Français
language-setting = Langue
language-missing = Impossible de charger cette langue : { $language }. Vérifie ta connexion à Internet, puis réessaie.
