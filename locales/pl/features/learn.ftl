### Lessons.

learn-progress = Odpowiedzi: { $asked } z { $count }
learn-new-country = Nowy kraj! Zobacz flagę, położenie i stolicę.
learn-next = Dalej
learn-dont-know = Nie wiem
learn-answer-button = Sprawdź
ask-where = { $country } – gdzie to jest?
ask-which-country =
    { $described ->
        [true] Co to za kraj?
       *[false] Który kraj jest zaznaczony?
    }
ask-whose-flag = Czyja to flaga?
ask-capital = { $country } – podaj stolicę
ask-marked-capital =
    { $described ->
        [true] Jaką stolicę ma ten kraj?
       *[false] Jaką stolicę ma zaznaczony kraj?
    }
learn-place-in-words =
    { $borders ->
        [true] Region: { $region }. Sąsiedzi: { $neighbours }. Mieszkańcy: mniej więcej { $people }.
       *[false] Region: { $region }. Ten kraj nie graniczy z żadnym innym. W pobliżu: { $neighbours }. Mieszkańcy: mniej więcej { $people }.
    }
learn-map = Mapa bez nazw. Na początku widać kontynent: { $continent }.
learn-ask-in-words = Pytaj mnie bez mapy
learn-how-to-tap = Wskaż ten kraj na mapie. Możesz ją najpierw przybliżyć.
learn-astray =
    { $land ->
        [true] To nie jest żaden z krajów, o które pytamy. Próbuj dalej.
       *[false] To morze. Próbuj dalej.
    }
learn-right =
    { $at-once ->
        [true] Tak!
       *[false] Udało się!
    }
learn-slip = Tak! Pisze się to „{ $spelling }”.
learn-also-right = Tak, { $answer } to też dobra odpowiedź.
learn-it-is = To { $country }.
learn-tapped-other = Nie, wskazany kraj to { $country }.
learn-shown-on-map = Teraz na mapie: { $country }.
learn-capital-is = Stolica to { $capital }.
learn-marked-capital-is = Ten kraj to { $country }, a jego stolica to { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] Flaga Monako jest trochę krótsza niż flaga Indonezji.
        [chad-romania] Flaga Czadu ma trochę ciemniejszy niebieski pas niż flaga Rumunii.
        [netherlands-luxembourg] Flaga Luksemburga ma jaśniejszy niebieski pas niż flaga Holandii.
    }
learn-comes-back =
    { $today ->
        [true] To pytanie niedługo wróci.
       *[false] To pytanie wróci jutro.
    }
learn-done =
    { $played ->
        [true] To wszystko na dziś!
       *[false] Na dziś nie ma pytań
    }
learn-questions = Pytania
learn-right-first-time = Od razu dobrze
learn-new-countries = Nowe kraje
learn-tomorrow =
    Jutro: { $old ->
        [0]
            { $new ->
                [one] { $new } nowe pytanie.
                [few] { $new } nowe pytania.
               *[many] { $new } nowych pytań.
            }
        [one]
            { $new ->
                [0] { $old } pytanie do powtórki.
                [one] { $old } pytanie do powtórki i { $new } nowe.
                [few] { $old } pytanie do powtórki i { $new } nowe.
               *[many] { $old } pytanie do powtórki i { $new } nowych.
            }
        [few]
            { $new ->
                [0] { $old } pytania do powtórki.
                [one] { $old } pytania do powtórki i { $new } nowe.
                [few] { $old } pytania do powtórki i { $new } nowe.
               *[many] { $old } pytania do powtórki i { $new } nowych.
            }
       *[many]
            { $new ->
                [0] { $old } pytań do powtórki.
                [one] { $old } pytań do powtórki i { $new } nowe.
                [few] { $old } pytań do powtórki i { $new } nowe.
               *[many] { $old } pytań do powtórki i { $new } nowych.
            }
    }
learn-next-in = Jutro nie ma pytań. Następne będą za { $days } dni.
learn-all-off = Położenie, flagi i stolice są wyłączone. Włącz coś w opcjach.
learn-look-again = Warto powtórzyć
learn-missed-fact =
    { $kind ->
       *[place] położenie
        [flag] flaga
        [capital] { $capital }
    }
learn-where = Część świata
learn-in-words = Pytania bez mapy
