### What is said outside the app: the notices in index.html. These take no arguments.

unsupported-title = O { -parlour } não funciona neste navegador
unsupported = Ele precisa de um recurso chamado WebAssembly, que falta ou está desligado. Ligue o recurso ou use um Firefox, Chrome ou Safari novo.
too-old-title = Este navegador é muito antigo para o { -parlour }
too-old = Atualize o navegador ou use outro. Você precisa pelo menos do Safari 16, Chrome 105 ou Firefox 115.
failed-title = O { -parlour } não carregou
failed = Confira sua internet e recarregue a página.
stalled-title = O { -parlour } está demorando para carregar
stalled = Ele começa assim que estiver pronto. Você pode esperar, ou conferir sua internet e recarregar.
crashed-title = Algo deu errado
crashed = O { -parlour } parou. A culpa não é sua. Recarregue a página para continuar.
update-ready = Chegou uma versão nova.
update-now = Atualizar
update-later = Depois
