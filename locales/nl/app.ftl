### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Welkom! Kom erbij en kies een spel.
menu-invitation =
    { $game ->
       *[hangman] Raad het land, letter voor letter.
        [high-low] Raad mijn getal voordat je kansen op zijn.
        [rps] Versla het toeval, een valsspeler of een gedachtelezer.
    }
notice-not-kept = Je voortgang wordt niet bewaard: de opslag is vol of geblokkeerd.
notice-export = Exporteren
notice-import-unfinished = Het importeren is niet afgemaakt. Importeer het bestand opnieuw.
notice-damaged = Sommige bewaarde gegevens waren beschadigd en zijn apart gezet.
notice-download = Downloaden
notice-newer = Een nieuwere versie van { -parlour } heeft hier gegevens bewaard. Die blijven zoals ze zijn: herlaad de pagina om bij te werken.
