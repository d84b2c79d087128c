### Names, and the words that several screens share.

-parlour = Parlour
tab-title = { $page } · { -parlour }
game-name =
    { $game ->
       *[hangman] Forca
        [high-low] Maior/Menor
        [rps] Pedra, Papel e Tesoura
    }
variant-name =
    { $variant ->
       *[liar] Blefe
        [reverse] Inverso
    }
variant-title =
    { $variant ->
       *[liar] Maior/Menor: Blefe
        [reverse] Maior/Menor: Inverso
    }
continent-name =
    { $continent ->
       *[africa] África
        [asia] Ásia
        [europe] Europa
        [north-america] América do Norte
        [south-america] América do Sul
        [oceania] Oceania
    }
number-range = { $low } a { $high }
todays-games = Trio do dia
menu-button = Menu do { -parlour }
close = Fechar
guess-button = Chutar
you = Você
chances = Chances
sound-setting = Som
vibration-setting = Vibração
switch =
    { $on ->
        [true] Sim
       *[false] Não
    }
drawing-setting = Desenho da Forca
drawing-name =
    { $drawing ->
       *[gallows] Forca
        [balloons] Balões (mais leve)
    }
menu-played-today = Você jogou { $played } de 3
menu-keys = Essa tecla não vale. Aperte 1 para Forca, 2 para Maior/Menor ou 3 para Pedra, Papel e Tesoura.
round-waiting = Tem rodada esperando
atlas = Atlas
learn-title = Conheça o mundo
statistics = Estatísticas
play-together = Duas pessoas
word-sets = Coleções
settings = Ajustes
loading = Arrumando a mesa…
part-missing-title = Esta página não carregou
part-missing = Confira sua conexão e tente de novo.
ending-missing = O resto do jogo não carregou. Confira sua conexão e tente de novo.
progress-is-safe = Seu progresso está a salvo. Se o problema continuar, recarregue a página.
try-again = Tentar de novo
reload = Recarregar
moved = Parece que o { -parlour } mudou de endereço. Exporte seu progresso aqui e depois importe no endereço novo.
moved-export = Exportar
not-found-title = Página inexistente
not-found = Não há nenhuma página neste endereço.
bad-link-title = Este link não abre
bad-link =
    { $error ->
        [cut-off] O link veio cortado. Copie o link inteiro ou peça de novo.
       *[altered] O link foi alterado ou está com defeito. Peça de novo.
        [too-long] O link é longo demais para ser do { -parlour }. Peça de novo.
        [newer] O link foi feito em uma versão mais nova do { -parlour }. Recarregue para atualizar e tente de novo.
    }
go-to-menu = Ir para o menu
share = Compartilhar
copy = Copiar
shared = Compartilhado.
copied = Copiado. Cole onde quiser.
qr-show = QR code
qr-how =
    { $tiny ->
        [true] Aponte a câmera para ele. Este é bem miúdo: use uma tela grande ou chegue mais perto.
       *[false] Aponte a câmera para ele.
    }
link-too-long =
    { $past ->
        [true] Este link tem { $length } caracteres, mais do que cabe em um QR code. O Google Sala de Aula e o Discord não aceitam mais de { $most }. Use menos palavras ou pistas mais curtas.
       *[false] Este link tem { $length } caracteres. O Google Sala de Aula e o Discord não aceitam mais de { $most }. Use menos palavras ou pistas mais curtas.
    }
copy-failed = Este navegador não conseguiu copiar. Selecione o texto acima e copie manualmente.
region = Região
capital = Capital
card-people = População
card-borders = Fronteiras
card-nearest = Mais perto
card-nearest-note = (contando ilhas afastadas)
card-outer-borders = Outros limites
card-also-called = Também se diz { $names }
capital-note = { $note }.
card-flag = Bandeira: { $country }
card-map = { $country } no mapa, entre seus vizinhos
card-population = Cerca de { $people }
card-wikipedia = Leia mais na Wikipédia
card-wikipedia-address = https://pt.wikipedia.org/wiki/Special:Search/{ $article }
flag-missing = Não deu para carregar a bandeira.
map-missing = Não deu para carregar o mapa.
chart-zoom-in = Aproximar
chart-zoom-out = Afastar
chart-hint = Toque em um continente para ampliar
chart-keys = As setas movem, + e − dão zoom, Enter escolhe.
kind-name =
    { $kind ->
       *[place] Lugares
        [flag] Bandeiras
        [capital] Capitais
    }
teams-title = Times
create-alphabet =
    { $guessed ->
        [true] Alfabeto (deduzido das palavras)
       *[false] Alfabeto
    }
shelf-new = Nova coleção
undo-delete = Desfazer
class-name = Nome
class-remove = Remover
class-remove-name = Remover: { $name }
streak = Vitórias seguidas
copy-export = Copiar o texto
pool-world = O mundo todo
more-below = Mais
