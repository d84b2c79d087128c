### A class's results.

shelf-results = Resultados dos seus estudantes
class-title = Resultados da turma
class-pupils =
    { $count ->
        [1] { $count } estudante
       *[other] { $count } estudantes
    }
class-filed =
    { $filed ->
       *[new] Adicionamos o resultado de { $name }.
        [improved] Adicionamos uma revisão de { $name }.
        [renamed] Você tinha este resultado com outro nome. Agora ele está no nome de { $name }.
        [known] Você já tem este resultado de { $name }.
    }
class-not-kept = O resultado de { $name } não foi salvo. O navegador está cheio ou não deixa salvar. Guarde o link.
class-empty = Não há resultados dessa lista neste aparelho. Para adicionar, abra o link que cada estudante mandar.
own-result = Este é o seu resultado, { $name }. Mande para seu professor ou professora.
own-result-teacher = Sou docente. Adicionar ao diário de classe
class-found = De primeira
class-found-on-retry = Acertou na revisão
class-score = { $found }/{ $count }
class-key = ✓ acertou sem erros · 1, 2, 3: acertou com esse número de erros · ↻ acertou na revisão · ✗ não acertou · ★ uma das palavras mais difíceis
class-lesson-key = Nos treinos e nas provas, o número é a quantidade de dicas, e o texto pequeno é o que cada estudante digitou. Um traço quer dizer que a palavra ainda não apareceu.
class-activity =
    { $test ->
        [true] Prova
       *[false] Treino
    }
class-hard = (uma das palavras mais difíceis)
class-hardest = Palavras mais difíceis
class-none-hard = Todo mundo acertou todas as palavras.
class-missed-by =
    { $missed ->
        [1] { $missed } de { $count } errou
       *[other] { $missed } de { $count } erraram
    }
class-make-set = Criar uma lista com elas
class-hardest-title = { $title }: as mais difíceis
class-numbered = Aparecem números no lugar das palavras enquanto a lista não estiver neste aparelho. Para ver as palavras, abra aqui o link da lista.
class-self-reported = Cada estudante manda o próprio resultado, e não temos como conferir. Os resultados ficam neste aparelho.
class-download-note = No arquivo, cada número é a quantidade de erros na Forca, ou de dicas no treino.
class-download = Baixar como planilha
class-download-doubtful = Talvez este navegador não deixe baixar. Você também pode copiar o texto.
class-csv-retried = na revisão
class-csv-missed = não acertou
class-remove-all = Remover todos estes resultados
class-removed =
    { $count ->
        [1] Removemos o resultado de { $name }.
       *[other] Removemos { $count } resultados.
    }
