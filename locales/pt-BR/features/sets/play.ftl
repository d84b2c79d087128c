### Playing a set of words.

set-untitled = Lista de palavras
set-place =
    { $retry ->
        [true] Revisão: { $place } de { $count }.
       *[false] Palavra { $place } de { $count }.
    }
set-credit = Alguém compartilhou esta lista com você.
set-not-you = Não é você? Recomeçar
set-undo-start = Desfazer o recomeço
set-end-retry = Terminar
set-end-trial = Sair da lista
set-summary = Você acertou { $found } de { $count }
set-word-found =
    { $misses ->
        [0] Acertou sem erros
        [1] Acertou com { $misses } erro
       *[other] Acertou com { $misses } erros
    }
set-word-retried = Acertou na revisão
set-word-missed = Não acertou
set-retry = Revisar as que eu errei
set-start-again = Recomeçar
set-restart-note = Outra pessoa vai jogar agora? Ela pode recomeçar da primeira palavra.
set-restart = Recomeçar a lista
set-trial-note = Você só estava testando a lista, então nenhum resultado é salvo.
set-more-sets = Mais listas de palavras
hand-in = Entregue seus resultados
hand-in-name = Seu primeiro nome
hand-in-link = Mande este link para seu professor ou professora, ou mostre o QR code
hand-in-note = Só quem receber este link pode ver seu nome e seus resultados.
hand-in-blank = Esse nome não tem letras visíveis. Digite de novo.
hand-in-now = Entregar
hand-in-so-far = Palavras feitas até agora: { $done } de { $count }. Depois você pode continuar e entregar de novo.
earlier-results = Resultados anteriores não entregues: { $count }
earlier-result = Acertos: { $found } de { $count }, { $date }
who-is-playing = Quem está jogando?
who-began = Alguém já jogou esta lista neste aparelho.
who-same = Fui eu. Continuar
who-new = Sou outra pessoa
see-how-you-did = Ver seus resultados
