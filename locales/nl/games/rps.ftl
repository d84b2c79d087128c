### Rock, Paper, Scissors.

throw-name =
    { $throw ->
       *[rock] Steen
        [paper] Papier
        [scissors] Schaar
    }
throw-key =
    { $throw ->
       *[rock] s
        [paper] p
        [scissors] c
    }
throw-keys = Die toets doet hier niets. Druk op 1 of S voor Steen, 2 of P voor Papier, 3 of C voor Schaar.
rps-welcome = Welkom! Steen wint van Schaar, Schaar van Papier en Papier van Steen.
choose-opponent = Kies je tegenstander
change-opponent = Andere tegenstander
opponent-name =
    { $opponent ->
       *[random] Toevalsspeler
        [cheater] Valsspeler
        [mind-reader] Gedachtelezer
    }
opponent-note =
    { $opponent ->
       *[random] De computer kiest zomaar wat.
        [cheater] De computer kiest altijd wat van jou wint.
        [mind-reader] Ziet je zet nooit. Leert je gewoontes.
    }
opponent-keys = Die toets doet hier niets. Druk op 1 voor de Toevalsspeler, 2 voor de Valsspeler of 3 voor de Gedachtelezer.
length-setting = Lengte van de wedstrijd
length-usual = Standaard
length-single = Eén ronde
length-first-to =
    Tot { $goal ->
        [one] { $goal } punt
       *[other] { $goal } punten
    }
length-throws =
    { $count ->
        [one] { $count } zet
       *[other] { $count } zetten
    }
length-note = Standaard speel je één ronde, of 30 zetten tegen de Gedachtelezer.
length-applies-later = Heb je al een zet gedaan? Dan geldt dit vanaf de volgende wedstrijd.
versus =
    { $opponent ->
       *[random] Je speelt tegen de Toevalsspeler
        [cheater] Je speelt tegen de Valsspeler
        [mind-reader] Je speelt tegen de Gedachtelezer
    }
versus-over =
    { $opponent ->
       *[random] Je speelde tegen de Toevalsspeler
        [cheater] Je speelde tegen de Valsspeler
        [mind-reader] Je speelde tegen de Gedachtelezer
    }
computer = Computer
ties = Gelijk
match-first-to = Tot { $goal }: nog { $needed } nodig
match-throws-left =
    { $count ->
        [one] Nog { $count } zet
       *[other] Nog { $count } zetten
    }
choose-throw = Steen wint van Schaar, Schaar van Papier, Papier van Steen. Wat kies jij?
exchange =
    Jij koos { $ours }. De computer koos { $theirs }. { $outcome ->
        [won] Jij wint!
        [lost] De computer wint.
       *[tied] Gelijkspel.
    }
match-over =
    { $outcome ->
        [won] Goed gedaan, je wint de wedstrijd met { $won }-{ $lost }!
        [lost] De computer wint de wedstrijd met { $lost }-{ $won }.
       *[tied] De wedstrijd eindigt gelijk: { $won }-{ $lost }.
    }
match-stood = Het stond { $won }-{ $lost }.
lead-side-ours = Jij leidt
lead-side-theirs = Hij leidt
lead-tied = De stand: gelijk
lead-ours = De stand: jij staat { $lead } voor
lead-theirs = De stand: de computer staat { $lead } voor
cheater-note = Wedstrijden tegen de Valsspeler tellen niet mee voor je winstreeks.
peek = Spiek
face-down = Zijn volgende zet staat al vast, maar is geheim.
face-up = Zijn volgende zet is { $throw }.
peeked = Hij kiest { $throw }. Als je spiekt, telt de wedstrijd niet voor je winstreeks.
peeked-note = Met hulp: je hebt gespiekt, dus dit telt niet voor je winstreeks.
reason-hunch = Dat was een gokje.
reason-favourite = Je koos { $times } van de { $of } keer { $throw }.
reason-after-outcome =
    { $after ->
        [won] Na winst koos je { $times } van de { $of } keer { $throw }.
        [lost] Na verlies koos je { $times } van de { $of } keer { $throw }.
       *[tied] Na gelijkspel koos je { $times } van de { $of } keer { $throw }.
    }
reason-shift =
    { $after ->
        [won] Na winst
        [lost] Na verlies
       *[tied] Na gelijkspel
    } koos je { $times } van de { $of } keer { $shift ->
       *[stay] weer hetzelfde.
        [up] wat van je vorige zet wint.
        [down] wat van je vorige zet verliest.
    }
reason-after-yours = Na jouw { $before } koos je { $times } van de { $of } keer { $throw }.
reason-after-mine = Na mijn { $before } koos je { $times } van de { $of } keer { $throw }.
throw-beats =
    { $throw ->
       *[rock] Steen maakt Schaar bot.
        [paper] Papier pakt Steen in.
        [scissors] Schaar knipt Papier.
    }
throws-match = Twee zielen, één gedachte.
verdict =
    Hij voorspelde { $guessed } van { $throws ->
        [one] { $throws } zet.
       *[other] je { $throws } zetten.
    }
verdict-to-share =
    { $peeked ->
        [true] De Gedachtelezer voorspelde { $guessed } van mijn { $throws } zetten, maar ik heb gespiekt.
       *[false] De Gedachtelezer voorspelde { $guessed } van mijn { $throws } zetten.
    } Heeft hij jou door? { $address }
report-title = Je gewoontes
report-no-habit = Geen gewoonte te zien: dit kan allemaal toeval zijn.
report-favourite = Je kiest zo vaak { $throw } dat het geen toeval meer is.
report-habit =
    { $after ->
        [won] Na winst
        [lost] Na verlies
       *[tied] Na gelijkspel
    } koos je vaak { $shift ->
       *[stay] weer hetzelfde.
        [up] iets wat van je vorige zet wint.
        [down] iets wat van je vorige zet verliest.
    } Dat is geen toeval meer.
report-reactions = Wat je daarna koos
report-next-throw = Volgende zet
report-after =
    { $after ->
        [won] Na winst
        [lost] Na verlies
       *[tied] Na gelijkspel
    }
report-shift =
    { $shift ->
       *[stay] Zelfde
        [up] Verder
        [down] Terug
    }
report-shifts-explained = Verder is van Steen naar Papier, naar Schaar en weer naar Steen. Terug is de andere kant op.
report-score = Je won { $won } keer en verloor { $lost } keer.
report-odds =
    { $percent ->
        [1] Door toeval alleen is het verschil in hoogstens 1 op de 100 wedstrijden zo groot.
       *[other] Door toeval alleen is het verschil in ongeveer { $percent } op de 100 wedstrijden zo groot.
    }
report-peeked = Je hebt gespiekt, dus de score zegt niet of het slim spel of toeval was.
report-unfinished = De wedstrijd is niet uitgespeeld, dus de score zegt niet of het slim spel of toeval was.
report-luck = Het kan toeval zijn.
report-outplayed = Dat is geen toeval meer: je was hem te slim af.
report-read = Dat is geen toeval meer: hij had je door.
remembered =
    { $count ->
        [0] De Gedachtelezer weet niets van je.
        [one] De Gedachtelezer weet je laatste zet nog.
       *[other] De Gedachtelezer weet je laatste { $count } zetten nog.
    }
forget-me = Vergeet mij
