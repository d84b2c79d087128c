### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = ¡Hola! Toma asiento y elige un juego.
menu-invitation =
    { $game ->
       *[hangman] Adivina el país, letra a letra.
        [high-low] Adivina mi número antes de agotar tus intentos.
        [rps] Desafía al azar, a un tramposo o a un adivino.
    }
notice-not-kept = Tu progreso no se guarda: el almacenamiento está bloqueado o lleno.
notice-export = Exportarlo
notice-import-unfinished = Una importación quedó a medias. Vuelve a importar el archivo.
notice-damaged = Algunos datos guardados estaban dañados y se apartaron.
notice-download = Descargarlos
notice-newer = Una versión más nueva de { -parlour } guardó datos aquí. Siguen intactos: recarga la página para actualizar.
