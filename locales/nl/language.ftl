### The language itself, and choosing one.

language-name = Nederlands
language-setting = Taal
language-missing = Deze taal laadt niet: { $language }. Kijk of je internet hebt en probeer het nog eens.
