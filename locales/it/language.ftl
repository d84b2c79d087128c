### The language itself, and choosing one.

language-name = Italiano
language-setting = Lingua
language-missing = Questa lingua non si è caricata: { $language }. Controlla la connessione a Internet e riprova.
