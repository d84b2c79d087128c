### Hangman.

hangman-welcome =
    { $drawing ->
       *[gallows] Olá! Descubra o país, letra por letra. Cada erro custa uma chance.
        [balloons] Olá! Descubra o país, letra por letra. Cada erro solta um balão.
    }
hangman-welcome-to-word = Descubra a palavra, letra por letra. Cada erro custa uma chance.
hangman-welcome-back = Olá de novo!
hangman-standing =
    { $letters ->
        [0] Faltam { $letters } letras
        [one] Falta { $letters } letra
       *[other] Faltam { $letters } letras
    }, { $chances ->
        [0] restam { $chances } chances.
        [one] resta { $chances } chance.
       *[other] restam { $chances } chances.
    }
hangman-hit =
    { $times ->
        [1] Sim, tem { $letter }.
       *[other] Sim, tem { $letter } ({ $times } vezes).
    }
hangman-miss = Não tem { $letter }.
hangman-wrong-country = { $country }? Não é.
hangman-wrong-word = Não, não é isso.
hangman-after-miss =
    { $teams ->
        [true] Passa a vez.
       *[false] Tente de novo.
    }
hangman-won = Parabéns! A resposta é { $answer }.
hangman-lost =
    { $drawing ->
       *[gallows] Acabaram as chances: deu forca!
        [balloons] O último balão saiu voando!
    }
hangman-revealed = A resposta era { $answer }.
hangman-letter-repeated = Você já tentou { $letter }. Não gastou chance.
hangman-not-a-letter =
    { $plain ->
        [true] “{ $typed }” não é uma letra de A a Z. Não gastou chance.
       *[false] “{ $typed }” não é uma destas letras. Não gastou chance.
    }
hangman-other-script =
    { $plain ->
        [true] “{ $typed }” não é de A a Z. Mude o teclado para português ou toque nas letras. Não gastou chance.
       *[false] “{ $typed }” é de outro alfabeto. Mude o idioma do teclado ou toque nas letras. Não gastou chance.
    }
hangman-wrong-length =
    A resposta tem { $letters ->
        [one] { $letters } letra
       *[other] { $letters } letras
    }. Não gastou chance.
hangman-name-repeated = Você já tentou isso. Não gastou chance.
hangman-no-such-country = Esse país não está na lista. Confira a escrita. Não gastou chance.
hangman-two-countries = Dois países têm esse nome. Qual deles? Não gastou chance.
hangman-empty-name = Primeiro digite o nome todo ou uma letra.
tile-hidden = em branco
tile-space = espaço
tile-hyphen = hífen
tile-apostrophe = apóstrofo
keyboard = Letras
key-tried =
    { $there ->
        [true] { $letter }, já foi, está na palavra
       *[false] { $letter }, já foi, não está na palavra
    }
clue = Pista
flag = Bandeira
hint-button =
    { $hint ->
       *[region] Dica: região
        [capital] Dica: capital
        [flag] Ver bandeira
    }
hint-button-spent = Sem mais dicas
hints-spent = As dicas desta rodada acabaram.
hint-region = Dica da região: { $region }.
hint-capital = Dica da capital: { $capital }.
hint-flag = Dica: esta é a bandeira.
hint-flag-stand-in = Um país próximo: { $country }.
type-the-answer = Dizer a resposta
name-field = O nome todo ou uma letra
name-field-placeholder = Nome ou letra
pool-setting = O que jogar
pool-populous = Os 50 mais populosos
pool-practice = Treinar meus erros
pool-practice-note = Os erros voltam em intervalos cada vez maiores. Enquanto isso, entram outros países.
practice-left =
    { $count ->
        [0] { $filler ->
            [true] Não há mais erros para treinar, então este é outro país.
           *[false] Tudo feito! Não há mais erros para treinar.
        }
        [one] { $filler ->
            [true] Falta treinar { $count } erro. Enquanto ele não volta, aqui vai outro país.
           *[false] Falta treinar { $count } erro.
        }
       *[other] { $filler ->
            [true] Falta treinar { $count } erros. Enquanto nenhum volta, aqui vai outro país.
           *[false] Falta treinar { $count } erros.
        }
    }
hangman-options-apply-later = Se você já começou, estas duas opções valem a partir da próxima rodada.
your-atlas = Seu atlas
earned-country = Mais um país: { $known } de { $all }
earned-sight = Novidade no seu atlas
