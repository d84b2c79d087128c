### A class's results.

shelf-results = Resultados entregues
class-title = Placar da turma
class-pupils =
    { $count ->
        [0] { $count } estudantes
        [one] { $count } estudante
       *[other] { $count } estudantes
    }
class-filed =
    { $filed ->
       *[new] Resultado adicionado: { $name }.
        [improved] Repescagem adicionada: { $name }.
        [known] Este resultado já estava aqui: { $name }.
    }
class-not-kept = Não foi salvo: { $name }. O armazenamento está bloqueado ou cheio. Guarde o link.
class-empty = Este aparelho não tem resultados dessa coleção. Abra o link de alguém da turma para adicionar um.
class-found = Acertos de 1ª
class-found-on-retry = Acertos na repescagem
class-score = { $found }/{ $count }
class-key = ✓ acertou sem erros · um número: acertou com esse total de erros · ↻ acertou na repescagem · ✗ não acertou · ★ entre as mais difíceis
class-hard = (entre as mais difíceis)
class-hardest = Palavras mais difíceis
class-none-hard = Todo mundo acertou todas as palavras.
class-missed-by =
    { $missed ->
        [0] { $missed } de { $count } erraram
        [one] { $missed } de { $count } errou
       *[other] { $missed } de { $count } erraram
    }
class-make-set = Criar coleção com elas
class-hardest-title = { $title }: as mais difíceis
class-numbered = Esta coleção é longa demais para as palavras virem com os resultados. Abra o link dela aqui uma vez, e elas aparecem.
class-self-reported = Cada estudante informa o próprio resultado, e nada é conferido. Os resultados ficam neste aparelho.
class-download-note = Os números no arquivo são os erros.
class-download = Baixar como CSV
class-download-doubtful = Talvez este navegador não permita downloads. Se for o caso, copie o texto.
class-csv-retried = repescagem
class-csv-missed = errou
class-remove-all = Remover todos estes resultados
class-removed =
    { $count ->
        [1] Resultado removido: { $name }.
       *[other] { $count } resultados removidos.
    }
