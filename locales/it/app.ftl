### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Ciao! Accomodati e scegli un gioco.
menu-invitation =
    { $game ->
       *[hangman] Trova il Paese, una lettera alla volta.
        [high-low] Trova il mio numero prima di finire le vite.
        [rps] Sfida il caso, chi bara o chi legge nel pensiero.
    }
notice-not-kept = I progressi non vengono salvati: la memoria è bloccata o piena.
notice-export = Esportali
notice-import-unfinished = Un’importazione è rimasta a metà. Importa di nuovo il file.
notice-damaged = Alcuni dati salvati erano danneggiati e sono stati messi da parte.
notice-download = Scaricali
notice-newer = Qui ci sono dati salvati da una versione più recente di { -parlour }. Restano intatti: ricarica per aggiornare.
