### Lessons.

learn-progress = Odpowiedzi: { $asked } z { $count }
learn-new-country = Nowy kraj: zapamiętaj flagę, położenie i stolicę
learn-pass = Już znam
learn-next = Dalej
learn-dont-know = Nie wiem
learn-answer-button = Sprawdź
ask-where = { $country }: gdzie to jest?
ask-which-country =
    { $described ->
        [true] Co to za kraj?
       *[false] Który kraj zaznaczono?
    }
ask-whose-flag = Czyja to flaga?
ask-capital = { $country }: jak nazywa się stolica?
ask-marked-capital =
    { $described ->
        [true] Jaką stolicę ma ten kraj?
       *[false] Jaką stolicę ma zaznaczony kraj?
    }
learn-place-in-words =
    { $borders ->
        [true] { $region }. Sąsiedzi: { $neighbours }. Ludność: mniej więcej { $people }.
       *[false] { $region }. Nie ma granic lądowych. W pobliżu: { $neighbours }. Ludność: mniej więcej { $people }.
    }
learn-map = Mapa bez nazw. Widok początkowy: { $continent }
learn-ask-in-words = Opisuj położenie słowami
learn-how-to-tap = Wskaż ten kraj na mapie. Możesz ją najpierw przybliżyć.
learn-how-to-name = Wiesz? Wpisz nazwę. Możesz też zgadywać litera po literze.
learn-astray =
    { $land ->
        [true] Ten ląd to żaden z naszych krajów. Próbuj dalej.
       *[false] To morze. Próbuj dalej.
    }
learn-right =
    { $at-once ->
        [true] Tak!
       *[false] Udało się!
    }
learn-slip = Tak, ale pisze się „{ $spelling }”.
learn-also-right = Tak, { $answer } to też dobra odpowiedź.
learn-it-is = To { $country }.
learn-tapped-other = Nie, wskazany kraj to { $country }.
learn-shown-on-map = Teraz na mapie: { $country }.
learn-capital-is = Stolica to { $capital }.
learn-marked-capital-is = Ten kraj to { $country }, a jego stolica to { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Flaga Monako jest trochę bardziej kwadratowa niż flaga Indonezji.
        [chad-romania] Niebieski na fladze Czadu jest trochę ciemniejszy niż na fladze Rumunii.
        [netherlands-luxembourg] Niebieski na fladze Luksemburga jest jaśniejszy niż na fladze Holandii.
    }
learn-comes-back =
    { $today ->
        [true] To pytanie wróci przed końcem lekcji.
       *[false] To pytanie wróci jutro.
    }
learn-how-to-know = Następnym razem wpisz całą nazwę, a atlas zapisze, że to znasz.
learn-now-known = Atlas zapisał, że już to znasz.
learn-done =
    { $played ->
        [true] To wszystko na dziś!
       *[false] Dziś nie ma powtórek
    }
learn-questions = Zadane pytania
learn-right-first-time = Od razu dobrze
learn-new-countries = Nowe kraje
learn-tomorrow =
    { $old ->
        [0]
            { $new ->
                [one] Jutro czeka { $new } nowe pytanie.
                [few] Jutro czekają { $new } nowe pytania.
               *[many] Jutro czeka { $new } nowych pytań.
            }
        [one]
            { $new ->
                [0] Jutro czeka { $old } powtórka.
                [one] Jutro czeka { $old } powtórka i { $new } nowe pytanie.
                [few] Jutro czeka { $old } powtórka i { $new } nowe pytania.
               *[many] Jutro czeka { $old } powtórka i { $new } nowych pytań.
            }
        [few]
            { $new ->
                [0] Jutro czekają { $old } powtórki.
                [one] Jutro czekają { $old } powtórki i { $new } nowe pytanie.
                [few] Jutro czekają { $old } powtórki i { $new } nowe pytania.
               *[many] Jutro czekają { $old } powtórki i { $new } nowych pytań.
            }
       *[many]
            { $new ->
                [0] Jutro czeka { $old } powtórek.
                [one] Jutro czeka { $old } powtórek i { $new } nowe pytanie.
                [few] Jutro czeka { $old } powtórek i { $new } nowe pytania.
               *[many] Jutro czeka { $old } powtórek i { $new } nowych pytań.
            }
    }
learn-next-in = Jutro nie ma powtórek. Następne pytania za { $days } dni.
learn-all-off = Wszystkie rodzaje pytań są wyłączone. Włącz któryś w opcjach.
learn-more = Ucz się dalej
learn-met-so-far = Poznane spośród { $count }
learn-look-again = Warto powtórzyć
learn-missed-fact =
    { $kind ->
       *[place] położenie
        [flag] flaga
        [capital] { $capital }
    }
learn-where = Gdzie
learn-in-words = Położenie słowami
