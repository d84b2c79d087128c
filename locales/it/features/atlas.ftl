### The atlas.

atlas-map = Mappa del mondo. { $layer }. Paesi imparati: { $known }, visti: { $seen }, non ancora visti: { $unseen }
atlas-layers = Che cosa mostra la mappa
atlas-names = Nomi
atlas-count =
    { $standing ->
        [known] Imparati: { $count }
        [seen] Visti: { $count }
       *[unseen] Non ancora visti: { $count }
    }
atlas-standing =
    { $known ->
        [true] Paese imparato
       *[false] Paese visto
    }
atlas-continent = Imparati: { $known } su { $count }, visti: { $seen }
atlas-how = Un Paese è «visto» quando ti capita all’Impiccato. È «imparato» quando lo indovini senza aiuti.
atlas-how-lessons = Un Paese è «visto» quando compare in una lezione. È «imparato» quando un altro giorno rispondi bene, al primo colpo e senza aiuti. Se lo conoscevi già prima delle lezioni, dillo sulla sua scheda o rispondi bene in una verifica.
atlas-play = Gioca all’Impiccato
atlas-borders = La mappa rispetta la grandezza dei Paesi. I confini vengono da Natural Earth e Visionscarto. Su alcuni confini non tutti sono d’accordo, e noi non diciamo chi ha ragione.
atlas-search = Cerca un Paese o una capitale
atlas-found =
    { $count ->
        [0] Nessun Paese e nessuna capitale ha un nome così.
        [one] { $count } Paese
       *[other] { $count } Paesi
    }
atlas-found-more = Ecco i primi { $shown } Paesi su { $count }. Scrivi altre lettere per trovare gli altri.
learn-invitation = Luoghi, bandiere e capitali, un po’ ogni giorno
learn-left-today =
    { $count ->
        [0] Per oggi hai finito
        [one] { $count } domanda per oggi
       *[other] { $count } domande per oggi
    }
