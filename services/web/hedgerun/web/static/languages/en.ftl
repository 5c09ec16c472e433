### The page's words in English, from which the other languages are translated. See README.md.

## The language

# ltr or rtl. Do not translate it.
language-direction = ltr
language-later = The language changes when you next open the page with a connection.
# The language's name in itself, for the switch.
language-name = English
language-of-browser = The browser’s language
language-switch = Language
site-description = Race your pawn to the goal, and wall off everyone else.
site-needs-javascript = Hedgerun needs JavaScript.

## On several screens

allow-hints = Allow hints
away = Away
back-to-the-game = Back to the game
back-to-the-review = Back to the review
back-to-the-start = Back to the start
back-to-your-game = Back to your game
banned = Banned
block = Block
cancel = Cancel
cancelled = Cancelled
# A button: challenge this player.
challenge-player = Challenge
clock = Clock
close = Close
# The colours also name the pawns, and seats that have no other name.
colour-amber = amber
colour-pink = pink
colour-teal = teal
colour-violet = violet
computer = Computer
computer-easy = Easy computer
computer-hard = Hard computer
computer-nightmare = Nightmare computer
computer-normal = Normal computer
confirm-steps = Confirm steps
copy-link = Copy link
count-more = { $count } more
count-players =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }
decline = Decline
download-the-record = Download the record
end-game = End game
end-it = End it
ended-abandoned = The game was abandoned.
ended-by-move-limit = The game reached its limit of moves.
fact-not-rated = not rated
fact-rated = rated
find-a-match = Find a match
game = Game
game-is-listed = This game is listed, so anyone can watch it. Your name will be public.
game-over = Game over
games = Games
go-to-your-game = Go to your game
goal = Goal
goal-is-centre = Goal: the centre
goal-is-far-edge = Goal: the far edge
goal-is-top-row = Goal: the top row
have-a-code = Have a code?
hint = Hint
hint-step = No walls left. Step to a marked square.
hint-step-or-wall = Step to a marked square, or pick a gap for a wall.
host = Host
i-play-too = I play too
join = Join
join-by-code = Join by code
keys-help = Arrow keys aim and Enter plays. W takes up a wall, R rotates it and Escape puts it back.
leaderboard = Leaderboard
leave = Leave
level = Level
list-in-the-lobby = List in the lobby
live-games = Live games
lobby = Lobby
make-a-challenge = Make a challenge
mode-challenge = Challenge
mode-quick = Quick match
mode-tournament = Tournament
more-games =
    { $count ->
        [one] { $count } more game
       *[other] { $count } more games
    }
name = Name
# Where two seats have the same name.
name-with-colour = { $name } ({ $colour })
new-game = New game
next = Next
next-move = Next move
no-clock = No clock
no-connection = No connection
no-games-yet = No games yet.
notify-me-of-my-turns = Notify me of my turns
on-a-keyboard = On a keyboard: { $keys }
online = Online
open = Open
open-a-record = Open a record
people = People
phrases = Phrases
play-a-game = Play a game
play-again = Play again
play-from-here = Play from here
play-now = Play
play-on = Play on
play-two-games-at-once = Play two games at once?
player = Player
# Heads a list of players, and also the choice of how many.
players = Players
playing = Playing
previous-move = Previous move
program = Program
programs = Programs
puzzles = Puzzles
rank = Rank
rated = Rated
rating = Rating
ratings = Ratings
remove = Remove
remove-name = Remove { $name }
remove-name-question = Remove { $name }?
removed = Removed
# Under an icon, beside the line under the board. Keep it short.
resign = Resign
result = Result
review = Review
room-named = Room { $code }
room-of = { $name }’s room
rules = Rules
seat-out = Out
seats = Seats
share = Share
show-routes = Show routes
speed-blitz = Blitz
speed-daily = Daily
speed-standard = Standard
spoken-turn-you = Your turn.
start = Start
still-playing = Still playing
strategy = Strategy
take-back = Take back
taken-back = Your move is taken back.
theme = Theme
time-left = { $time } left
# The steps to the goal, on a seat's small card.
to-go = { $count } to go
to-move = { $name } to move
told-step = { $name } moved to <b>{ $move }</b>.
told-step-you = You moved to <b>{ $move }</b>.
tournaments = Tournaments
try-again = Try again
tutorial = Tutorial
tutorial-offer = New? Learn in 2 minutes
undo = Undo
verdict-computer = A computer wins.
verdict-draw = A draw.
verdict-no-winner = No winner.
view = View
wait = Wait
wait-ended = You are no longer waiting for a match.
wall = Wall
watch = Watch
welcome = Welcome
who = Who
you = You
your-games = Your games
your-name = Your name
your-turn = Your turn

## Around every screen

time-days = { $days }d { $hours }h
time-hours = { $hours }h { $minutes }m
# A place in a game or a tournament.
ordinal =
    { ORDINAL($place) ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
browser-too-old = This browser is too old for Hedgerun. Please update it.
menu = Menu
main-menu = Main
operator-notice = Notice
sorry = Sorry
nothing-here = Nothing here
no-such-page = There is no page at this address.
name-unchanged = Your name cannot be changed just now.
menu-play = Play
menu-learn = Learn
menu-results = Results
close-the-menu = Close the menu
all-screens = All screens
sound = Sound
dark-theme = Dark theme
api-docs = API
clocks-turn = { $turn } a move
clocks-gain = { $bank } + { $gain } a move
clocks-bank = { $bank } in all
clocks-gain-and-turn = { $bank } + { $gain } a move, at most { $turn } for one
clocks-turn-and-bank = { $turn } a move, { $bank } in all
stay = Stay
no-new-games-just-now = No new games just now
server-unavailable = The server cannot do that just now
please-wait-a-moment = Please wait a moment
something-went-wrong = Something went wrong
screen-not-loaded = This screen could not be loaded.
name-is-locked = Whoever runs this server has set your name, and you cannot change it.
optional = Optional
your-pawn = Your pawn
mode-computer = Computer
mode-room = With friends
mode-device = One device
level-easy = Easy
level-normal = Normal
level-hard = Hard
level-nightmare = Nightmare
fact-goal =
    { $goal ->
        [centre] to the centre
       *[edge] to the far edge
    }
former-player = Former player
connection-lost = Connection lost. Reconnecting…
offline = Offline
close-the-notice = Close the notice
walls-left =
    { $count ->
        [one] { $count } wall left
       *[other] { $count } walls left
    }
loopback-warning = <b>Friends cannot open this link:</b> it points at this computer only. Start the server with <code>--host 0.0.0.0</code> and open this page by the computer’s network address, or set <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = Link copied.
copy-link-by-hand = Copy this link: { $text }
code-copied = Code copied.
copy-code-by-hand = Copy this code: { $text }
share-invitation = Play with me on { $site }
contact = Contact

## The first screen

unknown-in-link = This link asks for an unknown { $key }. There are: { $options }.
clock-rule-gain = Each move adds { $time }.
clock-rule-bank-only =
    { $whose ->
        [game] With this game's clock, you have { $bank } for the whole game.
       *[other] With this clock, you have { $bank } for the whole game.
    }
clock-rule-flag = If your time runs out, you lose.
clock-rule-turn =
    { $whose ->
        [game] With this game's clock, a turn lasts { $turn }.
        [quick] With a quick match’s clock, a turn lasts { $turn }.
       *[standard] With the standard clock, a turn lasts { $turn }.
    }
clock-rule-timeout = Then a step is played for you.
clock-rule-twice =
    { $cost ->
        [game] If that happens twice in a row, you lose.
       *[seat] If that happens twice in a row, a computer takes your seat.
    }
clock-rule-bank = You have { $bank } for the whole game.
how-to-play = How to play
help-goal = Get there first
help-goal-text =
    { $goal ->
        [centre] The first pawn to reach the crown in the centre wins.
       *[edge] The first pawn to reach the far edge, marked in its colour, wins.
    }
help-step = Take a step…
help-step-text = Move one square up, down or sideways. Jump a pawn that is in your way, or step around it if you cannot.
help-wall = …or place a wall
help-wall-text = You have { $count }, each two squares long. Send rivals the long way round, but leave everyone a way to the goal.
help-clock = Mind the clock
help-typing = Or type moves: <b>e2</b> is a step, <b>e3h</b> a wall above e3 and f3, and <b>e3v</b> a wall to the right of e3 and e4.
more-games-with-turns =
    { $count ->
        [one] { $count } more game, your turn in { $yours }
       *[other] { $count } more games, your turn in { $yours }
    }
a-game-that-you-host = A game that you host
fact-move = move { $number }
a-computer-has-your-seat = A computer has your seat
you-are-out = You are out
against = Against { $names }
on-one-device = One device: { $names }
open-a-room = Open a room
way-to-play = Way to play
goal-centre = Centre
goal-edge = Far edge
wait-for-people-only = Wait for people only
names = Names
name-for = Name for { $colour }
more = More
pitch = Race to the goal. <span>Wall off the rest.</span>
offline-about = The server cannot be reached. One device and the tutorial work without it.
no-thanks = No, thanks
second-game-by-queue = You are still in a game with other people, and it goes on meanwhile.
no-live-games = Nobody is playing a quick match or a listed room just now.

## The board

confirm-wall = Wall <b>{ $move }</b>. Adjust it, then confirm.
confirm-step = Step to <b>{ $move }</b>? Confirm it.
rotate = Rotate
# A third of the narrowest screen.
confirm = Confirm
aimed-wall = Wall { $move }.
aimed-step = { $move }.
enter-plays-it = Enter plays it.
board = Board
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } out
board-position = Pawns: { $pawns }. Walls: { $walls }.
board-position-no-walls = Pawns: { $pawns }. Walls: none.

## A game

taken-back-and-finished = You took that move back before, and finished that game too. Use Play from here, in Review.
taken-back-before = You took that move back before. This game went on from there.
take-my-seat-back = Take my seat back
hint-taken-over = You timed out twice, so a computer has your seat.
go-on-offline-hint = The server cannot be reached.
sending-your-move = Sending your move…
hint-reconnecting = Reconnecting. If the server is down, you lose no time.
hint-clocks-wait = The clocks wait for a player to come back.
hint-out = Your time is used up. The others play on.
hint-no-show = Your opponent did not show. Make a move to win.
hint-first-move = Make your first move in time, or you forfeit this game.
wait-for-your-turn = Wait for your turn.
hint-given-up = You have given up your seat, and are watching.
hint-host = You are the host, and are watching.
you-are-watching = You are watching.
it-is-not-your-turn = It is not your turn.
type-a-move = Type a move
type-a-move-example = Type a move: e2, e3h
send = Send
offered = Offered
spoken-turn = { $name } to move.
spoken-steps = Steps: { $squares }.
spoken-no-steps = Steps: none.
time-is-short = Time is short.
this-game-has-no-clock = This game has no clock.
leaving-can-wait = To go on later, just close the page.
leave-this-game = Leave this game?
resign-this-game = Resign this game?
end-this-game-for-everyone = End this game for everyone?
end-game-consequence = It ends at once, with no winner.
leaving-loses-rated = You lose, and { $name } wins. Your rating goes down.
leaving-loses = You lose, and { $name } wins.
leaving-wins = Your opponent did not show, so you win.
leaving-ends-game = The game ends for everyone, with no winner.
leaving-gives-seat = A computer takes your seat, and the others play on. You cannot take it back.
leaving-changes-nothing = You are already out, so nothing changes for the others.
offer-a-draw = Offer a draw
withdraw-offer = Withdraw offer
accept-draw = Accept draw
draw-offer = { $name } offers a draw.
draw-offer-to-you = { $name } offers a draw. Answer below, or move to decline.
said = { $name }: “{ $phrase }”
said-you = You: “{ $phrase }”
phrase-hello = Hello
phrase-good_luck = Good luck
phrase-have_fun = Have fun
phrase-nice_move = Nice move
phrase-nice_wall = Nice wall
phrase-oops = Oops
phrase-thanks = Thanks
phrase-be_right_back = Be right back
phrase-good_game = Good game
phrase-well_played = Well played
phrase-one_more = One more?
phrase-goodbye = Goodbye
say = Say
phrase-not-sent = That was not sent, because the connection is lost.
show-others-phrases = Show others’ phrases
timeout-warning =
    { $cost ->
        [game] Once more in a row, and you lose.
       *[seat] Once more in a row, and a computer takes your seat.
    }
you-lost = You lost.
your-pawn-won-without-you = Your pawn won without you.
place-shared = You share { $place } place of { $count }.
place-own = You came { $place } of { $count }.
ended-unrated = Not rated: it ended before both had moved.
ended-by-operator = The server's operator ended this game.
ended-by-organiser = The organiser ended this game. The tournament shows how it counts.
ended-by-no-show = Nobody made a first move in time.
ended-by-host = The room’s host ended this game.
ended-by-agreement = Both players agreed to it.
ended-by-leaving = { $name } left, which ends this game for everyone.
ended-by-leaving-you = You left, which ends this game for everyone.
others-lost =
    { $reason ->
        [bank] Everyone else used up all their time for the game.
        [no_show] Everyone else made no first move in time.
       *[left] Everyone else left the game.
    }
others-lost-to =
    { $reason ->
        [bank] Everyone else used up all their time for the game, so { $name } wins.
        [no_show] Everyone else made no first move in time, so { $name } wins.
       *[left] Everyone else left the game, so { $name } wins.
    }
you-lost-to =
    { $reason ->
        [timeouts] You ran out of time twice in a row, so { $name } wins.
        [bank] You used up all your time for the game, so { $name } wins.
        [resigned] You resigned, so { $name } wins.
        [no_show] You made no first move in time, so { $name } wins.
       *[left] You left the game, so { $name } wins.
    }
rival-lost =
    { $reason ->
        [timeouts] { $name } ran out of time twice in a row.
        [bank] { $name } used up all their time for the game.
        [resigned] { $name } resigned.
        [no_show] { $name } made no first move in time.
       *[left] { $name } left the game.
    }
stand-in-reached-goal = The computer that took over from { $name } reached the goal first.
stand-in-reached-goal-you = The computer that took over from you reached the goal first.
won-by-timeouts = Each of its moves was played when time ran out.
reached-goal = { $name } reached the goal first.
reached-goal-you = You reached the goal first.
title-take-seat-back = Take your seat back
watching = Watching
waiting-for-you = Waiting for you
waiting-for-a-player = Waiting for a player
time-until-computers = Time until the computers play on
time-for-this-turn = Time for this turn
# The player has left.
seat-left = Left
stand-in = Stand-in
link-to-watch = Link to watch
vibrate = Vibrate
moves-so-far = Moves so far
no-moves-yet = No moves yet.
told-is-back = { $name } is back.
told-lost-connection = { $name } lost the connection.
told-draw-offered = { $name } offered a draw.
told-draw-offered-you = You offered a draw.
told-draw-declined = { $name } declined the draw.
told-draw-declined-you = You declined the draw.
told-draw-withdrawn = { $name } withdrew the offer of a draw.
told-draw-withdrawn-you = You withdrew the offer of a draw.
told-seat-playing = { $name } took their seat back.
told-seat-playing-you = You took your seat back.
told-seat-taken_over = { $name } timed out again, so a computer has their seat.
told-seat-taken_over-you = You timed out again, so a computer has your seat.
told-seat-left = { $name } left the game.
told-seat-left-you = You left the game.
told-seat-replaced = { $name } left the game, and a computer has their seat.
told-seat-replaced-you = You left the game, and a computer has your seat.
told-seat-out = { $name } can play no more in this game.
told-seat-out-you = You can play no more in this game.
told-out = { $name } used up all their time for the game.
told-out-you = You used up all your time for the game.
told-timeout = { $name } ran out of time, so <b>{ $move }</b> was played for them.
told-timeout-you = You ran out of time, so <b>{ $move }</b> was played for you.
told-pass = { $name } had no move, and passed.
told-pass-you = You had no move, and passed.
told-stand-in-wall = Your stand-in placed a wall at <b>{ $move }</b>.
told-stand-in-step = Your stand-in moved to <b>{ $move }</b>.
told-wall = { $name } placed a wall at <b>{ $move }</b>.
told-wall-you = You placed a wall at <b>{ $move }</b>.
wins = { $name } wins!
wins-you = You win!
new-rating = { $name }: { $change }
new-rating-you = Your rating: { $change }

## With no network

go-on-offline = Go on offline
go-on-offline-why = This game can go on without the server. It is then kept on this device, and has no clock.
local-games = Kept on this device
local-delete-question = Delete this game?
local-delete-consequence = It is kept nowhere else. Download its record first if you want it.
local-delete = Delete
local-missing = This browser has no such game. A game that was begun offline is kept only on its own device.
local-about = This game is kept on this device only, and has no clock.

## Rules, hints, the tutorial and tips

thinking = Thinking…
hint-chance = Chance to win: { $chance }.
engine-is-off = Hints and reviews are off until your timed game against other people is over.
lesson-step-title = Step
lesson-step-task = You are the round pawn. Reach the top row first to win. Step to a marked square.
lesson-step-praise = Good. A pawn moves one square in a turn.
lesson-step-advice = Choose a marked square.
lesson-wall-title = Wall
lesson-wall-task = In place of a step, you may place a wall. Pick a gap across teal’s dotted route.
lesson-wall-praise = Teal must now go round. You have only a few walls.
# Its route has not become longer.
lesson-wall-advice = Teal’s route is no longer. Put a wall across it.
lesson-jump-title = Jump
lesson-jump-task = When a pawn stands in your way, you may jump over it. Jump over teal.
lesson-jump-praise = Two squares in one turn.
lesson-jump-advice = Choose the marked square behind teal.
lesson-side-step-title = Side-step
lesson-side-step-task = A wall behind teal stops the jump. Then you may go to either side of teal.
lesson-side-step-praise = That is the only way to move diagonally.
lesson-side-step-advice = Choose a marked square beside teal.
lesson-no-way-out-title = No way out?
lesson-no-way-out-task = One more wall would shut teal in. Try to put a wall on the mark.
lesson-no-way-out-praise = It is refused: every pawn must keep a route to its goal.
lesson-no-way-out-advice = Pick the gap that is marked 1.
lesson-race-title = Win the race
lesson-race-task = Teal needs two steps, and you need three. Send teal the long way, then run.
lesson-race-praise = You win! In other games, the goal is the centre.
lesson-race-advice = Teal was first. Start with a wall just below teal.
rules-walls = Walls
rules-walls-text = A wall lies in the gaps between squares, and stays for the whole game. It cannot overlap or cross another wall, or close any pawn’s last route to its goal.
rules-jumps = Jumps
rules-jumps-text = You may jump straight over a pawn next to you. If a wall, the board’s edge or another pawn is behind it, you may step to either side of it. No pawn passes through a wall.
rules-no-move = No move
rules-no-move-text = If you can neither step nor place a wall, your turn is passed for you.
rules-rated = A quick match between two people is rated. The game’s screen says whether it is.
rules-not-rated = Only games of two players are rated.
play-this-game = Play this game
tip-count-title = Count the steps
tip-count-text = Before each move, count how many steps each pawn needs. If you need no more than your rival and it is your turn, you are ahead. When your rival has no walls left, just run.
tip-count-task = You both need three steps, and nobody has a wall left. Win.
tip-count-answer = Step to e7. Any move that gains nothing hands the lead to teal.
tip-keep-title = Keep some walls
tip-keep-text = Whoever has the last walls can choose the best places for them, and has nothing to fear in return. They can win from far behind.
tip-keep-task = Teal is far ahead, but only you have walls. Stop teal.
tip-keep-answer = The wall h1h stops teal. Your other walls then keep it from its goal.
tip-corridor-title = Make one wall count
tip-corridor-text = A wall costs you a turn, so one that adds a single step gains nothing. Let your rival walk into a corridor, and then close its end.
tip-corridor-task = One wall can make teal’s route much longer. Find it.
tip-corridor-answer = A wall on a6h, a7h or a8h closes the left side, so teal must go all the way round.
tip-guard-title = Guard your own route
tip-guard-text = No wall may close a pawn’s last route. So if you close your own long way round, nobody can close your short one.
tip-guard-task = Teal is ready to send you the long way. Prevent it.
tip-guard-answer = A wall such as a6h closes your long way. If you step to c7 first, teal plays b7v.
tip-leader-title = Watch the leader
tip-leader-text = At a table of four, first look at who would win next. If nobody else moves before that pawn, you must block it yourself.
tip-leader-task = The heart is one step from the crown, and moves after you.
tip-leader-answer = Put a wall between the heart and the crown: d4v or d5v.
tip-jump-title = Look for a jump
tip-jump-text = Four pawns crowd the centre, so a rival is often next to you. A jump covers two squares in one turn. With a wall behind that rival, you may go to either side of it.
tip-jump-task = Two rivals are one step from the crown. Get there before them.
tip-jump-answer = The wall behind the heart stops a straight jump, so side-step to e5.
tip-no-jump-title = Give nobody a jump
tip-no-jump-text = Three rivals move before you move again. Before you step next to one, look at where it could jump to.
tip-no-jump-task = You are two steps from the crown, but the obvious step loses. Find a better move.
tip-no-jump-answer = On d5, the heart would jump over you and win. Shut it out first, with c4v or c5v.
tip-two-title = Slow two with one wall
tip-two-text = You have five walls and three rivals. Near the centre their routes run together, so look for a wall that lies across two of them and not across yours.
tip-two-task = One wall makes two rivals’ routes longer, and leaves yours as it is. Find it.
tip-two-answer = The wall e4v sends both the square and the triangle the long way round.
strategy-intro = First <a>learn the rules</a>. In each position here, the pawn that plays up the board is to move.
try-tip-named = Try it: { $title }
try-tip = Try it
no-such-tip = There is no such position to try.
try-tip-right = Yes. { $answer }
try-tip-wrong = There is a better move. Undo, and try again.
next-tip = Next tip
show-the-answer = Show the answer
all-tips = All tips
trial-invitation = Move for { $colour }, and the engine answers.
line-move = { $colour } { $move }
trial-winner = { $colour } wins.
trial-chance = Chance for { $colour }: { $chance }.
trial-answers = The engine answers: { $moves }.
learn-to-play = Learn to play
tutorial-progress = { $number } of { $count }: { $title }
skip-this-one = Skip this one
play-a-computer = Play a computer
move-wall = wall { $move }
move-out = out
move-pass = pass
line-move-you = you { $move }
advice-hint =
    { $kind ->
        [step] Hint: step to { $move }.
       *[other] Hint: { $move }.
    }
advice-better =
    { $kind ->
        [step] Better: step to { $move }.
       *[other] Better: { $move }.
    }
advice-then = Then perhaps { $moves }.

## Reviews and records

the-analysis-is-done = The analysis is done.
file-too-large = That file is too large. The page opens up to { $megabytes } MB.
file-empty = That file is empty. A record has moves, like 1. e2 e8.
file-unreadable = That file cannot be read. Choose it again.
record-needs-server = The server cannot be reached. Without it, the page opens only records as they were saved.
record-too-long = That is too long to be a game’s record.
chances-range = { $colour } from { $from } to { $to }
chances-graph = Chances to win: { $ranges }.
chances-unknown = Chances to win: not yet known.
record-paste = Paste a record, or type the moves
record-any-game = As the record or its moves tell
open-a-file = Open a file
judged-move =
    { $verdict ->
        [inaccuracy] { $move }, an inaccuracy
        [blunder] { $move }, a blunder
       *[mistake] { $move }, a mistake
    }
judged = { $name } played { $move }: from { $from } to { $to }.
judged-you = You played { $move }: from { $from } to { $to }.
opinion-withheld = No opinion: this is near a game that you are playing.
your-chance = Your chance to win: { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = Analyse this game
analysis-withheld = The moves near a game that you are playing are left out.
no-turning-point = No single move decided this game.
analysed-so-far = Analysed { $done } of { $count } moves…
turning-point = Turning point
better-move = Better move
against-whom = Against
record-skipped = Skipped, as not moves: { $lines }
quoted = “{ $text }”
record-number = Record { $number } of { $count }
previous-record = Previous record
next-record = Next record
analysis-after-the-end = This game can be analysed once it is over.
spoken-move = Move { $number }: { $move }
the-start = The start
before-move = Before move { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = A player ran out of time twice in a row.
ending-bank = Everyone else used up their time.
ending-left = A player left the game.
ending-resigned = A player resigned.
ending-agreed = The players agreed to it.
ending-no-show = A player did not show up.
open-another-record = Open another record
try-a-move = Try a move
try-your-own-moves = Try your own moves
review-instead = { $name }: instead of { $move }
review-played = { $name }: { $move }
move-of = Move { $number } of { $count }
to-the-start = To the start
to-the-end = To the end
moves = Moves
verdict-inaccuracy = inaccuracy
verdict-mistake = mistake
verdict-blunder = blunder

## Puzzles

solved = Solved
solution = Solution
daily-puzzle-new = Find the move that wins.
daily-puzzle-solved = Solved. Come back tomorrow.
daily-puzzle-missed = Missed. Have another look.
daily-puzzle = Daily puzzle
find-win-at = Find the win at move { $number }
wins-that-you-missed = Wins that you missed
can-you-find-the-win = Can you find the win?
no-puzzle-left = No puzzle left
no-puzzle-left-text = You have tried every puzzle of this kind. Choose another theme or game.
theme-any = Any
theme-block = Block the way
theme-guard = Guard your route
theme-last_moment = At the last moment
theme-two_walls = Two walls
theme-sacrifice = Lengthen both routes
theme-waiting = A quiet wall
theme-jump = Jump ahead
theme-deny_jump = Deny a jump
theme-step_back = Step back or aside
theme-long = A long line
your-puzzles = Your puzzles
this-puzzle = This puzzle
choose-your-puzzles = Choose your puzzles
puzzle-rated = Rated { $rating }
puzzle-is-own = Only you can open this puzzle, and it is not rated.
puzzle-was-tried = You have tried this puzzle before, so it is not rated.
share-this-puzzle = Share this puzzle
your-rating = Your rating
your-rating-change = Change in your rating:
streak = Streak
best-streak = Best streak
puzzle-graph = Your puzzle rating has gone from { $from } to { $to }.
rival = Rival
give-up = Give up
skip = Skip
next-puzzle = Next puzzle
not-that-move = Not that move
the-solution = The solution
keep-going = Keep going
a-win-you-missed = A win you missed
find-the-win = Find the win
puzzle-solved-text = From here, walking the shortest way wins.
puzzle-loses =
    { $kind ->
        [wall] Your rival places wall { $move }, and gets there first.
       *[step] Your rival moves to { $move }, and gets there first.
    }
puzzle-slower =
    { $kind ->
        [wall] Your rival places wall { $move }, and your quick win is gone.
       *[step] Your rival moves to { $move }, and your quick win is gone.
    }
checking = Checking…
puzzle-task = Walking the shortest way loses. What wins?
puzzle-right =
    { $kind ->
        [wall] Right. Your rival places wall { $move }. What now?
       *[step] Right. Your rival moves to { $move }. What now?
    }
the-puzzles-position = The puzzle’s position.
solution-last =
    { $kind ->
        [wall] You place wall { $move }. From here, walking wins.
       *[step] You move to { $move }. From here, walking wins.
    }
solution-yours =
    { $kind ->
        [wall] { $number } of { $count }: you place wall { $move }.
       *[step] { $number } of { $count }: you move to { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } of { $count }: your rival places wall { $move }.
       *[step] { $number } of { $count }: your rival moves to { $move }.
    }

## The lobby and challenges

second-game-by-challenge = You are still in another game, and its clock goes on meanwhile.
accept = Accept
challenge-closes-in = It closes in { $time }.
waiting-for-name = Waiting for { $name }
waiting-for-opponent = Waiting for an opponent
challenges-you = { $name } challenges you
challenges-other = { $name } challenges { $other }
challenge-is-listed = It is in the lobby, with your name. You can also send its link.
challenge-send-link = Send this link. The first to accept plays you.
challenge-daily-wait = You can close this page. The game begins when it is accepted.
challenge-keep-open = Keep this site open, on any screen. You are called when the game begins.
challenge-for-another = This challenge is for another player.
challenge-over =
    { $status ->
        [accepted] This challenge was accepted
        [declined] This challenge was declined
        [expired] This challenge has expired
       *[cancelled] This challenge was cancelled
    }
challenge-to-you = Challenge to you
your-challenge = Your challenge
cancel-the-challenge = Cancel the challenge
fact-public = Public
spoken-challenge = { $name } challenges you. Accept or decline at the top of the page.
name-declined = { $name } declined.
your-challenge-has-expired = Your challenge has expired.
count-online = { $count } online
count-open-games =
    { $count ->
        [one] { $count } open game
       *[other] { $count } open games
    }
reconnecting = Reconnecting…
no-open-games-just-now = No open games just now.
lobby-post-one = Post a challenge for whoever comes.
lobby-names-public = If you join a listed game, your name is public.
count-waiting = { $count } waiting
fact-to-you = To you
seated-of-seats = { $count } of { $seats } seated
the-lobby = The lobby
by-link = By link
not-rated = Not rated
not-rated-no-clock = Not rated with no clock
send-the-challenge = Send the challenge
post-in-the-lobby = Post in the lobby
get-a-link = Get a link
challenge-name = Challenge { $name }
challenge-offline-player = They are not online. A daily challenge waits for 14 days, and any other for 30 minutes.
challenge-program = This is a program. It declines a game or a clock that it does not play. If it is busy, it answers when one of its games ends.
game-is-private = This game stays out of all public lists.
waiting-for-people = Waiting for people
wait-about = You wait for up to 30 minutes while this site is open, and are called when your game begins.
play-the-computer-meanwhile = Play the computer meanwhile
wait-meanwhile-about = That game has no clock, so you can go back to it later.
see-the-lobby = See the lobby
stop-waiting = Stop waiting
rematch = Rematch
game-is-rated = A rated game shows on your profile, so your name will be public.

## Rooms and the queue

room-has-closed = Room { $code } has closed.
removed-from-room = The host has removed you from room { $code }.
spoken-game-begun = Your game has begun. The link to it is at the top of the page.
title-challenged = You are challenged
title-game-begun = Your game has begun
game-begun = Game begun
your-room = Your room
still-waiting = Still waiting
close-open-room = Close your open room?
leave-open-room = Leave your open room?
one-wait-only = You can wait in only one place, and you are in room { $code }.
close-it = Close it
leave-it = Leave it
code-field = Room code or tournament code
join-about = Type the code of a room or a tournament, or paste its link.
join-no-code = No code? <a>Open a room of your own</a>.
their-room-is-full = Their room is full.
others-have-gone-on = They have gone on without you.
others-removed-you = The host has removed you from their room.
you-cannot-join-the-others = You cannot join the others
open-a-new-room = Open a new room
queue-ended = You are no longer waiting for a match. Try again.
match-found = A match was found. <a>Go to your game</a>
finding-a-match = Finding a match
already-playing = Already playing
time-waited = Time waited
queue-about = If too few people turn up, computers take the empty seats.
in-a-quick-match = You are already in a quick match
in-a-quick-match-text = Finish it or leave it before you look for another.
its-host-left = Its host left.
room-expired = It was not started in time.
back-to-the-last-game = Back to the last game
this-room-has-closed = This room has closed
not-in-room = You are not in this room
not-in-room-why = The host has removed you, so you cannot join it again.
this-game-has-started = This game has started
you-can-still-watch-it = You can still watch it.
left-out =
    { $cause ->
        [left] { $name } left the last game, and can still join.
        [waiting] { $name } is waiting for another game, and can still join.
        [playing] { $name } is in another game, and can still join.
       *[away] { $name } was away, and can still join.
    }
room-starts-when-full = It starts by itself once full.
room-computers = { $level } computers take any empty seats.
room-closes-in = The room closes in { $time }.
room-daily-wait = You can close this page. The room, and then its game, will be on the first screen.
fact-host-does-not-play = the host does not play
fact-hints-allowed = hints allowed
fact-locked = locked
fact-listed = listed, so names are public
empty-seat = Empty seat
room-waits-for-players = Waiting for players…
room-waits-for-host = Waiting for the host to start…
lock-the-room = Lock the room
start-when-full = Start when full
room-locked-to-you = The host has locked this room. Stay here to join if they unlock it, or to watch.
room-full-to-you = This room is full. Stay here to take a seat that comes free, or to watch.
room-is-locked = This room is locked
room-is-locked-text = Nobody else can join until the host unlocks it.
invite-friends = Invite friends
room-code = Room code
room-qr-code = QR code of the room’s link
close-this-room = Close this room?
close-room-consequence = You are its host, so it closes for everyone when you leave.
remove-member-consequence = They cannot join this room again, nor its Play again rooms.
name-joined = { $name } joined.

## Daily games

clear-these-results = Clear these results
ended-while-away = Ended while you were away
more-results =
    { $count ->
        [one] { $count } more result
       *[other] { $count } more results
    }
waiting-for-players = Waiting for players
more-rooms =
    { $count ->
        [one] { $count } more room
       *[other] { $count } more rooms
    }
players-of-seats = { $count } of { $seats } players
all-your-games = All your games
next-game-of = Next game ({ $count })
next-game = Next game

## Notifications

push-failed = This browser could not turn notifications on.
push-blocked = This browser blocks notifications from this site. Allow them in its settings.
notifications-are-on = Notifications are on.
notify-me = Notify me
push-impossible = This browser cannot get them from this site.
notify-me-on-this-device = Notify me on this device
notifications = Notifications
push-about = For a challenge, for your turn in a daily game, and when its time runs low.
push-challenge = A challenge
push-challenge-body = { $names } wants to play you.
push-time-low = Your time is running out
push-against = Against { $names }.
push-against-with-time = Against { $names }. You have { $time } to move.

## Profiles and ratings

rating-graph =
    { $count ->
        [one] Rating over { $count } game: from { $from } to { $to }. Lowest { $lowest }, highest { $highest }.
       *[other] Rating over { $count } games: from { $from } to { $to }. Lowest { $lowest }, highest { $highest }.
    }
show-older-games = Show older games
fact-against = against { $name }
# Between the facts of a game in a list. Each `fact-` is one of those.
fact-separator = ,{ " " }
fact-rating = Rating { $change }
fact-from-a-position = from a position
count-takebacks =
    { $count ->
        [one] { $count } takeback
       *[other] { $count } takebacks
    }
fact-with-hints = with hints
leaderboard-about = Each speed has its own ratings. A quick match between two people counts as standard.
speed = Speed
nobody-is-rated-yet = Nobody is rated yet.
leaderboard-programs = The computers’ ratings are fixed. You can challenge a program while it is online.
played-before = Played before?
plays-as = This browser plays as <b>{ $name }</b>.
public-profile = Public profile
finished-games = Finished
games-that-you-hosted = Games that you hosted
you-play-as = You play as { $name }.
rename = Rename
profile-type-code = Type a recovery code, or a code from another device, to be that player here.
not-online = Not online
won-and-lost = <b>{ $won }</b> won · <b>{ $lost }</b> lost
with-no-winner = <b>{ $count }</b> with no winner
provisional = provisional
provisional-about = ? marks a provisional rating: too few games are known to trust it. It ranks below the others.
rating-kind =
    { $speed ->
        [blitz] { $game } blitz
        [daily] { $game } daily
       *[standard] { $game } standard
    }
count-games =
    { $count ->
        [one] { $count } game
       *[other] { $count } games
    }

## Follows and blocks

people-none = The people whom you play appear here. Follow one from their profile, to see when they are online.
block-again = Block again
unblock = Unblock
following = Following
played-lately = Played lately
blocked-players = Blocked
block-question = Block { $name }?
block-consequence = You will not be paired, and cannot challenge each other or join each other’s rooms. They are not told.
blocked = Blocked
unfollow = Unfollow
follow = Follow
score-against = Your score: <b>{ $ahead }</b> won · <b>{ $behind }</b> lost · <b>{ $level }</b> level

## Devices, codes and data

banned-heading = You are banned from this server
banned-why = Whoever runs it has banned your player. If they lift the ban, this browser can play again.
now-plays-as = This browser now plays as { $name }.
link-or-recovery-code = Link or recovery code
link-this-device = Link this device
use-this-code = Use this code
device-label = { $browser } on { $system }
device-unknown = Unknown device
device-linked = { $device } is linked.
device-removed = { $device } was removed.
recovery-in-doubt = Whoever has the removed device may know your recovery code, and could come back with it. Make a new one to stop that.
devices = Devices
recovery-code = Recovery code
recovery-have = You have one.
recovery-none = You have none yet.
recovery-purpose = It brings back your games and ratings if you lose your devices or clear this browser.
make-a-new-recovery-code = Make a new recovery code
make-a-recovery-code = Make a recovery code
device-last-used = Last used { $date }
this-device = This device
device-added = Added { $date }
sign-out = Sign out
sign-out-last-device = You have no recovery code and no other device, so you will lose your games and ratings for good.
sign-out-way-back = To come back, you will need your recovery code or a link from another device.
sign-out-of-this-device = Sign out of this device?
remove-device-consequence = It can no longer play as you. Links that are not yet used stop working too.
link-warning = This browser will play as the player who made this link. Go on only if that was you.
link-type-code = Type your recovery code, or the code that your other device shows under Your games.
link-a-device = Link a device
play-on-this-device-too = Play on this device too
link-code-is = The code for your other device is { $code }
the-link-has-expired = The link has expired.
copy-the-link = Copy the link
link-another-device = Link another device
link-loopback = Only this computer can open this link. Open Hedgerun on the other device by this computer's network address, and type the code under Your games.
qr-code-of-the-link = QR code of the link
link-scan = Scan this with the other device, or open <b>{ $address }</b> there and type:
link-expires = It works once, and expires in { $time }. Whoever uses it can play as you.
erase-your-player = Erase your player?
erase-consequence = This cannot be undone. Export your games first if you want them.
erase-goes = <b>What goes:</b> your name, ratings, list of games, follows, blocks, devices and recovery code. You leave any game that you are playing.
erase-stays = <b>What stays:</b> the moves of your games, with “Former player” in your seat, and your opponents' ratings.
erase-for-good = Erase for good
export-no-games = You have no finished games yet.
your-player-is-erased = Your player is erased.
your-data = Your data
export-my-games = Export my games
export-my-account = Export my account
erase-my-player = Erase my player
replace-the-recovery-code = Replace the recovery code?
recovery-replace-consequence = The one that you have now will stop working.
replace-it = Replace it
recovery-lost = A new recovery code was made, but it never arrived here. Any older one has stopped working. Make another now.
recovery-code-is = Your recovery code is { $code }
recovery-write-down = Write it down now: it is shown only once. Anyone who has it can play as you.
copy-the-code = Copy the code
take-your-seat = Take your seat
continue = Continue
your-seat-is-ready = Your seat is ready
seat-link-about = This browser will play as your player from the site that sent you here.
start-as-a-new-player = Start as a new player?
start-afresh-consequence = This browser forgets its old player. Only a recovery code or a link can bring that player back.
start-afresh = Start afresh
still-signed-out = The server still does not know this browser.
signed-out = Signed out
this-browser-is-signed-out = This browser is signed out
signed-out-as = The server no longer knows it as <b>{ $name }</b>.
signed-out-unknown = The server no longer knows it.
signed-out-why = Either this device was removed, or the player was erased or has expired, or the server has lost data.
get-your-player-back = Get your player back
signed-out-type-code = Type your recovery code, or a code from another of your devices.
no-code = No code?
signed-out-no-code = If the server gets its data back, trying again will work. This browser forgets nothing until you start afresh.
save-a-recovery-code-first = Save a recovery code first
switch-games-stay = Their games do not move to the other player. To get them back, you will need a recovery code or another device.
switch-still-playing = A game is still being played.
switch-room-closes = Your room { $code } will close for everyone.
switch-room-goes-on = Your room { $code } will go on without you.
switch-player-now = <b>{ $name }</b> is this browser’s player now.
switch-players = Switch players?
switch = Switch

## Tournaments

cross-in-play = { $name } against { $other }: in play
cross-result = { $name } against { $other }: { $points }
points = Points
cross-table = Cross table
bye = Bye
clocks-fixed = Fixed length
rounds = Rounds
length = Length
break = Break
no-show-limit = No-show
start-at = Start at
plan-start-about = With no start time, it starts when you say. A no-show forfeits the game, and is paused.
format = Format
new-tournament = New tournament
plan-example-name = Friday club
at-a-table = At a table
plan-more = Breaks, start time and listing
create = Create
plan-is-listed = Anyone can find it and join it. All names in it are public.
tournament-is-private = Only people with its link or code can see it.
lasts-arena = With its last games, it lasts at most <b>{ $time }</b>.
lasts-at-most = It lasts at most <b>{ $time }</b>.
lasts-round-robin = It lasts at most <b>{ $six }</b> with 6 players, and <b>{ $ten }</b> with 10.
lasts-plus-breaks = Your breaks add to that.
break-until-told = Until I go on
break-none = None
no-show-after = After { $time }
earlier-round = Earlier round
round-number = Round { $number }
later-round = Later round
has-a-bye = { $name } has a bye, which gives 1 point.
show-all-games = Show all { $count } games
no-show = No-show
set-by-the-organiser = Set by the organiser
in-play = In play
# A button: correct this result.
correct-result = Correct
tournaments-about = Run one for your class, club or friends. Nobody needs an account.
open-to-everyone = Open to everyone
none-is-listed-just-now = None is listed just now.
tournaments-unreadable = Your tournaments cannot be read just now.
your-tournaments = Your tournaments
show-older-tournaments = Show older tournaments
fact-organised-by-you = organised by you
countdown-end = Time left
starts-in = Starts in
your-tournament-game-has-begun = Your tournament game has begun
second-game-by-tournament = The clocks run in both games. With no first move there, you forfeit it.
go-to-it = Go to it
taking-you-there = Taking you there…
result-changed = This game’s result has just changed.
start-round = Start round { $number }
start-some-away =
    { $count ->
        [one] Not here just now: { $count } player. Whoever does not come in time forfeits their game.
       *[other] Not here just now: { $count } players. Whoever does not come in time forfeits their game.
    }
round-robin-closes = Nobody can join a round robin after its start.
start-question =
    { $count ->
        [one] Start with { $count } player?
       *[other] Start with { $count } players?
    }
cancel-tournament-consequence = It closes for everyone, and no game is played.
cancel-this-tournament = Cancel this tournament?
cancel-it = Cancel it
keep-it = Keep it
end-tournament-in-play = Nobody is paired again. The games in play still count, and then the standings are final.
end-tournament-consequence = No more games are played, and the standings are final.
end-this-tournament-now = End this tournament now?
remove-entry-before = They cannot join this tournament again.
remove-entry-after = They are not paired again, and cannot come back. Their games so far still count.
entry-paused = You are paused, and are not paired until you come back.
entry-no-show = You missed a game, so you are not paired until you come back.
entry-removed = The organiser has removed you from this tournament.
your-name-in-this-tournament = Your name in this tournament
entry-name-public = This tournament is listed, so your name will be public.
entry-name-private = It shows only here, and in this tournament’s games.
save = Save
entry-full = This tournament is full. You can watch it.
entry-too-late = Nobody can join a round robin after its start. You can watch it.
come-back = Come back
change-name = Change name
pause = Pause
you-are-in = You are in, { $name }
# Above the player's rank. $count is the number of players.
rank-of = Rank of { $count }
entry-bye = You have a bye this round, which gives 1 point.
entry-last-games = The standings are final once the last game is over.
entry-daily = You can close this page. Each game will be on the first screen.
entry-keep-open = Keep this site open, and you are taken to each game. Make your first move within { $time }.
looking-for-your-next-game = Looking for your next game…
entry-next-round = You are taken to your next game when the round starts.
end-this-game = End this game?
end-table-consequence = It ends at once, and counts as you say here. No rating changes.
correct-this-result = Correct this result?
correct-consequence = The standings change at once. Ratings and past pairings stay as they are.
correct-it = Correct it
result-draw = A draw
result-wins = { $name } wins
and-more = and { $count } more
podium = Podium
count-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
full-screen = Full screen
leading-boards = Leading boards
standings = Standings
page-of = Page { $number } of { $count }
tournament-qr-code = QR code of the tournament’s link
join-at = Join at <b>{ $address }</b>
tiebreak-buchholz = Buch.
tiebreak-buchholz-text = Buchholz is the sum of your opponents’ points.
tiebreak-sonneborn = S-B
tiebreak-sonneborn-text = S-B, for Sonneborn-Berger, adds the points of those you beat, and half of those you drew with.
tiebreak-wins = Wins
tiebreak-wins-text = Then more wins come first.
tiebreak-games-text = On equal points, fewer games come first.
paused = Paused
nobody-has-joined-yet = Nobody has joined yet.
format-swiss = Swiss
format-round_robin = Round robin
format-arena = Arena
starts-at-time = Starts { $time }
not-started = Not started
finished = Finished
round-of = Round { $number } of { $count }
under-way = Under way
needs-two-players = It needs at least two players.
start-when-ready = Start it when everyone is ready.
projector-view = Projector view
invite-players = Invite players
tournament-code = Tournament code
show = Show
count-here-now = { $count } here now
loading = Loading…
show-all-players = Show all { $count } players
more-under-games = { $count } more under Games
scoring-of-two = A win gives 1 point, and a draw ½.
scoring-of-more = A game gives up to 1 point: the share of your rivals that you finish ahead of.
all-games = All games
cancel-the-tournament = Cancel the tournament
end-the-tournament = End the tournament
about-heading = About
ended-on = It ended on { $time }.
tournament-is-listed = It is listed, so its names are public.
to-the-tournament = To the tournament
how-it-goes-swiss = A set number of rounds. Players on like points meet, and nobody is knocked out.
how-it-goes-round_robin = Everyone meets everyone once. For up to 20 players, two at a table.
how-it-goes-arena = For a set time, whoever finishes a game is paired again at once.
count-rounds =
    { $count ->
        [one] { $count } round
       *[other] { $count } rounds
    }
game-to-goal =
    { $goal ->
        [centre] { $game } to the centre
       *[edge] { $game } to the far edge
    }
fact-tables-of = tables of { $count }
it-starts-by-itself = It starts by itself.
starts-with-two = It starts once two have joined.
the-organiser-starts-it = The organiser starts it.
count-in-play =
    { $count ->
        [one] { $count } game in play
       *[other] { $count } games in play
    }
the-last-games = The last games
round-is-next = Round { $number } is next
needs-two-active = It needs two players who are not paused.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = Another tab has changed this browser's player.
error-signed_out = The server does not know this browser.
error-unreachable = The server cannot be reached. Check your connection, and try again.
error-wait =
    { $seconds ->
        [one] Too many tries. Try again in { $seconds } second.
       *[other] Too many tries. Try again in { $seconds } seconds.
    }
# In a record. $reason is another error's message.
error-in-move = Move { $number } ({ $move }) in round { $round }: { $reason }
error-bad_request = The server could not accept that.
error-bad_notation = That cannot be read. Write moves like e2, e3h or e3v.
error-unauthorized = The server does not know this browser.
error-not_your_seat = That seat is not yours to play just now.
error-not_host = Only the host or the organiser can do that.
error-not_allowed = You cannot do that here.
error-name_locked = The server's operator has set your name, and locked it.
error-origin_not_allowed = This page may not use this server.
error-unknown_game = There is no such game. It may be too old to be kept.
error-unknown_room = There is no room with that code. Check it, or ask for a new link.
error-unknown_challenge = There is no such challenge. It may have ended long ago.
error-unknown_tournament = There is no such tournament. Check the code.
error-unknown_player = There is no such player.
error-unknown_device = There is no such device. It may be removed already.
error-unknown_analysis = There is no such analysis. It may have expired.
error-unknown_puzzle = There is no such puzzle, or it is another player's.
error-not_found = There is nothing at this address.
error-method_not_allowed = This address cannot be used in that way.
error-not_your_turn = It is not your turn.
error-stale_ply = The game has moved on. Look again.
error-game_over = The game is already over.
error-game_not_over = That game is still going on.
error-room_full = This room is full.
error-room_started = This room's game has started.
error-room_closed = This room has closed.
error-room_locked = The host has locked this room.
error-challenge_closed = That challenge is no longer open.
error-challenger_away = Whoever made that challenge is not here just now. Try again in a moment.
error-tournament_closed = That tournament has ended.
error-tournament_full = That tournament is full.
error-too_few_players = It needs two players who are here.
error-name_taken = Someone in this tournament has that name. Choose another.
error-draw_too_soon =
    { $moves ->
        [one] You can offer a draw again after { $moves } more move.
       *[other] You can offer a draw again after { $moves } more moves.
    }
error-changed = Something has just changed. Look again.
error-too_large = That is too large.
error-illegal_step = Your pawn cannot go there.
error-off_board = That is not on the board.
error-no_walls_left = You have no walls left.
error-wall_overlaps = That would overlap another wall.
error-wall_crosses = That would cross another wall.
error-wall_blocks_route = That would cut a pawn off from its goal.
error-rate_limited = Too many at once. Try again in a moment.
error-internal = Something went wrong in the server.
error-unavailable = The server cannot do that just now. Try again in a moment.
cause-banned = This player is banned from this server.
cause-draining = The server is starting no new games just now. Try later.
cause-computers_busy =
    { $advice ->
        [easier_level] The computers of that level are all busy. Try again in a moment, or choose an easier level.
       *[wait] The computers are all busy. Try again in a moment.
    }
cause-live_game =
    { $reach ->
        [nearby] That position is too near one of your games against other people to ask the engine.
        [game] That game cannot be reviewed until it is over.
       *[everywhere] Hints and reviews are off until your timed game against other people is over.
    }
cause-no_move = You have made no move in this game that could be taken back.
cause-all_attempted = You have tried every puzzle of that kind. Choose another theme or game.
cause-hosting_another_room = You host the open room { $code }. Start it or leave it first.
cause-removed = The host has removed you from this room. Open your own room.
cause-no_members = Nobody has joined this room yet.
cause-accepted = That challenge has been taken.
cause-declined = That challenge was declined.
cause-cancelled = That challenge was cancelled.
cause-expired = That challenge has expired.
cause-player_unavailable = That player is not available for a game.
cause-too_many_games = You have { $most } games in play. Finish or leave one first.
cause-too_many_challenges = You have { $most } open challenges. Cancel one first.
cause-too_many_rooms = You are in { $most } open daily rooms. Leave one first.
cause-too_many_tournaments = You have { $most } tournaments that are not over. End one first.
cause-list_full = That list holds at most { $most } players. Remove one first.
cause-round_robin_begun = Nobody can join a round robin that has begun.
cause-start_out_of_range = Choose a time from now to a year from now.
cause-wrong_link = That link is wrong, has been used or has expired. Get a new one.
cause-wrong_recovery_code = That recovery code is wrong, or a newer one has replaced it.
cause-not_a_code = That is not a code. A link's code has { $link } letters and digits, and a recovery code { $recovery }.
cause-name_too_long = A name has at most { $most } characters.
cause-name_blank = A name cannot be blank.
cause-variant_unclear = The record does not name its variant, and its moves fit several. Choose the game.
