### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = { -parlour } ne marche pas dans ce navigateur
unsupported = Il lui faut WebAssembly, une fonction qui manque ou est désactivée. Active-la, ou essaie un Firefox, Chrome ou Safari récent.
too-old-title = Ce navigateur est trop ancien pour { -parlour }
too-old = Il faut au moins Safari 16, Chrome 105 ou Firefox 115. Mets ce navigateur à jour, ou essaies-en un autre.
failed-title = { -parlour } ne se charge pas
failed = Vérifie ta connexion à Internet, puis recharge la page.
stalled-title = { -parlour } met du temps à se charger
stalled = Il démarrera dès qu’il sera prêt. Attends, ou vérifie ta connexion à Internet et recharge la page.
crashed-title = Il y a eu un problème
crashed = { -parlour } s’est arrêté. Ce n’est pas ta faute. Recharge la page pour continuer.
update-ready = Une nouvelle version est prête.
update-now = Mettre à jour
update-later = Plus tard
