### Translated from en.ftl by a language model, and not yet checked by a native speaker. See README.md.

## The language

language-direction = ltr
language-later = La langue changera la prochaine fois que tu ouvriras la page avec une connexion.
language-name = Français
language-of-browser = La langue du navigateur
language-switch = Langue
site-description = Mène ton pion à l’arrivée, et barre la route aux autres.
site-needs-javascript = Hedgerun a besoin de JavaScript.

## On several screens

allow-hints = Autoriser les indices
away = Absent
back-to-the-game = Retour à la partie
back-to-the-review = Retour à la revue
back-to-the-start = Retour à l’accueil
back-to-your-game = Retour à ta partie
banned = Banni
block = Bloquer
cancel = Annuler
cancelled = Annulé
challenge-player = Défier
clock = Chrono
close = Fermer
colour-amber = Jaune
colour-pink = Rose
colour-teal = Turquoise
colour-violet = Violet
computer = Ordinateur
computer-easy = Ordinateur facile
computer-hard = Ordinateur difficile
computer-nightmare = Ordinateur cauchemar
computer-normal = Ordinateur normal
confirm-steps = Valider les pas
copy-link = Copier le lien
count-more = { $count } de plus
count-players =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
decline = Refuser
download-the-record = Télécharger le relevé
end-game = Arrêter la partie
end-it = Arrêter
ended-abandoned = La partie a été laissée en plan.
ended-by-move-limit = La partie a atteint sa limite de coups.
fact-not-rated = amicale
fact-rated = classée
find-a-match = Trouver un adversaire
game = Jeu
game-is-listed = Cette partie est affichée dans le hall : tout le monde peut la regarder. Ton nom sera public.
game-over = Partie terminée
games = Parties
go-to-your-game = Aller à ta partie
goal = Arrivée
goal-is-centre = But : le centre
goal-is-far-edge = But : en face
goal-is-top-row = But : tout en haut
have-a-code = Tu as un code ?
hint = Indice
hint-step = Plus de murs. Va sur une case marquée.
hint-step-or-wall = Va sur une case marquée, ou pose un mur.
host = Hôte
i-play-too = Je joue aussi
join = Rejoindre
join-by-code = Entrer un code
keys-help = Les flèches visent et Entrée joue. W prend un mur, R le tourne et Échap le repose.
leaderboard = Les meilleurs
leave = Quitter
level = Niveau
list-in-the-lobby = Afficher dans le hall
live-games = Parties en direct
lobby = Hall
make-a-challenge = Lancer un défi
mode-challenge = Défi
mode-quick = Partie rapide
mode-tournament = Tournoi
more-games =
    { $count ->
        [one] { $count } autre partie
       *[other] { $count } autres parties
    }
name = Nom
name-with-colour = { $name } ({ $colour })
new-game = Nouvelle partie
next = Suivant
next-move = Coup suivant
no-clock = Sans chrono
no-connection = Pas de connexion
no-games-yet = Pas encore de partie.
notify-me-of-my-turns = Me prévenir à mon tour
on-a-keyboard = Au clavier : { $keys }
online = En ligne
open = Ouvrir
open-a-record = Ouvrir un relevé
people = Personnes
phrases = Phrases
play-a-game = Faire une partie
play-again = Rejouer
play-from-here = Jouer d’ici
play-now = Jouer
play-on = Continuer
play-two-games-at-once = Jouer deux parties à la fois ?
player = Joueur
players = Joueurs
playing = En jeu
previous-move = Coup précédent
program = Programme
programs = Programmes
puzzles = Problèmes
rank = Rang
rated = Classée
rating = Cote
ratings = Cotes
remove = Retirer
remove-name = Retirer { $name }
remove-name-question = Retirer { $name } ?
removed = Retiré
resign = Abandon
result = Résultat
review = Revue
room-named = Salon { $code }
room-of = Salon de { $name }
rules = Règles
seat-out = Sorti
seats = Places
share = Partager
show-routes = Voir les chemins
speed-blitz = Blitz
speed-daily = Différé
speed-standard = Normal
spoken-turn-you = À toi.
start = Commencer
still-playing = En cours
strategy = Stratégie
take-back = Reprendre
taken-back = Ton coup est repris.
theme = Thème
time-left = encore { $time }
to-go = encore { $count }
to-move = À { $name }
told-step = { $name } a joué en <b>{ $move }</b>.
told-step-you = Tu as joué en <b>{ $move }</b>.
tournaments = Tournois
try-again = Réessayer
tutorial = Tutoriel
tutorial-offer = Tu débutes ? Apprends en 2 minutes
undo = Reprendre
verdict-computer = Un ordinateur gagne.
verdict-draw = Match nul.
verdict-no-winner = Pas de gagnant.
view = Voir
wait = Attendre
wait-ended = Tu n’attends plus d’adversaire.
wall = Mur
watch = Regarder
welcome = Bienvenue
who = Qui
you = Toi
your-games = Tes parties
your-name = Ton nom
your-turn = À toi

## Around every screen

time-days = { $days } j { $hours } h
time-hours = { $hours } h { $minutes } min
ordinal =
    { ORDINAL($place) ->
        [one] { $place }er
       *[other] { $place }e
    }
browser-too-old = Ce navigateur est trop ancien pour Hedgerun. Mets-le à jour.
menu = Menu
main-menu = Principal
operator-notice = Annonce
sorry = Désolé
nothing-here = Il n’y a rien ici
no-such-page = Il n’y a pas de page à cette adresse.
name-unchanged = Ton nom ne peut pas être changé pour l’instant.
menu-play = Jouer
menu-learn = Apprendre
menu-results = Résultats
close-the-menu = Fermer le menu
all-screens = Tous les écrans
sound = Son
dark-theme = Thème sombre
api-docs = API
clocks-turn = { $turn } par coup
clocks-gain = { $bank } + { $gain } par coup
clocks-bank = { $bank } en tout
clocks-gain-and-turn = { $bank } + { $gain } par coup, { $turn } au plus pour un coup
clocks-turn-and-bank = { $turn } par coup, { $bank } en tout
stay = Rester
no-new-games-just-now = Pas de nouvelle partie pour l’instant
server-unavailable = Le serveur ne peut pas faire ça pour l’instant
please-wait-a-moment = Attends un instant
something-went-wrong = Il y a eu un problème
screen-not-loaded = Cet écran n’a pas pu être chargé.
name-is-locked = La personne qui gère ce serveur a fixé ton nom, et tu ne peux pas le changer.
optional = Facultatif
your-pawn = Ton pion
mode-computer = Ordinateur
mode-room = Entre amis
mode-device = Un appareil
level-easy = Facile
level-normal = Normal
level-hard = Difficile
level-nightmare = Cauchemar
fact-goal =
    { $goal ->
        [centre] vers le centre
       *[edge] vers le bord opposé
    }
former-player = Ancien joueur
connection-lost = Connexion perdue. Reconnexion…
offline = Hors ligne
close-the-notice = Fermer l’annonce
walls-left =
    { $count ->
        [one] { $count } mur restant
       *[other] { $count } murs restants
    }
loopback-warning = <b>Tes amis ne peuvent pas ouvrir ce lien :</b> il ne mène qu’à cet ordinateur. Lance le serveur avec <code>--host 0.0.0.0</code> et ouvre cette page par l’adresse réseau de l’ordinateur, ou définis <code>HEDGERUN_PUBLIC_URL</code>.
link-copied = Lien copié.
copy-link-by-hand = Copie ce lien : { $text }
code-copied = Code copié.
copy-code-by-hand = Copie ce code : { $text }
share-invitation = Joue avec moi sur { $site }
contact = Contact

## The first screen

unknown-in-link = Ce lien a une valeur inconnue pour { $key }. Il y a : { $options }.
clock-rule-gain = Chaque coup ajoute { $time }.
clock-rule-bank-only =
    { $whose ->
        [game] Avec le chrono de cette partie, tu as { $bank } en tout.
       *[other] Avec ce chrono, tu as { $bank } pour toute la partie.
    }
clock-rule-flag = Si ton temps s’épuise, tu perds.
clock-rule-turn =
    { $whose ->
        [game] Dans cette partie, un tour dure { $turn }.
        [quick] Dans une partie rapide, un tour dure { $turn }.
       *[standard] Avec le chrono normal, un tour dure { $turn }.
    }
clock-rule-timeout = Ensuite, un pas est joué pour toi.
clock-rule-twice =
    { $cost ->
        [game] Si ça arrive deux fois de suite, tu perds.
       *[seat] Si ça arrive deux fois de suite, un ordinateur prend ta place.
    }
clock-rule-bank = Tu as { $bank } pour toute la partie.
how-to-play = Comment jouer
help-goal = Arrive en premier
help-goal-text =
    { $goal ->
        [centre] Le premier pion qui atteint la couronne au centre gagne.
       *[edge] Le premier pion qui atteint le bord opposé, marqué de sa couleur, gagne.
    }
help-step = Fais un pas…
help-step-text = Avance d’une case vers le haut, le bas ou le côté. Saute un pion qui te gêne, ou contourne-le si tu ne peux pas.
help-wall = …ou pose un mur
help-wall-text = Tu en as { $count }, longs de deux cases. Impose un détour à tes adversaires, mais laisse à chacun un chemin vers l’arrivée.
help-clock = Gare au chrono
help-typing = Ou tape les coups : <b>e2</b> est un pas, <b>e3h</b> un mur au-dessus de e3 et f3, et <b>e3v</b> un mur à droite de e3 et e4.
more-games-with-turns =
    { $count ->
        [one] { $count } autre partie, à toi dans { $yours }
       *[other] { $count } autres parties, à toi dans { $yours }
    }
a-game-that-you-host = Une partie de ton salon
fact-move = coup { $number }
a-computer-has-your-seat = Un ordinateur a ta place
you-are-out = Tu es hors jeu
against = Contre { $names }
on-one-device = Un appareil : { $names }
open-a-room = Ouvrir un salon
way-to-play = Façon de jouer
goal-centre = Centre
goal-edge = Bord opposé
wait-for-people-only = N’attendre que des personnes
names = Noms
name-for = Nom de { $colour }
more = Plus
pitch = Fonce vers l’arrivée. <span>Bloque les autres.</span>
offline-about = Le serveur est injoignable. « Un appareil » et le tutoriel marchent sans lui.
no-thanks = Non merci
second-game-by-queue = Tu es encore dans une partie avec d’autres, et elle continue pendant ce temps.
no-live-games = Personne ne joue de partie rapide ni dans un salon public en ce moment.

## The board

confirm-wall = Mur <b>{ $move }</b>. Ajuste-le, puis valide.
confirm-step = Aller en <b>{ $move }</b> ? Valide.
rotate = Tourner
confirm = Valider
aimed-wall = Mur { $move }.
aimed-step = { $move }.
enter-plays-it = Entrée joue ce coup.
board = Plateau
board-pawn = { $colour } { $square }
board-pawn-out = { $colour } sorti
board-position = Pions : { $pawns }. Murs : { $walls }.
board-position-no-walls = Pions : { $pawns }. Murs : aucun.

## A game

taken-back-and-finished = Tu as déjà repris ce coup et fini cette partie-là. Utilise « Jouer d’ici », dans la revue.
taken-back-before = Tu as déjà repris ce coup. Cette partie a continué de là.
take-my-seat-back = Reprendre ma place
hint-taken-over = Temps dépassé deux fois : un ordinateur a ta place.
go-on-offline-hint = Le serveur est injoignable.
sending-your-move = Envoi de ton coup…
hint-reconnecting = Reconnexion. Si le serveur est en panne, tu ne perds pas de temps.
hint-clocks-wait = Les chronos attendent le retour d’un joueur.
hint-out = Ton temps est épuisé. Les autres continuent.
hint-no-show = Ton adversaire n’est pas là. Joue un coup pour gagner.
hint-first-move = Joue ton premier coup à temps, sinon c’est forfait.
wait-for-your-turn = Attends ton tour.
hint-given-up = Tu as laissé ta place, et tu regardes.
hint-host = Tu es l’hôte, et tu regardes.
you-are-watching = Tu regardes.
it-is-not-your-turn = Ce n’est pas ton tour.
type-a-move = Tape un coup
type-a-move-example = Coup : e2, e3h
send = Envoyer
offered = Proposé
spoken-turn = À { $name } de jouer.
spoken-steps = Pas possibles : { $squares }.
spoken-no-steps = Aucun pas possible.
time-is-short = Il reste peu de temps.
this-game-has-no-clock = Cette partie n’a pas de chrono.
leaving-can-wait = Pour continuer plus tard, ferme simplement la page.
leave-this-game = Quitter cette partie ?
resign-this-game = Abandonner cette partie ?
end-this-game-for-everyone = Arrêter la partie pour tout le monde ?
end-game-consequence = Elle s’arrête tout de suite, sans gagnant.
leaving-loses-rated = Tu perds, et { $name } gagne. Ta cote baisse.
leaving-loses = Tu perds, et { $name } gagne.
leaving-wins = Ton adversaire n’est pas là, donc tu gagnes.
leaving-ends-game = La partie s’arrête pour tout le monde, sans gagnant.
leaving-gives-seat = Un ordinateur prend ta place, et les autres continuent. Tu ne pourras pas la reprendre.
leaving-changes-nothing = Tu es déjà hors jeu, donc rien ne change pour les autres.
offer-a-draw = Proposer le nul
withdraw-offer = Retirer l’offre
accept-draw = Faire nul
draw-offer = { $name } propose le nul.
draw-offer-to-you = { $name } propose le nul. Réponds, ou joue pour refuser.
said = { $name } : « { $phrase } »
said-you = Toi : « { $phrase } »
phrase-hello = Salut
phrase-good_luck = Bonne chance
phrase-have_fun = Amuse-toi bien
phrase-nice_move = Joli coup
phrase-nice_wall = Joli mur
phrase-oops = Oups
phrase-thanks = Merci
phrase-be_right_back = Je reviens
phrase-good_game = Belle partie
phrase-well_played = Bien joué
phrase-one_more = Une autre ?
phrase-goodbye = Au revoir
say = Dire
phrase-not-sent = Ce n’est pas parti, car la connexion est perdue.
show-others-phrases = Voir les phrases des autres
timeout-warning =
    { $cost ->
        [game] Encore une fois de suite, et tu perds.
       *[seat] Encore une fois de suite, et un ordinateur prend ta place.
    }
you-lost = Tu as perdu.
your-pawn-won-without-you = Ton pion a gagné sans toi.
place-shared = Tu partages le { $place } rang sur { $count }.
place-own = Tu finis au { $place } rang sur { $count }.
ended-unrated = Non classée : elle s’est finie avant que les deux aient joué.
ended-by-operator = La personne qui gère le serveur a arrêté cette partie.
ended-by-organiser = L’organisateur a arrêté cette partie. Le tournoi montre comment elle compte.
ended-by-no-show = Personne n’a joué son premier coup à temps.
ended-by-host = L’hôte du salon a arrêté cette partie.
ended-by-agreement = Les deux joueurs étaient d’accord.
ended-by-leaving = { $name } a quitté la partie, ce qui l’arrête pour tout le monde.
ended-by-leaving-you = Tu as quitté la partie, ce qui l’arrête pour tout le monde.
others-lost =
    { $reason ->
        [bank] Tous les autres ont épuisé leur temps.
        [no_show] Les autres n’ont pas joué leur premier coup à temps.
       *[left] Tous les autres ont quitté la partie.
    }
others-lost-to =
    { $reason ->
        [bank] Tous les autres ont épuisé leur temps, donc { $name } gagne.
        [no_show] Les autres n’ont pas joué leur premier coup à temps, donc { $name } gagne.
       *[left] Tous les autres ont quitté la partie, donc { $name } gagne.
    }
you-lost-to =
    { $reason ->
        [timeouts] Tu as dépassé le temps deux fois de suite, donc { $name } gagne.
        [bank] Tu as épuisé tout ton temps, donc { $name } gagne.
        [resigned] Tu as abandonné, donc { $name } gagne.
        [no_show] Tu n’as pas joué ton premier coup à temps, donc { $name } gagne.
       *[left] Tu as quitté la partie, donc { $name } gagne.
    }
rival-lost =
    { $reason ->
        [timeouts] { $name } a dépassé le temps deux fois de suite.
        [bank] { $name } a épuisé tout son temps.
        [resigned] { $name } a abandonné.
        [no_show] { $name } n’a pas joué son premier coup à temps.
       *[left] { $name } a quitté la partie.
    }
stand-in-reached-goal = L’ordinateur qui remplaçait { $name } a atteint l’arrivée en premier.
stand-in-reached-goal-you = L’ordinateur qui te remplaçait a atteint l’arrivée en premier.
won-by-timeouts = Tous ses coups ont été joués quand le temps était écoulé.
reached-goal = { $name } a atteint l’arrivée en premier.
reached-goal-you = Tu as atteint l’arrivée en premier.
title-take-seat-back = Reprends ta place
watching = Tu regardes
waiting-for-you = On t’attend
waiting-for-a-player = On attend un joueur
time-until-computers = Temps avant que les ordinateurs continuent
time-for-this-turn = Temps pour ce tour
seat-left = Parti
stand-in = Remplaçant
link-to-watch = Lien pour regarder
vibrate = Vibrer
moves-so-far = Coups joués
no-moves-yet = Pas encore de coup.
told-is-back = { $name } est de retour.
told-lost-connection = { $name } a perdu la connexion.
told-draw-offered = { $name } a proposé le nul.
told-draw-offered-you = Tu as proposé le nul.
told-draw-declined = { $name } a refusé le nul.
told-draw-declined-you = Tu as refusé le nul.
told-draw-withdrawn = { $name } a retiré son offre de nul.
told-draw-withdrawn-you = Tu as retiré ton offre de nul.
told-seat-playing = { $name } a repris sa place.
told-seat-playing-you = Tu as repris ta place.
told-seat-taken_over = { $name } a encore dépassé le temps : un ordinateur a sa place.
told-seat-taken_over-you = Tu as encore dépassé le temps : un ordinateur a ta place.
told-seat-left = { $name } a quitté la partie.
told-seat-left-you = Tu as quitté la partie.
told-seat-replaced = { $name } a quitté la partie, et un ordinateur a sa place.
told-seat-replaced-you = Tu as quitté la partie, et un ordinateur a ta place.
told-seat-out = { $name } ne peut plus jouer dans cette partie.
told-seat-out-you = Tu ne peux plus jouer dans cette partie.
told-out = { $name } a épuisé tout son temps.
told-out-you = Tu as épuisé tout ton temps.
told-timeout = { $name } a dépassé le temps, donc <b>{ $move }</b> a été joué d’office.
told-timeout-you = Tu as dépassé le temps, donc <b>{ $move }</b> a été joué pour toi.
told-pass = { $name } n’avait aucun coup, et a passé.
told-pass-you = Tu n’avais aucun coup, et tu as passé.
told-stand-in-wall = Ton remplaçant a posé un mur en <b>{ $move }</b>.
told-stand-in-step = Ton remplaçant a joué en <b>{ $move }</b>.
told-wall = { $name } a posé un mur en <b>{ $move }</b>.
told-wall-you = Tu as posé un mur en <b>{ $move }</b>.
wins = { $name } gagne !
wins-you = Tu gagnes !
new-rating = { $name } : { $change }
new-rating-you = Ta cote : { $change }

## With no network

go-on-offline = Continuer hors ligne
go-on-offline-why = Cette partie peut continuer sans le serveur. Elle est alors gardée sur cet appareil, et n’a pas de chrono.
local-games = Sur cet appareil
local-delete-question = Supprimer cette partie ?
local-delete-consequence = Elle n’est gardée nulle part ailleurs. Télécharge d’abord son relevé si tu la veux.
local-delete = Supprimer
local-missing = Ce navigateur n’a pas cette partie. Une partie commencée hors ligne ne reste que sur son appareil.
local-about = Cette partie n’est gardée que sur cet appareil, et n’a pas de chrono.

## Rules, hints, the tutorial and tips

thinking = Je réfléchis…
hint-chance = Chances de gagner : { $chance }.
engine-is-off = Pas d’indice ni d’analyse avant la fin de ta partie chronométrée contre d’autres personnes.
lesson-step-title = Le pas
lesson-step-task = Tu es le pion rond. Atteins la rangée du haut en premier. Va sur une case marquée.
lesson-step-praise = Bien. Un pion avance d’une case par tour.
lesson-step-advice = Choisis une case marquée.
lesson-wall-title = Le mur
lesson-wall-task = Au lieu d’un pas, tu peux poser un mur. Coupe le chemin en pointillés de Turquoise.
lesson-wall-praise = Turquoise doit faire un détour. Tu as peu de murs.
lesson-wall-advice = Le chemin de Turquoise n’a pas rallongé. Pose un mur en travers.
lesson-jump-title = Le saut
lesson-jump-task = Quand un pion te barre la route, tu peux sauter par-dessus. Saute Turquoise.
lesson-jump-praise = Deux cases en un tour.
lesson-jump-advice = Choisis la case marquée derrière Turquoise.
lesson-side-step-title = Le pas de côté
lesson-side-step-task = Un mur derrière Turquoise empêche le saut. Tu peux alors aller à sa gauche ou à sa droite.
lesson-side-step-praise = C’est la seule façon d’aller en diagonale.
lesson-side-step-advice = Choisis une case marquée à côté de Turquoise.
lesson-no-way-out-title = Sans issue ?
lesson-no-way-out-task = Un mur de plus enfermerait Turquoise. Essaie d’en poser un sur la marque.
lesson-no-way-out-praise = C’est refusé : chaque pion doit garder un chemin vers l’arrivée.
lesson-no-way-out-advice = Choisis la rainure marquée 1.
lesson-race-title = Gagne la course
lesson-race-task = Il faut deux pas à Turquoise, et trois à toi. Impose-lui un détour, puis fonce.
lesson-race-praise = Tu gagnes ! Dans d’autres jeux, l’arrivée est le centre.
lesson-race-advice = Turquoise t’a devancé. Commence par un mur juste en dessous.
rules-walls = Les murs
rules-walls-text = Un mur se pose dans les rainures entre les cases, et y reste toute la partie. Il ne peut ni recouvrir ni croiser un autre mur, ni fermer le dernier chemin d’un pion vers l’arrivée.
rules-jumps = Les sauts
rules-jumps-text = Tu peux sauter tout droit par-dessus un pion voisin. S’il y a derrière lui un mur, le bord ou un autre pion, tu peux aller à sa gauche ou à sa droite. Aucun pion ne traverse un mur.
rules-no-move = Aucun coup
rules-no-move-text = Si tu ne peux ni avancer ni poser de mur, ton tour est passé d’office.
rules-rated = Une partie rapide entre deux personnes est classée. L’écran de la partie le précise.
rules-not-rated = Seules les parties à deux sont classées.
play-this-game = Jouer à ce jeu
tip-count-title = Compte les pas
tip-count-text = Avant chaque coup, compte les pas qu’il faut à chaque pion. Si c’est à toi et qu’il ne t’en faut pas plus qu’à ton adversaire, tu es devant. Quand il n’a plus de murs, fonce.
tip-count-task = Il vous faut trois pas chacun, et personne n’a de mur. Gagne.
tip-count-answer = Va en e7. Tout coup qui n’avance pas donne la tête à Turquoise.
tip-keep-title = Garde des murs
tip-keep-text = Qui a les derniers murs choisit les meilleurs endroits, sans craindre de réponse. On peut ainsi gagner de très loin.
tip-keep-task = Turquoise est loin devant, mais il n’y a que toi qui as des murs. Arrête-le.
tip-keep-answer = Le mur h1h arrête Turquoise. Tes autres murs l’éloignent ensuite de l’arrivée.
tip-corridor-title = Un mur qui compte
tip-corridor-text = Un mur te coûte un tour : s’il n’ajoute qu’un pas, tu ne gagnes rien. Laisse ton adversaire entrer dans un couloir, puis ferme le bout.
tip-corridor-task = Un mur peut beaucoup rallonger le chemin de Turquoise. Trouve-le.
tip-corridor-answer = Un mur en a6h, a7h ou a8h ferme le côté gauche, et Turquoise doit faire tout le tour.
tip-guard-title = Protège ton chemin
tip-guard-text = Aucun mur ne peut fermer le dernier chemin d’un pion. Si tu fermes toi-même ton long chemin, personne ne peut fermer le court.
tip-guard-task = Turquoise s’apprête à t’imposer le long chemin. Empêche-le.
tip-guard-answer = Un mur comme a6h ferme ton long chemin. Si tu vas d’abord en c7, Turquoise joue b7v.
tip-leader-title = Surveille la tête
tip-leader-text = À quatre, regarde d’abord qui est sur le point de gagner. Si personne d’autre ne joue avant ce pion, c’est à toi de le bloquer.
tip-leader-task = Le cœur est à un pas de la couronne, et joue après toi.
tip-leader-answer = Pose un mur entre le cœur et la couronne : d4v ou d5v.
tip-jump-title = Cherche un saut
tip-jump-text = Quatre pions se pressent au centre, donc un adversaire est souvent à côté de toi. Un saut fait deux cases en un tour. Avec un mur derrière lui, tu peux aller à sa gauche ou à sa droite.
tip-jump-task = Deux adversaires sont à un pas de la couronne. Arrive avant eux.
tip-jump-answer = Le mur derrière le cœur empêche de sauter tout droit, donc fais un pas de côté en e5.
tip-no-jump-title = N’offre aucun saut
tip-no-jump-text = Trois adversaires jouent avant ton prochain tour. Avant de te mettre à côté de l’un d’eux, regarde où il pourrait sauter.
tip-no-jump-task = Tu es à deux pas de la couronne, mais le pas évident perd. Trouve mieux.
tip-no-jump-answer = En d5, le cœur te sauterait et gagnerait. Bloque-le d’abord, avec c4v ou c5v.
tip-two-title = Un mur pour deux
tip-two-text = Tu as cinq murs et trois adversaires. Près du centre, leurs chemins se rejoignent : cherche un mur qui en coupe deux, et pas le tien.
tip-two-task = Un mur rallonge le chemin de deux adversaires sans toucher au tien. Trouve-le.
tip-two-answer = Le mur e4v impose un détour au carré et au triangle.
strategy-intro = D’abord, <a>apprends les règles</a>. Dans chaque position, c’est au pion qui joue vers le haut.
try-tip-named = Essaie : { $title }
try-tip = Essaie
no-such-tip = Cette position n’existe pas.
try-tip-right = Oui. { $answer }
try-tip-wrong = Il y a un meilleur coup. Reprends, et réessaie.
next-tip = Conseil suivant
show-the-answer = Voir la réponse
all-tips = Tous les conseils
trial-invitation = Joue pour { $colour }, et l’ordinateur répond.
line-move = { $colour } { $move }
trial-winner = { $colour } gagne.
trial-chance = Chances de { $colour } : { $chance }.
trial-answers = L’ordinateur répond : { $moves }.
learn-to-play = Apprendre à jouer
tutorial-progress = { $number } sur { $count } : { $title }
skip-this-one = Passer
play-a-computer = Contre l’ordinateur
move-wall = mur { $move }
move-out = sortie
move-pass = passe
line-move-you = toi { $move }
advice-hint =
    { $kind ->
        [step] Indice : va en { $move }.
       *[other] Indice : { $move }.
    }
advice-better =
    { $kind ->
        [step] Mieux : aller en { $move }.
       *[other] Mieux : { $move }.
    }
advice-then = Puis peut-être { $moves }.

## Reviews and records

the-analysis-is-done = L’analyse est finie.
file-too-large = Ce fichier est trop gros. La page ouvre jusqu’à { $megabytes } Mo.
file-empty = Ce fichier est vide. Un relevé contient des coups, comme 1. e2 e8.
file-unreadable = Ce fichier est illisible. Choisis-le à nouveau.
record-needs-server = Le serveur est injoignable. Sans lui, la page n’ouvre que les relevés tels qu’ils ont été enregistrés.
record-too-long = C’est trop long pour le relevé d’une partie.
chances-range = { $colour } de { $from } à { $to }
chances-graph = Chances de gagner : { $ranges }.
chances-unknown = Chances de gagner : pas encore connues.
record-paste = Colle un relevé, ou tape les coups
record-any-game = D’après le relevé
open-a-file = Ouvrir un fichier
judged-move =
    { $verdict ->
        [inaccuracy] { $move }, une imprécision
        [blunder] { $move }, une gaffe
       *[mistake] { $move }, une erreur
    }
judged = { $name } a joué { $move } : de { $from } à { $to }.
judged-you = Tu as joué { $move } : de { $from } à { $to }.
opinion-withheld = Pas d’avis : c’est proche d’une partie que tu joues.
your-chance = Tes chances de gagner : { $chance }.
chance-of = { $colour } { $chance }
chances-of-all = { $chances }.
analyse-this-game = Analyser cette partie
analysis-withheld = Les coups proches d’une partie que tu joues sont laissés de côté.
no-turning-point = Aucun coup n’a décidé seul de cette partie.
analysed-so-far = Coups analysés : { $done } sur { $count }…
turning-point = Le tournant
better-move = Meilleur coup
against-whom = Contre
record-skipped = Ignoré, car ce ne sont pas des coups : { $lines }
quoted = « { $text } »
record-number = Relevé { $number } sur { $count }
previous-record = Relevé précédent
next-record = Relevé suivant
analysis-after-the-end = Cette partie pourra être analysée quand elle sera finie.
spoken-move = Coup { $number } : { $move }
the-start = Le début
before-move = Avant le coup { $number }
place-and-opinion = { $place }. { $opinion }
ending-timeouts = Un joueur a dépassé le temps deux fois de suite.
ending-bank = Tous les autres ont épuisé leur temps.
ending-left = Un joueur a quitté la partie.
ending-resigned = Un joueur a abandonné.
ending-agreed = Les joueurs étaient d’accord.
ending-no-show = Un joueur n’est pas venu.
open-another-record = Ouvrir un autre relevé
try-a-move = Essayer un coup
try-your-own-moves = Essaie tes coups
review-instead = { $name } : au lieu de { $move }
review-played = { $name } : { $move }
move-of = Coup { $number } sur { $count }
to-the-start = Au début
to-the-end = À la fin
moves = Coups
verdict-inaccuracy = imprécision
verdict-mistake = erreur
verdict-blunder = gaffe

## Puzzles

solved = Résolu
solution = Solution
daily-puzzle-new = Trouve le coup qui gagne.
daily-puzzle-solved = Résolu. Reviens demain.
daily-puzzle-missed = Raté. Regarde encore.
daily-puzzle = Problème du jour
find-win-at = Trouve la victoire au coup { $number }
wins-that-you-missed = Victoires manquées
can-you-find-the-win = Trouveras-tu la victoire ?
no-puzzle-left = Plus de problème
no-puzzle-left-text = Tu as essayé tous les problèmes de ce genre. Choisis un autre thème ou un autre jeu.
theme-any = Tous
theme-block = Barrer la route
theme-guard = Protéger son chemin
theme-last_moment = Au dernier moment
theme-two_walls = Deux murs
theme-sacrifice = Rallonger les deux chemins
theme-waiting = Un mur tranquille
theme-jump = Sauter devant
theme-deny_jump = Empêcher un saut
theme-step_back = Reculer ou s’écarter
theme-long = Une longue suite
your-puzzles = Tes problèmes
this-puzzle = Ce problème
choose-your-puzzles = Choisis tes problèmes
puzzle-rated = Cote { $rating }
puzzle-is-own = Il n’y a que toi qui peux ouvrir ce problème, et il n’est pas classé.
puzzle-was-tried = Tu as déjà essayé ce problème, donc il n’est pas classé.
share-this-puzzle = Partager ce problème
your-rating = Ta cote
your-rating-change = Évolution de ta cote :
streak = Série
best-streak = Record
puzzle-graph = Ta cote en problèmes est passée de { $from } à { $to }.
rival = Adversaire
give-up = Abandonner
skip = Passer
next-puzzle = Problème suivant
not-that-move = Pas ce coup
the-solution = La solution
keep-going = Continue
a-win-you-missed = Une victoire manquée
find-the-win = Trouve la victoire
puzzle-solved-text = D’ici, le chemin le plus court gagne.
puzzle-loses =
    { $kind ->
        [wall] Ton adversaire pose le mur { $move }, et arrive en premier.
       *[step] Ton adversaire va en { $move }, et arrive en premier.
    }
puzzle-slower =
    { $kind ->
        [wall] Ton adversaire pose le mur { $move }, et ta victoire rapide s’envole.
       *[step] Ton adversaire va en { $move }, et ta victoire rapide s’envole.
    }
checking = Vérification…
puzzle-task = Le chemin le plus court perd. Quel coup gagne ?
puzzle-right =
    { $kind ->
        [wall] Juste. Ton adversaire pose le mur { $move }. Et maintenant ?
       *[step] Juste. Ton adversaire va en { $move }. Et maintenant ?
    }
the-puzzles-position = La position du problème.
solution-last =
    { $kind ->
        [wall] Tu poses le mur { $move }. D’ici, il suffit d’avancer.
       *[step] Tu vas en { $move }. D’ici, il suffit d’avancer.
    }
solution-yours =
    { $kind ->
        [wall] { $number } sur { $count } : tu poses le mur { $move }.
       *[step] { $number } sur { $count } : tu vas en { $move }.
    }
solution-rivals =
    { $kind ->
        [wall] { $number } sur { $count } : ton adversaire pose le mur { $move }.
       *[step] { $number } sur { $count } : ton adversaire va en { $move }.
    }

## The lobby and challenges

second-game-by-challenge = Tu es encore dans une autre partie, et son chrono continue de tourner.
accept = Accepter
challenge-closes-in = Il se ferme dans { $time }.
waiting-for-name = On attend { $name }
waiting-for-opponent = On attend un adversaire
challenges-you = { $name } te défie
challenges-other = { $name } défie { $other }
challenge-is-listed = Il est dans le hall, avec ton nom. Tu peux aussi envoyer son lien.
challenge-send-link = Envoie ce lien. La première personne qui accepte joue contre toi.
challenge-daily-wait = Tu peux fermer cette page. La partie commence quand le défi est accepté.
challenge-keep-open = Garde ce site ouvert, sur n’importe quel écran. On t’appelle quand la partie commence.
challenge-for-another = Ce défi est pour un autre joueur.
challenge-over =
    { $status ->
        [accepted] Ce défi a été accepté
        [declined] Ce défi a été refusé
        [expired] Ce défi a expiré
       *[cancelled] Ce défi a été annulé
    }
challenge-to-you = Défi pour toi
your-challenge = Ton défi
cancel-the-challenge = Annuler le défi
fact-public = Publique
spoken-challenge = { $name } te défie. Accepte ou refuse en haut de la page.
name-declined = { $name } a refusé.
your-challenge-has-expired = Ton défi a expiré.
count-online = { $count } en ligne
count-open-games =
    { $count ->
        [one] { $count } partie ouverte
       *[other] { $count } parties ouvertes
    }
reconnecting = Reconnexion…
no-open-games-just-now = Aucune partie ouverte pour l’instant.
lobby-post-one = Lance un défi à qui viendra.
lobby-names-public = Si tu rejoins une de ces parties, ton nom est public.
count-waiting = { $count } en attente
fact-to-you = Pour toi
seated-of-seats = { $count } sur { $seats } places
the-lobby = Le hall
by-link = Par lien
not-rated = Amicale
not-rated-no-clock = Amicale sans chrono
send-the-challenge = Envoyer le défi
post-in-the-lobby = Afficher dans le hall
get-a-link = Créer un lien
challenge-name = Défier { $name }
challenge-offline-player = Cette personne n’est pas en ligne. Un défi en différé attend 14 jours, et les autres 30 minutes.
challenge-program = C’est un programme. Il refuse les jeux et les chronos qu’il ne joue pas. S’il est occupé, il répond à la fin d’une de ses parties.
game-is-private = Cette partie n’apparaît dans aucune liste publique.
waiting-for-people = On attend des personnes
wait-about = Tu attends jusqu’à 30 minutes tant que ce site est ouvert, et on t’appelle quand ta partie commence.
play-the-computer-meanwhile = Jouer contre l’ordinateur en attendant
wait-meanwhile-about = Cette partie n’a pas de chrono : tu pourras y revenir plus tard.
see-the-lobby = Voir le hall
stop-waiting = Ne plus attendre
rematch = Revanche
game-is-rated = Une partie classée apparaît sur ton profil, donc ton nom sera public.

## Rooms and the queue

room-has-closed = Le salon { $code } a fermé.
removed-from-room = L’hôte t’a fait sortir du salon { $code }.
spoken-game-begun = Ta partie a commencé. Son lien est en haut de la page.
title-challenged = On te défie
title-game-begun = Ta partie a commencé
game-begun = C’est parti
your-room = Ton salon
still-waiting = En attente
close-open-room = Fermer ton salon ouvert ?
leave-open-room = Quitter ton salon ouvert ?
one-wait-only = Tu ne peux attendre qu’à un endroit, et tu es dans le salon { $code }.
close-it = Le fermer
leave-it = Le quitter
code-field = Code de salon ou de tournoi
join-about = Tape le code d’un salon ou d’un tournoi, ou colle son lien.
join-no-code = Pas de code ? <a>Ouvre ton propre salon</a>.
their-room-is-full = Leur salon est plein.
others-have-gone-on = Les autres ont continué sans toi.
others-removed-you = L’hôte t’a fait sortir de leur salon.
you-cannot-join-the-others = Tu ne peux pas rejoindre les autres
open-a-new-room = Ouvrir un autre salon
queue-ended = Tu n’attends plus d’adversaire. Réessaie.
match-found = Partie trouvée. <a>Aller à ta partie</a>
finding-a-match = Recherche d’un adversaire
already-playing = Déjà en jeu
time-waited = Temps d’attente
queue-about = S’il manque du monde, des ordinateurs prennent les places libres.
in-a-quick-match = Tu es déjà dans une partie rapide
in-a-quick-match-text = Finis-la ou quitte-la avant d’en chercher une autre.
its-host-left = Son hôte l’a quitté.
room-expired = La partie n’a pas commencé à temps.
back-to-the-last-game = Retour à la dernière partie
this-room-has-closed = Ce salon a fermé
not-in-room = Tu n’es pas dans ce salon
not-in-room-why = L’hôte t’a fait sortir, donc tu ne peux plus le rejoindre.
this-game-has-started = Cette partie a commencé
you-can-still-watch-it = Tu peux encore la regarder.
left-out =
    { $cause ->
        [left] { $name } a quitté la dernière partie, et peut encore venir.
        [waiting] { $name } attend une autre partie, et peut encore venir.
        [playing] { $name } est dans une autre partie, et peut encore venir.
       *[away] { $name } n’était pas là, et peut encore venir.
    }
room-starts-when-full = La partie commence dès qu’il est plein.
room-computers = Des ordinateurs de niveau { $level } prennent les places libres.
room-closes-in = Le salon ferme dans { $time }.
room-daily-wait = Tu peux fermer cette page. Le salon, puis sa partie, seront sur l’accueil.
fact-host-does-not-play = l’hôte ne joue pas
fact-hints-allowed = indices autorisés
fact-locked = verrouillé
fact-listed = dans le hall, noms publics
empty-seat = Place libre
room-waits-for-players = On attend des joueurs…
room-waits-for-host = On attend que l’hôte commence…
lock-the-room = Verrouiller le salon
start-when-full = Commencer une fois plein
room-locked-to-you = L’hôte a verrouillé ce salon. Reste ici pour le rejoindre s’il rouvre, ou pour regarder.
room-full-to-you = Ce salon est plein. Reste ici pour prendre une place qui se libère, ou pour regarder.
room-is-locked = Ce salon est verrouillé
room-is-locked-text = Personne ne peut le rejoindre tant que l’hôte ne le rouvre pas.
invite-friends = Invite tes amis
room-code = Code du salon
room-qr-code = Code QR du lien du salon
close-this-room = Fermer ce salon ?
close-room-consequence = Tu es son hôte : il ferme pour tout le monde si tu pars.
remove-member-consequence = Cette personne ne pourra plus rejoindre ce salon, ni ses salons « Rejouer ».
name-joined = { $name } a rejoint le salon.

## Daily games

clear-these-results = Masquer ces résultats
ended-while-away = Finies en ton absence
more-results =
    { $count ->
        [one] { $count } autre résultat
       *[other] { $count } autres résultats
    }
waiting-for-players = En attente de joueurs
more-rooms =
    { $count ->
        [one] { $count } autre salon
       *[other] { $count } autres salons
    }
players-of-seats = Joueurs : { $count } sur { $seats }
all-your-games = Toutes tes parties
next-game-of = Partie suivante ({ $count })
next-game = Partie suivante

## Notifications

push-failed = Ce navigateur n’a pas pu activer les notifications.
push-blocked = Ce navigateur bloque les notifications de ce site. Autorise-les dans ses réglages.
notifications-are-on = Les notifications sont activées.
notify-me = Me prévenir
push-impossible = Ce navigateur ne peut pas en recevoir de ce site.
notify-me-on-this-device = Me prévenir sur cet appareil
notifications = Notifications
push-about = Pour un défi, pour ton tour dans une partie en différé, et quand son temps touche à sa fin.
push-challenge = Un défi
push-challenge-body = { $names } veut jouer contre toi.
push-time-low = Ton temps touche à sa fin
push-against = Contre { $names }.
push-against-with-time = Contre { $names }. Tu as { $time } pour jouer.

## Profiles and ratings

rating-graph =
    { $count ->
        [one] Cote sur { $count } partie : de { $from } à { $to }. Minimum { $lowest }, maximum { $highest }.
       *[other] Cote sur { $count } parties : de { $from } à { $to }. Minimum { $lowest }, maximum { $highest }.
    }
show-older-games = Voir les parties plus anciennes
fact-against = contre { $name }
fact-separator = ,{ " " }
fact-rating = Cote { $change }
fact-from-a-position = depuis une position
count-takebacks =
    { $count ->
        [one] { $count } coup repris
       *[other] { $count } coups repris
    }
fact-with-hints = avec indices
leaderboard-about = Chaque cadence a ses cotes. Une partie rapide entre deux personnes compte en cadence normale.
speed = Cadence
nobody-is-rated-yet = Personne n’a encore de cote.
leaderboard-programs = Les cotes des ordinateurs sont fixes. Tu peux défier un programme quand il est en ligne.
played-before = Tu as déjà joué ?
plays-as = Ce navigateur joue en tant que <b>{ $name }</b>.
public-profile = Profil public
finished-games = Finies
games-that-you-hosted = Parties de tes salons
you-play-as = Tu joues en tant que { $name }.
rename = Changer
profile-type-code = Tape un code de secours, ou le code d’un autre appareil, pour être ce joueur ici.
not-online = Hors ligne
won-and-lost = Victoires : <b>{ $won }</b> · Défaites : <b>{ $lost }</b>
with-no-winner = Sans gagnant : <b>{ $count }</b>
provisional = provisoire
provisional-about = Le signe ? marque une cote provisoire : il y a trop peu de parties pour s’y fier. Elle vient après les autres.
rating-kind =
    { $speed ->
        [blitz] { $game } blitz
        [daily] { $game } différé
       *[standard] { $game } normal
    }
count-games =
    { $count ->
        [one] { $count } partie
       *[other] { $count } parties
    }

## Follows and blocks

people-none = Les personnes contre qui tu joues apparaissent ici. Suis quelqu’un depuis son profil pour voir qui est en ligne.
block-again = Rebloquer
unblock = Débloquer
following = Tu suis
played-lately = Adversaires récents
blocked-players = Bloqués
block-question = Bloquer { $name } ?
block-consequence = Vous ne serez pas opposés, et ne pourrez ni vous défier ni rejoindre le salon de l’autre. Cette personne n’en saura rien.
blocked = Bloqué
unfollow = Ne plus suivre
follow = Suivre
score-against = Ton score : victoires <b>{ $ahead }</b> · défaites <b>{ $behind }</b> · nuls <b>{ $level }</b>

## Devices, codes and data

banned-heading = Ton joueur est banni de ce serveur
banned-why = La personne qui le gère a banni ton joueur. Si elle lève la sanction, ce navigateur pourra rejouer.
now-plays-as = Ce navigateur joue maintenant en tant que { $name }.
link-or-recovery-code = Lien ou code de secours
link-this-device = Relier cet appareil
use-this-code = Utiliser ce code
device-label = { $browser } sur { $system }
device-unknown = Appareil inconnu
device-linked = { $device } est relié.
device-removed = { $device } a été retiré.
recovery-in-doubt = La personne qui a l’appareil retiré connaît peut-être ton code de secours, et pourrait revenir avec. Crées-en un nouveau pour l’en empêcher.
devices = Appareils
recovery-code = Code de secours
recovery-have = Tu en as un.
recovery-none = Tu n’en as pas encore.
recovery-purpose = Il te rend tes parties et tes cotes si tu perds tes appareils ou si tu vides ce navigateur.
make-a-new-recovery-code = Créer un nouveau code de secours
make-a-recovery-code = Créer un code de secours
device-last-used = Utilisé le { $date }
this-device = Cet appareil
device-added = Ajouté le { $date }
sign-out = Déconnexion
sign-out-last-device = Tu n’as ni code de secours ni autre appareil : tu perdras tes parties et tes cotes pour toujours.
sign-out-way-back = Pour revenir, il te faudra ton code de secours ou un lien d’un autre appareil.
sign-out-of-this-device = Déconnecter cet appareil ?
remove-device-consequence = Il ne pourra plus jouer en ton nom. Les liens pas encore utilisés ne marcheront plus non plus.
link-warning = Ce navigateur jouera au nom du joueur qui a créé ce lien. Continue seulement si c’est toi.
link-type-code = Tape ton code de secours, ou le code que ton autre appareil affiche dans « Tes parties ».
link-a-device = Relier un appareil
play-on-this-device-too = Joue aussi sur cet appareil
link-code-is = Le code pour ton autre appareil est { $code }
the-link-has-expired = Le lien a expiré.
copy-the-link = Copier le lien
link-another-device = Relier un autre appareil
link-loopback = Seul cet ordinateur peut ouvrir ce lien. Ouvre Hedgerun sur l’autre appareil par l’adresse réseau de cet ordinateur, et tape le code dans « Tes parties ».
qr-code-of-the-link = Code QR du lien
link-scan = Scanne ceci avec l’autre appareil, ou ouvres-y <b>{ $address }</b> et tape :
link-expires = Il marche une fois, et expire dans { $time }. Qui l’utilise peut jouer en ton nom.
erase-your-player = Effacer ton joueur ?
erase-consequence = C’est définitif. Exporte d’abord tes parties si tu les veux.
erase-goes = <b>Ce qui disparaît :</b> ton nom, tes cotes, ta liste de parties, les personnes suivies et bloquées, tes appareils et ton code de secours. Tu quittes tes parties en cours.
erase-stays = <b>Ce qui reste :</b> les coups de tes parties, avec « Ancien joueur » à ta place, et les cotes de tes adversaires.
erase-for-good = Effacer pour toujours
export-no-games = Tu n’as pas encore de partie finie.
your-player-is-erased = Ton joueur est effacé.
your-data = Tes données
export-my-games = Exporter mes parties
export-my-account = Exporter mon compte
erase-my-player = Effacer mon joueur
replace-the-recovery-code = Remplacer le code de secours ?
recovery-replace-consequence = Celui que tu as ne marchera plus.
replace-it = Le remplacer
recovery-lost = Un nouveau code de secours a été créé, mais il n’est jamais arrivé ici. Les anciens ne marchent plus. Crées-en un autre maintenant.
recovery-code-is = Ton code de secours est { $code }
recovery-write-down = Note-le maintenant : il ne s’affiche qu’une fois. Qui le connaît peut jouer en ton nom.
copy-the-code = Copier le code
take-your-seat = Prends ta place
continue = Continuer
your-seat-is-ready = Ta place est prête
seat-link-about = Ce navigateur jouera au nom de ton joueur sur le site d’où tu viens.
start-as-a-new-player = Commencer avec un nouveau joueur ?
start-afresh-consequence = Ce navigateur oublie son ancien joueur. Seul un code de secours ou un lien peut le ramener.
start-afresh = Repartir de zéro
still-signed-out = Le serveur ne reconnaît toujours pas ce navigateur.
signed-out = Déconnecté
this-browser-is-signed-out = Ce navigateur est déconnecté
signed-out-as = Le serveur ne le reconnaît plus comme <b>{ $name }</b>.
signed-out-unknown = Le serveur ne le reconnaît plus.
signed-out-why = Soit cet appareil a été retiré, soit le joueur a été effacé ou a expiré, soit le serveur a perdu des données.
get-your-player-back = Retrouve ton joueur
signed-out-type-code = Tape ton code de secours, ou un code d’un autre de tes appareils.
no-code = Pas de code ?
signed-out-no-code = Si le serveur retrouve ses données, réessayer marchera. Ce navigateur n’oublie rien tant que tu ne repars pas de zéro.
save-a-recovery-code-first = Garder d’abord un code de secours
switch-games-stay = Ses parties ne passent pas à l’autre joueur. Pour les retrouver, il te faudra un code de secours ou un autre appareil.
switch-still-playing = Une partie est encore en cours.
switch-room-closes = Ton salon { $code } fermera pour tout le monde.
switch-room-goes-on = Ton salon { $code } continuera sans toi.
switch-player-now = <b>{ $name }</b> est le joueur actuel de ce navigateur.
switch-players = Changer de joueur ?
switch = Changer

## Tournaments

cross-in-play = { $name } contre { $other } : en cours
cross-result = { $name } contre { $other } : { $points }
points = Points
cross-table = Grille
bye = Repos
clocks-fixed = Durée fixe
rounds = Rondes
length = Durée
break = Pause
no-show-limit = Forfait
start-at = Début
plan-start-about = Sans heure de début, il commence quand tu le décides. Un absent perd par forfait, et passe en pause.
format = Formule
new-tournament = Nouveau tournoi
plan-example-name = Club du vendredi
at-a-table = Par table
plan-more = Pauses, heure de début et hall
create = Créer
plan-is-listed = Tout le monde peut le trouver et le rejoindre. Tous les noms y sont publics.
tournament-is-private = Il faut son lien ou son code pour le voir.
lasts-arena = Avec ses dernières parties, il dure au plus <b>{ $time }</b>.
lasts-at-most = Il dure au plus <b>{ $time }</b>.
lasts-round-robin = Il dure au plus <b>{ $six }</b> à 6 joueurs, et <b>{ $ten }</b> à 10.
lasts-plus-breaks = Tes pauses s’y ajoutent.
break-until-told = Jusqu’à mon signal
break-none = Aucune
no-show-after = Après { $time }
earlier-round = Ronde précédente
round-number = Ronde { $number }
later-round = Ronde suivante
has-a-bye = { $name } est au repos, ce qui donne 1 point.
show-all-games = Voir les { $count } parties
no-show = Forfait
set-by-the-organiser = Décidé par l’organisateur
in-play = En cours
correct-result = Corriger
tournaments-about = Organises-en un pour ta classe, ton club ou tes amis. Personne n’a besoin de compte.
open-to-everyone = Ouverts à tous
none-is-listed-just-now = Il n’y en a aucun pour l’instant.
tournaments-unreadable = Tes tournois ne peuvent pas être chargés pour l’instant.
your-tournaments = Tes tournois
show-older-tournaments = Voir les tournois plus anciens
fact-organised-by-you = organisé par toi
countdown-end = Temps restant
starts-in = Début dans
your-tournament-game-has-begun = Ta partie de tournoi a commencé
second-game-by-tournament = Les chronos tournent dans les deux parties. Sans premier coup là-bas, tu perds par forfait.
go-to-it = Y aller
taking-you-there = On t’y emmène…
result-changed = Le résultat de cette partie vient de changer.
start-round = Lancer la ronde { $number }
start-some-away =
    { $count ->
        [one] Il manque { $count } joueur. Qui n’arrive pas à temps perd par forfait.
       *[other] Il manque { $count } joueurs. Qui n’arrive pas à temps perd par forfait.
    }
round-robin-closes = Personne ne peut rejoindre un championnat déjà commencé.
start-question =
    { $count ->
        [one] Commencer avec { $count } joueur ?
       *[other] Commencer avec { $count } joueurs ?
    }
cancel-tournament-consequence = Il ferme pour tout le monde, et aucune partie n’est jouée.
cancel-this-tournament = Annuler ce tournoi ?
cancel-it = L’annuler
keep-it = Le garder
end-tournament-in-play = Il n’y a plus de nouvelle partie. Celles en cours comptent, puis le classement est définitif.
end-tournament-consequence = On ne joue plus, et le classement est définitif.
end-this-tournament-now = Arrêter ce tournoi maintenant ?
remove-entry-before = Cette personne ne pourra plus rejoindre ce tournoi.
remove-entry-after = Cette personne n’aura plus de partie et ne pourra pas revenir. Ses parties jouées comptent toujours.
entry-paused = Tu es en pause, et tu n’auras pas de partie avant ton retour.
entry-no-show = Tu as manqué une partie, et tu n’en auras pas d’autre avant ton retour.
entry-removed = L’organisateur t’a fait sortir de ce tournoi.
your-name-in-this-tournament = Ton nom dans ce tournoi
entry-name-public = Ce tournoi est affiché dans le hall, donc ton nom sera public.
entry-name-private = Il n’apparaît qu’ici et dans les parties de ce tournoi.
save = Enregistrer
entry-full = Ce tournoi est complet. Tu peux le regarder.
entry-too-late = Personne ne peut rejoindre un championnat déjà commencé. Tu peux le regarder.
come-back = Revenir
change-name = Changer de nom
pause = Faire une pause
you-are-in = Tu en es, { $name }
rank-of = Rang sur { $count }
entry-bye = Tu es au repos à cette ronde, ce qui donne 1 point.
entry-last-games = Le classement sera définitif à la fin de la dernière partie.
entry-daily = Tu peux fermer cette page. Chaque partie sera sur l’accueil.
entry-keep-open = Garde ce site ouvert, et on t’emmène à chaque partie. Tu as { $time } pour ton premier coup.
looking-for-your-next-game = Recherche de ta prochaine partie…
entry-next-round = On t’emmène à ta prochaine partie quand la ronde commence.
end-this-game = Arrêter cette partie ?
end-table-consequence = Elle s’arrête tout de suite, et compte comme tu l’indiques ici. Aucune cote ne change.
correct-this-result = Corriger ce résultat ?
correct-consequence = Le classement change tout de suite. Les cotes et les rencontres passées ne changent pas.
correct-it = Le corriger
result-draw = Match nul
result-wins = { $name } gagne
and-more = et { $count } de plus
podium = Podium
count-points =
    { $count ->
        [one] { $points } point
       *[other] { $points } points
    }
full-screen = Plein écran
leading-boards = Parties de tête
standings = Classement
page-of = Page { $number } sur { $count }
tournament-qr-code = Code QR du lien du tournoi
join-at = Rejoins-nous sur <b>{ $address }</b>
tiebreak-buchholz = Buch.
tiebreak-buchholz-text = Le Buchholz est la somme des points de tes adversaires.
tiebreak-sonneborn = S-B
tiebreak-sonneborn-text = Le S-B (Sonneborn-Berger) additionne les points de ceux que tu as battus, et la moitié en cas de nul.
tiebreak-wins = Vict.
tiebreak-wins-text = Ensuite, le plus de victoires passe devant.
tiebreak-games-text = À égalité de points, le moins de parties passe devant.
paused = En pause
nobody-has-joined-yet = Il n’y a encore personne.
format-swiss = Suisse
format-round_robin = Championnat
format-arena = Arène
starts-at-time = Début : { $time }
not-started = Pas commencé
finished = Terminé
round-of = Ronde { $number } sur { $count }
under-way = En cours
needs-two-players = Il faut au moins deux joueurs.
start-when-ready = Lance-le quand tout le monde est prêt.
projector-view = Vue projecteur
invite-players = Invite des joueurs
tournament-code = Code du tournoi
show = Afficher
count-here-now = { $count } ici
loading = Chargement…
show-all-players = Voir les { $count } joueurs
more-under-games = { $count } de plus dans « Parties »
scoring-of-two = Une victoire donne 1 point, et un nul ½.
scoring-of-more = Une partie donne jusqu’à 1 point : la part de tes adversaires que tu devances.
all-games = Toutes les parties
cancel-the-tournament = Annuler le tournoi
end-the-tournament = Arrêter le tournoi
about-heading = À propos
ended-on = Il s’est terminé le { $time }.
tournament-is-listed = Il est affiché dans le hall, donc ses noms sont publics.
to-the-tournament = Au tournoi
how-it-goes-swiss = Un nombre fixe de rondes. Les joueurs aux points proches se rencontrent, et personne n’est éliminé.
how-it-goes-round_robin = Chacun rencontre tous les autres une fois. Jusqu’à 20 joueurs, deux par table.
how-it-goes-arena = Pendant un temps fixe, qui finit une partie en commence aussitôt une autre.
count-rounds =
    { $count ->
        [one] { $count } ronde
       *[other] { $count } rondes
    }
game-to-goal =
    { $goal ->
        [centre] { $game } vers le centre
       *[edge] { $game } vers le bord opposé
    }
fact-tables-of = tables de { $count }
it-starts-by-itself = Ça commence tout seul.
starts-with-two = Ça commence dès qu’il y a deux joueurs.
the-organiser-starts-it = L’organisateur donne le départ.
count-in-play =
    { $count ->
        [one] { $count } partie en cours
       *[other] { $count } parties en cours
    }
the-last-games = Les dernières parties
round-is-next = À suivre : ronde { $number }
needs-two-active = Il faut deux joueurs qui ne sont pas en pause.

## Refusals: by the API's `cause`, or else by its `code`

error-switched = Un autre onglet a changé le joueur de ce navigateur.
error-signed_out = Le serveur ne reconnaît pas ce navigateur.
error-unreachable = Le serveur est injoignable. Vérifie ta connexion, et réessaie.
error-wait =
    { $seconds ->
        [one] Trop d’essais. Réessaie dans { $seconds } seconde.
       *[other] Trop d’essais. Réessaie dans { $seconds } secondes.
    }
error-in-move = Coup { $number } ({ $move }, ronde { $round }) : { $reason }
error-bad_request = Le serveur n’a pas pu accepter ça.
error-bad_notation = C’est illisible. Écris des coups comme e2, e3h ou e3v.
error-unauthorized = Le serveur ne reconnaît pas ce navigateur.
error-not_your_seat = Tu ne peux pas jouer à cette place pour l’instant.
error-not_host = Seul l’hôte ou l’organisateur peut faire ça.
error-not_allowed = Tu ne peux pas faire ça ici.
error-name_locked = La personne qui gère le serveur a fixé ton nom.
error-origin_not_allowed = Cette page ne peut pas utiliser ce serveur.
error-unknown_game = Cette partie n’existe pas. Elle est peut-être trop ancienne.
error-unknown_room = Aucun salon n’a ce code. Vérifie-le, ou demande un nouveau lien.
error-unknown_challenge = Ce défi n’existe pas. Il est peut-être fini depuis longtemps.
error-unknown_tournament = Ce tournoi n’existe pas. Vérifie le code.
error-unknown_player = Ce joueur n’existe pas.
error-unknown_device = Cet appareil n’existe pas. Il est peut-être déjà retiré.
error-unknown_analysis = Cette analyse n’existe pas. Elle a peut-être expiré.
error-unknown_puzzle = Ce problème n’existe pas, ou il est à un autre joueur.
error-not_found = Il n’y a rien à cette adresse.
error-method_not_allowed = Cette adresse ne s’utilise pas comme ça.
error-not_your_turn = Ce n’est pas ton tour.
error-stale_ply = La partie a avancé. Regarde à nouveau.
error-game_over = La partie est déjà finie.
error-game_not_over = Cette partie est encore en cours.
error-room_full = Ce salon est plein.
error-room_started = La partie de ce salon a commencé.
error-room_closed = Ce salon a fermé.
error-room_locked = L’hôte a verrouillé ce salon.
error-challenge_closed = Ce défi n’est plus ouvert.
error-challenger_away = La personne qui a lancé ce défi n’est pas là. Réessaie dans un instant.
error-tournament_closed = Ce tournoi est terminé.
error-tournament_full = Ce tournoi est complet.
error-too_few_players = Il faut deux joueurs présents.
error-name_taken = Quelqu’un a déjà ce nom dans ce tournoi. Choisis-en un autre.
error-draw_too_soon =
    { $moves ->
        [one] Tu pourras reproposer le nul dans { $moves } coup.
       *[other] Tu pourras reproposer le nul dans { $moves } coups.
    }
error-changed = Quelque chose vient de changer. Regarde à nouveau.
error-too_large = C’est trop grand.
error-illegal_step = Ton pion ne peut pas aller là.
error-off_board = Ce n’est pas sur le plateau.
error-no_walls_left = Tu n’as plus de murs.
error-wall_overlaps = Ça recouvrirait un autre mur.
error-wall_crosses = Ça croiserait un autre mur.
error-wall_blocks_route = Ça couperait un pion de son arrivée.
error-rate_limited = Trop à la fois. Réessaie dans un instant.
error-internal = Il y a eu un problème dans le serveur.
error-unavailable = Le serveur ne peut pas faire ça pour l’instant. Réessaie bientôt.
cause-banned = Ce joueur est banni de ce serveur.
cause-draining = Le serveur ne lance pas de nouvelle partie pour l’instant. Essaie plus tard.
cause-computers_busy =
    { $advice ->
        [easier_level] Les ordinateurs de ce niveau sont tous occupés. Réessaie dans un instant, ou choisis un niveau plus facile.
       *[wait] Les ordinateurs sont tous occupés. Réessaie dans un instant.
    }
cause-live_game =
    { $reach ->
        [nearby] Cette position est trop proche d’une de tes parties contre d’autres personnes pour interroger l’ordinateur.
        [game] Cette partie ne peut pas être analysée avant sa fin.
       *[everywhere] Pas d’indice ni d’analyse avant la fin de ta partie chronométrée contre d’autres personnes.
    }
cause-no_move = Tu n’as joué aucun coup à reprendre dans cette partie.
cause-all_attempted = Tu as essayé tous les problèmes de ce genre. Choisis un autre thème ou un autre jeu.
cause-hosting_another_room = Tu es l’hôte du salon ouvert { $code }. Lance sa partie ou quitte-le d’abord.
cause-removed = L’hôte t’a fait sortir de ce salon. Ouvre le tien.
cause-no_members = Personne n’a encore rejoint ce salon.
cause-accepted = Ce défi est déjà pris.
cause-declined = Ce défi a été refusé.
cause-cancelled = Ce défi a été annulé.
cause-expired = Ce défi a expiré.
cause-player_unavailable = Ce joueur n’est pas disponible pour une partie.
cause-too_many_games = Tu as { $most } parties en cours. Finis-en ou quittes-en une d’abord.
cause-too_many_challenges = Tu as { $most } défis ouverts. Annules-en un d’abord.
cause-too_many_rooms = Tu es dans { $most } salons ouverts en différé. Quittes-en un d’abord.
cause-too_many_tournaments = Tu as { $most } tournois pas terminés. Arrêtes-en un d’abord.
cause-list_full = Cette liste contient au plus { $most } joueurs. Retires-en un d’abord.
cause-round_robin_begun = Personne ne peut rejoindre un championnat déjà commencé.
cause-start_out_of_range = Choisis un moment entre maintenant et dans un an.
cause-wrong_link = Ce lien est faux, déjà utilisé ou expiré. Crées-en un nouveau.
cause-wrong_recovery_code = Ce code de secours est faux, ou un plus récent l’a remplacé.
cause-not_a_code = Ce n’est pas un code. Celui d’un lien a { $link } lettres et chiffres, et un code de secours { $recovery }.
cause-name_too_long = Un nom a au plus { $most } caractères.
cause-name_blank = Un nom ne peut pas être vide.
cause-variant_unclear = Le relevé ne dit pas son jeu, et ses coups vont avec plusieurs. Choisis le jeu.
