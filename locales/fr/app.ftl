### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Bienvenue ! Installe-toi et choisis un jeu.
menu-invitation =
    { $game ->
       *[hangman] Trouve le pays, lettre par lettre.
        [high-low] Trouve mon nombre sans épuiser tes chances.
        [rps] Affronte le hasard, un tricheur ou un devin.
    }
notice-not-kept = Tes progrès ne sont pas enregistrés : le stockage est bloqué ou plein.
notice-export = Les exporter
notice-import-unfinished = Un import ne s’est pas terminé. Importe le fichier à nouveau.
notice-damaged = Des données enregistrées étaient abîmées et ont été mises de côté.
notice-download = Les télécharger
notice-newer = Une version plus récente de { -parlour } a enregistré des données ici. Elles restent intactes : recharge la page pour la mettre à jour.
