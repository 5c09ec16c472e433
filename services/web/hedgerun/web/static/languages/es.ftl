### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = El idioma cambiará la próxima vez que abras la página con conexión.
language-name = Español
language-of-browser = El idioma del navegador
language-switch = Idioma
site-description = Lleva tu ficha a la meta y corta el paso a los demás con muros.
site-needs-javascript = Hedgerun necesita JavaScript.

## On several screens

allow-hints = Permitir pistas
away = Ausente
back-to-the-game = Volver a la partida
back-to-the-review = Volver al repaso
back-to-the-start = Volver al inicio
back-to-your-game = Volver a tu partida
banned = Acceso prohibido
block = Bloquear
cancel = Cancelar
cancelled = Cancelado
challenge-player = Retar
clock = Reloj
close = Cerrar
colour-amber = Amarillo
colour-pink = Rosa
colour-teal = Turquesa
colour-violet = Morado
computer = Máquina
computer-easy = Máquina fácil
computer-hard = Máquina difícil
computer-nightmare = Máquina pesadilla
computer-normal = Máquina normal
confirm-steps = Confirmar pasos
copy-link = Copiar enlace
count-more = { $count } más
count-players =
    { $count ->
        [one] { $count } jugador
       *[other] { $count } jugadores
    }
decline = Rechazar
download-the-record = Descargar el registro
end-game = Terminar partida
end-it = Terminar
ended-abandoned = La partida quedó abandonada.
ended-by-move-limit = La partida llegó al límite de jugadas.
fact-not-rated = amistosa
fact-rated = puntuable
find-a-match = Buscar rival
game = Juego
game-is-listed = Esta partida sale en el vestíbulo y cualquiera puede verla. Tu nombre será público.
game-over = Fin de la partida
games = Partidas
go-to-your-game = Ir a tu partida
goal = Meta
goal-is-centre = Meta: el centro
goal-is-far-edge = Meta: el otro lado
goal-is-top-row = Meta: fila de arriba
have-a-code = ¿Tienes un código?
hint = Pista
hint-step = No te quedan muros. Ve a una casilla marcada.
hint-step-or-wall = Ve a una casilla marcada o pon un muro en un hueco.
host = Anfitrión
i-play-too = Yo también juego
join = Unirse
join-by-code = Unirse con código
keys-help = Las flechas apuntan y Enter juega. W toma un muro, R lo gira y Escape lo devuelve.
leaderboard = Los mejores
leave = Salir
level = Nivel
list-in-the-lobby = Mostrar en el vestíbulo
live-games = Partidas en vivo
lobby = Vestíbulo
make-a-challenge = Crear un reto
mode-challenge = Reto
mode-quick = Partida rápida
mode-tournament = Torneo
more-games =
    { $count ->
        [one] { $count } partida más
       *[other] { $count } partidas más
    }
name = Nombre
name-with-colour = { $name } ({ $colour })
new-game = Nueva partida
next = Siguiente
next-move = Jugada siguiente
no-clock = Sin reloj
no-connection = Sin conexión
no-games-yet = Aún no hay partidas.
notify-me-of-my-turns = Avisarme de mis turnos
on-a-keyboard = Con teclado: { $keys }
online = En línea
open = Abrir
open-a-record = Abrir un registro
people = Personas
phrases = Frases
play-a-game = Jugar una partida
play-again = Jugar otra
play-from-here = Jugar desde aquí
play-now = Jugar
play-on = Seguir jugando
play-two-games-at-once = ¿Jugar dos partidas a la vez?
player = Jugador
players = Jugadores
playing = Jugando
previous-move = Jugada anterior
program = Programa
programs = Programas
puzzles = Problemas
rank = Puesto
rated = Puntuable
rating = Puntuación
ratings = Puntuaciones
remove = Quitar
remove-name = Quitar a { $name }
remove-name-question = ¿Quitar a { $name }?
removed = Fuera
resign = Rendirse
result = Resultado
review = Repaso
room-named = Sala { $code }
room-of = Sala de { $name }
rules = Reglas
seat-out = Fuera
seats = Asientos
share = Compartir
show-routes = Ver caminos
speed-blitz = Blitz
speed-daily = Diaria
speed-standard = Normal
spoken-turn-you = Te toca.
start = Empezar
still-playing = En juego
strategy = Estrategia
take-back = Deshacer
taken-back = Tu jugada se ha deshecho.
theme = Tema
time-left = Queda: { $time }
to-go =
    { $count ->
        [one] falta { $count }
       *[other] faltan { $count }
    }
to-move = Le toca a { $name }
told-step = { $name } fue a <b>{ $move }</b>.
told-step-you = Fuiste a <b>{ $move }</b>.
tournaments = Torneos
try-again = Reintentar
tutorial = Tutorial
tutorial-offer = ¿Primera vez? Aprende en 2 minutos
undo = Deshacer
verdict-computer = Gana una máquina.
verdict-draw = Empate.
verdict-no-winner = Nadie gana.
view = Ver
wait = Esperar
wait-ended = Ya no estás esperando rival.
wall = Muro
watch = Mirar
welcome = Te damos la bienvenida
who = Quién
you = Tú
your-games = Tus partidas
your-name = Tu nombre
your-turn = Te toca

## Around every screen

time-days = { $days } d { $hours } h
time-hours = { $hours } h { $minutes } min
ordinal = { $place }.º
browser-too-old = Este navegador es demasiado antiguo para Hedgerun. Actualízalo, por favor.
menu = Menú
main-menu = Principal
operator-notice = Aviso
sorry = Lo sentimos
nothing-here = Aquí no hay nada
no-such-page = No hay ninguna página en esta dirección.
name-unchanged = Ahora no se puede cambiar tu nombre.
menu-play = Jugar
menu-learn = Aprender
menu-results = Resultados
close-the-menu = Cerrar el menú
all-screens = Todas las pantallas
sound = Sonido
dark-theme = Tema oscuro
api-docs = API
clocks-turn = { $turn } por jugada
clocks-gain = { $bank } + { $gain } por jugada
clocks-bank = { $bank } en total
clocks-gain-and-turn = { $bank } + { $gain } por jugada, como máximo { $turn } para cada una
clocks-turn-and-bank = { $turn } por jugada, { $bank } en total
stay = Quedarme
no-new-games-just-now = Ahora no hay partidas nuevas
server-unavailable = El servidor no puede hacerlo ahora
please-wait-a-moment = Espera un momento
something-went-wrong = Algo salió mal
screen-not-loaded = No se pudo cargar esta pantalla.
name-is-locked = Quien administra este servidor ha fijado tu nombre, y no puedes cambiarlo.
optional = Opcional
your-pawn = Tu ficha
mode-computer = Máquina
mode-room = Con amigos
mode-device = Un dispositivo
level-easy = Fácil
level-normal = Normal
level-hard = Difícil
level-nightmare = Pesadilla
fact-goal =
    { $goal ->
        [centre] al centro
       *[edge] al otro lado
    }
former-player = Antiguo jugador
connection-lost = Sin conexión. Reconectando…
offline = Sin conexión
close-the-notice = Cerrar el aviso
walls-left =
    { $count ->
        [one] queda { $count } muro
       *[other] quedan { $count } muros
    }
loopback-warning = <b>Tus amigos no pueden abrir este enlace:</b> solo apunta a este equipo. Inicia el servidor con <code>--host 0.0.0.0</code> y abre esta página con la dirección de red del equipo, o define <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = Enlace copiado.
copy-link-by-hand = Copia este enlace: { $text }
code-copied = Código copiado.
copy-code-by-hand = Copia este código: { $text }
share-invitation = Juega conmigo en { $site }
contact = Contacto

## The first screen

unknown-in-link = Este enlace tiene un valor desconocido en { $key }. Hay estos: { $options }.
clock-rule-gain = Cada jugada añade { $time }.
clock-rule-bank-only =
    { $whose ->
        [game] Con el reloj de esta partida, tienes { $bank } en total.
       *[other] Con este reloj, tienes { $bank } para toda la partida.
    }
clock-rule-flag = Si se te acaba el tiempo, pierdes.
clock-rule-turn =
    { $whose ->
        [game] En esta partida, un turno dura { $turn }.
        [quick] En una partida rápida, un turno dura { $turn }.
       *[standard] Con el reloj normal, un turno dura { $turn }.
    }
clock-rule-timeout = Después se da un paso en tu lugar.
clock-rule-twice =
    { $cost ->
        [game] Si pasa dos veces seguidas, pierdes.
       *[seat] Si pasa dos veces seguidas, una máquina ocupa tu asiento.
    }
clock-rule-bank = Tienes { $bank } para toda la partida.
how-to-play = Cómo se juega
help-goal = Llega primero
help-goal-text =
    { $goal ->
        [centre] Gana la primera ficha que llega a la corona del centro.
       *[edge] Gana la primera ficha que llega al otro lado, marcado con su color.
    }
help-step = Da un paso…
help-step-text = Muévete una casilla arriba, abajo o a un lado. Salta la ficha que te estorbe, o rodéala si no puedes.
help-wall = …o pon un muro
help-wall-text = Tienes { $count }, de dos casillas cada uno. Haz que tus rivales den un rodeo, pero deja a todos un camino a la meta.
help-clock = Ojo con el reloj
help-typing = O escribe las jugadas: <b>e2</b> es un paso, <b>e3h</b> un muro sobre e3 y f3, y <b>e3v</b> un muro a la derecha de e3 y e4.
more-games-with-turns =
    { $count ->
        [one] { $count } partida más, te toca en { $yours }
       *[other] { $count } partidas más, te toca en { $yours }
    }
a-game-that-you-host = Una partida de tu sala
fact-move = jugada { $number }
a-computer-has-your-seat = Una máquina ocupa tu asiento
you-are-out = Estás fuera
against = Contra { $names }
on-one-device = Un dispositivo: { $names }
open-a-room = Abrir una sala
way-to-play = Forma de jugar
goal-centre = Centro
goal-edge = Otro lado
wait-for-people-only = Esperar solo a personas
names = Nombres
name-for = Nombre de { $colour }
more = Más
pitch = Corre a la meta. <span>Frena a los demás.</span>
offline-about = No hay conexión con el servidor. «Un dispositivo» y el tutorial funcionan sin él.
no-thanks = No, gracias
second-game-by-queue = Sigues en una partida con otras personas, y continúa mientras tanto.
no-live-games = Ahora nadie juega una partida rápida ni en una sala pública.

## The board

confirm-wall = Muro <b>{ $move }</b>. Ajústalo y confirma.
confirm-step = ¿Ir a <b>{ $move }</b>? Confírmalo.
rotate = Girar
confirm = Confirmar
aimed-wall = Muro { $move }.
aimed-step = { $move }.
enter-plays-it = Enter hace la jugada.
board = Tablero
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } fuera
board-position = Fichas: { $pawns }. Muros: { $walls }.
board-position-no-walls = Fichas: { $pawns }. Muros: ninguno.

## A game

taken-back-and-finished = Ya deshiciste esa jugada y terminaste esa partida. Usa «Jugar desde aquí», en el repaso.
taken-back-before = Ya deshiciste esa jugada. Esta partida siguió desde ahí.
take-my-seat-back = Recuperar mi asiento
hint-taken-over = Se te acabó el tiempo dos veces: una máquina ocupa tu asiento.
go-on-offline-hint = No hay conexión con el servidor.
sending-your-move = Enviando tu jugada…
hint-reconnecting = Reconectando. Si el servidor está caído, no pierdes tiempo.
hint-clocks-wait = Los relojes esperan a que vuelva alguien.
hint-out = Se acabó tu tiempo. Los demás siguen.
hint-no-show = Tu rival no vino. Haz una jugada para ganar.
hint-first-move = Haz tu primera jugada a tiempo o perderás.
wait-for-your-turn = Espera tu turno.
hint-given-up = Dejaste tu asiento y estás mirando.
hint-host = La sala es tuya y estás mirando.
you-are-watching = Estás mirando.
it-is-not-your-turn = No es tu turno.
type-a-move = Escribe una jugada
type-a-move-example = Jugada: e2, e3h
send = Enviar
offered = Propuesta
spoken-turn = Le toca a { $name }.
spoken-steps = Pasos: { $squares }.
spoken-no-steps = Pasos: ninguno.
time-is-short = Queda poco tiempo.
this-game-has-no-clock = Esta partida no tiene reloj.
leaving-can-wait = Para seguir más tarde, solo cierra la página.
leave-this-game = ¿Salir de esta partida?
resign-this-game = ¿Te rindes?
end-this-game-for-everyone = ¿Terminar la partida para todos?
end-game-consequence = Termina al instante y nadie gana.
leaving-loses-rated = Pierdes y gana { $name }. Tu puntuación baja.
leaving-loses = Pierdes y gana { $name }.
leaving-wins = Tu rival no vino, así que ganas.
leaving-ends-game = La partida termina para todos y nadie gana.
leaving-gives-seat = Una máquina ocupa tu asiento y los demás siguen. No podrás recuperarlo.
leaving-changes-nothing = Ya estás fuera, así que nada cambia para los demás.
offer-a-draw = Ofrecer empate
withdraw-offer = Retirar oferta
accept-draw = Empatar
draw-offer = { $name } ofrece un empate.
draw-offer-to-you = { $name } ofrece un empate. Responde abajo, o juega para rechazarlo.
said = { $name }: «{ $phrase }»
said-you = Tú: «{ $phrase }»
phrase-hello = Hola
phrase-good_luck = Buena suerte
phrase-have_fun = Diviértete
phrase-nice_move = Buena jugada
phrase-nice_wall = Buen muro
phrase-oops = Uy
phrase-thanks = Gracias
phrase-be_right_back = Ya vuelvo
phrase-good_game = Buena partida
phrase-well_played = Bien jugado
phrase-one_more = ¿Otra?
phrase-goodbye = Adiós
say = Decir
phrase-not-sent = No se envió, porque no hay conexión.
show-others-phrases = Ver frases de los demás
timeout-warning =
    { $cost ->
        [game] Otra vez seguida y pierdes.
       *[seat] Otra vez seguida y una máquina ocupa tu asiento.
    }
you-lost = Perdiste.
your-pawn-won-without-you = Tu ficha ganó sin ti.
place-shared = Compartes el puesto { $place } de { $count }.
place-own = Quedaste en el puesto { $place } de { $count }.
ended-unrated = No puntúa: terminó antes de que jugaran los dos.
ended-by-operator = Quien administra el servidor terminó esta partida.
ended-by-organiser = El organizador terminó esta partida. El torneo muestra cómo cuenta.
ended-by-no-show = Nadie hizo su primera jugada a tiempo.
ended-by-host = El anfitrión terminó esta partida.
ended-by-agreement = Los dos estuvieron de acuerdo.
ended-by-leaving = { $name } salió, y la partida termina para todos.
ended-by-leaving-you = Saliste, y la partida termina para todos.
others-lost =
    { $reason ->
        [bank] Los demás agotaron todo su tiempo.
        [no_show] Los demás no hicieron su primera jugada a tiempo.
       *[left] Los demás salieron de la partida.
    }
others-lost-to =
    { $reason ->
        [bank] Los demás agotaron todo su tiempo, así que gana { $name }.
        [no_show] Los demás no hicieron su primera jugada a tiempo, así que gana { $name }.
       *[left] Los demás salieron de la partida, así que gana { $name }.
    }
you-lost-to =
    { $reason ->
        [timeouts] Se te acabó el tiempo dos veces seguidas, así que gana { $name }.
        [bank] Agotaste todo tu tiempo, así que gana { $name }.
        [resigned] Te rendiste, así que gana { $name }.
        [no_show] No hiciste tu primera jugada a tiempo, así que gana { $name }.
       *[left] Saliste de la partida, así que gana { $name }.
    }
rival-lost =
    { $reason ->
        [timeouts] A { $name } se le acabó el tiempo dos veces seguidas.
        [bank] { $name } agotó todo su tiempo.
        [resigned] { $name } se rindió.
        [no_show] { $name } no hizo su primera jugada a tiempo.
       *[left] { $name } salió de la partida.
    }
stand-in-reached-goal = La máquina que sustituyó a { $name } llegó primero a la meta.
stand-in-reached-goal-you = La máquina que te sustituyó llegó primero a la meta.
won-by-timeouts = Todas sus jugadas se hicieron al acabarse el tiempo.
reached-goal = { $name } llegó primero a la meta.
reached-goal-you = Llegaste primero a la meta.
title-take-seat-back = Recupera tu asiento
watching = Mirando
waiting-for-you = Te esperamos
waiting-for-a-player = Esperando a alguien
time-until-computers = Tiempo hasta que sigan las máquinas
time-for-this-turn = Tiempo para este turno
seat-left = Salió
stand-in = Suplente
link-to-watch = Enlace para mirar
vibrate = Vibrar
moves-so-far = Jugadas hasta ahora
no-moves-yet = Aún no hay jugadas.
told-is-back = { $name } ha vuelto.
told-lost-connection = { $name } perdió la conexión.
told-draw-offered = { $name } ofreció un empate.
told-draw-offered-you = Ofreciste un empate.
told-draw-declined = { $name } rechazó el empate.
told-draw-declined-you = Rechazaste el empate.
told-draw-withdrawn = { $name } retiró la oferta de empate.
told-draw-withdrawn-you = Retiraste la oferta de empate.
told-seat-playing = { $name } recuperó su asiento.
told-seat-playing-you = Recuperaste tu asiento.
told-seat-taken_over = A { $name } se le acabó el tiempo otra vez, y una máquina ocupa su asiento.
told-seat-taken_over-you = Se te acabó el tiempo otra vez, y una máquina ocupa tu asiento.
told-seat-left = { $name } salió de la partida.
told-seat-left-you = Saliste de la partida.
told-seat-replaced = { $name } salió de la partida, y una máquina ocupa su asiento.
told-seat-replaced-you = Saliste de la partida, y una máquina ocupa tu asiento.
told-seat-out = { $name } ya no puede jugar en esta partida.
told-seat-out-you = Ya no puedes jugar en esta partida.
told-out = { $name } agotó todo su tiempo.
told-out-you = Agotaste todo tu tiempo.
told-timeout = A { $name } se le acabó el tiempo, y se jugó <b>{ $move }</b> en su lugar.
told-timeout-you = Se te acabó el tiempo, y se jugó <b>{ $move }</b> en tu lugar.
told-pass = { $name } no tenía jugada y pasó.
told-pass-you = No tenías jugada y pasaste.
told-stand-in-wall = Tu suplente puso un muro en <b>{ $move }</b>.
told-stand-in-step = Tu suplente fue a <b>{ $move }</b>.
told-wall = { $name } puso un muro en <b>{ $move }</b>.
told-wall-you = Pusiste un muro en <b>{ $move }</b>.
wins = ¡Gana { $name }!
wins-you = ¡Ganaste!
new-rating = { $name }: { $change }
new-rating-you = Tu puntuación: { $change }

## With no network

go-on-offline = Seguir sin conexión
go-on-offline-why = Esta partida puede seguir sin el servidor. Se guarda en este dispositivo y no tiene reloj.
local-games = En este dispositivo
local-delete-question = ¿Borrar esta partida?
local-delete-consequence = No está guardada en otro sitio. Descarga antes su registro si la quieres.
local-delete = Borrar
local-missing = Este navegador no tiene esa partida. Una partida empezada sin conexión solo se guarda en su dispositivo.
local-about = Esta partida solo se guarda en este dispositivo y no tiene reloj.

## Rules, hints, the tutorial and tips

thinking = Pensando…
hint-chance = Probabilidad de ganar: { $chance }.
engine-is-off = No hay pistas ni análisis hasta que termine tu partida con reloj contra otras personas.
lesson-step-title = Paso
lesson-step-task = Eres la ficha redonda. Gana quien llega antes al otro lado. Ve a una casilla marcada.
lesson-step-praise = Bien. Una ficha avanza una casilla por turno.
lesson-step-advice = Elige una casilla marcada.
lesson-wall-title = Muro
lesson-wall-task = En vez de dar un paso, puedes poner un muro. Corta el camino de puntos de Turquesa.
lesson-wall-praise = Ahora Turquesa da un rodeo. Tienes pocos muros.
lesson-wall-advice = El camino de Turquesa no es más largo. Córtalo con un muro.
lesson-jump-title = Salto
lesson-jump-task = Si una ficha te estorba, puedes saltarla. Salta por encima de Turquesa.
lesson-jump-praise = Dos casillas en un turno.
lesson-jump-advice = Elige la casilla marcada detrás de Turquesa.
lesson-side-step-title = De lado
lesson-side-step-task = Un muro detrás de Turquesa impide el salto. Entonces puedes ir a uno de sus lados.
lesson-side-step-praise = Es la única forma de moverse en diagonal.
lesson-side-step-advice = Elige una casilla marcada al lado de Turquesa.
lesson-no-way-out-title = ¿Sin salida?
lesson-no-way-out-task = Un muro más encerraría a Turquesa. Intenta poner uno en la marca.
lesson-no-way-out-praise = No se puede: toda ficha debe tener un camino a su meta.
lesson-no-way-out-advice = Elige el hueco marcado con el 1.
lesson-race-title = Gana la carrera
lesson-race-task = A Turquesa le faltan dos pasos y a ti tres. Haz que dé un rodeo y luego corre.
lesson-race-praise = ¡Ganaste! En otros juegos, la meta es el centro.
lesson-race-advice = Turquesa llegó antes. Empieza con un muro justo debajo.
rules-walls = Muros
rules-walls-text = Un muro va en los huecos entre casillas y se queda toda la partida. No puede montarse sobre otro muro ni cruzarlo, ni cerrar el último camino de una ficha a su meta.
rules-jumps = Saltos
rules-jumps-text = Puedes saltar en línea recta una ficha que esté a tu lado. Si detrás hay un muro, el borde u otra ficha, puedes ir a uno de sus lados. Ninguna ficha atraviesa un muro.
rules-no-move = Sin jugada
rules-no-move-text = Si no puedes dar un paso ni poner un muro, pasas el turno automáticamente.
rules-rated = Una partida rápida entre dos personas es puntuable. La pantalla de la partida dice si lo es.
rules-not-rated = Solo puntúan las partidas de dos jugadores.
play-this-game = Jugar a este juego
tip-count-title = Cuenta los pasos
tip-count-text = Antes de cada jugada, cuenta cuántos pasos le faltan a cada ficha. Si te toca y no necesitas más que tu rival, vas por delante. Cuando tu rival no tenga muros, solo corre.
tip-count-task = A los dos les faltan tres pasos y nadie tiene muros. Gana.
tip-count-answer = Ve a e7. Cualquier jugada que no avance le da la ventaja a Turquesa.
tip-keep-title = Guarda algunos muros
tip-keep-text = Quien tiene los últimos muros elige los mejores sitios y no teme ninguna respuesta. Puede ganar desde muy atrás.
tip-keep-task = Turquesa va muy por delante, pero solo tú tienes muros. Detenlo.
tip-keep-answer = El muro h1h detiene a Turquesa. Tus otros muros lo alejan luego de su meta.
tip-corridor-title = Un muro que valga
tip-corridor-text = Un muro te cuesta un turno, así que si añade un solo paso no ganas nada. Deja que tu rival entre en un pasillo y cierra el final.
tip-corridor-task = Un muro puede alargar mucho el camino de Turquesa. Encuéntralo.
tip-corridor-answer = Un muro en a6h, a7h o a8h cierra el lado izquierdo, y Turquesa tiene que dar toda la vuelta.
tip-guard-title = Protege tu camino
tip-guard-text = Ningún muro puede cerrar el último camino de una ficha. Si cierras tu propio camino largo, nadie podrá cerrarte el corto.
tip-guard-task = Turquesa está a punto de mandarte por el camino largo. Evítalo.
tip-guard-answer = Un muro como a6h cierra tu camino largo. Si vas antes a c7, Turquesa juega b7v.
tip-leader-title = Vigila al líder
tip-leader-text = Con cuatro jugadores, mira primero quién está a punto de ganar. Si nadie más juega antes que esa ficha, te toca frenarla a ti.
tip-leader-task = El corazón está a un paso de la corona y juega después de ti.
tip-leader-answer = Pon un muro entre el corazón y la corona: d4v o d5v.
tip-jump-title = Busca un salto
tip-jump-text = Cuatro fichas se juntan en el centro, así que sueles tener un rival al lado. Un salto avanza dos casillas en un turno. Si hay un muro detrás del rival, puedes ir a uno de sus lados.
tip-jump-task = Dos rivales están a un paso de la corona. Llega antes.
tip-jump-answer = El muro detrás del corazón impide saltar recto, así que ve de lado a e5.
tip-no-jump-title = No regales un salto
tip-no-jump-text = Tres rivales juegan antes de que vuelva a tocarte. Antes de ponerte junto a uno, mira adónde podría saltar.
tip-no-jump-task = Estás a dos pasos de la corona, pero el paso obvio pierde. Busca algo mejor.
tip-no-jump-answer = En d5, el corazón te saltaría y ganaría. Ciérrale el paso antes, con c4v o c5v.
tip-two-title = Frena a dos con un muro
tip-two-text = Tienes cinco muros y tres rivales. Cerca del centro sus caminos se juntan: busca un muro que corte dos de ellos y no el tuyo.
tip-two-task = Un muro alarga el camino de dos rivales y deja el tuyo igual. Encuéntralo.
tip-two-answer = El muro e4v hace dar un rodeo al cuadrado y al triángulo.
strategy-intro = Primero <a>aprende las reglas</a>. En cada posición, le toca a la ficha que juega hacia arriba.
try-tip-named = Pruébalo: { $title }
try-tip = Pruébalo
no-such-tip = Esa posición no existe.
try-tip-right = Sí. { $answer }
try-tip-wrong = Hay una jugada mejor. Deshaz y vuelve a probar.
next-tip = Otro consejo
show-the-answer = Ver la respuesta
all-tips = Todos los consejos
trial-invitation = Juega por { $colour } y la máquina responde.
line-move = { $colour } { $move }
trial-winner = Gana { $colour }.
trial-chance = Probabilidad de { $colour }: { $chance }.
trial-answers = La máquina responde: { $moves }.
learn-to-play = Aprende a jugar
tutorial-progress = { $number } de { $count }: { $title }
skip-this-one = Omitir
play-a-computer = Jugar con la máquina
move-wall = muro { $move }
move-out = fuera
move-pass = pasar
line-move-you = tú { $move }
advice-hint =
    { $kind ->
        [step] Pista: ve a { $move }.
       *[other] Pista: { $move }.
    }
advice-better =
    { $kind ->
        [step] Mejor: ir a { $move }.
       *[other] Mejor: { $move }.
    }
advice-then = Luego quizá { $moves }.

## Reviews and records

the-analysis-is-done = El análisis ha terminado.
file-too-large = Ese archivo es demasiado grande. La página abre hasta { $megabytes } MB.
file-empty = Ese archivo está vacío. Un registro tiene jugadas, como 1. e2 e8.
file-unreadable = No se puede leer ese archivo. Elígelo otra vez.
record-needs-server = No hay conexión con el servidor. Sin él, la página solo abre registros tal como se guardaron.
record-too-long = Es demasiado largo para ser el registro de una partida.
chances-range = { $colour } de { $from } a { $to }
chances-graph = Probabilidades de ganar: { $ranges }.
chances-unknown = Probabilidades de ganar: aún no se saben.
record-paste = Pega un registro o escribe las jugadas
record-any-game = El que indique el registro
open-a-file = Abrir un archivo
judged-move =
    { $verdict ->
        [inaccuracy] { $move }, una imprecisión
        [blunder] { $move }, un error grave
       *[mistake] { $move }, un error
    }
judged = { $name } jugó { $move }: de { $from } a { $to }.
judged-you = Jugaste { $move }: de { $from } a { $to }.
opinion-withheld = Sin opinión: se parece a una partida que estás jugando.
your-chance = Tu probabilidad de ganar: { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = Analizar esta partida
analysis-withheld = Se omiten las jugadas parecidas a una partida que estás jugando.
no-turning-point = Ninguna jugada decidió sola esta partida.
analysed-so-far = Analizadas { $done } de { $count } jugadas…
turning-point = Momento clave
better-move = Mejor jugada
against-whom = Contra
record-skipped = Se omitió, porque no son jugadas: { $lines }
quoted = «{ $text }»
record-number = Registro { $number } de { $count }
previous-record = Registro anterior
next-record = Registro siguiente
analysis-after-the-end = Esta partida se podrá analizar cuando termine.
spoken-move = Jugada { $number }: { $move }
the-start = El inicio
before-move = Antes de la jugada { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = A un jugador se le acabó el tiempo dos veces seguidas.
ending-bank = Los demás agotaron su tiempo.
ending-left = Un jugador salió de la partida.
ending-resigned = Un jugador se rindió.
ending-agreed = Los jugadores lo acordaron.
ending-no-show = Un jugador no se presentó.
open-another-record = Abrir otro registro
try-a-move = Probar jugada
try-your-own-moves = Prueba tus jugadas
review-instead = { $name }: en vez de { $move }
review-played = { $name }: { $move }
move-of = Jugada { $number } de { $count }
to-the-start = Al inicio
to-the-end = Al final
moves = Jugadas
verdict-inaccuracy = imprecisión
verdict-mistake = error
verdict-blunder = error grave

## Puzzles

solved = Resuelto
solution = Solución
daily-puzzle-new = Encuentra la jugada que gana.
daily-puzzle-solved = Resuelto. Vuelve mañana.
daily-puzzle-missed = No salió. Míralo otra vez.
daily-puzzle = Problema del día
find-win-at = Encuentra cómo ganar en la jugada { $number }
wins-that-you-missed = Victorias que se te escaparon
can-you-find-the-win = ¿Encuentras cómo ganar?
no-puzzle-left = No quedan problemas
no-puzzle-left-text = Ya probaste todos los problemas de este tipo. Elige otro tema u otro juego.
theme-any = Cualquiera
theme-block = Cortar el paso
theme-guard = Proteger tu camino
theme-last_moment = En el último momento
theme-two_walls = Dos muros
theme-sacrifice = Alargar los dos caminos
theme-waiting = Un muro tranquilo
theme-jump = Saltar adelante
theme-deny_jump = Impedir un salto
theme-step_back = Ir atrás o a un lado
theme-long = Una serie larga
your-puzzles = Tus problemas
this-puzzle = Este problema
choose-your-puzzles = Elige tus problemas
puzzle-rated = Puntuación { $rating }
puzzle-is-own = Solo tú puedes abrir este problema, y no puntúa.
puzzle-was-tried = Ya probaste este problema, así que no puntúa.
share-this-puzzle = Compartir este problema
your-rating = Tu puntuación
your-rating-change = Cambio de tu puntuación:
streak = Racha
best-streak = Mejor racha
puzzle-graph = Tu puntuación en problemas pasó de { $from } a { $to }.
rival = Rival
give-up = Me rindo
skip = Saltar
next-puzzle = Otro problema
not-that-move = Esa no es
the-solution = La solución
keep-going = Sigue así
a-win-you-missed = Aquí podías ganar
find-the-win = Busca cómo ganar
puzzle-solved-text = Desde aquí, ganas por el camino más corto.
puzzle-loses =
    { $kind ->
        [wall] Tu rival pone el muro { $move } y llega primero.
       *[step] Tu rival va a { $move } y llega primero.
    }
puzzle-slower =
    { $kind ->
        [wall] Tu rival pone el muro { $move } y ya no ganas rápido.
       *[step] Tu rival va a { $move } y ya no ganas rápido.
    }
checking = Comprobando…
puzzle-task = El camino más corto pierde. ¿Qué gana?
puzzle-right =
    { $kind ->
        [wall] Correcto. Tu rival pone el muro { $move }. ¿Y ahora?
       *[step] Correcto. Tu rival va a { $move }. ¿Y ahora?
    }
the-puzzles-position = La posición del problema.
solution-last =
    { $kind ->
        [wall] Pones el muro { $move }. Desde aquí basta con avanzar.
       *[step] Vas a { $move }. Desde aquí basta con avanzar.
    }
solution-yours =
    { $kind ->
        [wall] { $number } de { $count }: pones el muro { $move }.
       *[step] { $number } de { $count }: vas a { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } de { $count }: tu rival pone el muro { $move }.
       *[step] { $number } de { $count }: tu rival va a { $move }.
    }

## The lobby and challenges

second-game-by-challenge = Sigues en otra partida, y su reloj corre mientras tanto.
accept = Aceptar
challenge-closes-in = Se cierra en { $time }.
waiting-for-name = Esperando a { $name }
waiting-for-opponent = Esperando rival
challenges-you = { $name } te reta
challenges-other = { $name } reta a { $other }
challenge-is-listed = Está en el vestíbulo, con tu nombre. También puedes enviar su enlace.
challenge-send-link = Envía este enlace. Quien acepte primero juega contigo.
challenge-daily-wait = Puedes cerrar esta página. La partida empieza cuando alguien acepte.
challenge-keep-open = Deja este sitio abierto, en cualquier pantalla. Te avisamos cuando empiece la partida.
challenge-for-another = Este reto es para otro jugador.
challenge-over =
    { $status ->
        [accepted] Este reto fue aceptado
        [declined] Este reto fue rechazado
        [expired] Este reto ha caducado
       *[cancelled] Este reto fue cancelado
    }
challenge-to-you = Reto para ti
your-challenge = Tu reto
cancel-the-challenge = Cancelar el reto
fact-public = Pública
spoken-challenge = { $name } te reta. Acepta o rechaza en la parte de arriba de la página.
name-declined = { $name } rechazó el reto.
your-challenge-has-expired = Tu reto ha caducado.
count-online = { $count } en línea
count-open-games =
    { $count ->
        [one] { $count } partida abierta
       *[other] { $count } partidas abiertas
    }
reconnecting = Reconectando…
no-open-games-just-now = Ahora no hay partidas abiertas.
lobby-post-one = Publica un reto para quien llegue.
lobby-names-public = Si te unes a una de estas partidas, tu nombre es público.
count-waiting = { $count } esperando
fact-to-you = Para ti
seated-of-seats = { $count } de { $seats } asientos
the-lobby = El vestíbulo
by-link = Por enlace
not-rated = Amistosa
not-rated-no-clock = Sin reloj no puntúa
send-the-challenge = Enviar el reto
post-in-the-lobby = Publicar en el vestíbulo
get-a-link = Crear un enlace
challenge-name = Retar a { $name }
challenge-offline-player = No está en línea. Un reto diario espera 14 días, y los demás 30 minutos.
challenge-program = Es un programa. Rechaza los juegos y relojes con los que no juega. Si está ocupado, responde al terminar una de sus partidas.
game-is-private = Esta partida no sale en ninguna lista pública.
waiting-for-people = Esperando a personas
wait-about = Esperas hasta 30 minutos mientras este sitio esté abierto, y te avisamos cuando empiece tu partida.
play-the-computer-meanwhile = Mientras, jugar con la máquina
wait-meanwhile-about = Esa partida no tiene reloj, así que puedes retomarla luego.
see-the-lobby = Ver el vestíbulo
stop-waiting = Dejar de esperar
rematch = Revancha
game-is-rated = Una partida puntuable sale en tu perfil, así que tu nombre será público.

## Rooms and the queue

room-has-closed = La sala { $code } se ha cerrado.
removed-from-room = El anfitrión te ha quitado de la sala { $code }.
spoken-game-begun = Tu partida ha empezado. El enlace está en la parte de arriba de la página.
title-challenged = Tienes un reto
title-game-begun = Tu partida ha empezado
game-begun = Ya empezó
your-room = Tu sala
still-waiting = Esperando
close-open-room = ¿Cerrar tu sala abierta?
leave-open-room = ¿Salir de tu sala abierta?
one-wait-only = Solo puedes esperar en un sitio, y estás en la sala { $code }.
close-it = Cerrarla
leave-it = Salir
code-field = Código de sala o de torneo
join-about = Escribe el código de una sala o de un torneo, o pega su enlace.
join-no-code = ¿No tienes código? <a>Abre tu propia sala</a>.
their-room-is-full = Su sala está llena.
others-have-gone-on = Han seguido sin ti.
others-removed-you = El anfitrión te ha quitado de su sala.
you-cannot-join-the-others = No puedes unirte a los demás
open-a-new-room = Abrir otra sala
queue-ended = Ya no estás esperando rival. Inténtalo otra vez.
match-found = Hay partida. <a>Ir a tu partida</a>
finding-a-match = Buscando rival
already-playing = Ya estás jugando
time-waited = Tiempo de espera
queue-about = Si falta gente, las máquinas ocupan los asientos libres.
in-a-quick-match = Ya estás en una partida rápida
in-a-quick-match-text = Termínala o sal de ella antes de buscar otra.
its-host-left = Su anfitrión se fue.
room-expired = No empezó a tiempo.
back-to-the-last-game = Volver a la última partida
this-room-has-closed = Esta sala se ha cerrado
not-in-room = No estás en esta sala
not-in-room-why = El anfitrión te ha quitado, así que no puedes volver a unirte.
this-game-has-started = Esta partida ya empezó
you-can-still-watch-it = Aún puedes mirarla.
left-out =
    { $cause ->
        [left] { $name } salió de la última partida, y aún puede unirse.
        [waiting] { $name } espera otra partida, y aún puede unirse.
        [playing] { $name } está en otra partida, y aún puede unirse.
       *[away] { $name } estaba ausente, y aún puede unirse.
    }
room-starts-when-full = Empieza sola cuando se llena.
room-computers = Los asientos libres son para máquinas de nivel { $level }.
room-closes-in = La sala se cierra en { $time }.
room-daily-wait = Puedes cerrar esta página. La sala, y luego su partida, estarán en la pantalla de inicio.
fact-host-does-not-play = el anfitrión no juega
fact-hints-allowed = con pistas
fact-locked = con candado
fact-listed = en el vestíbulo, con nombres públicos
empty-seat = Asiento libre
room-waits-for-players = Esperando jugadores…
room-waits-for-host = Esperando a que el anfitrión empiece…
lock-the-room = Poner candado
start-when-full = Empezar al llenarse
room-locked-to-you = El anfitrión puso candado a esta sala. Quédate para unirte si lo quita, o para mirar.
room-full-to-you = Esta sala está llena. Quédate por si se libera un asiento, o para mirar.
room-is-locked = Esta sala tiene candado
room-is-locked-text = Nadie más puede unirse hasta que el anfitrión lo quite.
invite-friends = Invita a tus amigos
room-code = Código de la sala
room-qr-code = Código QR del enlace de la sala
close-this-room = ¿Cerrar esta sala?
close-room-consequence = La sala es tuya, así que se cierra para todos si sales.
remove-member-consequence = No podrá volver a esta sala, ni a sus salas de «Jugar otra».
name-joined = { $name } se unió.

## Daily games

clear-these-results = Ocultar estos resultados
ended-while-away = Terminaron mientras no estabas
more-results =
    { $count ->
        [one] { $count } resultado más
       *[other] { $count } resultados más
    }
waiting-for-players = Esperando jugadores
more-rooms =
    { $count ->
        [one] { $count } sala más
       *[other] { $count } salas más
    }
players-of-seats = { $count } de { $seats } jugadores
all-your-games = Todas tus partidas
next-game-of = Otra partida ({ $count })
next-game = Otra partida

## Notifications

push-failed = Este navegador no pudo activar las notificaciones.
push-blocked = Este navegador bloquea las notificaciones de este sitio. Permítelas en sus ajustes.
notifications-are-on = Notificaciones activadas.
notify-me = Avisarme
push-impossible = Este navegador no puede recibirlas de este sitio.
notify-me-on-this-device = Avisarme en este dispositivo
notifications = Notificaciones
push-about = Cuando te retan, cuando te toca en una partida diaria y cuando te queda poco tiempo en ella.
push-challenge = Un reto
push-challenge-body = { $names } quiere jugar contigo.
push-time-low = Se te acaba el tiempo
push-against = Contra { $names }.
push-against-with-time = Contra { $names }. Tienes { $time } para jugar.

## Profiles and ratings

rating-graph =
    { $count ->
        [one] Puntuación en { $count } partida: de { $from } a { $to }. Mínima { $lowest }, máxima { $highest }.
       *[other] Puntuación en { $count } partidas: de { $from } a { $to }. Mínima { $lowest }, máxima { $highest }.
    }
show-older-games = Ver partidas anteriores
fact-against = contra { $name }
fact-separator = ,{ " " }
fact-rating = Puntuación { $change }
fact-from-a-position = desde una posición
count-takebacks =
    { $count ->
        [one] { $count } jugada deshecha
       *[other] { $count } jugadas deshechas
    }
fact-with-hints = con pistas
leaderboard-about = Cada ritmo tiene sus puntuaciones. Una partida rápida entre dos personas cuenta como normal.
speed = Ritmo
nobody-is-rated-yet = Aún nadie tiene puntuación.
leaderboard-programs = Las puntuaciones de las máquinas son fijas. Puedes retar a un programa mientras esté en línea.
played-before = ¿Ya habías jugado?
plays-as = Este navegador juega como <b>{ $name }</b>.
public-profile = Perfil público
finished-games = Terminadas
games-that-you-hosted = Partidas de tus salas
you-play-as = Juegas como { $name }.
rename = Cambiar
profile-type-code = Escribe un código de recuperación, o el código de otro dispositivo, para ser ese jugador aquí.
not-online = Sin conexión
won-and-lost = Ganadas: <b>{ $won }</b> · Perdidas: <b>{ $lost }</b>
with-no-winner = Sin ganador: <b>{ $count }</b>
provisional = provisional
provisional-about = El signo ? marca una puntuación provisional: aún hay pocas partidas para fiarse. Va detrás de las demás.
rating-kind =
    { $speed ->
        [blitz] { $game } blitz
        [daily] { $game } diaria
       *[standard] { $game } normal
    }
count-games =
    { $count ->
        [one] { $count } partida
       *[other] { $count } partidas
    }

## Follows and blocks

people-none = Aquí aparecen las personas con las que juegas. Sigue a alguien desde su perfil para ver cuándo está en línea.
block-again = Volver a bloquear
unblock = Desbloquear
following = Siguiendo
played-lately = Rivales recientes
blocked-players = Bloqueados
block-question = ¿Bloquear a { $name }?
block-consequence = No te tocará jugar con esta persona, y no habrá retos ni salas en común. No se le avisa.
blocked = Bloqueado
unfollow = Dejar de seguir
follow = Seguir
score-against = Tu marcador: ganadas <b>{ $ahead }</b> · perdidas <b>{ $behind }</b> · empates <b>{ $level }</b>

## Devices, codes and data

banned-heading = Tienes prohibido usar este servidor
banned-why = Quien lo administra ha prohibido el acceso a tu jugador. Si lo permite de nuevo, este navegador podrá volver a jugar.
now-plays-as = Este navegador juega ahora como { $name }.
link-or-recovery-code = Enlace o código de recuperación
link-this-device = Vincular este dispositivo
use-this-code = Usar este código
device-label = { $browser } en { $system }
device-unknown = Dispositivo desconocido
device-linked = Se vinculó { $device }.
device-removed = Se quitó { $device }.
recovery-in-doubt = Quien tenga el dispositivo que quitaste quizá sepa tu código de recuperación y podría volver con él. Crea uno nuevo para evitarlo.
devices = Dispositivos
recovery-code = Código de recuperación
recovery-have = Ya tienes uno.
recovery-none = Aún no tienes.
recovery-purpose = Te devuelve tus partidas y puntuaciones si pierdes tus dispositivos o borras los datos del navegador.
make-a-new-recovery-code = Crear otro código de recuperación
make-a-recovery-code = Crear un código de recuperación
device-last-used = Último uso: { $date }
this-device = Este dispositivo
device-added = Añadido: { $date }
sign-out = Cerrar sesión
sign-out-last-device = No tienes código de recuperación ni otro dispositivo, así que perderás tus partidas y puntuaciones para siempre.
sign-out-way-back = Para volver necesitarás tu código de recuperación o un enlace de otro dispositivo.
sign-out-of-this-device = ¿Cerrar sesión en este dispositivo?
remove-device-consequence = Ya no podrá jugar como tú. Los enlaces sin usar también dejan de funcionar.
link-warning = Este navegador jugará como el jugador que creó el enlace. Sigue solo si fuiste tú.
link-type-code = Escribe tu código de recuperación, o el código que muestra tu otro dispositivo en «Tus partidas».
link-a-device = Vincular un dispositivo
play-on-this-device-too = Juega también en este dispositivo
link-code-is = El código para tu otro dispositivo es { $code }
the-link-has-expired = El enlace ha caducado.
copy-the-link = Copiar el enlace
link-another-device = Vincular otro dispositivo
link-loopback = Solo este equipo puede abrir el enlace. Abre Hedgerun en el otro dispositivo con la dirección de red de este equipo, y escribe el código en «Tus partidas».
qr-code-of-the-link = Código QR del enlace
link-scan = Escanea esto con el otro dispositivo, o abre allí <b>{ $address }</b> y escribe:
link-expires = Sirve una vez y caduca en { $time }. Quien lo use podrá jugar como tú.
erase-your-player = ¿Borrar tu jugador?
erase-consequence = No se puede deshacer. Exporta antes tus partidas si las quieres.
erase-goes = <b>Se borra:</b> tu nombre, tus puntuaciones, tu lista de partidas, a quién sigues y bloqueas, tus dispositivos y tu código de recuperación. Sales de las partidas que estés jugando.
erase-stays = <b>Se queda:</b> las jugadas de tus partidas, con «Antiguo jugador» en tu asiento, y las puntuaciones de tus rivales.
erase-for-good = Borrar para siempre
export-no-games = Aún no tienes partidas terminadas.
your-player-is-erased = Tu jugador se ha borrado.
your-data = Tus datos
export-my-games = Exportar mis partidas
export-my-account = Exportar mi cuenta
erase-my-player = Borrar mi jugador
replace-the-recovery-code = ¿Cambiar el código de recuperación?
recovery-replace-consequence = El que tienes ahora dejará de funcionar.
replace-it = Cambiarlo
recovery-lost = Se creó un código de recuperación nuevo, pero no llegó aquí. Los anteriores ya no funcionan. Crea otro ahora.
recovery-code-is = Tu código de recuperación es { $code }
recovery-write-down = Anótalo ahora: solo se muestra una vez. Quien lo tenga podrá jugar como tú.
copy-the-code = Copiar el código
take-your-seat = Ocupa tu asiento
continue = Continuar
your-seat-is-ready = Tu asiento está listo
seat-link-about = Este navegador jugará como tu jugador del sitio que te envió aquí.
start-as-a-new-player = ¿Empezar como jugador nuevo?
start-afresh-consequence = Este navegador olvida a su jugador anterior. Solo un código de recuperación o un enlace pueden traerlo de vuelta.
start-afresh = Empezar de cero
still-signed-out = El servidor sigue sin reconocer este navegador.
signed-out = Sesión cerrada
this-browser-is-signed-out = Este navegador tiene la sesión cerrada
signed-out-as = El servidor ya no lo reconoce como <b>{ $name }</b>.
signed-out-unknown = El servidor ya no lo reconoce.
signed-out-why = O se quitó este dispositivo, o el jugador se borró o caducó, o el servidor perdió datos.
get-your-player-back = Recupera tu jugador
signed-out-type-code = Escribe tu código de recuperación, o un código de otro de tus dispositivos.
no-code = ¿No tienes código?
signed-out-no-code = Si el servidor recupera sus datos, reintentar funcionará. Este navegador no olvida nada hasta que empieces de cero.
save-a-recovery-code-first = Guardar antes un código de recuperación
switch-games-stay = Sus partidas no pasan al otro jugador. Para recuperarlas necesitarás un código de recuperación u otro dispositivo.
switch-still-playing = Todavía hay una partida en juego.
switch-room-closes = Tu sala { $code } se cerrará para todos.
switch-room-goes-on = Tu sala { $code } seguirá sin ti.
switch-player-now = <b>{ $name }</b> es ahora el jugador de este navegador.
switch-players = ¿Cambiar de jugador?
switch = Cambiar

## Tournaments

cross-in-play = { $name } contra { $other }: en juego
cross-result = { $name } contra { $other }: { $points }
points = Puntos
cross-table = Cruces
bye = Descanso
clocks-fixed = Duración fija
rounds = Rondas
length = Duración
break = Pausa
no-show-limit = Ausencia
start-at = Inicio
plan-start-about = Sin hora de inicio, empieza cuando tú digas. Quien no se presenta pierde la partida y queda en pausa.
format = Formato
new-tournament = Nuevo torneo
plan-example-name = Club de los viernes
at-a-table = Por mesa
plan-more = Pausas, hora de inicio y vestíbulo
create = Crear
plan-is-listed = Cualquiera puede encontrarlo y unirse. Todos los nombres son públicos.
tournament-is-private = Solo lo ve quien tenga su enlace o su código.
lasts-arena = Con sus últimas partidas, dura como máximo <b>{ $time }</b>.
lasts-at-most = Dura como máximo <b>{ $time }</b>.
lasts-round-robin = Dura como máximo <b>{ $six }</b> con 6 jugadores, y <b>{ $ten }</b> con 10.
lasts-plus-breaks = A eso se suman tus pausas.
break-until-told = Hasta que yo siga
break-none = Ninguna
no-show-after = Tras { $time }
earlier-round = Ronda anterior
round-number = Ronda { $number }
later-round = Ronda siguiente
has-a-bye = { $name } descansa y recibe 1 punto.
show-all-games = Ver las { $count } partidas
no-show = No vino
set-by-the-organiser = Lo decidió el organizador
in-play = En juego
correct-result = Corregir
tournaments-about = Organiza uno para tu clase, tu club o tus amigos. Nadie necesita cuenta.
open-to-everyone = Abiertos a todos
none-is-listed-just-now = Ahora no hay ninguno.
tournaments-unreadable = Ahora no se pueden cargar tus torneos.
your-tournaments = Tus torneos
show-older-tournaments = Ver torneos anteriores
fact-organised-by-you = lo organizas tú
countdown-end = Quedan
starts-in = Empieza en
your-tournament-game-has-begun = Tu partida del torneo ha empezado
second-game-by-tournament = Los relojes corren en las dos partidas. Si no haces allí tu primera jugada, la pierdes.
go-to-it = Ir a ella
taking-you-there = Te llevamos…
result-changed = El resultado de esta partida acaba de cambiar.
start-round = Empezar la ronda { $number }
start-some-away =
    { $count ->
        [one] Ahora falta { $count } jugador. Quien no llegue a tiempo pierde su partida.
       *[other] Ahora faltan { $count } jugadores. Quien no llegue a tiempo pierde su partida.
    }
round-robin-closes = Nadie puede unirse a una liga ya empezada.
start-question =
    { $count ->
        [one] ¿Empezar con { $count } jugador?
       *[other] ¿Empezar con { $count } jugadores?
    }
cancel-tournament-consequence = Se cierra para todos y no se juega ninguna partida.
cancel-this-tournament = ¿Cancelar este torneo?
cancel-it = Cancelarlo
keep-it = Mantenerlo
end-tournament-in-play = No hay más emparejamientos. Las partidas en juego cuentan, y luego la clasificación es definitiva.
end-tournament-consequence = No se juegan más partidas, y la clasificación es definitiva.
end-this-tournament-now = ¿Terminar este torneo ahora?
remove-entry-before = No podrá volver a unirse a este torneo.
remove-entry-after = No tendrá más partidas ni podrá volver. Las que ya jugó siguen contando.
entry-paused = Estás en pausa, y no tendrás partida hasta que vuelvas.
entry-no-show = Faltaste a una partida, y no tendrás otra hasta que vuelvas.
entry-removed = El organizador te ha quitado de este torneo.
your-name-in-this-tournament = Tu nombre en este torneo
entry-name-public = Este torneo sale en el vestíbulo, así que tu nombre será público.
entry-name-private = Solo se ve aquí y en las partidas de este torneo.
save = Guardar
entry-full = Este torneo está lleno. Puedes mirarlo.
entry-too-late = Nadie puede unirse a una liga ya empezada. Puedes mirarla.
come-back = Volver
change-name = Cambiar nombre
pause = Hacer pausa
you-are-in = Ya estás dentro, { $name }
rank-of = Puesto de { $count }
entry-bye = Descansas esta ronda y recibes 1 punto.
entry-last-games = La clasificación será definitiva al terminar la última partida.
entry-daily = Puedes cerrar esta página. Cada partida estará en la pantalla de inicio.
entry-keep-open = Deja este sitio abierto y te llevaremos a cada partida. Tienes { $time } para tu primera jugada.
looking-for-your-next-game = Buscando tu próxima partida…
entry-next-round = Te llevaremos a tu próxima partida cuando empiece la ronda.
end-this-game = ¿Terminar esta partida?
end-table-consequence = Termina al instante y cuenta como digas aquí. No cambia ninguna puntuación.
correct-this-result = ¿Corregir este resultado?
correct-consequence = La clasificación cambia al instante. Las puntuaciones y los emparejamientos pasados no cambian.
correct-it = Corregirlo
result-draw = Empate
result-wins = Gana { $name }
and-more = y { $count } más
podium = Podio
count-points =
    { $count ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
full-screen = Pantalla completa
leading-boards = Primeros tableros
standings = Clasificación
page-of = Página { $number } de { $count }
tournament-qr-code = Código QR del enlace del torneo
join-at = Únete en <b>{ $address }</b>
tiebreak-buchholz = Buch.
tiebreak-buchholz-text = Buchholz es la suma de los puntos de tus rivales.
tiebreak-sonneborn = S-B
tiebreak-sonneborn-text = S-B (Sonneborn-Berger) suma los puntos de quienes venciste, y la mitad si empataste.
tiebreak-wins = Vict.
tiebreak-wins-text = Después va primero quien tiene más victorias.
tiebreak-games-text = A igualdad de puntos, va primero quien jugó menos partidas.
paused = En pausa
nobody-has-joined-yet = Aún no se ha unido nadie.
format-swiss = Suizo
format-round_robin = Liga
format-arena = Arena
starts-at-time = Empieza: { $time }
not-started = Sin empezar
finished = Terminado
round-of = Ronda { $number } de { $count }
under-way = En marcha
needs-two-players = Hacen falta al menos dos jugadores.
start-when-ready = Empiézalo cuando todos estén listos.
projector-view = Vista de proyector
invite-players = Invita a jugadores
tournament-code = Código del torneo
show = Ver
count-here-now = { $count } aquí ahora
loading = Cargando…
show-all-players = Ver los { $count } jugadores
more-under-games = { $count } más en «Partidas»
scoring-of-two = Ganar da 1 punto, y empatar ½.
scoring-of-more = Una partida da hasta 1 punto: la parte de tus rivales que quedan detrás de ti.
all-games = Todas las partidas
cancel-the-tournament = Cancelar el torneo
end-the-tournament = Terminar el torneo
about-heading = Información
ended-on = Terminó el { $time }.
tournament-is-listed = Sale en el vestíbulo, así que sus nombres son públicos.
to-the-tournament = Al torneo
how-it-goes-swiss = Un número fijo de rondas. Juegan entre sí quienes tienen puntos parecidos, y nadie queda eliminado.
how-it-goes-round_robin = Todos juegan contra todos una vez. Hasta 20 jugadores, dos por mesa.
how-it-goes-arena = Durante un tiempo fijo, quien termina una partida empieza otra enseguida.
count-rounds =
    { $count ->
        [one] { $count } ronda
       *[other] { $count } rondas
    }
game-to-goal =
    { $goal ->
        [centre] { $game } al centro
       *[edge] { $game } al otro lado
    }
fact-tables-of = mesas de { $count }
it-starts-by-itself = Empieza automáticamente.
starts-with-two = Empieza cuando se unan dos.
the-organiser-starts-it = El organizador da la salida.
count-in-play =
    { $count ->
        [one] { $count } partida en juego
       *[other] { $count } partidas en juego
    }
the-last-games = Las últimas partidas
round-is-next = Sigue la ronda { $number }
needs-two-active = Hacen falta dos jugadores que no estén en pausa.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = Otra pestaña cambió el jugador de este navegador.
error-signed_out = El servidor no reconoce este navegador.
error-unreachable = No hay conexión con el servidor. Revisa tu conexión e inténtalo otra vez.
error-wait =
    { $seconds ->
        [one] Demasiados intentos. Vuelve a probar en { $seconds } segundo.
       *[other] Demasiados intentos. Vuelve a probar en { $seconds } segundos.
    }
error-in-move = Jugada { $number } ({ $move }), en la ronda { $round }: { $reason }
error-bad_request = El servidor no pudo aceptar eso.
error-bad_notation = Eso no se puede leer. Escribe jugadas como e2, e3h o e3v.
error-unauthorized = El servidor no reconoce este navegador.
error-not_your_seat = Ahora no puedes jugar en ese asiento.
error-not_host = Solo el anfitrión o el organizador pueden hacer eso.
error-not_allowed = No puedes hacer eso aquí.
error-name_locked = Quien administra el servidor ha fijado tu nombre.
error-origin_not_allowed = Esta página no puede usar este servidor.
error-unknown_game = Esa partida no existe. Quizá sea demasiado antigua.
error-unknown_room = No hay ninguna sala con ese código. Revísalo o pide otro enlace.
error-unknown_challenge = Ese reto no existe. Quizá terminó hace mucho.
error-unknown_tournament = Ese torneo no existe. Revisa el código.
error-unknown_player = Ese jugador no existe.
error-unknown_device = Ese dispositivo no existe. Quizá ya se quitó.
error-unknown_analysis = Ese análisis no existe. Quizá caducó.
error-unknown_puzzle = Ese problema no existe, o es de otro jugador.
error-not_found = No hay nada en esta dirección.
error-method_not_allowed = Esta dirección no se puede usar así.
error-not_your_turn = No es tu turno.
error-stale_ply = La partida ha avanzado. Mira otra vez.
error-game_over = La partida ya terminó.
error-game_not_over = Esa partida sigue en juego.
error-room_full = Esta sala está llena.
error-room_started = La partida de esta sala ya empezó.
error-room_closed = Esta sala se ha cerrado.
error-room_locked = El anfitrión puso candado a esta sala.
error-challenge_closed = Ese reto ya no está abierto.
error-challenger_away = Quien hizo ese reto no está ahora. Prueba en un momento.
error-tournament_closed = Ese torneo ha terminado.
error-tournament_full = Ese torneo está lleno.
error-too_few_players = Hacen falta dos jugadores presentes.
error-name_taken = Alguien de este torneo tiene ese nombre. Elige otro.
error-draw_too_soon =
    { $moves ->
        [one] Podrás ofrecer otro empate dentro de { $moves } jugada.
       *[other] Podrás ofrecer otro empate dentro de { $moves } jugadas.
    }
error-changed = Algo acaba de cambiar. Mira otra vez.
error-too_large = Eso es demasiado grande.
error-illegal_step = Tu ficha no puede ir ahí.
error-off_board = Eso está fuera del tablero.
error-no_walls_left = No te quedan muros.
error-wall_overlaps = Se montaría sobre otro muro.
error-wall_crosses = Cruzaría otro muro.
error-wall_blocks_route = Dejaría a una ficha sin camino a su meta.
error-rate_limited = Demasiado a la vez. Prueba en un momento.
error-internal = Algo salió mal en el servidor.
error-unavailable = El servidor no puede hacerlo ahora. Prueba en un momento.
cause-banned = Este jugador tiene prohibido usar este servidor.
cause-draining = El servidor no empieza partidas nuevas ahora. Prueba más tarde.
cause-computers_busy =
    { $advice ->
        [easier_level] Las máquinas de ese nivel están ocupadas. Prueba en un momento, o elige un nivel más fácil.
       *[wait] Las máquinas están ocupadas. Prueba en un momento.
    }
cause-live_game =
    { $reach ->
        [nearby] Esa posición se parece demasiado a una de tus partidas contra otras personas para preguntar a la máquina.
        [game] Esa partida no se puede analizar hasta que termine.
       *[everywhere] No hay pistas ni análisis hasta que termine tu partida con reloj contra otras personas.
    }
cause-no_move = No has hecho ninguna jugada que se pueda deshacer.
cause-all_attempted = Ya probaste todos los problemas de ese tipo. Elige otro tema u otro juego.
cause-hosting_another_room = Tu sala { $code } sigue abierta. Empieza su partida o sal de ella primero.
cause-removed = El anfitrión te ha quitado de esta sala. Abre la tuya.
cause-no_members = Aún no se ha unido nadie a esta sala.
cause-accepted = Ese reto ya fue aceptado.
cause-declined = Ese reto fue rechazado.
cause-cancelled = Ese reto fue cancelado.
cause-expired = Ese reto ha caducado.
cause-player_unavailable = Ese jugador no está disponible para jugar.
cause-too_many_games = Tienes { $most } partidas en juego. Termina o deja una primero.
cause-too_many_challenges = Tienes { $most } retos abiertos. Cancela uno primero.
cause-too_many_rooms = Estás en { $most } salas diarias abiertas. Sal de una primero.
cause-too_many_tournaments = Tienes { $most } torneos sin terminar. Termina uno primero.
cause-list_full = En esa lista caben { $most } jugadores. Quita uno primero.
cause-round_robin_begun = Nadie puede unirse a una liga ya empezada.
cause-start_out_of_range = Elige una hora entre ahora y dentro de un año.
cause-wrong_link = Ese enlace es incorrecto, ya se usó o ha caducado. Crea otro.
cause-wrong_recovery_code = Ese código de recuperación es incorrecto, o lo sustituyó uno más nuevo.
cause-not_a_code = Eso no es un código. El de un enlace tiene { $link } letras y cifras, y el de recuperación { $recovery }.
cause-name_too_long = Un nombre tiene como máximo { $most } caracteres.
cause-name_blank = Un nombre no puede estar vacío.
cause-variant_unclear = El registro no dice su juego, y sus jugadas sirven para varios. Elige el juego.
