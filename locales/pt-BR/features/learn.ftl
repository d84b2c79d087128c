### Lessons.

learn-progress = Respostas: { $asked } de { $count }
learn-new-country = Novo! Veja a bandeira, o lugar e a capital.
learn-next = Continuar
learn-dont-know = Não sei
learn-answer-button = Enviar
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
learn-place-in-words =
    { $borders ->
        [true] Fica nesta região: { $region }. Faz fronteira com: { $neighbours }. Habitantes: cerca de { $people }.
       *[false] Fica nesta região: { $region }. Não encosta em nenhum país, mas fica perto de: { $neighbours }. Habitantes: cerca de { $people }.
    }
learn-map = Um mapa sem nomes. Ele começa neste continente: { $continent }.
learn-ask-in-words = Perguntar sem mapa
learn-how-to-tap = Toque no país. Se quiser, aproxime o mapa antes.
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
learn-done =
    { $played ->
        [true] Por hoje é só!
       *[false] Hoje não há perguntas
    }
learn-questions = Perguntas
learn-right-first-time = Acertos de primeira
learn-new-countries = Países novos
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
learn-look-again = Para revisar
learn-missed-fact =
    { $kind ->
       *[place] onde fica
        [flag] a bandeira
        [capital] { $capital }
    }
learn-where = Parte do mundo
learn-in-words = Perguntar sem mapa
