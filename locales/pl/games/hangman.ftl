### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Cześć! Odgadnij kraj, litera po literze. Każde pudło zabiera szansę.
        [balloons] Cześć! Odgadnij kraj, litera po literze. Po każdym pudle odlatuje balon.
    }
hangman-welcome-to-word = Odgadnij hasło, litera po literze. Każde pudło zabiera szansę.
hangman-welcome-back = Witaj ponownie.
hangman-standing =
    { $letters ->
        [1] Brakuje { $letters } litery
       *[other] Brakuje { $letters } liter
    }, { $chances ->
        [one] masz { $chances } szansę.
        [few] masz { $chances } szanse.
       *[many] masz { $chances } szans.
    }
hangman-hit =
    { $times ->
        [1] Tak, jest { $letter }.
       *[other] Tak, jest { $letter }, i to { $times } razy.
    }
hangman-miss = Nie ma { $letter }.
hangman-wrong-country = Nie, to nie { $country }.
hangman-wrong-word = Nie, to nie to.
hangman-after-miss =
    { $teams ->
        [true] Kolej rywali.
       *[false] Próbuj dalej.
    }
hangman-won = Brawo! Odpowiedź to { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Koniec szans: wisisz!
        [balloons] Ostatni balon odleciał!
    }
hangman-revealed = Odpowiedź to { $answer }.
hangman-letter-repeated = Litera { $letter } już była. Nie tracisz szansy.
hangman-not-a-letter =
    { $plain ->
        [true] „{ $typed }” to nie litera od A do Z. Nie tracisz szansy.
       *[false] „{ $typed }” to żadna z tych liter. Nie tracisz szansy.
    }
hangman-other-script =
    { $plain ->
        [true] „{ $typed }” to nie litera od A do Z. Zmień klawiaturę na polską lub dotykaj liter. Nie tracisz szansy.
       *[false] „{ $typed }” jest z innego alfabetu. Zmień układ klawiatury lub dotykaj liter. Nie tracisz szansy.
    }
hangman-wrong-length =
    { $letters ->
        [one] Hasło ma { $letters } literę. Nie tracisz szansy.
        [few] Hasło ma { $letters } litery. Nie tracisz szansy.
       *[many] Hasło ma { $letters } liter. Nie tracisz szansy.
    }
hangman-name-repeated = To już było. Nie tracisz szansy.
hangman-no-such-country = Nie mamy takiego kraju na liście. Sprawdź pisownię. Nie tracisz szansy.
hangman-two-countries = Tak nazywają się dwa kraje. O który chodzi? Nie tracisz szansy.
hangman-empty-name = Najpierw wpisz całą nazwę lub jedną literę.
tile-hidden = puste
tile-space = spacja
tile-hyphen = łącznik
tile-apostrophe = apostrof
keyboard = Litery
key-tried =
    { $there ->
        [true] { $letter }, już była, jest w haśle
       *[false] { $letter }, już była, nie ma jej w haśle
    }
clue = Wskazówka
flag = Flaga
hint-button =
    { $hint ->
       *[region] Pokaż region
        [capital] Pokaż stolicę
        [flag] Pokaż flagę
    }
hint-button-spent = Koniec pomocy
hints-spent = Nie ma już więcej podpowiedzi.
hint-region = Podpowiedź: region to { $region }.
hint-capital = Podpowiedź: stolica to { $capital }.
hint-flag = Podpowiedź: oto flaga tego kraju.
hint-flag-stand-in = Kraj w pobliżu: { $country }.
type-the-answer = Podaj hasło
name-field = Cała nazwa lub jedna litera
name-field-placeholder = Całość lub litera
pool-setting = Które kraje
pool-populous = 50 najludniejszych
pool-practice = Ćwicz trudne kraje
pool-practice-note = Kraje, z którymi ci nie poszło, wracają coraz rzadziej. W przerwach pojawiają się inne.
practice-left =
    { $count ->
        [0]
            { $filler ->
                [true] Nie ma już czego ćwiczyć, więc to inny kraj.
               *[false] Gotowe! Nie ma już czego ćwiczyć.
            }
        [one]
            { $filler ->
                [true] Do przećwiczenia został { $count } kraj. Zanim wróci, odgadnij inny.
               *[false] Do przećwiczenia został { $count } kraj.
            }
        [few]
            { $filler ->
                [true] Do przećwiczenia zostały { $count } kraje. Zanim któryś wróci, odgadnij inny.
               *[false] Do przećwiczenia zostały { $count } kraje.
            }
       *[many]
            { $filler ->
                [true] Do przećwiczenia zostało { $count } krajów. Zanim któryś wróci, odgadnij inny.
               *[false] Do przećwiczenia zostało { $count } krajów.
            }
    }
hangman-options-apply-later = Jeśli runda już trwa, te dwie opcje zadziałają od następnej.
your-atlas = Twój atlas
earned-country = Nowy kraj: { $known }/{ $all }
earned-sight = Nowość w atlasie
