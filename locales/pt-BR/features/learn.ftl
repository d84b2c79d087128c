### Lessons.

learn-progress = Respostas: { $asked } de { $count }
learn-new-country = Novo! Veja a bandeira, o lugar e a capital.
learn-pass =
    { $kind ->
       *[place] Já sei o lugar
        [flag] Já sei a bandeira
        [capital] Já sei a capital
    }
learn-next = Continuar
learn-dont-know = Não sei
learn-answer-button = Enviar
learn-answer-box = Sua resposta
learn-hint = Dica
learn-speak = Ouvir
learn-cannot-hear = Não consigo ouvir
learn-cover = Cobrir
learn-peek = Olhar de novo
ask-where = { $country }: onde fica?
ask-which-country =
    { $described ->
        [true] Que país é este?
       *[false] Que país está marcado?
    }
ask-whose-flag = De que país é esta bandeira?
ask-capital = { $country }: qual é a capital?
ask-marked-capital =
    { $described ->
        [true] Qual é a capital deste país?
       *[false] Qual é a capital do país marcado?
    }
ask-clue = Qual é a palavra?
ask-listen = Ouça e depois digite a palavra.
ask-look = Olhe cada letra e diga a palavra.
ask-spell = Como se escreve?
learn-place-in-words =
    { $borders ->
        [true] Fica nesta região: { $region }. Faz fronteira com: { $neighbours }. Habitantes: cerca de { $people }.
       *[false] Fica nesta região: { $region }. Não encosta em nenhum país, mas fica perto de: { $neighbours }. Habitantes: cerca de { $people }.
    }
learn-map = Um mapa sem nomes. Ele começa neste continente: { $continent }.
learn-ask-in-words = Perguntar sem mapa
learn-how-to-tap = Toque no país. Se quiser, aproxime o mapa antes.
learn-how-to-type = Digite sua resposta.
learn-how-to-cover = Depois cubra a palavra e digite de memória.
learn-how-to-test = Digite sua resposta. O resultado sai no final.
learn-hinted = Você usou uma dica, então esta pergunta volta mais cedo.
learn-empty = Primeiro digite sua resposta.
learn-no-letters = Essas letras não servem aqui. Mude o idioma do teclado ou toque nas letras.
learn-no-such-country = Não conhecemos esse país. Confira como você escreveu.
learn-two-countries = Dois países têm esse nome. De qual você está falando?
learn-did-you-mean = Você quis dizer { $names }?
learn-astray =
    { $land ->
        [true] Esse lugar não é um dos países do jogo. Tente de novo.
       *[false] Aí é o mar. Tente de novo.
    }
learn-right =
    { $at-once ->
        [true] Isso!
       *[false] Você conseguiu!
    }
learn-slip = Isso! A gente escreve assim: “{ $spelling }”.
learn-also-right = Sim, “{ $answer }” também está certo.
learn-it-is = A resposta é { $country }.
learn-tapped-other = Não, você tocou em outro país: { $country }.
learn-named-other = Não, esse é outro país: { $country }.
learn-other-capital = Não, essa é a capital de outro país: { $country }.
learn-not-that = Não, não é isso.
learn-word-is = A palavra é “{ $word }”.
learn-our-word = A gente pensou em “{ $word }”.
learn-accent = Quase! Olhe os acentos.
learn-typo = Quase! Olhe as letras marcadas.
learn-wrong-word = Não é essa a palavra.
learn-copy = Agora digite do jeito certo.
learn-not-copied = Ainda não. Copie a palavra letra por letra.
learn-copied = Isso mesmo: “{ $word }”.
learn-you-typed = Você digitou
learn-the-word = A palavra
learn-shown-on-map = Agora o mapa mostra: { $country }.
learn-capital-is = A capital é { $capital }.
learn-marked-capital-is = País: { $country }. A capital é { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] A bandeira de Mônaco é um pouco mais curta que a da Indonésia.
        [chad-romania] O azul do Chade é um pouco mais escuro que o da Romênia.
        [netherlands-luxembourg] O azul de Luxemburgo é mais claro que o dos Países Baixos.
    }
learn-comes-back =
    { $today ->
        [true] Esta pergunta volta logo.
       *[false] Esta pergunta volta amanhã.
    }
learn-how-to-know = Da próxima vez, tente sem dicas.
learn-now-known =
    { $country ->
        [true] Agora seu atlas mostra que você aprendeu.
       *[false] Agora você aprendeu esta palavra.
    }
learn-done =
    { $played ->
        [true] Por hoje é só!
       *[false] Hoje não há perguntas
    }
learn-round-done = Fim da rodada!
learn-questions = Perguntas
learn-right-first-time = Acertos de primeira
learn-new-countries = Países novos
learn-more-today =
    { $count ->
        [1] Ainda falta { $count } pergunta hoje.
       *[other] Ainda faltam { $count } perguntas hoje.
    }
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [1] Amanhã: { $new } pergunta nova.
           *[other] Amanhã: { $new } perguntas novas.
        }
        [1] { $new ->
            [0] Amanhã: { $old } pergunta para revisar.
            [1] Amanhã: { $old } pergunta para revisar e { $new } nova.
           *[other] Amanhã: { $old } pergunta para revisar e { $new } novas.
        }
       *[other] { $new ->
            [0] Amanhã: { $old } perguntas para revisar.
            [1] Amanhã: { $old } perguntas para revisar e { $new } nova.
           *[other] Amanhã: { $old } perguntas para revisar e { $new } novas.
        }
    }
learn-next-in = Amanhã não há perguntas. As próximas chegam em { $days } dias.
learn-all-off = Lugares, Bandeiras e Capitais estão em “Não”. Nas opções, mude um deles para “Sim”.
learn-so-far = Perguntas vistas: { $seen } de { $count }. Aprendidas: { $known }.
learn-forecast = Se treinar todo dia, você deve aprender tudo até { $date }.
learn-next-round = Próxima rodada
learn-more =
    { $words ->
        [true] Mais palavras
       *[false] Mais países
    }
learn-anyway = Treinar mesmo assim
learn-also-waiting = Também para hoje
learn-passed = O que você disse que já sabe
learn-look-again = Para revisar
learn-mended = O que você já corrigiu
learn-missed-fact =
    { $kind ->
       *[place] onde fica
        [flag] a bandeira
        [capital] { $capital }
    }
quiz-title = { $pool }: { $kind }
tests-intro = Na prova, cada país aparece uma vez, sem dicas. O resultado sai no final.
tests-best = Recorde: { $right }/{ $count }
test-score = Você acertou { $right } de { $count }
test-time = Tempo
test-best = Seu recorde
test-new-best = É o seu novo recorde!
test-practise-misses = Treinar o que eu errei
test-again = Refazer a prova
learn-where = Parte do mundo
learn-in-words = Perguntar sem mapa
learn-dictation = Palavras sem pista
learn-dictation-name =
    { $listens ->
        [true] Ler para mim
       *[false] Mostrar e cobrir
    }
