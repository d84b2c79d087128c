### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Kamień
        [paper] Papier
        [scissors] Nożyce
    }
throw-key =
    { $throw ->
       *[rock] k
        [paper] p
        [scissors] n
    }
throw-keys = Ten klawisz tu nie działa. Naciśnij: 1 lub K – Kamień, 2 lub P – Papier, 3 lub N – Nożyce.
rps-welcome = Cześć! Kamień tępi nożyce, nożyce tną papier, a papier owija kamień.
choose-opponent = Wybierz przeciwnika
change-opponent = Zmień przeciwnika
opponent-name =
    { $opponent ->
       *[random] Gracz losowy
        [cheater] Oszust
        [mind-reader] Telepata
    }
opponent-note =
    { $opponent ->
       *[random] Komputer gra na chybił trafił.
        [cheater] Komputer zawsze wybiera to, co cię pokona.
        [mind-reader] Nie widzi twojego ruchu. Uczy się twoich nawyków.
    }
opponent-keys = Ten klawisz tu nie działa. Naciśnij: 1 – Gracz losowy, 2 – Oszust, 3 – Telepata.
length-setting = Długość meczu
length-usual = Zwykła
length-single = Jedna runda
length-first-to = Do { $goal } wygranych
length-throws =
    { $count ->
        [one] { $count } ruch
        [few] { $count } ruchy
       *[many] { $count } ruchów
    }
length-note = Zwykły mecz to jedna runda, a z Telepatą – 30 ruchów.
length-applies-later = Jeśli mecz już trwa, zmiana zadziała od następnego.
versus =
    { $opponent ->
       *[random] Grasz z Graczem losowym
        [cheater] Grasz z Oszustem
        [mind-reader] Grasz z Telepatą
    }
versus-over =
    { $opponent ->
       *[random] To był mecz z Graczem losowym
        [cheater] To był mecz z Oszustem
        [mind-reader] To był mecz z Telepatą
    }
computer = Komputer
ties = Remisy
match-first-to = Do { $goal } wygranych: brakuje ci { $needed }
match-throws-left =
    { $count ->
        [one] Został { $count } ruch
        [few] Zostały { $count } ruchy
       *[many] Zostało { $count } ruchów
    }
choose-throw = Kamień tępi nożyce, nożyce tną papier, papier owija kamień. Wybierz ruch.
exchange =
    Ty: { $ours }. Komputer: { $theirs }. { $outcome ->
        [won] Wygrywasz!
        [lost] Wygrywa komputer.
       *[tied] Remis.
    }
match-over =
    { $outcome ->
        [won] Brawo, wygrywasz mecz { $won }:{ $lost }!
        [lost] Komputer wygrywa mecz { $lost }:{ $won }.
       *[tied] Mecz kończy się remisem { $won }:{ $lost }.
    }
match-stood = Było { $won }:{ $lost }.
lead-side-ours = Prowadzisz
lead-side-theirs = On prowadzi
lead-tied = Przewaga: brak
lead-ours = Twoja przewaga: { $lead }
lead-theirs = Przewaga komputera: { $lead }
cheater-note = Mecze z Oszustem nie wpływają na serię wygranych.
peek = Zerknij
face-down = Jego następny ruch już czeka, zakryty.
face-up = Jego następny ruch: { $throw }.
peeked = Zagra: { $throw }. Mecz z zerkaniem nie liczy się do serii.
peeked-note = Z pomocą: mecz z zerkaniem nie liczy się do serii.
reason-hunch = To było przeczucie.
reason-favourite =
    Twój wybór to { $throw }: { $times ->
        [1] { $times } raz
       *[other] { $times } razy
    } na { $of }.
reason-after-outcome =
    { $after ->
        [won] Po wygranej
        [lost] Po przegranej
       *[tied] Po remisie
    } twój wybór to { $throw }: { $times ->
        [1] { $times } raz
       *[other] { $times } razy
    } na { $of }.
reason-shift =
    { $after ->
        [won] Po wygranej
        [lost] Po przegranej
       *[tied] Po remisie
    } { $shift ->
       *[stay] powtarzasz swój ruch:
        [up] wybierasz to, co bije twój ostatni ruch:
        [down] wybierasz to, co przegrywa z twoim ostatnim ruchem:
    } { $times ->
        [1] { $times } raz
       *[other] { $times } razy
    } na { $of }.
reason-after-yours =
    U ciebie { $before }, a potem { $throw }: { $times ->
        [1] { $times } raz
       *[other] { $times } razy
    } na { $of }.
reason-after-mine =
    U mnie { $before }, a potem u ciebie { $throw }: { $times ->
        [1] { $times } raz
       *[other] { $times } razy
    } na { $of }.
throw-beats =
    { $throw ->
       *[rock] Kamień tępi nożyce.
        [paper] Papier owija kamień.
        [scissors] Nożyce tną papier.
    }
throws-match = Wielkie umysły myślą podobnie.
verdict =
    { $throws ->
        [1] Przewidział { $guessed } z { $throws } ruchu.
       *[other] Przewidział { $guessed } z { $throws } ruchów.
    }
verdict-to-share =
    Telepata przewidział { $guessed } z { $throws ->
        [1] { $throws } mojego ruchu.
       *[other] { $throws } moich ruchów.
    } { $peeked ->
        [true] Nie obyło się jednak bez zerkania. Czy ciebie rozgryzie?
       *[false] Czy ciebie rozgryzie?
    } { $address }
report-title = Twoje nawyki
report-no-habit = Nie widać tu żadnego nawyku: to wygląda na przypadek.
report-favourite = Twój ulubiony ruch to { $throw }. Wybierasz go zbyt często jak na przypadek.
report-habit =
    { $after ->
        [won] Po wygranej
        [lost] Po przegranej
       *[tied] Po remisie
    } { $shift ->
       *[stay] powtarzasz swój ruch.
        [up] wybierasz to, co bije twój ostatni ruch.
        [down] wybierasz to, co przegrywa z twoim ostatnim ruchem.
    } Robisz tak zbyt często, by to był przypadek.
report-reactions = Co wybierasz potem
report-next-throw = Następny ruch
report-after =
    { $after ->
        [won] Po wygranej
        [lost] Po przegranej
       *[tied] Po remisie
    }
report-shift =
    { $shift ->
       *[stay] To samo
        [up] W górę
        [down] W dół
    }
report-shifts-explained = W górę to po kolei: kamień, papier, nożyce i znów kamień. W dół – odwrotnie.
report-score = Wygrane ruchy: { $won }, przegrane: { $lost }.
report-odds =
    { $percent ->
        [1] Sam przypadek daje taką różnicę najwyżej w 1 meczu na 100.
       *[other] Sam przypadek daje taką różnicę w około { $percent } meczach na 100.
    }
report-peeked = To był mecz z zerkaniem, więc nie wiadomo, czy to spryt, czy szczęście.
report-unfinished = Mecz został przerwany, więc nie wiadomo, czy to spryt, czy szczęście.
report-luck = To mógł być przypadek.
report-outplayed = To nie przypadek: udało ci się go przechytrzyć.
report-read = To nie przypadek: rozgryzł cię.
remembered =
    { $count ->
        [0] Telepata nic o tobie nie pamięta.
        [one] Telepata pamięta twój ostatni ruch.
        [few] Telepata pamięta twoje { $count } ostatnie ruchy.
       *[many] Telepata pamięta { $count } twoich ostatnich ruchów.
    }
forget-me = Zapomnij o mnie
