"""The search between two pawns: alpha-beta, one move deeper at a time.

Scores are for the mover, on the net's scale. A proven win is `WIN` less the plies to it. Nothing
that is pruned on a guess takes part in a proof.
"""

from math import exp, log

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import MOVES, NO_MOVE, NO_ROUTE, PASS, SQUARES, filled
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.layout import SCORE_SCALE
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.finding import Finding
from hedgerun.bots.engine.search.ordering import Queue, Record
from hedgerun.bots.engine.search.table import Table

PROVEN, WIN, BEYOND_ANY = 29_000, 30_000, 32_000  # above the net's scores, and within 16 bits
ILLEGAL = -BEYOND_ANY
DEEPEST = 62  # plies. Only races without walls come near it.
LONGEST_LINE = 16  # plies: more than a person reads
MOST_REPEATED = 32  # positions of the game that are known as stand-offs
DEPTHS_AFTER_A_PROOF = 2  # in which a quicker win, or a longer defence, is sought

# From this depth a score seldom moves by more than 5 points of chance, so it is sought there first.
ASPIRATION, ASPIRATION_DEPTH = 48, 4
# A position that is so far above the ceiling for each ply left is not searched. It is about what
# the net gives for one step in an even game.
SAFE_MARGIN, SAFE_DEPTH = 70, 5
# One that is so far below the floor tries no wall but those that delay the rival. It is wider,
# because the side that is to move has more ways to gain than to lose.
FUTILE_MARGIN, FUTILE_DEPTH = 90, 3
PASS_DEPTH, PASS_SAVING = 3, 3  # plies: the usual values of the null move in chess engines
QUIET_WALLS_DEPTH = 3  # a wall that guards one's route shows its use only after the rival's answer
# After so many moves, plus so many for the depth squared, a wall must delay the rival. The first is
# the best steps and a few walls, and the second lets every move in from depth 4.
LATE_FIRST, LATE_GROWTH = 5, 3
# A late move is first searched less deep, by this share of log(rank) * log(depth), as in chess.
REDUCTION_PERCENT = 50
LOG_GRAINS = 16  # logarithms are in these parts, so that C and Python round alike
LOGS = [0] + [round(LOG_GRAINS * log(n)) for n in range(1, 256)]
STRONG_GAIN = 2  # steps: a wall that gains more than the turn that it costs is reduced less


class Duel:
    """Searches of one game's positions. Each first move's score is raised by up to `blur`."""

    def __init__(self, net: Net, table: Table, dice: Dice, blur: int) -> None:
        self.net, self.table, self.dice, self.blur = net, table, dice, blur
        self.budget = Budget(None, 0)
        self.record = Record()
        self.queues: list[Queue] = []  # one for each ply
        self.favour = filled(0, MOVES)
        self.score = 0  # of the best first move so far
        # The keys of the game's stand-offs, then of the line that is being searched, by ply.
        self.trail = filled(0, MOST_REPEATED + DEEPEST + 2)
        self.root = 0  # where ply 0 is in the trail
        self.calm_from = filled(0, DEEPEST + 2)  # by ply: the trail has only pawn moves from there

    def choose(
        self, field: Field, moves: list[int], budget: Budget, repeated: list[int]
    ) -> Finding:
        """The best of `moves`. To come back to a key that is `repeated` counts as a draw."""
        self.budget = budget
        self.root = min(len(repeated), MOST_REPEATED)
        for index, key in enumerate([*repeated[len(repeated) - self.root :], field.key]):
            self.trail[index] = key
        order = list(moves)
        for move in order:
            self.favour[move] = self.dice.roll(self.blur + 1)
        self.score = self.net.lead(field)
        proofs = 0
        for depth in range(1, DEEPEST):
            self.deepen(field, order, depth)
            proofs += abs(self.score) > PROVEN
            if budget.over or proofs > DEPTHS_AFTER_A_PROOF:
                break
        return self.finding(field, order[0])

    def deepen(self, field: Field, order: list[int], depth: int) -> None:
        """Bring the best move to the front. If time runs out, what was found until then holds."""
        score = self.first_score(field, order[0], depth)
        if self.budget.over:
            return
        self.score = score
        for rank in range(1, len(order)):
            move, floor = order[rank], self.score
            if abs(floor) < PROVEN:
                floor += self.favour[order[0]] - self.favour[move]
            score = self.try_move(field, move, rank, depth, 0, floor, BEYOND_ANY, False)
            if self.budget.over:
                break
            if score > floor:
                self.score = score
                order.insert(0, order.pop(rank))
        if self.budget.over and self.score < -PROVEN:
            self.score = -PROVEN  # a move that was not reached may hold

    def first_score(self, field: Field, move: int, depth: int) -> int:
        """The score of the move that was best before, sought near its last score at first."""
        if depth >= ASPIRATION_DEPTH:
            floor, ceiling = self.score - ASPIRATION, self.score + ASPIRATION
            score = self.try_move(field, move, 0, depth, 0, floor, ceiling, False)
            if floor < score < ceiling:
                return score
        return self.try_move(field, move, 0, depth, 0, -BEYOND_ANY, BEYOND_ANY, False)

    def finding(self, field: Field, move: int) -> Finding:
        score, proven = self.score, abs(self.score) > PROVEN
        chances = [0.0] * field.players
        chances[field.turn] = float(score > 0) if proven else 1 / (1 + exp(-score / SCORE_SCALE))
        chances[field.seat_after(field.turn)] = 1 - chances[field.turn]
        line: list[int] = []
        while move != NO_MOVE and len(line) < LONGEST_LINE:
            line.append(move)
            field = field.after(move)
            move = self.expected(field)
        return Finding(line, chances, WIN - abs(score) + 1 if proven else None)

    def expected(self, field: Field) -> int:
        if field.winner >= 0:
            return NO_MOVE
        if not self.known_result(field, 0):
            self.table.find(field.key)
            return self.table.move
        steps = Moves()
        steps.add_best_steps(field)
        return steps.items[0] if steps.count else NO_MOVE

    def try_move(
        self,
        field: Field,
        move: int,
        rank: int,
        depth: int,
        ply: int,
        floor: int,
        ceiling: int,
        must_delay: bool,
    ) -> int:
        """A move's score. A wall that `must_delay` the rival, and does not, gets the floor."""
        seat = field.turn
        rival = field.seat_after(seat)
        if move < SQUARES or move == PASS:
            square, steps = field.pawn[seat], field.distance(seat)
            field.play(move)
            self.calm_from[ply + 1] = self.calm_from[ply]
            score = WIN - ply
            if field.winner < 0:
                less = 0 if field.distance(seat) < steps else self.reduction(rank, depth)
                score = self.scout(field, move, rank, depth - 1, less, ply + 1, floor, ceiling)
            field.take_back(seat, square)
            return score
        after = field.after(move)
        delay = after.distance(rival) - field.distance(rival)
        if must_delay and not delay:
            return floor
        if after.distance(rival) == NO_ROUTE or after.distance(seat) == NO_ROUTE:
            return ILLEGAL
        self.calm_from[ply + 1] = self.root + ply + 1
        gain = delay - after.distance(seat) + field.distance(seat)
        less = self.reduction(rank, depth)
        if less:
            less += (gain <= 0) - (gain >= STRONG_GAIN)
        return self.scout(after, move, rank, depth - 1, less, ply + 1, floor, ceiling)

    def reduction(self, rank: int, depth: int) -> int:
        return LOGS[rank] * LOGS[depth] * REDUCTION_PERCENT // (100 * LOG_GRAINS * LOG_GRAINS)

    def scout(
        self,
        after: Field,
        move: int,
        rank: int,
        depth: int,
        less: int,
        ply: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """Search after a move. Unless it is first in rank, cheaper searches must vouch for it."""
        if rank and depth > 0:
            if less > 0:
                score = -self.search(after, move, depth - less, ply, -floor - 1, -floor)
                if score <= floor:
                    return score
            score = -self.search(after, move, depth, ply, -floor - 1, -floor)
            if score <= floor or ceiling == floor + 1:
                return score
        return -self.search(after, move, depth, ply, -ceiling, -floor)

    def search(
        self, field: Field, last: int, depth: int, ply: int, floor: int, ceiling: int
    ) -> int:
        if not self.budget.take_position():
            return 0
        score = self.known_result(field, ply)
        if score:
            return score
        if self.repeats(field.key, ply):
            return 0
        pressed = field.distance(field.seat_after(field.turn)) == 1
        if (depth <= 0 and not pressed) or ply >= DEEPEST:
            return self.judge(field)
        depth = max(depth, 1)
        scouting = ceiling == floor + 1
        if self.table.find(field.key) and self.table.depth >= depth and scouting:
            if shifted(self.table.least, -ply) >= ceiling:
                return shifted(self.table.least, -ply)
            if shifted(self.table.most, -ply) <= floor:
                return shifted(self.table.most, -ply)
        hint, futile = self.table.move, False
        if scouting and not pressed and abs(floor) < PROVEN:
            score = self.judge(field)
            if depth <= SAFE_DEPTH and score - SAFE_MARGIN * depth >= ceiling:
                return score - SAFE_MARGIN * depth
            if score >= ceiling and self.holds_after_a_pass(field, last, depth, ply, ceiling):
                return ceiling
            futile = depth <= FUTILE_DEPTH and score + FUTILE_MARGIN * depth <= floor
        while len(self.queues) <= ply:
            self.queues.append(Queue(self.record))
        queue = self.queues[ply]
        queue.fill(field, last, hint, depth >= QUIET_WALLS_DEPTH and not pressed and not futile)
        return self.search_moves(field, queue, last, hint, depth, ply, floor, ceiling, futile)

    def search_moves(
        self,
        field: Field,
        queue: Queue,
        last: int,
        hint: int,
        depth: int,
        ply: int,
        floor: int,
        ceiling: int,
        futile: bool,
    ) -> int:
        best, rank = ILLEGAL, 0
        late = LATE_FIRST + LATE_GROWTH * depth * depth
        while best < ceiling:
            move = queue.take()
            if move == NO_MOVE and best < -PROVEN and not self.beyond_quiet_walls(field):
                queue.add_every_wall(field)  # a proof must try them all
                move = queue.take()
            if move == NO_MOVE:
                break
            must_delay = best > -PROVEN and (futile or rank >= late)
            if must_delay and rank >= 2 * late:
                break
            bar = max(floor, best)
            score = self.try_move(field, move, rank, depth, ply, bar, ceiling, must_delay)
            if self.budget.over:
                return 0
            rank += score != ILLEGAL
            if score > best:
                best = score
                if score > floor:
                    hint = move
        if best == ILLEGAL:
            return self.try_move(field, PASS, 0, depth, ply, floor, ceiling, False)
        if best >= ceiling:
            queue.reward(field.turn, last, depth)
        least = shifted(best, ply) if best > floor else -BEYOND_ANY
        most = shifted(best, ply) if best < ceiling else BEYOND_ANY
        self.table.keep(field.key, depth, hint, least, most)
        return best

    def beyond_quiet_walls(self, field: Field) -> bool:
        """Whether the rival is one plain step from a goal square that is free."""
        rival = field.seat_after(field.turn)
        return field.distance(rival) == 1 and not field.taken & field.goal[rival]

    def known_result(self, field: Field, ply: int) -> int:
        """The score of a win in one, or of a race that nothing can change. Otherwise 0."""
        seat = field.turn
        rival = field.seat_after(seat)
        if field.distance(seat) <= 2 and field.can_win(seat):
            return WIN - ply
        if field.outruns(seat, rival):
            return WIN - (ply + 2 * field.distance(seat) - 2)
        if field.outruns(rival, seat):
            return ply + 2 * field.distance(rival) - 1 - WIN
        return 0

    def repeats(self, key: int, ply: int) -> bool:
        self.trail[self.root + ply] = key
        for index in range(self.calm_from[ply], self.root + ply):
            if self.trail[index] == key:
                return True
        return False

    def judge(self, field: Field) -> int:
        if self.table.find_judgement(field.key):
            return self.table.judgement
        score = self.net.lead(field)
        self.table.keep_judgement(field.key, score)
        return score

    def holds_after_a_pass(
        self, field: Field, last: int, depth: int, ply: int, ceiling: int
    ) -> bool:
        """The null move. One who has no walls may be harmed by having to move, so is not asked."""
        seat = field.turn
        if depth < PASS_DEPTH or last == PASS or not field.stock[seat]:
            return False
        field.play(PASS)
        self.calm_from[ply + 1] = self.root + ply + 1
        score = -self.search(field, PASS, depth - 1 - PASS_SAVING, ply + 1, -ceiling, 1 - ceiling)
        field.take_back(seat, field.pawn[seat])
        return score >= ceiling


def shifted(score: int, plies: int) -> int:
    """A score as seen so many plies later. The table counts a win's plies from its own position."""
    if PROVEN < abs(score) < BEYOND_ANY:
        return score + plies if score > 0 else score - plies
    return score
