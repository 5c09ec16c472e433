"""Hard and Nightmare between two pawns: alpha-beta, one move deeper at a time.

Scores are for the mover, in hundredths of a step. A forced win is 30,000 less the plies to it.
"""

from array import array
from math import tanh
from random import Random

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.finding import Finding
from hedgerun.bots.engine.moves import Moves

# A position's key is a sum of these: by wall, by seat and square, by seat for each wall spent, and
# one for each ply. The last tells whose turn it is, and keeps the plies to a stored win true.
_chance = Random(0)
WALL_KEYS = [_chance.getrandbits(56) for _ in range(384)]
PAWN_KEYS = [_chance.getrandbits(56) for _ in range(512)]
SPENT_KEYS = [_chance.getrandbits(56) for _ in range(4)]
PLY_KEY = _chance.getrandbits(52)


class Duel:
    """One search. With no walls left the positions are few, so it soon proves the result."""

    def __init__(self, budget: Budget, dice: Dice) -> None:
        self.budget, self.dice = budget, dice
        # Chance sways this and the order of equal moves, so that no opening wins every time.
        self.wall_worth = 170 + dice.roll(60)
        self.lists: list[Moves] = [Moves()]  # one for each ply
        self.merit = [0] * 1540  # by seat and move: how often it has refuted others
        # What earlier searches found, by the low 16 bits of a position's key.
        self.keys = array("q", [-1]) * 65536
        self.findings = array("h", [0]) * (4 * 65536)  # depth, move, least score, most score

    def choose(self, field: Field, moves: list[int]) -> Finding:
        """The best of `moves`. A search that is cut short keeps what it has proved so far."""
        order = moves[:1]
        for move in moves[1:]:
            order.insert(1 + self.dice.roll(len(order)), move)
        found = 0
        for depth in range(2, 64):
            self.lists.append(Moves(lenient=True))
            best = -32000
            for index in range(len(order)):
                score = self.try_move(field, 1 << 62, order[index], index, depth, 0, best, 32000)
                if self.budget.over:
                    return self.finding(field, order[0], found)
                if score > best:
                    best = found = score
                    if score > -29000:  # when all is lost, keep what looked best before
                        order.insert(0, order.pop(index))
            # The next depth takes longer than all so far, so past half time it would not finish.
            if abs(best) > 29000 or self.budget.share_used() > 0.5:
                break
        return self.finding(field, order[0], found)

    def finding(self, field: Field, move: int, score: int) -> Finding:
        chances = [0.0] * field.players
        chances[field.turn] = (1 + tanh(score / 600)) / 2
        chances[field.seat_after(field.turn)] = 1 - chances[field.turn]
        line, key = [], 1 << 62
        while move >= 0:
            line.append(move)
            key = self.key_after(field, key, move)
            field = field.after(move)
            slot = key & 65535
            move = self.findings[4 * slot + 1] if self.keys[slot] == key else -1
        return Finding(line, chances, abs(score) > 29000)

    def key_after(self, field: Field, key: int, move: int) -> int:
        seat = field.turn
        key += PLY_KEY
        if move < 128:
            key += PAWN_KEYS[128 * seat + move] - PAWN_KEYS[128 * seat + field.pawn[seat]]
        elif move < 384:
            key += WALL_KEYS[move] + SPENT_KEYS[seat]
        return key

    def try_move(
        self,
        field: Field,
        key: int,
        move: int,
        rank: int,
        depth: int,
        ply: int,
        floor: int,
        ceiling: int,
    ) -> int:
        """A move's score. Unless it is first in rank, cheaper searches must vouch for it."""
        after = field.after(move)
        if after.winner >= 0:
            return 30000 - ply
        key = self.key_after(field, key, move)
        if rank:
            if rank >= 3 and depth >= 4 and move >= 128:
                # Whole rounds are taken off, so that the same side still has the last move.
                less = depth - 5 if rank >= 10 and depth >= 6 else depth - 3
                score = -self.search(after, key, less, ply + 1, -floor - 1, -floor)
                if score <= floor:
                    return score
            score = -self.search(after, key, depth - 1, ply + 1, -floor - 1, -floor)
            if score <= floor or ceiling == floor + 1:
                return score
        return -self.search(after, key, depth - 1, ply + 1, -ceiling, -floor)

    def search(self, field: Field, key: int, depth: int, ply: int, floor: int, ceiling: int) -> int:
        if not self.budget.take_position():
            return 0
        if field.distance(field.turn) <= 2 and field.can_win(field.turn):
            return 30000 - ply
        if depth <= 1:
            return self.last_move(field, floor, ceiling)
        slot = key & 65535
        at, hint = 4 * slot, -1
        if self.keys[slot] == key:
            hint = self.findings[at + 1]
            if self.findings[at] >= depth:
                if self.findings[at + 2] >= ceiling:
                    return self.findings[at + 2]
                if self.findings[at + 3] <= floor:
                    return self.findings[at + 3]
        best = -32000
        moves = self.list_moves(field, depth, ply)
        for rank in range(moves.count):
            move = self.pull_forward(moves, rank, field.turn, hint)
            if 128 <= move < 384 and not field.leaves_routes(move):
                continue
            score = self.try_move(field, key, move, rank, depth, ply, max(floor, best), ceiling)
            if self.budget.over:
                return 0
            if score > best:
                best = score
                if score > floor:
                    hint = move
                if score >= ceiling:
                    self.merit[385 * field.turn + move] += depth * depth
                    break
        self.keys[slot] = key
        self.findings[at], self.findings[at + 1] = depth, hint
        self.findings[at + 2] = best if best > floor else -32000
        self.findings[at + 3] = best if best < ceiling else 32000
        return best

    def list_moves(self, field: Field, depth: int, ply: int) -> Moves:
        moves = self.lists[ply]
        moves.clear()
        moves.add_best_steps(field)
        moves.add_other_steps(field)
        if not moves.count:
            moves.add(384)  # a boxed-in pawn may have only walls that prove illegal
        moves.add_walls_against_all(field)
        if depth >= 5:
            moves.add_walls_touching(field)
        return moves

    def pull_forward(self, moves: Moves, rank: int, seat: int, hint: int) -> int:
        """Swap the likeliest of the untried moves into place `rank`, and return it."""
        pick, most = rank, -1
        for index in range(rank, moves.count):
            move = moves.items[index]
            if move == hint:
                pick = index
                break
            if self.merit[385 * seat + move] > most:
                pick, most = index, self.merit[385 * seat + move]
        move = moves.items[pick]
        moves.items[pick] = moves.items[rank]
        moves.items[rank] = move
        return move

    def last_move(self, field: Field, floor: int, ceiling: int) -> int:
        """The search's last ply, where most of its time goes: moves are judged, never made."""
        seat = field.turn
        rival = field.seat_after(seat)
        ours, theirs = field.distance(seat), field.distance(rival)
        stock, their_stock = field.stock[seat], field.stock[rival]
        jumps = ours > 1 and field.best_landings(seat) & field.ring(seat, ours - 2) != 0
        best = self.judge(ours - 1 - jumps, theirs, stock, their_stock)
        if best >= ceiling or not stock:
            return best
        field.trace(rival, 127, False)
        for lie in range(128, 384, 128):
            squares = field.flat_across if lie == 128 else field.upright_across
            while squares and best < ceiling:
                wall = lie + field.lowest(squares)
                squares &= squares - 1
                delayed = field.distance_with(rival, wall)
                hope = self.judge(ours, delayed, stock - 1, their_stock)
                if delayed == 127 or hope <= best:
                    continue
                if hope <= floor:
                    best = hope
                elif field.leaves_routes(wall):
                    ours_then = field.distance_with(seat, wall)
                    best = max(best, self.judge(ours_then, delayed, stock - 1, their_stock))
        return best

    def judge(self, ours: int, theirs: int, stock: int, their_stock: int) -> int:
        """The score for one who has just moved, from both distances and both stocks."""
        gap = 100 * (theirs - ours) - 50
        # The nearer the finish, the more a gap counts.
        size = abs(gap) + abs(gap) * 10 // (ours + theirs + 4)
        lead = size if gap > 0 else -size
        if theirs == 1:
            return lead - 5000
        # Nothing but a jump can catch a runner whose rival has no walls.
        if theirs > ours + 1 and not their_stock:
            lead += 300
        elif theirs < ours and not stock:
            lead -= 300
        return lead + self.worth(stock) - self.worth(their_stock)

    def worth(self, walls: int) -> int:
        """A wall in stock is worth about two steps, and the last few are worth more."""
        return self.wall_worth * walls + 60 * min(walls, 3) + 150 * min(walls, 1)
