### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = O idioma muda na próxima vez que você abrir a página com conexão.
language-name = Português
language-of-browser = O idioma do navegador
language-switch = Idioma
site-description = Leve seu peão até a chegada e barre os outros com muros.
site-needs-javascript = O Hedgerun precisa de JavaScript.

## On several screens

allow-hints = Permitir dicas
away = Ausente
back-to-the-game = Voltar à partida
back-to-the-review = Voltar à revisão
back-to-the-start = Voltar ao início
back-to-your-game = Voltar à sua partida
banned = Banido
block = Bloquear
cancel = Cancelar
cancelled = Cancelado
challenge-player = Desafiar
clock = Relógio
close = Fechar
colour-amber = Amarelo
colour-pink = Rosa
colour-teal = Turquesa
colour-violet = Roxo
computer = Computador
computer-easy = Computador fácil
computer-hard = Computador difícil
computer-nightmare = Computador pesadelo
computer-normal = Computador normal
confirm-steps = Confirmar passos
copy-link = Copiar link
count-more = mais { $count }
count-players =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
decline = Recusar
download-the-record = Baixar o registro
end-game = Encerrar partida
end-it = Encerrar
ended-abandoned = A partida foi abandonada.
ended-by-move-limit = A partida chegou ao limite de jogadas.
fact-not-rated = amistosa
fact-rated = ranqueada
find-a-match = Procurar rival
game = Jogo
game-is-listed = Esta partida aparece no saguão, e todos podem assistir. Seu nome será público.
game-over = Fim da partida
games = Partidas
go-to-your-game = Ir para sua partida
goal = Chegada
goal-is-centre = Meta: o centro
goal-is-far-edge = Meta: o outro lado
goal-is-top-row = Meta: a fila de cima
have-a-code = Tem um código?
hint = Dica
hint-step = Seus muros acabaram. Vá para uma casa marcada.
hint-step-or-wall = Vá para uma casa marcada ou ponha um muro num vão.
host = Anfitrião
i-play-too = Eu também jogo
join = Entrar
join-by-code = Entrar com código
keys-help = As setas miram e Enter joga. W pega um muro, R gira e Escape devolve.
leaderboard = Os melhores
leave = Sair
level = Nível
list-in-the-lobby = Mostrar no saguão
live-games = Partidas ao vivo
lobby = Saguão
make-a-challenge = Criar um desafio
mode-challenge = Desafio
mode-quick = Partida rápida
mode-tournament = Torneio
more-games =
    { $count ->
        [one] mais { $count } partida
       *[other] mais { $count } partidas
    }
name = Nome
name-with-colour = { $name } ({ $colour })
new-game = Nova partida
next = Próxima
next-move = Próxima jogada
no-clock = Sem relógio
no-connection = Sem conexão
no-games-yet = Ainda não há partidas.
notify-me-of-my-turns = Avisar na minha vez
on-a-keyboard = No teclado: { $keys }
online = Online
open = Abrir
open-a-record = Abrir um registro
people = Pessoas
phrases = Frases
play-a-game = Jogar uma partida
play-again = Jogar outra
play-from-here = Jogar daqui
play-now = Jogar
play-on = Continuar
play-two-games-at-once = Jogar duas partidas ao mesmo tempo?
player = Jogador
players = Jogadores
playing = Jogando
previous-move = Jogada anterior
program = Programa
programs = Programas
puzzles = Problemas
rank = Posição
rated = Ranqueada
rating = Pontuação
ratings = Pontuações
remove = Remover
remove-name = Remover { $name }
remove-name-question = Remover { $name }?
removed = Removido
resign = Desistir
result = Resultado
review = Revisão
room-named = Sala { $code }
room-of = Sala de { $name }
rules = Regras
seat-out = Fora
seats = Lugares
share = Compartilhar
show-routes = Ver caminhos
speed-blitz = Blitz
speed-daily = Diária
speed-standard = Normal
spoken-turn-you = Sua vez.
start = Começar
still-playing = Em andamento
strategy = Estratégia
take-back = Desfazer
taken-back = Sua jogada foi desfeita.
theme = Tema
time-left = Resta: { $time }
to-go =
    { $count ->
        [one] falta { $count }
       *[other] faltam { $count }
    }
to-move = Vez de { $name }
told-step = { $name } foi para <b>{ $move }</b>.
told-step-you = Você foi para <b>{ $move }</b>.
tournaments = Torneios
try-again = Tentar de novo
tutorial = Tutorial
tutorial-offer = Primeira vez? Aprenda em 2 minutos
undo = Desfazer
verdict-computer = Um computador venceu.
verdict-draw = Empate.
verdict-no-winner = Ninguém venceu.
view = Ver
wait = Esperar
wait-ended = Você não está mais esperando um rival.
wall = Muro
watch = Assistir
welcome = Boas-vindas
who = Quem
you = Você
your-games = Suas partidas
your-name = Seu nome
your-turn = Sua vez

## Around every screen

time-days = { $days } d { $hours } h
time-hours = { $hours } h { $minutes } min
ordinal = { $place }º
browser-too-old = Este navegador é antigo demais para o Hedgerun. Atualize-o, por favor.
menu = Menu
main-menu = Principal
operator-notice = Aviso
sorry = Desculpe
nothing-here = Não há nada aqui
no-such-page = Não há nenhuma página neste endereço.
name-unchanged = Não dá para mudar seu nome agora.
menu-play = Jogar
menu-learn = Aprender
menu-results = Resultados
close-the-menu = Fechar o menu
all-screens = Todas as telas
sound = Som
dark-theme = Tema escuro
api-docs = API
clocks-turn = { $turn } por jogada
clocks-gain = { $bank } + { $gain } por jogada
clocks-bank = { $bank } no total
clocks-gain-and-turn = { $bank } + { $gain } por jogada, no máximo { $turn } para cada uma
clocks-turn-and-bank = { $turn } por jogada, { $bank } no total
stay = Ficar
no-new-games-just-now = Sem partidas novas por enquanto
server-unavailable = O servidor não pode fazer isso agora
please-wait-a-moment = Espere um pouco
something-went-wrong = Algo deu errado
screen-not-loaded = Não foi possível carregar esta tela.
name-is-locked = Quem administra este servidor definiu seu nome, e você não pode mudá-lo.
optional = Opcional
your-pawn = Seu peão
mode-computer = Computador
mode-room = Com amigos
mode-device = Um aparelho
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-nightmare = Pesadelo
fact-goal =
    { $goal ->
        [centre] até o centro
       *[edge] até o outro lado
    }
former-player = Ex-jogador
connection-lost = Conexão perdida. Reconectando…
offline = Offline
close-the-notice = Fechar o aviso
walls-left =
    { $count ->
        [0] nenhum muro restante
        [one] resta { $count } muro
       *[other] restam { $count } muros
    }
loopback-warning = <b>Seus amigos não conseguem abrir este link:</b> ele aponta só para este computador. Inicie o servidor com <code>--host 0.0.0.0</code> e abra esta página pelo endereço de rede do computador, ou defina <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = Link copiado.
copy-link-by-hand = Copie este link: { $text }
code-copied = Código copiado.
copy-code-by-hand = Copie este código: { $text }
share-invitation = Jogue comigo no { $site }
contact = Contato

## The first screen

unknown-in-link = Este link tem um valor desconhecido em { $key }. Existem: { $options }.
clock-rule-gain = Cada jogada acrescenta { $time }.
clock-rule-bank-only =
    { $whose ->
        [game] Com o relógio desta partida, você tem { $bank } no total.
       *[other] Com este relógio, você tem { $bank } para a partida toda.
    }
clock-rule-flag = Se o seu tempo acabar, você perde.
clock-rule-turn =
    { $whose ->
        [game] Nesta partida, cada vez dura { $turn }.
        [quick] Numa partida rápida, cada vez dura { $turn }.
       *[standard] Com o relógio normal, cada vez dura { $turn }.
    }
clock-rule-timeout = Depois, um passo é dado no seu lugar.
clock-rule-twice =
    { $cost ->
        [game] Se isso acontecer duas vezes seguidas, você perde.
       *[seat] Se isso acontecer duas vezes seguidas, um computador fica no seu lugar.
    }
clock-rule-bank = Você tem { $bank } para a partida toda.
how-to-play = Como jogar
help-goal = Chegue primeiro
help-goal-text =
    { $goal ->
        [centre] Vence o primeiro peão que chegar à coroa no centro.
       *[edge] Vence o primeiro peão que chegar ao outro lado, marcado com a sua cor.
    }
help-step = Dê um passo…
help-step-text = Ande uma casa para cima, para baixo ou para o lado. Pule o peão que estiver na frente, ou contorne-o se não der.
help-wall = …ou ponha um muro
help-wall-text = Você tem { $count }, de duas casas cada. Faça os rivais darem a volta, mas deixe a todos um caminho até a chegada.
help-clock = De olho no relógio
help-typing = Ou digite as jogadas: <b>e2</b> é um passo, <b>e3h</b> um muro acima de e3 e f3, e <b>e3v</b> um muro à direita de e3 e e4.
more-games-with-turns =
    { $count ->
        [one] mais { $count } partida, sua vez em { $yours }
       *[other] mais { $count } partidas, sua vez em { $yours }
    }
a-game-that-you-host = Uma partida da sua sala
fact-move = jogada { $number }
a-computer-has-your-seat = Um computador está no seu lugar
you-are-out = Você está fora
against = Contra { $names }
on-one-device = Um aparelho: { $names }
open-a-room = Abrir uma sala
way-to-play = Jeito de jogar
goal-centre = Centro
goal-edge = Outro lado
wait-for-people-only = Esperar só por pessoas
names = Nomes
name-for = Nome de { $colour }
more = Mais
pitch = Corra até a chegada. <span>Barre os outros.</span>
offline-about = Sem conexão com o servidor. “Um aparelho” e o tutorial funcionam sem ele.
no-thanks = Agora não
second-game-by-queue = Você ainda está numa partida com outras pessoas, e ela continua enquanto isso.
no-live-games = Ninguém está numa partida rápida ou numa sala pública agora.

## The board

confirm-wall = Muro <b>{ $move }</b>. Ajuste e confirme.
confirm-step = Ir para <b>{ $move }</b>? Confirme.
rotate = Girar
confirm = Confirmar
aimed-wall = Muro { $move }.
aimed-step = { $move }.
enter-plays-it = Enter faz a jogada.
board = Tabuleiro
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } fora
board-position = Peões: { $pawns }. Muros: { $walls }.
board-position-no-walls = Peões: { $pawns }. Muros: nenhum.

## A game

taken-back-and-finished = Você já desfez essa jogada e terminou aquela partida. Use “Jogar daqui”, na revisão.
taken-back-before = Você já desfez essa jogada. Esta partida continuou dali.
take-my-seat-back = Voltar ao meu lugar
hint-taken-over = Seu tempo acabou duas vezes: um computador está no seu lugar.
go-on-offline-hint = Sem conexão com o servidor.
sending-your-move = Enviando sua jogada…
hint-reconnecting = Reconectando. Se o servidor caiu, você não perde tempo.
hint-clocks-wait = Os relógios esperam alguém voltar.
hint-out = Seu tempo acabou. Os outros continuam.
hint-no-show = Seu rival não veio. Faça uma jogada para vencer.
hint-first-move = Faça a primeira jogada a tempo, ou perde por W.O.
wait-for-your-turn = Espere sua vez.
hint-given-up = Você deixou seu lugar e está assistindo.
hint-host = A sala é sua, e você está assistindo.
you-are-watching = Você está assistindo.
it-is-not-your-turn = Não é a sua vez.
type-a-move = Digite uma jogada
type-a-move-example = Jogada: e2, e3h
send = Enviar
offered = Proposta
spoken-turn = Vez de { $name }.
spoken-steps = Passos: { $squares }.
spoken-no-steps = Passos: nenhum.
time-is-short = O tempo está acabando.
this-game-has-no-clock = Esta partida não tem relógio.
leaving-can-wait = Para continuar depois, é só fechar a página.
leave-this-game = Sair desta partida?
resign-this-game = Desistir desta partida?
end-this-game-for-everyone = Encerrar a partida para todos?
end-game-consequence = Ela termina na hora, e ninguém vence.
leaving-loses-rated = Você perde, e { $name } vence. Sua pontuação cai.
leaving-loses = Você perde, e { $name } vence.
leaving-wins = Seu rival não veio, então você vence.
leaving-ends-game = A partida termina para todos, e ninguém vence.
leaving-gives-seat = Um computador fica no seu lugar, e os outros continuam. Não dá para voltar.
leaving-changes-nothing = Você já está fora, então nada muda para os outros.
offer-a-draw = Propor empate
withdraw-offer = Retirar proposta
accept-draw = Empatar
draw-offer = { $name } propõe empate.
draw-offer-to-you = { $name } propõe empate. Responda abaixo, ou jogue para recusar.
said = { $name }: “{ $phrase }”
said-you = Você: “{ $phrase }”
phrase-hello = Oi
phrase-good_luck = Boa sorte
phrase-have_fun = Divirta-se
phrase-nice_move = Boa jogada
phrase-nice_wall = Belo muro
phrase-oops = Ops
phrase-thanks = Valeu
phrase-be_right_back = Já volto
phrase-good_game = Boa partida
phrase-well_played = Jogou bem
phrase-one_more = Mais uma?
phrase-goodbye = Tchau
say = Falar
phrase-not-sent = Não foi enviado, porque a conexão caiu.
show-others-phrases = Ver frases dos outros
timeout-warning =
    { $cost ->
        [game] Mais uma seguida, e você perde.
       *[seat] Mais uma seguida, e um computador fica no seu lugar.
    }
you-lost = Você perdeu.
your-pawn-won-without-you = Seu peão venceu sem você.
place-shared = Você divide a posição: { $place } de { $count }.
place-own = Você ficou em { $place } de { $count }.
ended-unrated = Não valeu pontos: terminou antes de os dois jogarem.
ended-by-operator = Quem administra o servidor encerrou esta partida.
ended-by-organiser = O organizador encerrou esta partida. O torneio mostra como ela conta.
ended-by-no-show = Ninguém fez a primeira jogada a tempo.
ended-by-host = O anfitrião encerrou esta partida.
ended-by-agreement = Os dois concordaram.
ended-by-leaving = { $name } saiu, e a partida termina para todos.
ended-by-leaving-you = Você saiu, e a partida termina para todos.
others-lost =
    { $reason ->
        [bank] Todos os outros gastaram todo o tempo.
        [no_show] Os outros não fizeram a primeira jogada a tempo.
       *[left] Todos os outros saíram da partida.
    }
others-lost-to =
    { $reason ->
        [bank] Todos os outros gastaram todo o tempo, então { $name } vence.
        [no_show] Os outros não fizeram a primeira jogada a tempo, então { $name } vence.
       *[left] Todos os outros saíram da partida, então { $name } vence.
    }
you-lost-to =
    { $reason ->
        [timeouts] Seu tempo acabou duas vezes seguidas, então { $name } vence.
        [bank] Você gastou todo o seu tempo, então { $name } vence.
        [resigned] Você desistiu, então { $name } vence.
        [no_show] Você não fez a primeira jogada a tempo, então { $name } vence.
       *[left] Você saiu da partida, então { $name } vence.
    }
rival-lost =
    { $reason ->
        [timeouts] O tempo de { $name } acabou duas vezes seguidas.
        [bank] { $name } gastou todo o tempo.
        [resigned] { $name } desistiu.
        [no_show] { $name } não fez a primeira jogada a tempo.
       *[left] { $name } saiu da partida.
    }
stand-in-reached-goal = O computador que substituiu { $name } chegou primeiro.
stand-in-reached-goal-you = O computador que substituiu você chegou primeiro.
won-by-timeouts = Todas as jogadas dele foram feitas quando o tempo acabou.
reached-goal = { $name } chegou primeiro.
reached-goal-you = Você chegou primeiro.
title-take-seat-back = Volte ao seu lugar
watching = Assistindo
waiting-for-you = Esperando você
waiting-for-a-player = Esperando alguém
time-until-computers = Tempo até os computadores continuarem
time-for-this-turn = Tempo para esta vez
seat-left = Saiu
stand-in = Substituto
link-to-watch = Link para assistir
vibrate = Vibrar
moves-so-far = Jogadas até agora
no-moves-yet = Ainda não há jogadas.
told-is-back = { $name } voltou.
told-lost-connection = { $name } perdeu a conexão.
told-draw-offered = { $name } propôs empate.
told-draw-offered-you = Você propôs empate.
told-draw-declined = { $name } recusou o empate.
told-draw-declined-you = Você recusou o empate.
told-draw-withdrawn = { $name } retirou a proposta de empate.
told-draw-withdrawn-you = Você retirou a proposta de empate.
told-seat-playing = { $name } voltou ao lugar.
told-seat-playing-you = Você voltou ao seu lugar.
told-seat-taken_over = O tempo de { $name } acabou de novo, e um computador ficou no lugar.
told-seat-taken_over-you = Seu tempo acabou de novo, e um computador ficou no seu lugar.
told-seat-left = { $name } saiu da partida.
told-seat-left-you = Você saiu da partida.
told-seat-replaced = { $name } saiu da partida, e um computador ficou no lugar.
told-seat-replaced-you = Você saiu da partida, e um computador ficou no seu lugar.
told-seat-out = { $name } não pode mais jogar nesta partida.
told-seat-out-you = Você não pode mais jogar nesta partida.
told-out = { $name } gastou todo o tempo.
told-out-you = Você gastou todo o seu tempo.
told-timeout = O tempo de { $name } acabou, e <b>{ $move }</b> foi jogado automaticamente.
told-timeout-you = Seu tempo acabou, e <b>{ $move }</b> foi jogado no seu lugar.
told-pass = { $name } não tinha jogada e passou a vez.
told-pass-you = Você não tinha jogada e passou a vez.
told-stand-in-wall = Seu substituto pôs um muro em <b>{ $move }</b>.
told-stand-in-step = Seu substituto foi para <b>{ $move }</b>.
told-wall = { $name } pôs um muro em <b>{ $move }</b>.
told-wall-you = Você pôs um muro em <b>{ $move }</b>.
wins = { $name } venceu!
wins-you = Você venceu!
new-rating = { $name }: { $change }
new-rating-you = Sua pontuação: { $change }

## With no network

go-on-offline = Continuar offline
go-on-offline-why = Esta partida pode continuar sem o servidor. Ela fica guardada neste aparelho e não tem relógio.
local-games = Neste aparelho
local-delete-question = Apagar esta partida?
local-delete-consequence = Ela não está guardada em outro lugar. Baixe o registro antes, se quiser.
local-delete = Apagar
local-missing = Este navegador não tem essa partida. Uma partida começada offline fica só no próprio aparelho.
local-about = Esta partida fica só neste aparelho e não tem relógio.

## Rules, hints, the tutorial and tips

thinking = Pensando…
hint-chance = Chance de vencer: { $chance }.
engine-is-off = Dicas e análises ficam desligadas até terminar sua partida com relógio contra outras pessoas.
lesson-step-title = Passo
lesson-step-task = Você é o peão redondo. Vence quem chega antes ao outro lado. Vá para uma casa marcada.
lesson-step-praise = Muito bem. O peão anda uma casa por vez.
lesson-step-advice = Escolha uma casa marcada.
lesson-wall-title = Muro
lesson-wall-task = Em vez de andar, você pode pôr um muro. Corte o caminho pontilhado do Turquesa.
lesson-wall-praise = Agora o Turquesa dá a volta. Você tem poucos muros.
lesson-wall-advice = O caminho do Turquesa não aumentou. Corte-o com um muro.
lesson-jump-title = Pulo
lesson-jump-task = Se um peão está na sua frente, você pode pular por cima. Pule o Turquesa.
lesson-jump-praise = Duas casas de uma vez.
lesson-jump-advice = Escolha a casa marcada atrás do Turquesa.
lesson-side-step-title = Desvio
lesson-side-step-task = Um muro atrás do Turquesa impede o pulo. Aí você pode ir para um dos lados dele.
lesson-side-step-praise = Esse é o único jeito de andar na diagonal.
lesson-side-step-advice = Escolha uma casa marcada ao lado do Turquesa.
lesson-no-way-out-title = Sem saída?
lesson-no-way-out-task = Mais um muro prenderia o Turquesa. Tente pôr um muro na marca.
lesson-no-way-out-praise = Não pode: todo peão precisa ter um caminho até a chegada.
lesson-no-way-out-advice = Escolha o vão marcado com 1.
lesson-race-title = Vença a corrida
lesson-race-task = O Turquesa precisa de dois passos, e você de três. Faça-o dar a volta e depois corra.
lesson-race-praise = Você venceu! Em outros jogos, a chegada é o centro.
lesson-race-advice = O Turquesa chegou antes. Comece com um muro logo abaixo dele.
rules-walls = Muros
rules-walls-text = Um muro fica nos vãos entre as casas, até o fim da partida. Ele não pode cobrir nem cruzar outro muro, nem fechar o último caminho de um peão até a chegada.
rules-jumps = Pulos
rules-jumps-text = Você pode pular em linha reta um peão vizinho. Se atrás dele houver um muro, a borda ou outro peão, você pode ir para um dos lados dele. Nenhum peão atravessa um muro.
rules-no-move = Sem jogada
rules-no-move-text = Se você não puder andar nem pôr um muro, sua vez passa sozinha.
rules-rated = Uma partida rápida entre duas pessoas é ranqueada. A tela da partida diz se é.
rules-not-rated = Só partidas de dois jogadores são ranqueadas.
play-this-game = Jogar este jogo
tip-count-title = Conte os passos
tip-count-text = Antes de cada jogada, conte de quantos passos cada peão precisa. Se é a sua vez e você não precisa de mais que o rival, está na frente. Quando o rival ficar sem muros, é só correr.
tip-count-task = Os dois precisam de três passos, e ninguém tem muros. Vença.
tip-count-answer = Vá para e7. Qualquer jogada que não avance dá a liderança ao Turquesa.
tip-keep-title = Guarde alguns muros
tip-keep-text = Quem tem os últimos muros escolhe os melhores pontos e não teme resposta. Dá para vencer mesmo bem atrás.
tip-keep-task = O Turquesa está bem na frente, mas só você tem muros. Pare-o.
tip-keep-answer = O muro h1h para o Turquesa. Depois, seus outros muros o afastam da chegada.
tip-corridor-title = Faça um muro valer
tip-corridor-text = Um muro custa uma vez, então não adianta se acrescentar só um passo. Deixe o rival entrar num corredor e feche o final.
tip-corridor-task = Um muro pode aumentar muito o caminho do Turquesa. Encontre-o.
tip-corridor-answer = Um muro em a6h, a7h ou a8h fecha o lado esquerdo, e o Turquesa dá a volta toda.
tip-guard-title = Proteja seu caminho
tip-guard-text = Nenhum muro pode fechar o último caminho de um peão. Se você fechar seu caminho longo, ninguém pode fechar o curto.
tip-guard-task = O Turquesa vai mandar você pelo caminho longo. Impeça.
tip-guard-answer = Um muro como a6h fecha seu caminho longo. Se você for antes para c7, o Turquesa joga b7v.
tip-leader-title = Vigie quem lidera
tip-leader-text = Com quatro jogadores, veja primeiro quem está para vencer. Se ninguém mais joga antes desse peão, é você quem deve barrá-lo.
tip-leader-task = O coração está a um passo da coroa e joga depois de você.
tip-leader-answer = Ponha um muro entre o coração e a coroa: d4v ou d5v.
tip-jump-title = Procure um pulo
tip-jump-text = Quatro peões lotam o centro, então é comum ter um rival ao lado. Um pulo anda duas casas de uma vez. Com um muro atrás do rival, você pode ir para um dos lados dele.
tip-jump-task = Dois rivais estão a um passo da coroa. Chegue antes.
tip-jump-answer = O muro atrás do coração impede o pulo reto, então desvie para e5.
tip-no-jump-title = Não dê pulo a ninguém
tip-no-jump-text = Três rivais jogam antes da sua próxima vez. Antes de parar ao lado de um, veja para onde ele poderia pular.
tip-no-jump-task = Você está a dois passos da coroa, mas o passo óbvio perde. Ache algo melhor.
tip-no-jump-answer = Em d5, o coração pularia você e venceria. Barre-o antes, com c4v ou c5v.
tip-two-title = Atrase dois com um muro
tip-two-text = Você tem cinco muros e três rivais. Perto do centro os caminhos deles se juntam: procure um muro que corte dois deles, e não o seu.
tip-two-task = Um muro aumenta o caminho de dois rivais e deixa o seu igual. Encontre-o.
tip-two-answer = O muro e4v faz o quadrado e o triângulo darem a volta.
strategy-intro = Primeiro <a>aprenda as regras</a>. Em cada posição, é a vez do peão que joga para cima.
try-tip-named = Experimente: { $title }
try-tip = Experimente
no-such-tip = Essa posição não existe.
try-tip-right = Isso. { $answer }
try-tip-wrong = Existe uma jogada melhor. Desfaça e tente de novo.
next-tip = Outro conselho
show-the-answer = Ver a resposta
all-tips = Todos os conselhos
trial-invitation = Jogue pelo { $colour }, e o computador responde.
line-move = { $colour } { $move }
trial-winner = { $colour } vence.
trial-chance = Chance do { $colour }: { $chance }.
trial-answers = O computador responde: { $moves }.
learn-to-play = Aprenda a jogar
tutorial-progress = { $number } de { $count }: { $title }
skip-this-one = Pular esta
play-a-computer = Jogar com o computador
move-wall = muro { $move }
move-out = fora
move-pass = passar
line-move-you = você { $move }
advice-hint =
    { $kind ->
        [step] Dica: vá para { $move }.
       *[other] Dica: { $move }.
    }
advice-better =
    { $kind ->
        [step] Melhor: ir para { $move }.
       *[other] Melhor: { $move }.
    }
advice-then = Depois, talvez { $moves }.

## Reviews and records

the-analysis-is-done = A análise terminou.
file-too-large = Esse arquivo é grande demais. A página abre até { $megabytes } MB.
file-empty = Esse arquivo está vazio. Um registro tem jogadas, como 1. e2 e8.
file-unreadable = Não foi possível ler esse arquivo. Escolha-o de novo.
record-needs-server = Sem conexão com o servidor. Sem ele, a página só abre registros do jeito que foram salvos.
record-too-long = É longo demais para ser o registro de uma partida.
chances-range = { $colour } de { $from } para { $to }
chances-graph = Chances de vencer: { $ranges }.
chances-unknown = Chances de vencer: ainda não se sabe.
record-paste = Cole um registro ou digite as jogadas
record-any-game = O que o registro indicar
open-a-file = Abrir um arquivo
judged-move =
    { $verdict ->
        [inaccuracy] { $move }, uma imprecisão
        [blunder] { $move }, um erro grave
       *[mistake] { $move }, um erro
    }
judged = { $name } jogou { $move }: de { $from } para { $to }.
judged-you = Você jogou { $move }: de { $from } para { $to }.
opinion-withheld = Sem opinião: isto se parece com uma partida que você está jogando.
your-chance = Sua chance de vencer: { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = Analisar esta partida
analysis-withheld = As jogadas parecidas com uma partida sua em andamento ficam de fora.
no-turning-point = Nenhuma jogada decidiu sozinha esta partida.
analysed-so-far = Analisadas { $done } de { $count } jogadas…
turning-point = Momento-chave
better-move = Jogada melhor
against-whom = Contra
record-skipped = Ignorado, por não serem jogadas: { $lines }
quoted = “{ $text }”
record-number = Registro { $number } de { $count }
previous-record = Registro anterior
next-record = Próximo registro
analysis-after-the-end = Esta partida poderá ser analisada quando terminar.
spoken-move = Jogada { $number }: { $move }
the-start = O início
before-move = Antes da jogada { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = O tempo de um jogador acabou duas vezes seguidas.
ending-bank = Todos os outros gastaram o tempo.
ending-left = Um jogador saiu da partida.
ending-resigned = Um jogador desistiu.
ending-agreed = Os jogadores concordaram.
ending-no-show = Um jogador não apareceu.
open-another-record = Abrir outro registro
try-a-move = Testar jogada
try-your-own-moves = Teste suas jogadas
review-instead = { $name }: em vez de { $move }
review-played = { $name }: { $move }
move-of = Jogada { $number } de { $count }
to-the-start = Para o início
to-the-end = Para o fim
moves = Jogadas
verdict-inaccuracy = imprecisão
verdict-mistake = erro
verdict-blunder = erro grave

## Puzzles

solved = Resolvido
solution = Solução
daily-puzzle-new = Ache a jogada que vence.
daily-puzzle-solved = Resolvido. Volte amanhã.
daily-puzzle-missed = Não deu. Olhe de novo.
daily-puzzle = Problema do dia
find-win-at = Ache a vitória na jogada { $number }
wins-that-you-missed = Vitórias que escaparam
can-you-find-the-win = Você acha a vitória?
no-puzzle-left = Os problemas acabaram
no-puzzle-left-text = Você já tentou todos os problemas deste tipo. Escolha outro tema ou jogo.
theme-any = Qualquer
theme-block = Barrar o caminho
theme-guard = Proteger seu caminho
theme-last_moment = Na última hora
theme-two_walls = Dois muros
theme-sacrifice = Aumentar os dois caminhos
theme-waiting = Um muro discreto
theme-jump = Pular à frente
theme-deny_jump = Impedir um pulo
theme-step_back = Recuar ou desviar
theme-long = Uma sequência longa
your-puzzles = Seus problemas
this-puzzle = Este problema
choose-your-puzzles = Escolha seus problemas
puzzle-rated = Pontuação { $rating }
puzzle-is-own = Só você pode abrir este problema, e ele não vale pontos.
puzzle-was-tried = Você já tentou este problema, então ele não vale pontos.
share-this-puzzle = Compartilhar este problema
your-rating = Sua pontuação
your-rating-change = Mudança na sua pontuação:
streak = Sequência
best-streak = Recorde
puzzle-graph = Sua pontuação em problemas foi de { $from } para { $to }.
rival = Rival
give-up = Desistir
skip = Pular
next-puzzle = Outro problema
not-that-move = Essa não
the-solution = A solução
keep-going = Continue
a-win-you-missed = Aqui dava para vencer
find-the-win = Ache a vitória
puzzle-solved-text = Daqui, o caminho mais curto vence.
puzzle-loses =
    { $kind ->
        [wall] Seu rival põe o muro { $move } e chega primeiro.
       *[step] Seu rival vai para { $move } e chega primeiro.
    }
puzzle-slower =
    { $kind ->
        [wall] Seu rival põe o muro { $move }, e a vitória rápida se foi.
       *[step] Seu rival vai para { $move }, e a vitória rápida se foi.
    }
checking = Conferindo…
puzzle-task = O caminho mais curto perde. O que vence?
puzzle-right =
    { $kind ->
        [wall] Certo. Seu rival põe o muro { $move }. E agora?
       *[step] Certo. Seu rival vai para { $move }. E agora?
    }
the-puzzles-position = A posição do problema.
solution-last =
    { $kind ->
        [wall] Você põe o muro { $move }. Daqui, basta andar.
       *[step] Você vai para { $move }. Daqui, basta andar.
    }
solution-yours =
    { $kind ->
        [wall] { $number } de { $count }: você põe o muro { $move }.
       *[step] { $number } de { $count }: você vai para { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } de { $count }: seu rival põe o muro { $move }.
       *[step] { $number } de { $count }: seu rival vai para { $move }.
    }

## The lobby and challenges

second-game-by-challenge = Você ainda está em outra partida, e o relógio dela continua correndo.
accept = Aceitar
challenge-closes-in = Ele fecha em { $time }.
waiting-for-name = Esperando { $name }
waiting-for-opponent = Esperando um rival
challenges-you = { $name } desafia você
challenges-other = { $name } desafia { $other }
challenge-is-listed = Ele está no saguão, com seu nome. Você também pode enviar o link.
challenge-send-link = Envie este link. Quem aceitar primeiro joga com você.
challenge-daily-wait = Pode fechar esta página. A partida começa quando alguém aceitar.
challenge-keep-open = Deixe este site aberto, em qualquer tela. Avisamos quando a partida começar.
challenge-for-another = Este desafio é para outro jogador.
challenge-over =
    { $status ->
        [accepted] Este desafio foi aceito
        [declined] Este desafio foi recusado
        [expired] Este desafio expirou
       *[cancelled] Este desafio foi cancelado
    }
challenge-to-you = Desafio para você
your-challenge = Seu desafio
cancel-the-challenge = Cancelar o desafio
fact-public = Pública
spoken-challenge = { $name } desafia você. Aceite ou recuse no alto da página.
name-declined = { $name } recusou.
your-challenge-has-expired = Seu desafio expirou.
count-online = { $count } online
count-open-games =
    { $count ->
        [0] nenhuma partida aberta
        [one] { $count } partida aberta
       *[other] { $count } partidas abertas
    }
reconnecting = Reconectando…
no-open-games-just-now = Nenhuma partida aberta agora.
lobby-post-one = Publique um desafio para quem chegar.
lobby-names-public = Se você entrar numa destas partidas, seu nome fica público.
count-waiting = { $count } esperando
fact-to-you = Para você
seated-of-seats = { $count } de { $seats } lugares
the-lobby = O saguão
by-link = Por link
not-rated = Amistosa
not-rated-no-clock = Sem relógio, é amistosa
send-the-challenge = Enviar o desafio
post-in-the-lobby = Publicar no saguão
get-a-link = Criar um link
challenge-name = Desafiar { $name }
challenge-offline-player = Essa pessoa não está online. Um desafio diário espera 14 dias, e os outros, 30 minutos.
challenge-program = Este é um programa. Ele recusa jogos e relógios que não joga. Se estiver ocupado, responde quando uma partida dele terminar.
game-is-private = Esta partida não aparece em nenhuma lista pública.
waiting-for-people = Esperando pessoas
wait-about = Você espera até 30 minutos enquanto este site estiver aberto, e avisamos quando sua partida começar.
play-the-computer-meanwhile = Enquanto isso, jogar com o computador
wait-meanwhile-about = Essa partida não tem relógio, então você pode voltar a ela depois.
see-the-lobby = Ver o saguão
stop-waiting = Parar de esperar
rematch = Revanche
game-is-rated = Uma partida ranqueada aparece no seu perfil, então seu nome será público.

## Rooms and the queue

room-has-closed = A sala { $code } fechou.
removed-from-room = O anfitrião removeu você da sala { $code }.
spoken-game-begun = Sua partida começou. O link está no alto da página.
title-challenged = Você recebeu um desafio
title-game-begun = Sua partida começou
game-begun = Já começou
your-room = Sua sala
still-waiting = Esperando
close-open-room = Fechar sua sala aberta?
leave-open-room = Sair da sua sala aberta?
one-wait-only = Só dá para esperar num local, e você está na sala { $code }.
close-it = Fechar
leave-it = Sair
code-field = Código de sala ou de torneio
join-about = Digite o código de uma sala ou de um torneio, ou cole o link.
join-no-code = Não tem código? <a>Abra sua própria sala</a>.
their-room-is-full = A sala deles está cheia.
others-have-gone-on = Eles continuaram sem você.
others-removed-you = O anfitrião removeu você da sala deles.
you-cannot-join-the-others = Não dá para ir com os outros
open-a-new-room = Abrir outra sala
queue-ended = Você não está mais esperando um rival. Tente de novo.
match-found = Achamos uma partida. <a>Ir para sua partida</a>
finding-a-match = Procurando rival
already-playing = Já está jogando
time-waited = Tempo de espera
queue-about = Se faltar gente, computadores ficam com os lugares vazios.
in-a-quick-match = Você já está numa partida rápida
in-a-quick-match-text = Termine ou saia dela antes de procurar outra.
its-host-left = O anfitrião saiu.
room-expired = Ela não começou a tempo.
back-to-the-last-game = Voltar à última partida
this-room-has-closed = Esta sala fechou
not-in-room = Você não está nesta sala
not-in-room-why = O anfitrião removeu você, então não dá para entrar de novo.
this-game-has-started = Esta partida já começou
you-can-still-watch-it = Você ainda pode assistir.
left-out =
    { $cause ->
        [left] { $name } saiu da última partida, e ainda pode entrar.
        [waiting] { $name } espera outra partida, e ainda pode entrar.
        [playing] { $name } está em outra partida, e ainda pode entrar.
       *[away] { $name } estava ausente, e ainda pode entrar.
    }
room-starts-when-full = Começa sozinha quando encher.
room-computers = Os lugares vazios ficam com computadores de nível { $level }.
room-closes-in = A sala fecha em { $time }.
room-daily-wait = Pode fechar esta página. A sala, e depois a partida, ficam na tela inicial.
fact-host-does-not-play = o anfitrião não joga
fact-hints-allowed = com dicas
fact-locked = trancada
fact-listed = no saguão, com nomes públicos
empty-seat = Lugar vazio
room-waits-for-players = Esperando jogadores…
room-waits-for-host = Esperando o anfitrião começar…
lock-the-room = Trancar a sala
start-when-full = Começar ao encher
room-locked-to-you = O anfitrião trancou esta sala. Fique aqui para entrar se ela abrir, ou para assistir.
room-full-to-you = Esta sala está cheia. Fique aqui para pegar um lugar que vagar, ou para assistir.
room-is-locked = Esta sala está trancada
room-is-locked-text = Ninguém mais entra até o anfitrião destrancar.
invite-friends = Convide amigos
room-code = Código da sala
room-qr-code = Código QR do link da sala
close-this-room = Fechar esta sala?
close-room-consequence = A sala é sua, então ela fecha para todos se você sair.
remove-member-consequence = Essa pessoa não poderá voltar a esta sala, nem às salas de “Jogar outra”.
name-joined = { $name } entrou.

## Daily games

clear-these-results = Ocultar estes resultados
ended-while-away = Terminaram na sua ausência
more-results =
    { $count ->
        [one] mais { $count } resultado
       *[other] mais { $count } resultados
    }
waiting-for-players = Esperando jogadores
more-rooms =
    { $count ->
        [one] mais { $count } sala
       *[other] mais { $count } salas
    }
players-of-seats = { $count } de { $seats } jogadores
all-your-games = Todas as partidas
next-game-of = Próxima partida ({ $count })
next-game = Próxima partida

## Notifications

push-failed = Este navegador não conseguiu ativar as notificações.
push-blocked = Este navegador bloqueia as notificações deste site. Permita nas configurações dele.
notifications-are-on = Notificações ativadas.
notify-me = Avisar
push-impossible = Este navegador não pode recebê-las deste site.
notify-me-on-this-device = Avisar neste aparelho
notifications = Notificações
push-about = Quando chega um desafio, quando é sua vez numa partida diária e quando o tempo dela está acabando.
push-challenge = Um desafio
push-challenge-body = { $names } quer jogar com você.
push-time-low = Seu tempo está acabando
push-against = Contra { $names }.
push-against-with-time = Contra { $names }. Você tem { $time } para jogar.

## Profiles and ratings

rating-graph =
    { $count ->
        [one] Pontuação em { $count } partida: de { $from } para { $to }. Mínima { $lowest }, máxima { $highest }.
       *[other] Pontuação em { $count } partidas: de { $from } para { $to }. Mínima { $lowest }, máxima { $highest }.
    }
show-older-games = Ver partidas anteriores
fact-against = contra { $name }
fact-separator = ,{ " " }
fact-rating = Pontuação { $change }
fact-from-a-position = a partir de uma posição
count-takebacks =
    { $count ->
        [one] { $count } jogada desfeita
       *[other] { $count } jogadas desfeitas
    }
fact-with-hints = com dicas
leaderboard-about = Cada ritmo tem suas pontuações. Uma partida rápida entre duas pessoas conta como normal.
speed = Ritmo
nobody-is-rated-yet = Ninguém tem pontuação ainda.
leaderboard-programs = As pontuações dos computadores são fixas. Você pode desafiar um programa enquanto ele estiver online.
played-before = Já jogou antes?
plays-as = Este navegador joga como <b>{ $name }</b>.
public-profile = Perfil público
finished-games = Terminadas
games-that-you-hosted = Partidas das suas salas
you-play-as = Você joga como { $name }.
rename = Mudar
profile-type-code = Digite um código de recuperação, ou o código de outro aparelho, para ser esse jogador aqui.
not-online = Offline
won-and-lost = Vitórias: <b>{ $won }</b> · Derrotas: <b>{ $lost }</b>
with-no-winner = Sem vencedor: <b>{ $count }</b>
provisional = provisória
provisional-about = O sinal ? marca uma pontuação provisória: ainda há poucas partidas para confiar nela. Ela fica abaixo das outras.
rating-kind =
    { $speed ->
        [blitz] { $game } blitz
        [daily] { $game } diária
       *[standard] { $game } normal
    }
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

## Follows and blocks

people-none = As pessoas com quem você joga aparecem aqui. Siga alguém pelo perfil para ver quando está online.
block-again = Bloquear de novo
unblock = Desbloquear
following = Seguindo
played-lately = Rivais recentes
blocked-players = Bloqueados
block-question = Bloquear { $name }?
block-consequence = Vocês não serão sorteados juntos, nem poderão se desafiar ou entrar nas salas um do outro. A pessoa não é avisada.
blocked = Bloqueado
unfollow = Deixar de seguir
follow = Seguir
score-against = Seu placar: vitórias <b>{ $ahead }</b> · derrotas <b>{ $behind }</b> · empates <b>{ $level }</b>

## Devices, codes and data

banned-heading = Seu jogador foi banido deste servidor
banned-why = Quem o administra baniu seu jogador. Se o banimento acabar, este navegador poderá jogar de novo.
now-plays-as = Este navegador agora joga como { $name }.
link-or-recovery-code = Link ou código de recuperação
link-this-device = Conectar este aparelho
use-this-code = Usar este código
device-label = { $browser } no { $system }
device-unknown = Aparelho desconhecido
device-linked = { $device } foi conectado.
device-removed = { $device } foi removido.
recovery-in-doubt = Quem está com o aparelho removido pode saber seu código de recuperação e voltar com ele. Crie um novo para impedir isso.
devices = Aparelhos
recovery-code = Código de recuperação
recovery-have = Você tem um.
recovery-none = Você ainda não tem.
recovery-purpose = Ele traz de volta suas partidas e pontuações se você perder seus aparelhos ou limpar este navegador.
make-a-new-recovery-code = Criar outro código de recuperação
make-a-recovery-code = Criar um código de recuperação
device-last-used = Último uso: { $date }
this-device = Este aparelho
device-added = Adicionado: { $date }
sign-out = Sair da conta
sign-out-last-device = Você não tem código de recuperação nem outro aparelho, então perderá suas partidas e pontuações para sempre.
sign-out-way-back = Para voltar, você precisará do código de recuperação ou de um link de outro aparelho.
sign-out-of-this-device = Sair da conta neste aparelho?
remove-device-consequence = Ele não poderá mais jogar como você. Os links ainda não usados também param de funcionar.
link-warning = Este navegador vai jogar como quem criou este link. Só continue se foi você.
link-type-code = Digite seu código de recuperação, ou o código que seu outro aparelho mostra em “Suas partidas”.
link-a-device = Conectar um aparelho
play-on-this-device-too = Jogue também neste aparelho
link-code-is = O código para seu outro aparelho é { $code }
the-link-has-expired = O link expirou.
copy-the-link = Copiar o link
link-another-device = Conectar outro aparelho
link-loopback = Só este computador abre este link. Abra o Hedgerun no outro aparelho pelo endereço de rede deste computador e digite o código em “Suas partidas”.
qr-code-of-the-link = Código QR do link
link-scan = Escaneie isto com o outro aparelho, ou abra <b>{ $address }</b> nele e digite:
link-expires = Vale uma vez e expira em { $time }. Quem usar poderá jogar como você.
erase-your-player = Apagar seu jogador?
erase-consequence = Não dá para desfazer. Exporte suas partidas antes, se quiser.
erase-goes = <b>O que some:</b> seu nome, pontuações, lista de partidas, quem você segue e bloqueia, aparelhos e código de recuperação. Você sai das partidas que estiver jogando.
erase-stays = <b>O que fica:</b> as jogadas das suas partidas, com “Ex-jogador” no seu lugar, e as pontuações dos seus rivais.
erase-for-good = Apagar para sempre
export-no-games = Você ainda não tem partidas terminadas.
your-player-is-erased = Seu jogador foi apagado.
your-data = Seus dados
export-my-games = Exportar minhas partidas
export-my-account = Exportar minha conta
erase-my-player = Apagar meu jogador
replace-the-recovery-code = Trocar o código de recuperação?
recovery-replace-consequence = O que você tem agora vai parar de funcionar.
replace-it = Trocar
recovery-lost = Um novo código de recuperação foi criado, mas não chegou aqui. Os antigos não funcionam mais. Crie outro agora.
recovery-code-is = Seu código de recuperação é { $code }
recovery-write-down = Anote agora: ele só aparece uma vez. Quem o tiver poderá jogar como você.
copy-the-code = Copiar o código
take-your-seat = Ocupar seu lugar
continue = Continuar
your-seat-is-ready = Seu lugar está pronto
seat-link-about = Este navegador vai jogar como o seu jogador do site que mandou você para cá.
start-as-a-new-player = Começar como um novo jogador?
start-afresh-consequence = Este navegador esquece o jogador antigo. Só um código de recuperação ou um link pode trazê-lo de volta.
start-afresh = Começar do zero
still-signed-out = O servidor ainda não reconhece este navegador.
signed-out = Fora da conta
this-browser-is-signed-out = Este navegador está fora da conta
signed-out-as = O servidor não o reconhece mais como <b>{ $name }</b>.
signed-out-unknown = O servidor não o reconhece mais.
signed-out-why = Ou este aparelho foi removido, ou o jogador foi apagado ou expirou, ou o servidor perdeu dados.
get-your-player-back = Recupere seu jogador
signed-out-type-code = Digite seu código de recuperação, ou um código de outro aparelho seu.
no-code = Não tem código?
signed-out-no-code = Se o servidor recuperar os dados, tentar de novo vai funcionar. Este navegador não esquece nada até você começar do zero.
save-a-recovery-code-first = Guardar antes um código de recuperação
switch-games-stay = As partidas dele não passam para o outro jogador. Para recuperá-las, você precisará de um código de recuperação ou de outro aparelho.
switch-still-playing = Ainda há uma partida em andamento.
switch-room-closes = Sua sala { $code } vai fechar para todos.
switch-room-goes-on = Sua sala { $code } vai continuar sem você.
switch-player-now = <b>{ $name }</b> é o jogador deste navegador agora.
switch-players = Trocar de jogador?
switch = Trocar

## Tournaments

cross-in-play = { $name } contra { $other }: em jogo
cross-result = { $name } contra { $other }: { $points }
points = Pontos
cross-table = Confrontos
bye = Folga
clocks-fixed = Duração fixa
rounds = Rodadas
length = Duração
break = Intervalo
no-show-limit = W.O.
start-at = Início
plan-start-about = Sem horário de início, começa quando você mandar. Quem não aparece perde a partida e fica em pausa.
format = Formato
new-tournament = Novo torneio
plan-example-name = Clube de sexta
at-a-table = Por mesa
plan-more = Intervalos, horário e saguão
create = Criar
plan-is-listed = Qualquer pessoa pode achar e entrar. Todos os nomes são públicos.
tournament-is-private = Só quem tem o link ou o código pode ver.
lasts-arena = Com as últimas partidas, dura no máximo <b>{ $time }</b>.
lasts-at-most = Dura no máximo <b>{ $time }</b>.
lasts-round-robin = Dura no máximo <b>{ $six }</b> com 6 jogadores, e <b>{ $ten }</b> com 10.
lasts-plus-breaks = Seus intervalos se somam a isso.
break-until-told = Até eu continuar
break-none = Nenhum
no-show-after = Após { $time }
earlier-round = Rodada anterior
round-number = Rodada { $number }
later-round = Próxima rodada
has-a-bye = { $name } folga e ganha 1 ponto.
show-all-games = Ver as { $count } partidas
no-show = W.O.
set-by-the-organiser = Definido pelo organizador
in-play = Em jogo
correct-result = Corrigir
tournaments-about = Organize um para sua turma, seu clube ou seus amigos. Ninguém precisa de conta.
open-to-everyone = Abertos a todos
none-is-listed-just-now = Não há nenhum agora.
tournaments-unreadable = Não dá para carregar seus torneios agora.
your-tournaments = Seus torneios
show-older-tournaments = Ver torneios anteriores
fact-organised-by-you = organizado por você
countdown-end = Faltam
starts-in = Começa em
your-tournament-game-has-begun = Sua partida do torneio começou
second-game-by-tournament = Os relógios correm nas duas partidas. Sem a primeira jogada lá, você perde por W.O.
go-to-it = Ir para ela
taking-you-there = Levando você…
result-changed = O resultado desta partida acabou de mudar.
start-round = Começar a rodada { $number }
start-some-away =
    { $count ->
        [one] Agora falta { $count } jogador. Quem não chegar a tempo perde por W.O.
       *[other] Agora faltam { $count } jogadores. Quem não chegar a tempo perde por W.O.
    }
round-robin-closes = Ninguém pode entrar numa liga depois do início.
start-question =
    { $count ->
        [one] Começar com { $count } jogador?
       *[other] Começar com { $count } jogadores?
    }
cancel-tournament-consequence = Ele fecha para todos, e nenhuma partida é jogada.
cancel-this-tournament = Cancelar este torneio?
cancel-it = Cancelar torneio
keep-it = Manter
end-tournament-in-play = Não haverá novos confrontos. As partidas em jogo ainda contam, e depois a classificação é final.
end-tournament-consequence = Não haverá mais partidas, e a classificação é final.
end-this-tournament-now = Encerrar este torneio agora?
remove-entry-before = Essa pessoa não poderá entrar de novo neste torneio.
remove-entry-after = Essa pessoa não terá mais partidas nem poderá voltar. As que já jogou continuam valendo.
entry-paused = Você está em pausa e não terá partidas até voltar.
entry-no-show = Você faltou a uma partida e não terá outra até voltar.
entry-removed = O organizador removeu você deste torneio.
your-name-in-this-tournament = Seu nome neste torneio
entry-name-public = Este torneio aparece no saguão, então seu nome será público.
entry-name-private = Ele só aparece aqui e nas partidas deste torneio.
save = Salvar
entry-full = Este torneio está cheio. Você pode assistir.
entry-too-late = Ninguém pode entrar numa liga depois do início. Você pode assistir.
come-back = Voltar
change-name = Mudar nome
pause = Pausar
you-are-in = Você está dentro, { $name }
rank-of = Posição de { $count }
entry-bye = Você folga nesta rodada e ganha 1 ponto.
entry-last-games = A classificação será final quando a última partida terminar.
entry-daily = Pode fechar esta página. Cada partida ficará na tela inicial.
entry-keep-open = Deixe este site aberto, e levamos você a cada partida. Faça a primeira jogada em até { $time }.
looking-for-your-next-game = Procurando sua próxima partida…
entry-next-round = Levamos você à próxima partida quando a rodada começar.
end-this-game = Encerrar esta partida?
end-table-consequence = Ela termina na hora e conta como você disser aqui. Nenhuma pontuação muda.
correct-this-result = Corrigir este resultado?
correct-consequence = A classificação muda na hora. As pontuações e os confrontos passados ficam como estão.
correct-it = Corrigir
result-draw = Empate
result-wins = { $name } vence
and-more = e mais { $count }
podium = Pódio
count-points =
    { $count ->
        [one] { $points } ponto
       *[other] { $points } pontos
    }
full-screen = Tela cheia
leading-boards = Primeiros tabuleiros
standings = Classificação
page-of = Página { $number } de { $count }
tournament-qr-code = Código QR do link do torneio
join-at = Entre em <b>{ $address }</b>
tiebreak-buchholz = Buch.
tiebreak-buchholz-text = Buchholz é a soma dos pontos dos seus rivais.
tiebreak-sonneborn = S-B
tiebreak-sonneborn-text = S-B (Sonneborn-Berger) soma os pontos de quem você venceu, e metade em caso de empate.
tiebreak-wins = Vit.
tiebreak-wins-text = Depois, vem antes quem tem mais vitórias.
tiebreak-games-text = Com os mesmos pontos, vem antes quem jogou menos partidas.
paused = Em pausa
nobody-has-joined-yet = Ninguém entrou ainda.
format-swiss = Suíço
format-round_robin = Liga
format-arena = Arena
starts-at-time = Começa: { $time }
not-started = Não começou
finished = Encerrado
round-of = Rodada { $number } de { $count }
under-way = Em andamento
needs-two-players = São necessários pelo menos dois jogadores.
start-when-ready = Comece quando todos estiverem prontos.
projector-view = Modo projetor
invite-players = Convide jogadores
tournament-code = Código do torneio
show = Ver
count-here-now = { $count } aqui agora
loading = Carregando…
show-all-players = Ver os { $count } jogadores
more-under-games = mais { $count } em “Partidas”
scoring-of-two = Vitória vale 1 ponto, e empate, ½.
scoring-of-more = Uma partida vale até 1 ponto: a parte dos seus rivais que fica atrás de você.
all-games = Todas as partidas
cancel-the-tournament = Cancelar o torneio
end-the-tournament = Encerrar o torneio
about-heading = Sobre
ended-on = Terminou em { $time }.
tournament-is-listed = Ele aparece no saguão, então os nomes são públicos.
to-the-tournament = Para o torneio
how-it-goes-swiss = Um número fixo de rodadas. Quem tem pontos parecidos se enfrenta, e ninguém é eliminado.
how-it-goes-round_robin = Todos enfrentam todos uma vez. Até 20 jogadores, dois por mesa.
how-it-goes-arena = Por um tempo fixo, quem termina uma partida já começa outra.
count-rounds =
    { $count ->
        [one] { $count } rodada
       *[other] { $count } rodadas
    }
game-to-goal =
    { $goal ->
        [centre] { $game } até o centro
       *[edge] { $game } até o outro lado
    }
fact-tables-of = mesas de { $count }
it-starts-by-itself = Começa automaticamente.
starts-with-two = Começa quando dois entrarem.
the-organiser-starts-it = O organizador dá a largada.
count-in-play =
    { $count ->
        [one] { $count } partida em jogo
       *[other] { $count } partidas em jogo
    }
the-last-games = As últimas partidas
round-is-next = A seguir: rodada { $number }
needs-two-active = São necessários dois jogadores que não estejam em pausa.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = Outra aba trocou o jogador deste navegador.
error-signed_out = O servidor não reconhece este navegador.
error-unreachable = Sem conexão com o servidor. Confira sua conexão e tente de novo.
error-wait =
    { $seconds ->
        [one] Tentativas demais. Tente de novo em { $seconds } segundo.
       *[other] Tentativas demais. Tente de novo em { $seconds } segundos.
    }
error-in-move = Jogada { $number } ({ $move }), na rodada { $round }: { $reason }
error-bad_request = O servidor não pôde aceitar isso.
error-bad_notation = Não dá para ler isso. Escreva jogadas como e2, e3h ou e3v.
error-unauthorized = O servidor não reconhece este navegador.
error-not_your_seat = Você não pode jogar nesse lugar agora.
error-not_host = Só o anfitrião ou o organizador pode fazer isso.
error-not_allowed = Você não pode fazer isso aqui.
error-name_locked = Quem administra o servidor definiu seu nome.
error-origin_not_allowed = Esta página não pode usar este servidor.
error-unknown_game = Essa partida não existe. Talvez seja antiga demais.
error-unknown_room = Não há sala com esse código. Confira-o ou peça outro link.
error-unknown_challenge = Esse desafio não existe. Talvez tenha acabado faz tempo.
error-unknown_tournament = Esse torneio não existe. Confira o código.
error-unknown_player = Esse jogador não existe.
error-unknown_device = Esse aparelho não existe. Talvez já tenha sido removido.
error-unknown_analysis = Essa análise não existe. Talvez tenha expirado.
error-unknown_puzzle = Esse problema não existe, ou é de outro jogador.
error-not_found = Não há nada neste endereço.
error-method_not_allowed = Este endereço não pode ser usado assim.
error-not_your_turn = Não é a sua vez.
error-stale_ply = A partida avançou. Olhe de novo.
error-game_over = A partida já terminou.
error-game_not_over = Essa partida ainda está em andamento.
error-room_full = Esta sala está cheia.
error-room_started = A partida desta sala já começou.
error-room_closed = Esta sala fechou.
error-room_locked = O anfitrião trancou esta sala.
error-challenge_closed = Esse desafio não está mais aberto.
error-challenger_away = Quem fez esse desafio não está aqui agora. Tente daqui a pouco.
error-tournament_closed = Esse torneio terminou.
error-tournament_full = Esse torneio está cheio.
error-too_few_players = São necessários dois jogadores presentes.
error-name_taken = Alguém neste torneio tem esse nome. Escolha outro.
error-draw_too_soon =
    { $moves ->
        [one] Você pode propor empate de novo daqui a { $moves } jogada.
       *[other] Você pode propor empate de novo daqui a { $moves } jogadas.
    }
error-changed = Algo acabou de mudar. Olhe de novo.
error-too_large = Isso é grande demais.
error-illegal_step = Seu peão não pode ir para lá.
error-off_board = Isso fica fora do tabuleiro.
error-no_walls_left = Seus muros acabaram.
error-wall_overlaps = Isso cobriria outro muro.
error-wall_crosses = Isso cruzaria outro muro.
error-wall_blocks_route = Isso deixaria um peão sem caminho até a chegada.
error-rate_limited = Muita coisa de uma vez. Tente daqui a pouco.
error-internal = Algo deu errado no servidor.
error-unavailable = O servidor não pode fazer isso agora. Tente daqui a pouco.
cause-banned = Este jogador foi banido deste servidor.
cause-draining = O servidor não está começando partidas novas agora. Tente mais tarde.
cause-computers_busy =
    { $advice ->
        [easier_level] Os computadores desse nível estão ocupados. Tente daqui a pouco, ou escolha um nível mais fácil.
       *[wait] Os computadores estão ocupados. Tente daqui a pouco.
    }
cause-live_game =
    { $reach ->
        [nearby] Essa posição é parecida demais com uma partida sua contra outras pessoas para perguntar ao computador.
        [game] Essa partida só pode ser analisada quando terminar.
       *[everywhere] Dicas e análises ficam desligadas até terminar sua partida com relógio contra outras pessoas.
    }
cause-no_move = Você não fez nenhuma jogada que possa ser desfeita.
cause-all_attempted = Você já tentou todos os problemas desse tipo. Escolha outro tema ou jogo.
cause-hosting_another_room = Sua sala { $code } ainda está aberta. Comece a partida ou saia dela antes.
cause-removed = O anfitrião removeu você desta sala. Abra a sua.
cause-no_members = Ninguém entrou nesta sala ainda.
cause-accepted = Esse desafio já foi aceito.
cause-declined = Esse desafio foi recusado.
cause-cancelled = Esse desafio foi cancelado.
cause-expired = Esse desafio expirou.
cause-player_unavailable = Esse jogador não está disponível para jogar.
cause-too_many_games = Você tem { $most } partidas em jogo. Termine ou saia de uma antes.
cause-too_many_challenges = Você tem { $most } desafios abertos. Cancele um antes.
cause-too_many_rooms = Você está em { $most } salas diárias abertas. Saia de uma antes.
cause-too_many_tournaments = Você tem { $most } torneios não terminados. Encerre um antes.
cause-list_full = Cabem no máximo { $most } jogadores nessa lista. Remova um antes.
cause-round_robin_begun = Ninguém pode entrar numa liga que já começou.
cause-start_out_of_range = Escolha um horário entre agora e daqui a um ano.
cause-wrong_link = Esse link está errado, já foi usado ou expirou. Crie outro.
cause-wrong_recovery_code = Esse código de recuperação está errado, ou foi trocado por um mais novo.
cause-not_a_code = Isso não é um código. O de um link tem { $link } letras e números, e o de recuperação, { $recovery }.
cause-name_too_long = Um nome tem no máximo { $most } caracteres.
cause-name_blank = Um nome não pode ficar em branco.
cause-variant_unclear = O registro não diz qual é o jogo, e as jogadas servem para vários. Escolha o jogo.
