### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = Die Sprache wechselt, wenn du die Seite das nächste Mal mit Verbindung öffnest.
language-name = Deutsch
language-of-browser = Sprache des Browsers
language-switch = Sprache
site-description = Bring deine Figur ins Ziel und versperr den anderen den Weg.
site-needs-javascript = Hedgerun braucht JavaScript.

## On several screens

allow-hints = Hinweise erlauben
away = Abwesend
back-to-the-game = Zurück zur Partie
back-to-the-review = Zur Rückschau
back-to-the-start = Zur Startseite
back-to-your-game = Zurück zu deiner Partie
banned = Gesperrt
block = Blockieren
cancel = Abbrechen
cancelled = Abgesagt
challenge-player = Fordern
clock = Uhr
close = Schließen
colour-amber = Gelb
colour-pink = Rosa
colour-teal = Türkis
colour-violet = Lila
computer = Computer
computer-easy = Computer: Leicht
computer-hard = Computer: Schwer
computer-nightmare = Computer: Albtraum
computer-normal = Computer: Normal
confirm-steps = Schritte bestätigen
copy-link = Link kopieren
count-more = { $count } weitere
count-players = { $count } Spieler
decline = Ablehnen
download-the-record = Protokoll herunterladen
end-game = Partie beenden
end-it = Beenden
ended-abandoned = Die Partie wurde abgebrochen.
ended-by-move-limit = Die Partie hat die Höchstzahl an Zügen erreicht.
fact-not-rated = ungewertet
fact-rated = gewertet
find-a-match = Gegner finden
game = Spiel
game-is-listed = Diese Partie steht in der Lobby, alle können zuschauen. Dein Name wird öffentlich.
game-over = Partie beendet
games = Partien
go-to-your-game = Zu deiner Partie
goal = Ziel
goal-is-centre = Ziel: die Mitte
goal-is-far-edge = Ziel: die Gegenseite
goal-is-top-row = Ziel: oberste Reihe
have-a-code = Hast du einen Code?
hint = Hinweis
hint-step = Keine Mauern mehr. Geh auf ein markiertes Feld.
hint-step-or-wall = Geh auf ein markiertes Feld oder setz eine Mauer.
host = Gastgeber
i-play-too = Ich spiele mit
join = Beitreten
join-by-code = Mit Code beitreten
keys-help = Mit den Pfeiltasten zielst du, Enter zieht. W nimmt eine Mauer, R dreht sie und Escape legt sie zurück.
leaderboard = Bestenliste
leave = Verlassen
level = Stufe
list-in-the-lobby = In der Lobby zeigen
live-games = Laufende Partien
lobby = Lobby
make-a-challenge = Herausfordern
mode-challenge = Herausforderung
mode-quick = Schnelles Spiel
mode-tournament = Turnier
more-games =
    { $count ->
        [one] { $count } weitere Partie
       *[other] { $count } weitere Partien
    }
name = Name
name-with-colour = { $name } ({ $colour })
new-game = Neue Partie
next = Weiter
next-move = Nächster Zug
no-clock = Ohne Uhr
no-connection = Keine Verbindung
no-games-yet = Noch keine Partien.
notify-me-of-my-turns = Melden, wenn ich dran bin
on-a-keyboard = Mit der Tastatur: { $keys }
online = Online
open = Öffnen
open-a-record = Protokoll öffnen
people = Menschen
phrases = Sätze
play-a-game = Selbst spielen
play-again = Noch mal
play-from-here = Ab hier spielen
play-now = Spielen
play-on = Weiterspielen
play-two-games-at-once = Zwei Partien gleichzeitig?
player = Spieler
players = Spieler
playing = Partie läuft
previous-move = Voriger Zug
program = Programm
programs = Programme
puzzles = Rätsel
rank = Rang
rated = Gewertet
rating = Wertung
ratings = Wertungen
remove = Entfernen
remove-name = { $name } entfernen
remove-name-question = { $name } entfernen?
removed = Entfernt
resign = Aufgeben
result = Ergebnis
review = Rückschau
room-named = Raum { $code }
room-of = Raum von { $name }
rules = Regeln
seat-out = Raus
seats = Plätze
share = Teilen
show-routes = Wege zeigen
speed-blitz = Blitz
speed-daily = Täglich
speed-standard = Standard
spoken-turn-you = Du bist dran.
start = Starten
still-playing = Läuft noch
strategy = Strategie
take-back = Zug zurück
taken-back = Dein Zug ist zurückgenommen.
theme = Thema
time-left = noch { $time }
to-go = noch { $count }
to-move = { $name } ist dran
told-step = { $name } zog nach <b>{ $move }</b>.
told-step-you = Du hast nach <b>{ $move }</b> gezogen.
tournaments = Turniere
try-again = Noch mal
tutorial = Einführung
tutorial-offer = Neu hier? Lern es in 2 Minuten
undo = Rückgängig
verdict-computer = Ein Computer gewinnt.
verdict-draw = Remis.
verdict-no-winner = Niemand gewinnt.
view = Ansehen
wait = Warten
wait-ended = Du wartest nicht mehr auf eine Partie.
wall = Mauer
watch = Zuschauen
welcome = Willkommen
who = Wer
you = Du
your-games = Deine Partien
your-name = Dein Name
your-turn = Du bist dran

## Around every screen

time-days = { $days } T { $hours } h
time-hours = { $hours } h { $minutes } min
ordinal = { $place }.
browser-too-old = Dieser Browser ist zu alt für Hedgerun. Bitte aktualisiere ihn.
menu = Menü
main-menu = Hauptmenü
operator-notice = Mitteilung
sorry = Schade
nothing-here = Hier ist nichts
no-such-page = Unter dieser Adresse gibt es keine Seite.
name-unchanged = Dein Name lässt sich gerade nicht ändern.
menu-play = Spielen
menu-learn = Lernen
menu-results = Ergebnisse
close-the-menu = Menü schließen
all-screens = Alle Seiten
sound = Ton
dark-theme = Dunkles Design
api-docs = API
clocks-turn = { $turn } pro Zug
clocks-gain = { $bank } + { $gain } pro Zug
clocks-bank = { $bank } insgesamt
clocks-gain-and-turn = { $bank } + { $gain } pro Zug, höchstens { $turn } für einen
clocks-turn-and-bank = { $turn } pro Zug, { $bank } insgesamt
stay = Bleiben
no-new-games-just-now = Gerade keine neuen Partien
server-unavailable = Der Server kann das gerade nicht
please-wait-a-moment = Bitte warte kurz
something-went-wrong = Etwas ist schiefgegangen
screen-not-loaded = Diese Seite konnte nicht geladen werden.
name-is-locked = Der Betreiber dieses Servers hat deinen Namen festgelegt. Du kannst ihn nicht ändern.
optional = Freiwillig
your-pawn = Deine Figur
mode-computer = Computer
mode-room = Mit Freunden
mode-device = Ein Gerät
level-easy = Leicht
level-normal = Normal
level-hard = Schwer
level-nightmare = Albtraum
fact-goal =
    { $goal ->
        [centre] zur Mitte
       *[edge] zur Gegenseite
    }
former-player = Ehemaliger Spieler
connection-lost = Verbindung weg. Verbinde neu…
offline = Offline
close-the-notice = Mitteilung schließen
walls-left =
    { $count ->
        [one] noch { $count } Mauer
       *[other] noch { $count } Mauern
    }
loopback-warning = <b>Freunde können diesen Link nicht öffnen:</b> Er zeigt nur auf diesen Computer. Starte den Server mit <code>--host 0.0.0.0</code> und öffne diese Seite über die Netzwerkadresse des Computers, oder setze <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = Link kopiert.
copy-link-by-hand = Kopiere diesen Link: { $text }
code-copied = Code kopiert.
copy-code-by-hand = Kopiere diesen Code: { $text }
share-invitation = Spiel mit mir auf { $site }
contact = Kontakt

## The first screen

unknown-in-link = Dieser Link hat einen unbekannten Wert für { $key }. Es gibt: { $options }.
clock-rule-gain = Jeder Zug bringt { $time } dazu.
clock-rule-bank-only =
    { $whose ->
        [game] Mit der Uhr dieser Partie hast du insgesamt { $bank }.
       *[other] Mit dieser Uhr hast du { $bank } für die ganze Partie.
    }
clock-rule-flag = Läuft deine Zeit ab, verlierst du.
clock-rule-turn =
    { $whose ->
        [game] In dieser Partie hast du { $turn } für einen Zug.
        [quick] Im schnellen Spiel hast du { $turn } für einen Zug.
       *[standard] Mit der Standarduhr hast du { $turn } für einen Zug.
    }
clock-rule-timeout = Danach wird ein Schritt für dich gemacht.
clock-rule-twice =
    { $cost ->
        [game] Passiert das zweimal hintereinander, verlierst du.
       *[seat] Passiert das zweimal hintereinander, übernimmt ein Computer deinen Platz.
    }
clock-rule-bank = Für die ganze Partie hast du { $bank }.
how-to-play = So geht’s
help-goal = Sei zuerst da
help-goal-text =
    { $goal ->
        [centre] Die erste Figur, die die Krone in der Mitte erreicht, gewinnt.
       *[edge] Die erste Figur, die die Gegenseite in ihrer Farbe erreicht, gewinnt.
    }
help-step = Mach einen Schritt…
help-step-text = Geh ein Feld nach oben, unten oder zur Seite. Spring über eine Figur, die im Weg steht, oder geh um sie herum, wenn das nicht geht.
help-wall = …oder setz eine Mauer
help-wall-text = Du hast { $count }, jede zwei Felder lang. Schick die anderen auf Umwege, aber lass allen einen Weg zum Ziel.
help-clock = Achte auf die Uhr
help-typing = Oder tippe Züge ein: <b>e2</b> ist ein Schritt, <b>e3h</b> eine Mauer über e3 und f3 und <b>e3v</b> eine Mauer rechts von e3 und e4.
more-games-with-turns =
    { $count ->
        [one] { $count } weitere Partie, in { $yours } bist du dran
       *[other] { $count } weitere Partien, in { $yours } bist du dran
    }
a-game-that-you-host = Eine Partie in deinem Raum
fact-move = Zug { $number }
a-computer-has-your-seat = Ein Computer hat deinen Platz
you-are-out = Du bist raus
against = Gegen { $names }
on-one-device = Ein Gerät: { $names }
open-a-room = Raum öffnen
way-to-play = Spielart
goal-centre = Mitte
goal-edge = Gegenseite
wait-for-people-only = Nur auf Menschen warten
names = Namen
name-for = Name für { $colour }
more = Mehr
pitch = Lauf ins Ziel. <span>Versperr den anderen den Weg.</span>
offline-about = Der Server ist nicht erreichbar. „Ein Gerät“ und die Einführung gehen auch ohne ihn.
no-thanks = Nein, danke
second-game-by-queue = Du bist noch in einer Partie mit anderen, und die läuft weiter.
no-live-games = Gerade spielt niemand ein schnelles Spiel oder in einem öffentlichen Raum.

## The board

confirm-wall = Mauer <b>{ $move }</b>. Richte sie aus und bestätige.
confirm-step = Schritt nach <b>{ $move }</b>? Bestätige ihn.
rotate = Drehen
confirm = OK
aimed-wall = Mauer { $move }.
aimed-step = { $move }.
enter-plays-it = Enter führt den Zug aus.
board = Brett
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } raus
board-position = Figuren: { $pawns }. Mauern: { $walls }.
board-position-no-walls = Figuren: { $pawns }. Mauern: keine.

## A game

taken-back-and-finished = Diesen Zug hast du schon zurückgenommen und die Partie beendet. Nimm „Ab hier spielen“ in der Rückschau.
taken-back-before = Diesen Zug hast du schon zurückgenommen. Diese Partie ging von dort weiter.
take-my-seat-back = Meinen Platz zurückholen
hint-taken-over = Deine Zeit lief zweimal ab. Ein Computer hat deinen Platz.
go-on-offline-hint = Der Server ist nicht erreichbar.
sending-your-move = Dein Zug wird gesendet…
hint-reconnecting = Verbinde neu. Fällt der Server aus, verlierst du keine Zeit.
hint-clocks-wait = Die Uhren warten, bis jemand zurück ist.
hint-out = Deine Zeit ist um. Die anderen spielen weiter.
hint-no-show = Dein Gegner ist nicht da. Zieh, um zu gewinnen.
hint-first-move = Zieh rechtzeitig, sonst verlierst du kampflos.
wait-for-your-turn = Warte, bis du dran bist.
hint-given-up = Du hast deinen Platz abgegeben und schaust zu.
hint-host = Du bist Gastgeber und schaust zu.
you-are-watching = Du schaust zu.
it-is-not-your-turn = Du bist nicht dran.
type-a-move = Zug eintippen
type-a-move-example = Zug: e2, e3h
send = Senden
offered = Angefragt
spoken-turn = { $name } ist dran.
spoken-steps = Schritte: { $squares }.
spoken-no-steps = Schritte: keine.
time-is-short = Die Zeit wird knapp.
this-game-has-no-clock = Diese Partie hat keine Uhr.
leaving-can-wait = Um später weiterzuspielen, schließ einfach die Seite.
leave-this-game = Partie verlassen?
resign-this-game = Partie aufgeben?
end-this-game-for-everyone = Partie für alle beenden?
end-game-consequence = Sie endet sofort, und niemand gewinnt.
leaving-loses-rated = Du verlierst, und { $name } gewinnt. Deine Wertung sinkt.
leaving-loses = Du verlierst, und { $name } gewinnt.
leaving-wins = Dein Gegner ist nicht gekommen, also gewinnst du.
leaving-ends-game = Die Partie endet für alle, und niemand gewinnt.
leaving-gives-seat = Ein Computer übernimmt deinen Platz, und die anderen spielen weiter. Du bekommst ihn nicht zurück.
leaving-changes-nothing = Du bist schon raus. Für die anderen ändert sich nichts.
offer-a-draw = Remis anbieten
withdraw-offer = Angebot zurückziehen
accept-draw = Remis: Ja
draw-offer = { $name } bietet Remis an.
draw-offer-to-you = { $name } bietet Remis an. Antworte unten oder zieh einfach.
said = { $name }: „{ $phrase }“
said-you = Du: „{ $phrase }“
phrase-hello = Hallo
phrase-good_luck = Viel Glück
phrase-have_fun = Viel Spaß
phrase-nice_move = Guter Zug
phrase-nice_wall = Gute Mauer
phrase-oops = Ups
phrase-thanks = Danke
phrase-be_right_back = Bin gleich zurück
phrase-good_game = Schöne Partie
phrase-well_played = Gut gespielt
phrase-one_more = Noch eine?
phrase-goodbye = Tschüss
say = Sagen
phrase-not-sent = Das wurde nicht gesendet, weil die Verbindung weg ist.
show-others-phrases = Sätze der anderen zeigen
timeout-warning =
    { $cost ->
        [game] Gleich noch einmal, und du verlierst.
       *[seat] Gleich noch einmal, und ein Computer übernimmt deinen Platz.
    }
you-lost = Du hast verloren.
your-pawn-won-without-you = Deine Figur hat ohne dich gewonnen.
place-shared = Du teilst dir den { $place } Rang von { $count }.
place-own = Du bist auf dem { $place } Rang von { $count }.
ended-unrated = Ungewertet: Sie endete, bevor beide gezogen hatten.
ended-by-operator = Der Betreiber des Servers hat die Partie beendet.
ended-by-organiser = Die Turnierleitung hat die Partie beendet. Im Turnier steht, wie sie zählt.
ended-by-no-show = Niemand hat rechtzeitig den ersten Zug gemacht.
ended-by-host = Der Gastgeber hat die Partie beendet.
ended-by-agreement = Beide waren einverstanden.
ended-by-leaving = { $name } ist gegangen. Damit endet die Partie für alle.
ended-by-leaving-you = Du bist gegangen. Damit endet die Partie für alle.
others-lost =
    { $reason ->
        [bank] Alle anderen haben ihre Zeit aufgebraucht.
        [no_show] Alle anderen haben nicht rechtzeitig angefangen.
       *[left] Alle anderen haben die Partie verlassen.
    }
others-lost-to =
    { $reason ->
        [bank] Alle anderen haben ihre Zeit aufgebraucht, also gewinnt { $name }.
        [no_show] Alle anderen haben nicht rechtzeitig angefangen, also gewinnt { $name }.
       *[left] Alle anderen haben die Partie verlassen, also gewinnt { $name }.
    }
you-lost-to =
    { $reason ->
        [timeouts] Deine Zeit lief zweimal hintereinander ab, also gewinnt { $name }.
        [bank] Du hast deine Zeit aufgebraucht, also gewinnt { $name }.
        [resigned] Du hast aufgegeben, also gewinnt { $name }.
        [no_show] Du hast nicht rechtzeitig angefangen, also gewinnt { $name }.
       *[left] Du hast die Partie verlassen, also gewinnt { $name }.
    }
rival-lost =
    { $reason ->
        [timeouts] Bei { $name } lief die Zeit zweimal hintereinander ab.
        [bank] { $name } hat die ganze Zeit aufgebraucht.
        [resigned] { $name } hat aufgegeben.
        [no_show] { $name } hat nicht rechtzeitig angefangen.
       *[left] { $name } hat die Partie verlassen.
    }
stand-in-reached-goal = Der Computer, der für { $name } spielte, war zuerst im Ziel.
stand-in-reached-goal-you = Der Computer, der für dich spielte, war zuerst im Ziel.
won-by-timeouts = Alle ihre Züge wurden gemacht, als die Zeit ablief.
reached-goal = { $name } war zuerst im Ziel.
reached-goal-you = Du warst zuerst im Ziel.
title-take-seat-back = Hol dir deinen Platz zurück
watching = Du schaust zu
waiting-for-you = Warten auf dich
waiting-for-a-player = Warten auf jemanden
time-until-computers = Zeit, bis die Computer weiterspielen
time-for-this-turn = Zeit für diesen Zug
seat-left = Fort
stand-in = Vertretung
link-to-watch = Link zum Zuschauen
vibrate = Vibrieren
moves-so-far = Bisherige Züge
no-moves-yet = Noch keine Züge.
told-is-back = { $name } ist zurück.
told-lost-connection = { $name } hat die Verbindung verloren.
told-draw-offered = { $name } hat Remis angeboten.
told-draw-offered-you = Du hast Remis angeboten.
told-draw-declined = { $name } hat das Remis abgelehnt.
told-draw-declined-you = Du hast das Remis abgelehnt.
told-draw-withdrawn = { $name } hat das Remisangebot zurückgezogen.
told-draw-withdrawn-you = Du hast das Remisangebot zurückgezogen.
told-seat-playing = { $name } hat den Platz wieder übernommen.
told-seat-playing-you = Du hast deinen Platz wieder übernommen.
told-seat-taken_over = Bei { $name } lief die Zeit wieder ab. Ein Computer hat den Platz.
told-seat-taken_over-you = Deine Zeit lief wieder ab. Ein Computer hat deinen Platz.
told-seat-left = { $name } hat die Partie verlassen.
told-seat-left-you = Du hast die Partie verlassen.
told-seat-replaced = { $name } hat die Partie verlassen. Ein Computer hat den Platz.
told-seat-replaced-you = Du hast die Partie verlassen. Ein Computer hat deinen Platz.
told-seat-out = { $name } kann in dieser Partie nicht mehr ziehen.
told-seat-out-you = Du kannst in dieser Partie nicht mehr ziehen.
told-out = { $name } hat die ganze Zeit aufgebraucht.
told-out-you = Du hast deine ganze Zeit aufgebraucht.
told-timeout = Bei { $name } lief die Zeit ab, also wurde <b>{ $move }</b> gezogen.
told-timeout-you = Deine Zeit lief ab, also wurde <b>{ $move }</b> für dich gezogen.
told-pass = { $name } konnte nicht ziehen und setzte aus.
told-pass-you = Du konntest nicht ziehen und hast ausgesetzt.
told-stand-in-wall = Deine Vertretung setzte eine Mauer auf <b>{ $move }</b>.
told-stand-in-step = Deine Vertretung zog nach <b>{ $move }</b>.
told-wall = { $name } setzte eine Mauer auf <b>{ $move }</b>.
told-wall-you = Du hast eine Mauer auf <b>{ $move }</b> gesetzt.
wins = { $name } gewinnt!
wins-you = Du gewinnst!
new-rating = { $name }: { $change }
new-rating-you = Deine Wertung: { $change }

## With no network

go-on-offline = Offline weiterspielen
go-on-offline-why = Diese Partie kann ohne den Server weitergehen. Sie liegt dann auf diesem Gerät und hat keine Uhr.
local-games = Auf diesem Gerät
local-delete-question = Diese Partie löschen?
local-delete-consequence = Sie liegt nirgendwo sonst. Lade vorher ihr Protokoll herunter, wenn du sie behalten willst.
local-delete = Löschen
local-missing = In diesem Browser gibt es diese Partie nicht. Eine Offline-Partie liegt nur auf ihrem eigenen Gerät.
local-about = Diese Partie liegt nur auf diesem Gerät und hat keine Uhr.

## Rules, hints, the tutorial and tips

thinking = Überlege…
hint-chance = Gewinnchance: { $chance }.
engine-is-off = Hinweise und Analysen sind aus, bis deine Partie mit Uhr gegen andere vorbei ist.
lesson-step-title = Schritt
lesson-step-task = Du bist die runde Figur. Wer zuerst drüben ist, gewinnt. Geh auf ein markiertes Feld.
lesson-step-praise = Gut. Eine Figur geht ein Feld pro Zug.
lesson-step-advice = Wähle ein markiertes Feld.
lesson-wall-title = Mauer
lesson-wall-task = Statt zu gehen, darfst du eine Mauer setzen. Setz sie quer auf den gepunkteten Weg von Türkis.
lesson-wall-praise = Türkis muss jetzt außen herum. Du hast nur wenige Mauern.
lesson-wall-advice = Der Weg von Türkis ist nicht länger. Setz eine Mauer quer darauf.
lesson-jump-title = Sprung
lesson-jump-task = Steht eine Figur im Weg, darfst du über sie springen. Spring über Türkis.
lesson-jump-praise = Zwei Felder in einem Zug.
lesson-jump-advice = Wähle das markierte Feld hinter Türkis.
lesson-side-step-title = Ausweichen
lesson-side-step-task = Eine Mauer hinter Türkis verhindert den Sprung. Dann darfst du links oder rechts neben Türkis.
lesson-side-step-praise = Nur so kannst du schräg ziehen.
lesson-side-step-advice = Wähle ein markiertes Feld neben Türkis.
lesson-no-way-out-title = Kein Ausweg?
lesson-no-way-out-task = Noch eine Mauer würde Türkis einsperren. Versuch, eine auf die Markierung zu setzen.
lesson-no-way-out-praise = Das geht nicht: Jede Figur muss einen Weg zum Ziel behalten.
lesson-no-way-out-advice = Wähle die Fuge mit der 1.
lesson-race-title = Das Rennen
lesson-race-task = Türkis braucht zwei Schritte, du drei. Schick Türkis auf einen Umweg und lauf dann los.
lesson-race-praise = Du gewinnst! In anderen Spielen ist die Mitte das Ziel.
lesson-race-advice = Türkis war schneller. Beginne mit einer Mauer direkt unter Türkis.
rules-walls = Mauern
rules-walls-text = Eine Mauer steht in den Fugen zwischen den Feldern und bleibt die ganze Partie. Sie darf keine andere Mauer überdecken oder kreuzen und keiner Figur den letzten Weg zum Ziel nehmen.
rules-jumps = Sprünge
rules-jumps-text = Über eine Figur neben dir darfst du geradeaus springen. Ist hinter ihr eine Mauer, der Rand oder eine andere Figur, darfst du links oder rechts neben sie ziehen. Keine Figur kommt durch eine Mauer.
rules-no-move = Kein Zug
rules-no-move-text = Kannst du weder gehen noch eine Mauer setzen, setzt du automatisch aus.
rules-rated = Ein schnelles Spiel zwischen zwei Menschen wird gewertet. In der Partie steht, ob das so ist.
rules-not-rated = Nur Partien zu zweit werden gewertet.
play-this-game = Dieses Spiel spielen
tip-count-title = Zähl die Schritte
tip-count-text = Zähl vor jedem Zug, wie viele Schritte jede Figur braucht. Brauchst du nicht mehr als dein Gegner und bist dran, liegst du vorn. Hat dein Gegner keine Mauern mehr, lauf einfach.
tip-count-task = Ihr braucht beide drei Schritte, und niemand hat noch eine Mauer. Gewinne.
tip-count-answer = Geh nach e7. Jeder Zug, der nichts bringt, gibt die Führung an Türkis ab.
tip-keep-title = Spar dir Mauern auf
tip-keep-text = Wer die letzten Mauern hat, kann die besten Stellen wählen und muss nichts fürchten. So gewinnt man auch von weit hinten.
tip-keep-task = Türkis liegt weit vorn, aber nur du hast Mauern. Halte Türkis auf.
tip-keep-answer = Die Mauer h1h stoppt Türkis. Deine anderen Mauern halten es dann vom Ziel fern.
tip-corridor-title = Die eine Mauer
tip-corridor-text = Eine Mauer kostet dich einen Zug. Bringt sie nur einen Schritt, gewinnst du nichts. Lass deinen Gegner in einen Gang laufen und mach dann das Ende zu.
tip-corridor-task = Eine Mauer kann den Weg von Türkis viel länger machen. Finde sie.
tip-corridor-answer = Eine Mauer auf a6h, a7h oder a8h schließt die linke Seite. Türkis muss ganz außen herum.
tip-guard-title = Sichere deinen Weg
tip-guard-text = Keine Mauer darf den letzten Weg einer Figur schließen. Machst du deinen langen Weg selbst zu, kann dir niemand den kurzen nehmen.
tip-guard-task = Türkis will dich auf den langen Weg schicken. Verhindere das.
tip-guard-answer = Eine Mauer wie a6h schließt deinen langen Weg. Gehst du erst nach c7, setzt Türkis b7v.
tip-leader-title = Wer liegt vorn?
tip-leader-text = Schau zu viert zuerst, wer als Nächstes gewinnen würde. Ist vor dieser Figur niemand mehr dran, musst du sie selbst aufhalten.
tip-leader-task = Das Herz ist einen Schritt vor der Krone und zieht nach dir.
tip-leader-answer = Setz eine Mauer zwischen Herz und Krone: d4v oder d5v.
tip-jump-title = Such einen Sprung
tip-jump-text = Vier Figuren drängen zur Mitte, oft steht ein Gegner neben dir. Ein Sprung bringt zwei Felder in einem Zug. Steht eine Mauer hinter ihm, darfst du links oder rechts neben ihn.
tip-jump-task = Zwei Gegner sind einen Schritt vor der Krone. Sei vor ihnen da.
tip-jump-answer = Die Mauer hinter dem Herz verhindert den geraden Sprung. Weiche also nach e5 aus.
tip-no-jump-title = Schenk keinen Sprung
tip-no-jump-text = Drei Gegner ziehen, bevor du wieder dran bist. Bevor du neben einen gehst, schau, wohin er springen könnte.
tip-no-jump-task = Du bist zwei Schritte vor der Krone, aber der naheliegende Schritt verliert. Finde einen besseren Zug.
tip-no-jump-answer = Auf d5 würde das Herz über dich springen und gewinnen. Sperr es erst mit c4v oder c5v aus.
tip-two-title = Zwei auf einmal bremsen
tip-two-text = Du hast fünf Mauern und drei Gegner. Nahe der Mitte laufen ihre Wege zusammen. Such eine Mauer, die zwei davon sperrt, deinen aber nicht.
tip-two-task = Eine Mauer verlängert die Wege zweier Gegner und lässt deinen, wie er ist. Finde sie.
tip-two-answer = Die Mauer e4v schickt das Quadrat und das Dreieck auf einen Umweg.
strategy-intro = <a>Lern zuerst die Regeln</a>. In jeder Stellung hier ist die Figur dran, die nach oben spielt.
try-tip-named = Ausprobieren: { $title }
try-tip = Ausprobieren
no-such-tip = Diese Stellung gibt es nicht.
try-tip-right = Ja. { $answer }
try-tip-wrong = Es gibt einen besseren Zug. Nimm ihn zurück und versuch es noch mal.
next-tip = Nächster Tipp
show-the-answer = Lösung zeigen
all-tips = Alle Tipps
trial-invitation = Zieh für { $colour }, und der Computer antwortet.
line-move = { $colour } { $move }
trial-winner = { $colour } gewinnt.
trial-chance = Chance für { $colour }: { $chance }.
trial-answers = Der Computer antwortet: { $moves }.
learn-to-play = Spielen lernen
tutorial-progress = { $number } von { $count }: { $title }
skip-this-one = Überspringen
play-a-computer = Gegen den Computer
move-wall = Mauer { $move }
move-out = raus
move-pass = aussetzen
line-move-you = du { $move }
advice-hint =
    { $kind ->
        [step] Hinweis: Geh nach { $move }.
       *[other] Hinweis: { $move }.
    }
advice-better =
    { $kind ->
        [step] Besser: Geh nach { $move }.
       *[other] Besser: { $move }.
    }
advice-then = Dann vielleicht { $moves }.

## Reviews and records

the-analysis-is-done = Die Analyse ist fertig.
file-too-large = Die Datei ist zu groß. Die Seite öffnet bis zu { $megabytes } MB.
file-empty = Die Datei ist leer. Ein Protokoll enthält Züge wie 1. e2 e8.
file-unreadable = Die Datei lässt sich nicht lesen. Wähle sie noch einmal.
record-needs-server = Der Server ist nicht erreichbar. Ohne ihn öffnet die Seite nur unveränderte, gespeicherte Protokolle.
record-too-long = Das ist zu lang für das Protokoll einer Partie.
chances-range = { $colour } von { $from } auf { $to }
chances-graph = Gewinnchancen: { $ranges }.
chances-unknown = Gewinnchancen: noch unbekannt.
record-paste = Füge ein Protokoll ein oder tippe die Züge
record-any-game = Automatisch erkennen
open-a-file = Datei öffnen
judged-move =
    { $verdict ->
        [inaccuracy] { $move }, eine Ungenauigkeit
        [blunder] { $move }, ein grober Fehler
       *[mistake] { $move }, ein Fehler
    }
judged = { $name } spielte { $move }: von { $from } auf { $to }.
judged-you = Dein Zug war { $move }: von { $from } auf { $to }.
opinion-withheld = Keine Einschätzung: Das ähnelt einer deiner laufenden Partien.
your-chance = Deine Gewinnchance: { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = Partie analysieren
analysis-withheld = Züge, die einer deiner laufenden Partien ähneln, fehlen.
no-turning-point = Kein einzelner Zug hat die Partie entschieden.
analysed-so-far = { $done } von { $count } Zügen analysiert…
turning-point = Wendepunkt
better-move = Besserer Zug
against-whom = Gegen
record-skipped = Übersprungen, weil keine Züge: { $lines }
quoted = „{ $text }“
record-number = Protokoll { $number } von { $count }
previous-record = Voriges Protokoll
next-record = Nächstes Protokoll
analysis-after-the-end = Die Partie kann analysiert werden, wenn sie vorbei ist.
spoken-move = Zug { $number }: { $move }
the-start = Der Anfang
before-move = Vor Zug { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = Bei einem Spieler lief die Zeit zweimal hintereinander ab.
ending-bank = Alle anderen haben ihre Zeit aufgebraucht.
ending-left = Ein Spieler hat die Partie verlassen.
ending-resigned = Ein Spieler hat aufgegeben.
ending-agreed = Die Spieler waren sich einig.
ending-no-show = Ein Spieler ist nicht gekommen.
open-another-record = Anderes Protokoll öffnen
try-a-move = Zug probieren
try-your-own-moves = Probier eigene Züge
review-instead = { $name }: statt { $move }
review-played = { $name }: { $move }
move-of = Zug { $number } von { $count }
to-the-start = Zum Anfang
to-the-end = Zum Ende
moves = Züge
verdict-inaccuracy = Ungenauigkeit
verdict-mistake = Fehler
verdict-blunder = grober Fehler

## Puzzles

solved = Gelöst
solution = Lösung
daily-puzzle-new = Finde den Zug, der gewinnt.
daily-puzzle-solved = Gelöst. Komm morgen wieder.
daily-puzzle-missed = Daneben. Schau noch mal.
daily-puzzle = Rätsel des Tages
find-win-at = Finde den Sieg bei Zug { $number }
wins-that-you-missed = Verpasste Siege
can-you-find-the-win = Findest du den Sieg?
no-puzzle-left = Kein Rätsel mehr
no-puzzle-left-text = Du hast alle Rätsel dieser Art versucht. Wähle ein anderes Thema oder Spiel.
theme-any = Alle
theme-block = Den Weg versperren
theme-guard = Den eigenen Weg sichern
theme-last_moment = Im letzten Moment
theme-two_walls = Zwei Mauern
theme-sacrifice = Beide Wege verlängern
theme-waiting = Eine stille Mauer
theme-jump = Nach vorn springen
theme-deny_jump = Sprung verhindern
theme-step_back = Zurück oder zur Seite
theme-long = Eine lange Zugfolge
your-puzzles = Deine Rätsel
this-puzzle = Dieses Rätsel
choose-your-puzzles = Wähle deine Rätsel
puzzle-rated = Wertung { $rating }
puzzle-is-own = Nur du kannst dieses Rätsel öffnen, und es wird nicht gewertet.
puzzle-was-tried = Du hast dieses Rätsel schon versucht, also wird es nicht gewertet.
share-this-puzzle = Rätsel teilen
your-rating = Deine Wertung
your-rating-change = Änderung deiner Wertung:
streak = Serie
best-streak = Beste Serie
puzzle-graph = Deine Rätselwertung ging von { $from } auf { $to }.
rival = Gegner
give-up = Aufgeben
skip = Überspringen
next-puzzle = Nächstes Rätsel
not-that-move = Nicht dieser Zug
the-solution = Die Lösung
keep-going = Weiter so
a-win-you-missed = Ein verpasster Sieg
find-the-win = Finde den Sieg
puzzle-solved-text = Ab hier gewinnt der kürzeste Weg.
puzzle-loses =
    { $kind ->
        [wall] Dein Gegner setzt die Mauer { $move } und ist zuerst da.
       *[step] Dein Gegner zieht nach { $move } und ist zuerst da.
    }
puzzle-slower =
    { $kind ->
        [wall] Dein Gegner setzt die Mauer { $move }, und dein schneller Sieg ist weg.
       *[step] Dein Gegner zieht nach { $move }, und dein schneller Sieg ist weg.
    }
checking = Prüfe…
puzzle-task = Der kürzeste Weg verliert. Was gewinnt?
puzzle-right =
    { $kind ->
        [wall] Richtig. Dein Gegner setzt die Mauer { $move }. Und jetzt?
       *[step] Richtig. Dein Gegner zieht nach { $move }. Und jetzt?
    }
the-puzzles-position = Die Stellung des Rätsels.
solution-last =
    { $kind ->
        [wall] Du setzt die Mauer { $move }. Ab hier reicht Laufen.
       *[step] Du ziehst nach { $move }. Ab hier reicht Laufen.
    }
solution-yours =
    { $kind ->
        [wall] { $number } von { $count }: Du setzt die Mauer { $move }.
       *[step] { $number } von { $count }: Du ziehst nach { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } von { $count }: Dein Gegner setzt die Mauer { $move }.
       *[step] { $number } von { $count }: Dein Gegner zieht nach { $move }.
    }

## The lobby and challenges

second-game-by-challenge = Du bist noch in einer anderen Partie, und ihre Uhr läuft weiter.
accept = Annehmen
challenge-closes-in = Sie endet in { $time }.
waiting-for-name = Warten auf { $name }
waiting-for-opponent = Warten auf einen Gegner
challenges-you = { $name } fordert dich heraus
challenges-other = { $name } fordert { $other } heraus
challenge-is-listed = Sie steht mit deinem Namen in der Lobby. Du kannst auch ihren Link verschicken.
challenge-send-link = Verschick diesen Link. Wer zuerst annimmt, spielt gegen dich.
challenge-daily-wait = Du kannst die Seite schließen. Die Partie beginnt, sobald jemand annimmt.
challenge-keep-open = Lass diese Website offen, egal auf welcher Seite. Du wirst gerufen, wenn die Partie beginnt.
challenge-for-another = Diese Herausforderung ist für jemand anderen.
challenge-over =
    { $status ->
        [accepted] Die Herausforderung wurde angenommen
        [declined] Die Herausforderung wurde abgelehnt
        [expired] Die Herausforderung ist abgelaufen
       *[cancelled] Die Herausforderung wurde zurückgezogen
    }
challenge-to-you = Herausforderung an dich
your-challenge = Deine Herausforderung
cancel-the-challenge = Herausforderung zurückziehen
fact-public = Öffentlich
spoken-challenge = { $name } fordert dich heraus. Oben auf der Seite kannst du annehmen oder ablehnen.
name-declined = { $name } hat abgelehnt.
your-challenge-has-expired = Deine Herausforderung ist abgelaufen.
count-online = { $count } online
count-open-games =
    { $count ->
        [one] { $count } offene Partie
       *[other] { $count } offene Partien
    }
reconnecting = Verbinde neu…
no-open-games-just-now = Gerade keine offenen Partien.
lobby-post-one = Fordere heraus, wer als Nächstes kommt.
lobby-names-public = Trittst du hier einer Partie bei, ist dein Name öffentlich.
count-waiting =
    { $count ->
        [one] { $count } wartet
       *[other] { $count } warten
    }
fact-to-you = An dich
seated-of-seats = { $count } von { $seats } besetzt
the-lobby = Die Lobby
by-link = Per Link
not-rated = Ungewertet
not-rated-no-clock = Ohne Uhr ungewertet
send-the-challenge = Herausforderung senden
post-in-the-lobby = In die Lobby stellen
get-a-link = Link erstellen
challenge-name = { $name } herausfordern
challenge-offline-player = Diese Person ist nicht online. Eine tägliche Herausforderung wartet 14 Tage, jede andere 30 Minuten.
challenge-program = Das ist ein Programm. Es lehnt Spiele und Uhren ab, die es nicht spielt. Ist es beschäftigt, antwortet es, wenn eine seiner Partien endet.
game-is-private = Diese Partie erscheint in keiner öffentlichen Liste.
waiting-for-people = Warten auf Menschen
wait-about = Solange diese Website offen ist, wartest du bis zu 30 Minuten. Du wirst gerufen, wenn deine Partie beginnt.
play-the-computer-meanwhile = Solange gegen den Computer
wait-meanwhile-about = Diese Partie hat keine Uhr. Du kannst später weiterspielen.
see-the-lobby = Zur Lobby
stop-waiting = Nicht mehr warten
rematch = Revanche
game-is-rated = Eine gewertete Partie steht in deinem Profil, dein Name wird also öffentlich.

## Rooms and the queue

room-has-closed = Raum { $code } ist geschlossen.
removed-from-room = Der Gastgeber hat dich aus Raum { $code } entfernt.
spoken-game-begun = Deine Partie hat begonnen. Der Link steht oben auf der Seite.
title-challenged = Du wirst herausgefordert
title-game-begun = Deine Partie hat begonnen
game-begun = Partie läuft
your-room = Dein Raum
still-waiting = Du wartest
close-open-room = Deinen offenen Raum schließen?
leave-open-room = Deinen offenen Raum verlassen?
one-wait-only = Du kannst nur an einem Ort warten, und du bist in Raum { $code }.
close-it = Schließen
leave-it = Verlassen
code-field = Raumcode oder Turniercode
join-about = Tippe den Code eines Raums oder Turniers ein, oder füge den Link ein.
join-no-code = Kein Code? <a>Öffne deinen eigenen Raum</a>.
their-room-is-full = Ihr Raum ist voll.
others-have-gone-on = Sie haben ohne dich weitergemacht.
others-removed-you = Der Gastgeber hat dich aus dem Raum entfernt.
you-cannot-join-the-others = Du kannst nicht zu den anderen
open-a-new-room = Neuen Raum öffnen
queue-ended = Du wartest nicht mehr auf eine Partie. Versuch es noch mal.
match-found = Gegner gefunden. <a>Zu deiner Partie</a>
finding-a-match = Suche Gegner
already-playing = Du spielst schon
time-waited = Wartezeit
queue-about = Kommen zu wenige, übernehmen Computer die freien Plätze.
in-a-quick-match = Du bist schon in einem schnellen Spiel
in-a-quick-match-text = Beende oder verlasse es, bevor du ein neues suchst.
its-host-left = Der Gastgeber ist gegangen.
room-expired = Die Partie wurde nicht rechtzeitig gestartet.
back-to-the-last-game = Zur letzten Partie
this-room-has-closed = Dieser Raum ist geschlossen
not-in-room = Du bist nicht in diesem Raum
not-in-room-why = Der Gastgeber hat dich entfernt. Du kannst nicht wieder beitreten.
this-game-has-started = Diese Partie hat begonnen
you-can-still-watch-it = Du kannst noch zuschauen.
left-out =
    { $cause ->
        [left] { $name } hat die letzte Partie verlassen und kann noch beitreten.
        [waiting] { $name } wartet auf eine andere Partie und kann noch beitreten.
        [playing] { $name } spielt eine andere Partie und kann noch beitreten.
       *[away] { $name } war weg und kann noch beitreten.
    }
room-starts-when-full = Ist der Raum voll, geht es von selbst los.
room-computers = Freie Plätze übernehmen Computer der Stufe { $level }.
room-closes-in = Der Raum schließt in { $time }.
room-daily-wait = Du kannst die Seite schließen. Der Raum und später seine Partie stehen auf der Startseite.
fact-host-does-not-play = Gastgeber spielt nicht mit
fact-hints-allowed = Hinweise erlaubt
fact-locked = abgeschlossen
fact-listed = in der Lobby, Namen sind öffentlich
empty-seat = Freier Platz
room-waits-for-players = Warten auf Spieler…
room-waits-for-host = Warten, bis der Gastgeber startet…
lock-the-room = Raum abschließen
start-when-full = Starten, wenn voll
room-locked-to-you = Der Gastgeber hat den Raum abgeschlossen. Bleib hier, um beizutreten, falls er wieder aufgeht, oder um zuzuschauen.
room-full-to-you = Der Raum ist voll. Bleib hier, falls ein Platz frei wird, oder um zuzuschauen.
room-is-locked = Der Raum ist abgeschlossen
room-is-locked-text = Niemand kann beitreten, bis der Gastgeber ihn wieder aufschließt.
invite-friends = Freunde einladen
room-code = Raumcode
room-qr-code = QR-Code für den Link zum Raum
close-this-room = Diesen Raum schließen?
close-room-consequence = Du bist der Gastgeber. Wenn du gehst, schließt er für alle.
remove-member-consequence = Diese Person kann dem Raum nicht wieder beitreten, auch nicht nach „Noch mal“.
name-joined = { $name } ist beigetreten.

## Daily games

clear-these-results = Diese Ergebnisse ausblenden
ended-while-away = Beendet, während du weg warst
more-results =
    { $count ->
        [one] { $count } weiteres Ergebnis
       *[other] { $count } weitere Ergebnisse
    }
waiting-for-players = Warten auf Spieler
more-rooms =
    { $count ->
        [one] { $count } weiterer Raum
       *[other] { $count } weitere Räume
    }
players-of-seats = { $count } von { $seats } Spielern
all-your-games = Alle deine Partien
next-game-of = Nächste Partie ({ $count })
next-game = Nächste Partie

## Notifications

push-failed = Dieser Browser konnte Benachrichtigungen nicht einschalten.
push-blocked = Dieser Browser blockiert Benachrichtigungen dieser Website. Erlaube sie in seinen Einstellungen.
notifications-are-on = Benachrichtigungen sind an.
notify-me = Bescheid geben
push-impossible = Dieser Browser kann von dieser Website keine bekommen.
notify-me-on-this-device = Auf diesem Gerät benachrichtigen
notifications = Benachrichtigungen
push-about = Bei einer Herausforderung, wenn du in einer täglichen Partie dran bist und wenn dort die Zeit knapp wird.
push-challenge = Eine Herausforderung
push-challenge-body = { $names } möchte gegen dich spielen.
push-time-low = Deine Zeit wird knapp
push-against = Gegen { $names }.
push-against-with-time = Gegen { $names }. Du hast { $time } für deinen Zug.

## Profiles and ratings

rating-graph =
    { $count ->
        [one] Wertung über { $count } Partie: von { $from } auf { $to }. Tiefstwert { $lowest }, Höchstwert { $highest }.
       *[other] Wertung über { $count } Partien: von { $from } auf { $to }. Tiefstwert { $lowest }, Höchstwert { $highest }.
    }
show-older-games = Ältere Partien zeigen
fact-against = gegen { $name }
fact-separator = ,{ " " }
fact-rating = Wertung { $change }
fact-from-a-position = ab einer Stellung
count-takebacks =
    { $count ->
        [one] { $count } Zug zurückgenommen
       *[other] { $count } Züge zurückgenommen
    }
fact-with-hints = mit Hinweisen
leaderboard-about = Jedes Tempo hat eigene Wertungen. Ein schnelles Spiel zwischen zwei Menschen zählt als Standard.
speed = Tempo
nobody-is-rated-yet = Noch hat niemand eine Wertung.
leaderboard-programs = Die Wertungen der Computer sind fest. Ein Programm kannst du herausfordern, solange es online ist.
played-before = Schon mal gespielt?
plays-as = Dieser Browser spielt als <b>{ $name }</b>.
public-profile = Öffentliches Profil
finished-games = Beendet
games-that-you-hosted = Partien in deinen Räumen
you-play-as = Du spielst als { $name }.
rename = Ändern
profile-type-code = Tippe einen Rettungscode oder den Code eines anderen Geräts ein, um hier dieser Spieler zu sein.
not-online = Nicht online
won-and-lost = <b>{ $won }</b> gewonnen · <b>{ $lost }</b> verloren
with-no-winner = <b>{ $count }</b> ohne Sieger
provisional = vorläufig
provisional-about = ? steht für eine vorläufige Wertung: Es gibt noch zu wenige Partien. Sie steht hinter den anderen.
rating-kind =
    { $speed ->
        [blitz] { $game } Blitz
        [daily] { $game } Täglich
       *[standard] { $game } Standard
    }
count-games =
    { $count ->
        [one] { $count } Partie
       *[other] { $count } Partien
    }

## Follows and blocks

people-none = Hier erscheinen die Menschen, gegen die du spielst. Folge jemandem im Profil, um zu sehen, wer online ist.
block-again = Wieder blockieren
unblock = Freigeben
following = Du folgst
played-lately = Zuletzt gespielt
blocked-players = Blockiert
block-question = { $name } blockieren?
block-consequence = Ihr werdet nicht gegeneinander gelost und könnt euch nicht herausfordern oder in die Räume des anderen. Die Person erfährt es nicht.
blocked = Blockiert
unfollow = Entfolgen
follow = Folgen
score-against = Deine Bilanz: <b>{ $ahead }</b> gewonnen · <b>{ $behind }</b> verloren · <b>{ $level }</b> gleichauf

## Devices, codes and data

banned-heading = Du bist auf diesem Server gesperrt
banned-why = Der Betreiber hat deinen Spieler gesperrt. Hebt er die Sperre auf, kann dieser Browser wieder spielen.
now-plays-as = Dieser Browser spielt jetzt als { $name }.
link-or-recovery-code = Link oder Rettungscode
link-this-device = Dieses Gerät verbinden
use-this-code = Code verwenden
device-label = { $browser } auf { $system }
device-unknown = Unbekanntes Gerät
device-linked = { $device } ist verbunden.
device-removed = { $device } wurde entfernt.
recovery-in-doubt = Wer das entfernte Gerät hat, kennt vielleicht deinen Rettungscode und könnte damit zurückkommen. Erstelle einen neuen, um das zu verhindern.
devices = Geräte
recovery-code = Rettungscode
recovery-have = Du hast einen.
recovery-none = Du hast noch keinen.
recovery-purpose = Er bringt deine Partien und Wertungen zurück, wenn du deine Geräte verlierst oder die Browserdaten löschst.
make-a-new-recovery-code = Neuen Rettungscode erstellen
make-a-recovery-code = Rettungscode erstellen
device-last-used = Zuletzt benutzt: { $date }
this-device = Dieses Gerät
device-added = Hinzugefügt: { $date }
sign-out = Abmelden
sign-out-last-device = Du hast keinen Rettungscode und kein anderes Gerät. Du verlierst deine Partien und Wertungen für immer.
sign-out-way-back = Zum Zurückkommen brauchst du deinen Rettungscode oder einen Link von einem anderen Gerät.
sign-out-of-this-device = Auf diesem Gerät abmelden?
remove-device-consequence = Es kann nicht mehr als du spielen. Auch unbenutzte Links gelten nicht mehr.
link-warning = Dieser Browser spielt dann als der Spieler, der den Link erstellt hat. Mach nur weiter, wenn du das warst.
link-type-code = Tippe deinen Rettungscode ein oder den Code, den dein anderes Gerät unter „Deine Partien“ zeigt.
link-a-device = Gerät verbinden
play-on-this-device-too = Auch auf diesem Gerät spielen
link-code-is = Der Code für dein anderes Gerät ist { $code }
the-link-has-expired = Der Link ist abgelaufen.
copy-the-link = Link kopieren
link-another-device = Weiteres Gerät verbinden
link-loopback = Nur dieser Computer kann den Link öffnen. Öffne Hedgerun auf dem anderen Gerät über die Netzwerkadresse dieses Computers und tippe den Code unter „Deine Partien“ ein.
qr-code-of-the-link = QR-Code des Links
link-scan = Scanne das mit dem anderen Gerät, oder öffne dort <b>{ $address }</b> und tippe ein:
link-expires = Er gilt einmal und läuft in { $time } ab. Wer ihn benutzt, kann als du spielen.
erase-your-player = Deinen Spieler löschen?
erase-consequence = Das lässt sich nicht rückgängig machen. Exportiere vorher deine Partien, wenn du sie behalten willst.
erase-goes = <b>Gelöscht werden:</b> dein Name, deine Wertungen, deine Partienliste, wem du folgst und wen du blockierst, deine Geräte und dein Rettungscode. Du verlässt alle laufenden Partien.
erase-stays = <b>Es bleiben:</b> die Züge deiner Partien, mit „Ehemaliger Spieler“ auf deinem Platz, und die Wertungen deiner Gegner.
erase-for-good = Für immer löschen
export-no-games = Du hast noch keine beendeten Partien.
your-player-is-erased = Dein Spieler ist gelöscht.
your-data = Deine Daten
export-my-games = Partien exportieren
export-my-account = Konto exportieren
erase-my-player = Meinen Spieler löschen
replace-the-recovery-code = Rettungscode ersetzen?
recovery-replace-consequence = Dein jetziger gilt dann nicht mehr.
replace-it = Ersetzen
recovery-lost = Ein neuer Rettungscode wurde erstellt, kam hier aber nie an. Ältere gelten nicht mehr. Erstelle jetzt einen neuen.
recovery-code-is = Dein Rettungscode ist { $code }
recovery-write-down = Schreib ihn jetzt auf: Er wird nur einmal gezeigt. Wer ihn hat, kann als du spielen.
copy-the-code = Code kopieren
take-your-seat = Platz nehmen
continue = Weiter
your-seat-is-ready = Dein Platz ist bereit
seat-link-about = Dieser Browser spielt dann als dein Spieler von der Website, die dich hergeschickt hat.
start-as-a-new-player = Als neuer Spieler anfangen?
start-afresh-consequence = Dieser Browser vergisst seinen alten Spieler. Nur ein Rettungscode oder ein Link bringt ihn zurück.
start-afresh = Neu anfangen
still-signed-out = Der Server kennt diesen Browser immer noch nicht.
signed-out = Abgemeldet
this-browser-is-signed-out = Dieser Browser ist abgemeldet
signed-out-as = Der Server kennt ihn nicht mehr als <b>{ $name }</b>.
signed-out-unknown = Der Server kennt ihn nicht mehr.
signed-out-why = Entweder wurde dieses Gerät entfernt, der Spieler wurde gelöscht oder ist abgelaufen, oder der Server hat Daten verloren.
get-your-player-back = Hol deinen Spieler zurück
signed-out-type-code = Tippe deinen Rettungscode ein oder einen Code von einem deiner anderen Geräte.
no-code = Kein Code?
signed-out-no-code = Bekommt der Server seine Daten zurück, klappt ein neuer Versuch. Dieser Browser vergisst nichts, bis du neu anfängst.
save-a-recovery-code-first = Erst Rettungscode sichern
switch-games-stay = Die Partien gehen nicht auf den anderen Spieler über. Um sie zurückzuholen, brauchst du einen Rettungscode oder ein anderes Gerät.
switch-still-playing = Eine Partie läuft noch.
switch-room-closes = Dein Raum { $code } schließt für alle.
switch-room-goes-on = Dein Raum { $code } macht ohne dich weiter.
switch-player-now = <b>{ $name }</b> ist gerade der Spieler dieses Browsers.
switch-players = Spieler wechseln?
switch = Wechseln

## Tournaments

cross-in-play = { $name } gegen { $other }: läuft
cross-result = { $name } gegen { $other }: { $points }
points = Punkte
cross-table = Kreuztabelle
bye = Freilos
clocks-fixed = Feste Länge
rounds = Runden
length = Dauer
break = Pause
no-show-limit = Kampflos
start-at = Start um
plan-start-about = Ohne Startzeit beginnt es, wenn du es sagst. Wer nicht kommt, verliert kampflos und pausiert.
format = Modus
new-tournament = Neues Turnier
plan-example-name = Freitagsklub
at-a-table = Pro Tisch
plan-more = Pausen, Startzeit und Lobby
create = Erstellen
plan-is-listed = Alle können es finden und mitmachen. Alle Namen darin sind öffentlich.
tournament-is-private = Nur wer den Link oder Code hat, kann es sehen.
lasts-arena = Mit den letzten Partien dauert es höchstens <b>{ $time }</b>.
lasts-at-most = Es dauert höchstens <b>{ $time }</b>.
lasts-round-robin = Es dauert höchstens <b>{ $six }</b> mit 6 Spielern und <b>{ $ten }</b> mit 10.
lasts-plus-breaks = Deine Pausen kommen dazu.
break-until-told = Bis ich weitermache
break-none = Keine
no-show-after = Nach { $time }
earlier-round = Frühere Runde
round-number = Runde { $number }
later-round = Spätere Runde
has-a-bye = { $name } hat ein Freilos und bekommt 1 Punkt.
show-all-games = Alle { $count } Partien zeigen
no-show = Nicht da
set-by-the-organiser = Von der Turnierleitung festgelegt
in-play = Läuft gerade
correct-result = Ändern
tournaments-about = Veranstalte eins für deine Klasse, deinen Verein oder deine Freunde. Niemand braucht ein Konto.
open-to-everyone = Offen für alle
none-is-listed-just-now = Gerade steht keins in der Lobby.
tournaments-unreadable = Deine Turniere lassen sich gerade nicht laden.
your-tournaments = Deine Turniere
show-older-tournaments = Ältere Turniere zeigen
fact-organised-by-you = von dir geleitet
countdown-end = Restzeit
starts-in = Start in
your-tournament-game-has-begun = Deine Turnierpartie hat begonnen
second-game-by-tournament = In beiden Partien laufen die Uhren. Ohne ersten Zug verlierst du dort kampflos.
go-to-it = Hingehen
taking-you-there = Es geht los…
result-changed = Das Ergebnis dieser Partie hat sich gerade geändert.
start-round = Runde { $number } starten
start-some-away = Gerade nicht da: { $count } Spieler. Wer nicht rechtzeitig kommt, verliert kampflos.
round-robin-closes = Nach dem Start kann niemand mehr einem Rundenturnier beitreten.
start-question =
    { $count ->
        [one] Mit { $count } Spieler starten?
       *[other] Mit { $count } Spielern starten?
    }
cancel-tournament-consequence = Es schließt für alle, und keine Partie wird gespielt.
cancel-this-tournament = Dieses Turnier absagen?
cancel-it = Absagen
keep-it = Behalten
end-tournament-in-play = Es wird nicht mehr ausgelost. Die laufenden Partien zählen noch, dann steht die Tabelle fest.
end-tournament-consequence = Es wird nicht mehr gespielt, und die Tabelle steht fest.
end-this-tournament-now = Turnier jetzt beenden?
remove-entry-before = Diese Person kann dem Turnier nicht wieder beitreten.
remove-entry-after = Diese Person wird nicht mehr ausgelost und kann nicht zurück. Ihre bisherigen Partien zählen weiter.
entry-paused = Du pausierst und bekommst keine Partie, bis du zurückkommst.
entry-no-show = Du hast eine Partie verpasst und bekommst keine neue, bis du zurückkommst.
entry-removed = Die Turnierleitung hat dich aus diesem Turnier entfernt.
your-name-in-this-tournament = Dein Name in diesem Turnier
entry-name-public = Dieses Turnier steht in der Lobby, dein Name wird also öffentlich.
entry-name-private = Er erscheint nur hier und in den Partien dieses Turniers.
save = Speichern
entry-full = Dieses Turnier ist voll. Du kannst zuschauen.
entry-too-late = Nach dem Start kann niemand mehr einem Rundenturnier beitreten. Du kannst zuschauen.
come-back = Zurückkommen
change-name = Namen ändern
pause = Pausieren
you-are-in = Du bist dabei, { $name }
rank-of = Rang von { $count }
entry-bye = Du hast in dieser Runde ein Freilos und bekommst 1 Punkt.
entry-last-games = Die Tabelle steht fest, wenn die letzte Partie vorbei ist.
entry-daily = Du kannst die Seite schließen. Jede Partie steht auf der Startseite.
entry-keep-open = Lass diese Website offen, dann kommst du zu jeder Partie. Für deinen ersten Zug hast du { $time }.
looking-for-your-next-game = Suche deine nächste Partie…
entry-next-round = Wenn die Runde beginnt, kommst du zu deiner nächsten Partie.
end-this-game = Diese Partie beenden?
end-table-consequence = Sie endet sofort und zählt so, wie du es hier angibst. Keine Wertung ändert sich.
correct-this-result = Dieses Ergebnis ändern?
correct-consequence = Die Tabelle ändert sich sofort. Wertungen und frühere Paarungen bleiben.
correct-it = Ändern
result-draw = Remis
result-wins = { $name } gewinnt
and-more = und { $count } weitere
podium = Siegertreppchen
count-points =
    { $count ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
full-screen = Vollbild
leading-boards = Spitzenbretter
standings = Tabelle
page-of = Seite { $number } von { $count }
tournament-qr-code = QR-Code für den Link zum Turnier
join-at = Mitmachen auf <b>{ $address }</b>
tiebreak-buchholz = Buch.
tiebreak-buchholz-text = Buchholz ist die Summe der Punkte deiner Gegner.
tiebreak-sonneborn = S-B
tiebreak-sonneborn-text = S-B (Sonneborn-Berger) zählt die Punkte aller, die du besiegt hast, und bei Remis die Hälfte.
tiebreak-wins = Siege
tiebreak-wins-text = Danach zählen mehr Siege.
tiebreak-games-text = Bei gleichen Punkten liegt vorn, wer weniger Partien hat.
paused = Pausiert
nobody-has-joined-yet = Noch ist niemand beigetreten.
format-swiss = Schweizer
format-round_robin = Rundenturnier
format-arena = Arena
starts-at-time = Start: { $time }
not-started = Noch nicht gestartet
finished = Beendet
round-of = Runde { $number } von { $count }
under-way = Läuft
needs-two-players = Es braucht mindestens zwei Spieler.
start-when-ready = Starte, wenn alle bereit sind.
projector-view = Beamer-Ansicht
invite-players = Spieler einladen
tournament-code = Turniercode
show = Zeigen
count-here-now = { $count } gerade da
loading = Lade…
show-all-players = Alle { $count } Spieler zeigen
more-under-games = { $count } weitere unter „Partien“
scoring-of-two = Ein Sieg bringt 1 Punkt, ein Remis ½.
scoring-of-more = Eine Partie bringt bis zu 1 Punkt: den Anteil deiner Gegner, die du hinter dir lässt.
all-games = Alle Partien
cancel-the-tournament = Turnier absagen
end-the-tournament = Turnier beenden
about-heading = Info
ended-on = Es endete am { $time }.
tournament-is-listed = Es steht in der Lobby, die Namen sind also öffentlich.
to-the-tournament = Zum Turnier
how-it-goes-swiss = Eine feste Zahl von Runden. Wer ähnlich viele Punkte hat, spielt gegeneinander, und niemand scheidet aus.
how-it-goes-round_robin = Jeder spielt einmal gegen jeden. Für bis zu 20 Spieler, zwei pro Tisch.
how-it-goes-arena = Eine feste Zeit lang bekommt jeder, der fertig ist, sofort die nächste Partie.
count-rounds =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
game-to-goal =
    { $goal ->
        [centre] { $game } zur Mitte
       *[edge] { $game } zur Gegenseite
    }
fact-tables-of = { $count } pro Tisch
it-starts-by-itself = Es geht von selbst los.
starts-with-two = Es geht los, sobald zwei beigetreten sind.
the-organiser-starts-it = Die Turnierleitung gibt den Start.
count-in-play =
    { $count ->
        [one] { $count } Partie läuft
       *[other] { $count } Partien laufen
    }
the-last-games = Die letzten Partien
round-is-next = Gleich Runde { $number }
needs-two-active = Es braucht zwei Spieler, die nicht pausieren.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = Ein anderer Tab hat den Spieler dieses Browsers gewechselt.
error-signed_out = Der Server kennt diesen Browser nicht.
error-unreachable = Der Server ist nicht erreichbar. Prüfe deine Verbindung und versuch es noch mal.
error-wait =
    { $seconds ->
        [one] Zu viele Versuche. Probier es in { $seconds } Sekunde wieder.
       *[other] Zu viele Versuche. Probier es in { $seconds } Sekunden wieder.
    }
error-in-move = Zug { $number } ({ $move }) in Runde { $round }: { $reason }
error-bad_request = Der Server konnte das nicht annehmen.
error-bad_notation = Das lässt sich nicht lesen. Schreib Züge wie e2, e3h oder e3v.
error-unauthorized = Der Server kennt diesen Browser nicht.
error-not_your_seat = Auf diesem Platz kannst du gerade nicht spielen.
error-not_host = Das darf nur der Gastgeber oder die Turnierleitung.
error-not_allowed = Das geht hier nicht.
error-name_locked = Der Betreiber des Servers hat deinen Namen festgelegt.
error-origin_not_allowed = Diese Seite darf diesen Server nicht benutzen.
error-unknown_game = Diese Partie gibt es nicht. Vielleicht ist sie zu alt.
error-unknown_room = Es gibt keinen Raum mit diesem Code. Prüfe ihn oder bitte um einen neuen Link.
error-unknown_challenge = Diese Herausforderung gibt es nicht. Vielleicht ist sie längst vorbei.
error-unknown_tournament = Dieses Turnier gibt es nicht. Prüfe den Code.
error-unknown_player = Diesen Spieler gibt es nicht.
error-unknown_device = Dieses Gerät gibt es nicht. Vielleicht ist es schon entfernt.
error-unknown_analysis = Diese Analyse gibt es nicht. Vielleicht ist sie abgelaufen.
error-unknown_puzzle = Dieses Rätsel gibt es nicht, oder es gehört jemand anderem.
error-not_found = Unter dieser Adresse gibt es nichts.
error-method_not_allowed = So lässt sich diese Adresse nicht benutzen.
error-not_your_turn = Du bist nicht dran.
error-stale_ply = Die Partie ist schon weiter. Schau noch mal.
error-game_over = Die Partie ist schon vorbei.
error-game_not_over = Diese Partie läuft noch.
error-room_full = Dieser Raum ist voll.
error-room_started = Die Partie dieses Raums hat begonnen.
error-room_closed = Dieser Raum ist geschlossen.
error-room_locked = Der Gastgeber hat diesen Raum abgeschlossen.
error-challenge_closed = Diese Herausforderung ist nicht mehr offen.
error-challenger_away = Wer dich herausgefordert hat, ist gerade nicht da. Versuch es gleich noch mal.
error-tournament_closed = Dieses Turnier ist vorbei.
error-tournament_full = Dieses Turnier ist voll.
error-too_few_players = Es braucht zwei Spieler, die da sind.
error-name_taken = Jemand in diesem Turnier heißt schon so. Wähle einen anderen Namen.
error-draw_too_soon =
    { $moves ->
        [one] Nach { $moves } weiteren Zug kannst du wieder Remis anbieten.
       *[other] Nach { $moves } weiteren Zügen kannst du wieder Remis anbieten.
    }
error-changed = Gerade hat sich etwas geändert. Schau noch mal.
error-too_large = Das ist zu groß.
error-illegal_step = Dorthin kann deine Figur nicht.
error-off_board = Das liegt nicht auf dem Brett.
error-no_walls_left = Du hast keine Mauern mehr.
error-wall_overlaps = Das würde eine andere Mauer überdecken.
error-wall_crosses = Das würde eine andere Mauer kreuzen.
error-wall_blocks_route = Das würde eine Figur vom Ziel abschneiden.
error-rate_limited = Zu viel auf einmal. Versuch es gleich noch mal.
error-internal = Im Server ist etwas schiefgegangen.
error-unavailable = Der Server kann das gerade nicht. Versuch es gleich noch mal.
cause-banned = Dieser Spieler ist auf diesem Server gesperrt.
cause-draining = Der Server startet gerade keine neuen Partien. Versuch es später.
cause-computers_busy =
    { $advice ->
        [easier_level] Alle Computer dieser Stufe sind beschäftigt. Versuch es gleich noch mal oder wähle eine leichtere Stufe.
       *[wait] Alle Computer sind beschäftigt. Versuch es gleich noch mal.
    }
cause-live_game =
    { $reach ->
        [nearby] Diese Stellung ähnelt zu sehr einer deiner Partien gegen andere, um den Computer zu fragen.
        [game] Diese Partie kann erst analysiert werden, wenn sie vorbei ist.
       *[everywhere] Hinweise und Analysen sind aus, bis deine Partie mit Uhr gegen andere vorbei ist.
    }
cause-no_move = Du hast in dieser Partie keinen Zug gemacht, den du zurücknehmen könntest.
cause-all_attempted = Du hast alle Rätsel dieser Art versucht. Wähle ein anderes Thema oder Spiel.
cause-hosting_another_room = Du bist Gastgeber im offenen Raum { $code }. Starte oder verlasse ihn zuerst.
cause-removed = Der Gastgeber hat dich aus diesem Raum entfernt. Öffne deinen eigenen.
cause-no_members = Diesem Raum ist noch niemand beigetreten.
cause-accepted = Diese Herausforderung ist schon vergeben.
cause-declined = Diese Herausforderung wurde abgelehnt.
cause-cancelled = Diese Herausforderung wurde zurückgezogen.
cause-expired = Diese Herausforderung ist abgelaufen.
cause-player_unavailable = Mit diesem Spieler ist keine Partie möglich.
cause-too_many_games = Du hast { $most } laufende Partien. Beende oder verlasse erst eine.
cause-too_many_challenges = Du hast { $most } offene Herausforderungen. Zieh erst eine zurück.
cause-too_many_rooms = Du bist in { $most } offenen täglichen Räumen. Verlasse erst einen.
cause-too_many_tournaments = Du hast { $most } Turniere, die nicht vorbei sind. Beende erst eins.
cause-list_full = In diese Liste passen höchstens { $most } Spieler. Entferne erst einen.
cause-round_robin_begun = Einem laufenden Rundenturnier kann niemand mehr beitreten.
cause-start_out_of_range = Wähle eine Zeit zwischen jetzt und in einem Jahr.
cause-wrong_link = Dieser Link ist falsch, benutzt oder abgelaufen. Hol dir einen neuen.
cause-wrong_recovery_code = Dieser Rettungscode ist falsch, oder ein neuerer hat ihn ersetzt.
cause-not_a_code = Das ist kein Code. Der Code eines Links hat { $link } Buchstaben und Ziffern, ein Rettungscode { $recovery }.
cause-name_too_long = Ein Name hat höchstens { $most } Zeichen.
cause-name_blank = Ein Name darf nicht leer sein.
cause-variant_unclear = Das Protokoll nennt sein Spiel nicht, und die Züge passen zu mehreren. Wähle das Spiel.
