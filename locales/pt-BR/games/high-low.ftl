### High/Low, with Liar and Reverse.

range-setting = Intervalo
range-applies-later = Se você já começou, vale a partir da próxima rodada.
range-option =
    0 a { $max } ({ $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    })
number-welcome =
    Olá! Pensei em um número inteiro de 0 a { $max }. Você tem { $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    } para acertar.
number-welcome-theirs =
    Ache o número secreto, de 0 a { $max }. Você tem { $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    }.
liar-welcome =
    Olá! Ache meu número de 0 a { $max } em { $chances ->
        [one] { $chances } chance
       *[other] { $chances } chances
    }. Um “alto” ou “baixo” pode ser mentira: vale repetir chutes.
guess-field = Seu chute, de 0 a { $max }
your-guesses = Seus chutes
guess-chip =
    { $verdict ->
       *[too-low] baixo
        [too-high] alto
        [correct] certo
    }
guess-chip-lie = a mentira
guess-too-low = { $guess } é baixo, tente um maior.
guess-too-high = { $guess } é alto, tente um menor.
guess-ruled-out = Esse número já estava descartado.
guess-chances-left =
    { $count ->
        [0] Restam { $count } chances.
        [one] Resta { $count } chance.
       *[other] Restam { $count } chances.
    }
guess-repeated = Você já chutou esse. Não gastou chance.
guess-pointed = Use Chutar para tentar { $guess }.
guess-unreadable =
    { $error ->
        [empty] O campo está vazio.
       *[not-a-number] Isso não é um número.
        [fraction] Isso é uma fração.
        [below-zero] Isso é menor que 0.
        [above-max] Isso é maior que { $max }.
    } Tente um número inteiro de 0 a { $max }. Não gastou chance.
one-remains = Só resta o { $number }
several-remain = Pode ser de { $low } a { $high }
none-remains = Não resta nenhum
remaining-fitting = Pode ser: { $numbers }.
remaining-after-lie = A mentira já foi contada. Ainda pode ser: { $numbers }.
remaining-both = Se não menti: { $fitting }. Se menti: { $needing }.
number-lost-low = Seu último chute foi baixo.
number-lost-high = Seu último chute foi alto.
number-revealed =
    { $mine ->
        [true] Meu número era { $secret }.
       *[false] O número era { $secret }.
    }
have-another-go = Tente mais uma vez!
lie-too-low = A resposta { $place } era a mentira: { $guess } não era baixo.
lie-too-high = A resposta { $place } era a mentira: { $guess } não era alto.
no-lie = Desta vez eu não menti.
suggest = Sugerir
suggest-last = Tente { $guess }: é o único que sobrou.
suggest-halve = Tente { $guess }: divide ao meio os { $left } números restantes e deixa no máximo { $worst }.
suggest-split = Tente { $guess }: é o que melhor divide os { $left } restantes, contando com a mentira.
suggest-outlook =
    { $certain ->
        [true] Vitória garantida.
       *[false] Vai precisar de sorte.
    }
review-title = Análise do treinador
review-flawless = Todos os chutes mantiveram a vitória garantida. Mandou bem!
review-abandoned = A vitória ainda era garantida quando você desistiu.
review-each-guess = Chute a chute
review-guess = Chute
review-left = Números restantes
review-certain = Vitória garantida?
review-certainty =
    { $certainty ->
       *[kept] Sim
        [lucky] Sim, por sorte
        [given-away] Não, escapou aqui
        [gone] Não
    }
reverse-welcome = Olá! Pense em um número inteiro de 0 a 100, e eu acerto em 7 chutes. É { $guess }, ou o seu é maior ou menor?
reverse-question = É { $guess }, ou o seu é maior ou menor?
reverse-reply =
    { $reply ->
       *[higher] Maior
        [lower] Menor
        [correct] Certo
    }
reverse-reply-key =
    { $reply ->
       *[higher] a
        [lower] e
        [correct] c
    }
reverse-keys =
    { $undo ->
        [true] Essa tecla não vale. Aperte 1 ou A para Maior, 2 ou E para Menor, 3 ou C para Certo, 4 ou D para desfazer.
       *[false] Essa tecla não vale. Aperte 1 ou A para Maior, 2 ou E para Menor, 3 ou C para Certo.
    }
undo = Desfazer a resposta
undo-key = d
reverse-to-go =
    { $count ->
        [1] Só pode ser este
       *[other] No máximo mais { $count } chutes
    }
reverse-stuck = Uma resposta não bate
your-answers = Suas respostas
reverse-chip =
    { $reply ->
       *[higher] maior
        [lower] menor
        [correct] certo
    }
reverse-out-of-range =
    { $higher ->
        [true] Você disse “maior que { $guess }”, mas seu número é de 0 a 100.
       *[false] Você disse “menor que { $guess }”, mas seu número é de 0 a 100.
    }
reverse-clash =
    { $higher-first ->
        [true] Você disse “maior que { $first }” e depois “menor que { $second }”. Nenhum número inteiro serve.
       *[false] Você disse “menor que { $first }” e depois “maior que { $second }”. Nenhum número inteiro serve.
    }
take-back =
    { $higher ->
        [true] Desfazer “maior que { $guess }”
       *[false] Desfazer “menor que { $guess }”
    }
take-it-back-keys = Essa tecla não vale. Aperte 1 para desfazer a resposta.
take-back-either-keys = Essa tecla não vale. Aperte 1 para desfazer a primeira resposta ou 2 para a segunda.
reverse-start-over = Recomeçar
reverse-outcome = Achei!
reverse-found = Seu número é { $number }!
reverse-needed =
    { $guesses ->
        [one] Precisei de { $guesses } chute.
       *[other] Precisei de { $guesses } chutes.
    }
