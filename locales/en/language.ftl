### The language itself, and choosing one.

# What this language calls itself, as it stands in the list of languages.
language-name = English
language-setting = Language
# $language (String) is what that language calls itself.
language-missing = { $language } couldn’t load. Check your internet connection, then try again.
