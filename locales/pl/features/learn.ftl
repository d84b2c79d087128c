### Lessons.

learn-progress = Odpowiedzi: { $asked } z { $count }
learn-new-country = Nowy kraj! Zobacz flagę, położenie i stolicę.
learn-pass =
    { $kind ->
       *[place] Znam położenie
        [flag] Znam flagę
        [capital] Znam stolicę
    }
learn-next = Dalej
learn-dont-know = Nie wiem
learn-answer-button = Sprawdź
learn-answer-box = Twoja odpowiedź
learn-hint = Pomoc
learn-speak = Posłuchaj
learn-cannot-hear = Nic nie słyszę
learn-cover = Zakryj
learn-peek = Spójrz jeszcze raz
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
ask-clue = Co to za słowo?
ask-listen = Posłuchaj i wpisz słowo.
ask-look = Przyjrzyj się każdej literze i powiedz to słowo.
ask-spell = Jak to się pisze?
learn-place-in-words =
    { $borders ->
        [true] Region: { $region }. Sąsiedzi: { $neighbours }. Mieszkańcy: mniej więcej { $people }.
       *[false] Region: { $region }. Ten kraj nie graniczy z żadnym innym. W pobliżu: { $neighbours }. Mieszkańcy: mniej więcej { $people }.
    }
learn-map = Mapa bez nazw. Na początku widać kontynent: { $continent }.
learn-ask-in-words = Pytaj mnie bez mapy
learn-how-to-tap = Wskaż ten kraj na mapie. Możesz ją najpierw przybliżyć.
learn-how-to-type = Wpisz odpowiedź.
learn-how-to-cover = Potem je zakryj i wpisz z pamięci.
learn-how-to-test = Wpisz odpowiedź. Wynik zobaczysz na końcu.
learn-hinted = Była podpowiedź, więc to pytanie wróci szybciej.
learn-empty = Najpierw wpisz odpowiedź.
learn-no-letters = Te litery tu nie pasują. Zmień język klawiatury albo dotykaj liter na ekranie.
learn-no-such-country = Nie znamy takiego kraju. Sprawdź pisownię.
learn-two-countries = Tak nazywają się dwa kraje. O który ci chodzi?
learn-did-you-mean = Czy to miało być: { $names }?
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
learn-named-other = Nie, to nie { $country }.
learn-other-capital = Nie, to stolica innego kraju: { $country }.
learn-not-that = Nie, to nie to.
learn-word-is = To „{ $word }”.
learn-our-word = Nam chodziło o słowo „{ $word }”.
learn-accent = Prawie! Spójrz na kreski, kropki i ogonki.
learn-typo = Prawie! Spójrz na zaznaczone litery.
learn-wrong-word = To nie to słowo.
learn-copy = Teraz wpisz je poprawnie.
learn-not-copied = Jeszcze nie. Przepisz słowo litera po literze.
learn-copied = Właśnie tak: „{ $word }”.
learn-you-typed = Twoja odpowiedź
learn-the-word = Słowo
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
learn-how-to-know = Następnym razem spróbuj bez podpowiedzi.
learn-now-known =
    { $country ->
        [true] Atlas pokazuje teraz, że to znasz.
       *[false] Teraz już znasz to słowo.
    }
learn-done =
    { $played ->
        [true] To wszystko na dziś!
       *[false] Na dziś nie ma pytań
    }
learn-round-done = Koniec rundy!
learn-questions = Pytania
learn-right-first-time = Od razu dobrze
learn-new-countries = Nowe kraje
learn-more-today =
    { $count ->
        [one] Dziś czeka jeszcze { $count } pytanie.
        [few] Dziś czekają jeszcze { $count } pytania.
       *[many] Dziś czeka jeszcze { $count } pytań.
    }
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
learn-so-far = Kojarzysz: { $seen } z { $count }. Znasz: { $known }.
learn-forecast = Ćwicz codziennie, a do { $date } pewnie nauczysz się wszystkiego.
learn-next-round = Następna runda
learn-more =
    { $words ->
        [true] Więcej słów
       *[false] Więcej krajów
    }
learn-anyway = Ćwicz mimo to
learn-also-waiting = To też czeka na dziś
learn-passed = Zaznaczone jako znane
learn-look-again = Warto powtórzyć
learn-mended = Już poprawione
learn-missed-fact =
    { $kind ->
       *[place] położenie
        [flag] flaga
        [capital] { $capital }
    }
quiz-title = { $pool }: { $kind }
tests-intro = W teście każdy kraj pojawia się raz i nie ma podpowiedzi. Wynik zobaczysz na końcu.
tests-best = Rekord: { $right }/{ $count }
test-score = Twój wynik: { $right } z { $count }
test-time = Czas
test-best = Twój rekord
test-new-best = To twój nowy rekord!
test-practise-misses = Ćwicz to, co nie wyszło
test-again = Powtórz test
learn-where = Część świata
learn-in-words = Pytania bez mapy
learn-dictation = Słowa bez wskazówki
learn-dictation-name =
    { $listens ->
        [true] Czytaj mi je
       *[false] Pokaż i zakryj
    }
