### The menu, and the notices at the foot of a page.

app-name = { -parlour }
menu-welcome = Olá! Puxe uma cadeira e escolha um jogo.
menu-invitation =
    { $game ->
       *[hangman] Descubra o país, letra por letra.
        [high-low] Ache meu número antes de ficar sem chances.
        [rps] Encare a sorte, um trapaceiro ou um telepata.
    }
notice-not-kept = Seu progresso não está sendo salvo: o armazenamento está bloqueado ou cheio.
notice-export = Exportar
notice-import-unfinished = Uma importação ficou pela metade. Importe o arquivo de novo.
notice-damaged = Alguns dados salvos estavam danificados e foram separados.
notice-download = Baixar
notice-newer = Uma versão mais nova do { -parlour } salvou dados aqui. Eles continuam intactos: recarregue para atualizar.
