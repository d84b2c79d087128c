### Lessons.

learn-progress = Respondidas: { $asked } de { $count }
learn-new-country = Novo: veja a bandeira, o lugar e a capital
learn-pass = Já sei
learn-next = Seguir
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
        [true] { $region }. Faz fronteira com: { $neighbours }. População: cerca de { $people }.
       *[false] { $region }. Não tem fronteira por terra. Fica perto de: { $neighbours }. População: cerca de { $people }.
    }
learn-map = Um mapa sem nomes, que começa neste continente: { $continent }
learn-ask-in-words = Perguntar os lugares por escrito
learn-how-to-tap = Toque no país no mapa. Se quiser, aproxime antes.
learn-how-to-name = Se souber, digite. Se não, descubra letra por letra.
learn-astray =
    { $land ->
        [true] Essa terra não é de nenhum país da lista. Tente de novo.
       *[false] Aí é o mar. Tente de novo.
    }
learn-right =
    { $at-once ->
        [true] Isso!
       *[false] Você chegou lá!
    }
learn-slip = Isso, mas se escreve “{ $spelling }”.
learn-also-right = Isso, “{ $answer }” também vale.
learn-it-is = A resposta é { $country }.
learn-tapped-other = Não, você tocou em outro país: { $country }.
learn-shown-on-map = Veja no mapa: { $country }.
learn-capital-is = A capital é { $capital }.
learn-marked-capital-is = País: { $country }. Capital: { $capital }.
learn-twins =
    { $twins ->
       *[indonesia-monaco] A bandeira de Mônaco é um pouco mais quadrada que a da Indonésia.
        [chad-romania] O azul do Chade é um pouco mais escuro que o da Romênia.
        [netherlands-luxembourg] O azul de Luxemburgo é mais claro que o dos Países Baixos.
    }
learn-comes-back =
    { $today ->
        [true] Esta pergunta volta antes do fim.
       *[false] Esta pergunta volta amanhã.
    }
learn-how-to-know = Na próxima, digite o nome todo para virar “já sei”.
learn-now-known = Agora está como “já sei” no seu atlas.
learn-done =
    { $played ->
        [true] Por hoje é só!
       *[false] Nada para hoje
    }
learn-questions = Fatos estudados
learn-right-first-time = Acertos de primeira
learn-new-countries = Países novos
learn-tomorrow =
    { $old ->
        [0] { $new ->
            [0] Amanhã não tem fatos novos.
            [one] Amanhã tem { $new } fato novo.
           *[other] Amanhã tem { $new } fatos novos.
        }
        [one] { $new ->
            [0] Amanhã tem { $old } fato para revisar.
            [one] Amanhã tem { $old } fato para revisar e { $new } novo.
           *[other] Amanhã tem { $old } fato para revisar e { $new } novos.
        }
       *[other] { $new ->
            [0] Amanhã tem { $old } fatos para revisar.
            [one] Amanhã tem { $old } fatos para revisar e { $new } novo.
           *[other] Amanhã tem { $old } fatos para revisar e { $new } novos.
        }
    }
learn-next-in = Não tem nada para amanhã. As próximas perguntas chegam em { $days } dias.
learn-all-off = Todos os tipos de fato estão desativados. Ative um nas opções.
learn-more = Aprender mais
learn-met-so-far = O que você já viu, de um total de { $count }
learn-look-again = Vale a pena rever
learn-missed-fact =
    { $kind ->
       *[place] o lugar
        [flag] a bandeira
        [capital] { $capital }
    }
learn-where = Onde
learn-in-words = Lugares por escrito
