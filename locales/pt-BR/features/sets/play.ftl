### Playing a set of words.

set-untitled = Coleção de palavras
set-place =
    { $retry ->
        [true] Repescagem: { $place } de { $count }.
       *[false] Palavra { $place } de { $count }.
    }
set-credit = Criação de quem fez este link.
set-not-you = Não é você? Recomeçar
set-undo-start = Desfazer “Recomeçar”
set-end-retry = Terminar
set-end-trial = Parar o teste
set-summary = Você acertou { $found } de { $count }
set-word-found =
    { $misses ->
        [0] Acertou sem erros
        [one] Acertou, { $misses } erro
       *[other] Acertou, { $misses } erros
    }
set-word-retried = Acertou na repescagem
set-word-missed = Não acertou
set-retry = Repescagem das que errei
set-start-again = Recomeçar
set-restart-note = Outra pessoa vai jogar agora? Isto apaga o progresso na coleção.
set-restart = Recomeçar a coleção
set-answers-hidden = As respostas estão escondidas, caso outra pessoa jogue depois.
set-trial-note = Era só um teste, então nada foi salvo.
set-more-sets = Mais coleções
hand-in = Entregar
hand-in-name = Seu primeiro nome
hand-in-link = Envie este link a quem passou a atividade ou mostre o QR code
hand-in-note = Seu nome e seus resultados só vão para quem receber o link de você.
see-how-you-did = Ver como você foi
