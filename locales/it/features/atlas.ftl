### The atlas.

atlas-map = Mappa del mondo. { $layer }. Imparati: { $known }, visti: { $seen }, da scoprire: { $unseen }
atlas-layers = Che cosa mostra la mappa
atlas-names = Nomi
atlas-count =
    { $standing ->
        [known] Imparati: { $count }
        [seen] Visti: { $count }
       *[unseen] Da scoprire: { $count }
    }
atlas-standing =
    { $known ->
        [true] Paese imparato
       *[false] Paese visto
    }
atlas-continent = Imparati: { $known } su { $count }, visti: { $seen }
atlas-how = Ogni partita all’Impiccato aggiunge il suo Paese. Se vinci senza aiuti, conta come imparato.
atlas-how-lessons = Hai imparato una cosa quando la ricordi al primo colpo, almeno un giorno dopo averla vista.
atlas-play = Gioca all’Impiccato
atlas-borders = La mappa rispetta le proporzioni tra le aree. I confini sono quelli di Natural Earth, rivisti da Visionscarto. Servono per giocare e non prendono posizione.
atlas-search = Cerca un Paese o una capitale
atlas-found =
    { $count ->
        [0] Nessun Paese e nessuna capitale ha un nome così.
        [one] { $count } Paese
       *[other] { $count } Paesi
    }
learn-invitation = Luoghi, bandiere e capitali, ogni giorno
learn-left-today =
    { $count ->
        [0] Per oggi hai finito
        [one] Oggi ti aspetta { $count } domanda
       *[other] Oggi ti aspettano { $count } domande
    }
