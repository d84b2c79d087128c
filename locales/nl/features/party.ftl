### Two players, or two teams, on one device.

two-invitation =
    { $game ->
       *[hangman] De een bedenkt een woord, de ander raadt het.
        [high-low] De een kiest een getal, de ander zoekt het.
        [rps] Kies in het geheim. Tot 3 punten.
    }
side-name =
    { $team ->
        [true] Team { $number }
       *[false] Speler { $number }
    }
side-names = Namen, als je wilt
side-name-field = Naam: { $name }
scoreboard = Stand
your-turn = Jouw beurt
whose-turn = Aan de beurt: { $name }.
new-match = Nieuwe wedstrijd
new-match-undo = Toch geen nieuwe wedstrijd
round-won = { $name } wint deze ronde!
next-bout =
    { $game ->
       *[hangman] Nu bedenkt { $name } een woord
        [high-low] Nu kiest { $name } een getal
        [rps] Nu kiest { $name } eerst
    }
another-game = Ander spel
secret-heading =
    { $number ->
        [true] { $name }, kies een getal
       *[false] { $name }, bedenk een woord
    }
secret-look-away = { $name }, niet kijken!
secret-word = Je woord of zin
secret-number = Je getal, 0 t/m { $max }
secret-clue = Een aanwijzing, als je wilt
secret-toggle =
    { $shown ->
        [true] Verberg
       *[false] Toon
    }
secret-hide = Klaar
secret-pick = Kies een plaatje
secret-no-letter = Er moet minstens één letter in zitten.
secret-symbol = Er zit een teken in dat niet in een vakje kan. Gebruik letters, cijfers, spaties en gewone leestekens.
secret-mixed = Geen van onze alfabetten heeft al deze letters.
secret-script = Met dit schrift ({ $script }) kun je niet spelen. Gebruik Latijnse, Griekse of cyrillische letters.
secret-unknown-script = Met dit schrift kun je niet spelen. Gebruik Latijnse, Griekse of cyrillische letters.
secret-too-long = Dit is langer dan { $most } tekens.
secret-clue-too-long = De aanwijzing is langer dan { $most } tekens.
secret-no-number =
    { $error ->
        [empty] Het vak is leeg.
       *[not-a-number] Dat is geen getal.
        [fraction] Dat is een breuk.
        [below-zero] Dat is te klein.
        [above-max] Dat is te groot.
    } Kies een heel getal van 0 t/m { $max }.
pass-to = Geef door aan { $name }
pass-ready = Ik ben zover
pass-back = Verander het geheim
throws-goal =
    Tot { $goal ->
        [one] { $goal } punt
       *[other] { $goal } punten
    }
throws-welcome = Kies zonder dat de ander het ziet. De handen gaan tegelijk open.
throws-prompt = { $name }, jouw zet
throws-thrown = { $name } heeft gekozen.
throws-keys =
    { $left ->
        [true] sdf
       *[false] jkl
    }
throws-legend = { $name }: { $keys }
throws-exchange = { $one } koos { $first } en { $two } koos { $second }.
throws-point = { $name } krijgt een punt.
throws-standing = Gewonnen zetten: { $one } { $first }, { $two } { $second }
throws-result = Uitslag: { $won }-{ $lost }
teams-invitation = Galgje voor de hele klas
teams-rules = Bij een goede letter blijf je aan de beurt, bij een fout mag het andere team. Het team dat het woord afmaakt, scoort. Kies de woorden om te beginnen.
teams-countries = Negen landen uit
teams-place = { $place } van { $count }
teams-undo = Herstel
teams-scores = { $name } scoort!
teams-nobody-scores = Niemand scoort
teams-see-winner = Wie heeft gewonnen?
teams-wins = { $name } wint!
teams-on-letters = Evenveel woorden, maar meer letters geraden: { $won } tegen { $lost }.
teams-tied = Evenveel woorden én evenveel letters geraden.
teams-other-words = Andere woorden
