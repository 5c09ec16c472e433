"""The search among three or four pawns: playouts, steered to the moves that win most.

A net is no help here. One that learns by self-play counts on rivals to block as it would, and then
loses even to Normal.
"""

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import PASS, SQUARES
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.finding import Finding
from hedgerun.bots.engine.search.playout import Playout

# The PUCT rule's two numbers, and a first guess at each kind of move. Hard's rates were measured
# with these, so to change one is to tune Hard again.
CURIOSITY = 1.7
UNTRIED_RATE = 0.3  # a little over a fair share, so that each move gets a try
STEP_FORWARD, OTHER_STEP, HARMFUL_WALL, HARMLESS_WALL = 16.0, 1.0, 0.2, 0.4
MOST_GAIN = 4  # a wall's promise grows by one for each step that it gains, up to this
GROW_AT = 6  # visits. To list a position's replies costs about as much as those playouts did.
# The search ends once the runner-up would have to gain this share of all the playouts that are
# left. It looks only so often, because that reads the clock.
UNLIKELY_GAIN, PLAYOUTS_TO_A_LOOK = 0.3, 128
LEAST_WINS = 0.01  # so that no seat's chance is 0 unless it is out


class Node:
    """A move, and how the playouts through it went for each seat."""

    def __init__(self, move: int, promise: float) -> None:
        self.move = move
        self.promise = promise  # its share of the first tries
        self.visits = 0
        self.wins = [0, 0, 0, 0]  # by seat. Written out, because C then makes no list.
        self.replies: list[Node] | None = None


class Tree:
    """Monte Carlo tree search, in which each seat plays to win for itself.

    Unless it `grows`, the tree is only the mover's own moves.
    """

    def __init__(self, grows: bool, budget: Budget, dice: Dice) -> None:
        self.grows = grows
        self.budget = budget
        self.playout = Playout(dice)
        self.field = Field()
        self.moves = Moves()

    def choose(self, field: Field, moves: list[int]) -> Finding:
        self.moves.clear()
        for move in moves:
            self.moves.add(move)
        root = Node(PASS, 1.0)
        root.replies = options = self.nodes(field)
        while self.budget.take_playout():
            self.field.become(field)
            self.descend(root)
            root.visits += 1
            looks = root.visits % PLAYOUTS_TO_A_LOOK == 0 and len(moves) > 1
            if looks and self.settled(options, root.visits):
                break
        best = node = self.most_tried(options)
        line = [best.move]
        while node.replies is not None:
            node = self.most_tried(node.replies)
            line.append(node.move)
        seats = range(field.players)
        if field.after(best.move).winner >= 0:
            return Finding(line, [float(seat == field.turn) for seat in seats], 1)
        wins = [best.wins[seat] + LEAST_WINS * (field.pawn[seat] >= 0) for seat in seats]
        return Finding(line, [each / sum(wins) for each in wins], None)

    def most_tried(self, options: list[Node]) -> Node:
        best = options[0]
        for node in options:
            if node.visits > best.visits:
                best = node
        return best

    def settled(self, options: list[Node], visits: int) -> bool:
        """Whether the rest of the budget is unlikely to put another move first."""
        first = second = 0
        for node in options:
            second = max(second, min(first, node.visits))
            first = max(first, node.visits)
        used = self.budget.share_used()
        return (first - second) * used > UNLIKELY_GAIN * visits * (1 - used)

    def descend(self, node: Node) -> int:
        """Follow the tree down from a node, play the game out, and return the winner."""
        if self.field.winner >= 0:
            return self.field.winner
        if node.replies is None:
            if not self.grows or node.visits < GROW_AT:
                return self.playout.winner_from(self.field)
            self.list_replies(self.field)
            node.replies = self.nodes(self.field)
        reply = self.most_urgent(node.replies, node.visits)
        self.field.play(reply.move)
        winner = self.descend(reply)
        reply.visits += 1
        reply.wins[winner] += 1
        return winner

    def most_urgent(self, replies: list[Node], visits: int) -> Node:
        """The PUCT rule: a high win rate, or much promise and few tries."""
        curiosity = CURIOSITY * (visits + 1.0) ** 0.5
        best, most = replies[0], -1.0
        for node in replies:
            wins = node.wins[self.field.turn]
            urgency = (wins + UNTRIED_RATE + curiosity * node.promise) / (node.visits + 1)
            if urgency > most:
                best, most = node, urgency
        return best

    def list_replies(self, field: Field) -> None:
        self.moves.clear()
        self.moves.add_best_steps(field)
        if not field.can_win(field.turn):
            rival = field.seat_after(field.turn)
            if field.stock[field.turn] and field.distance(rival) == 1:
                self.moves.add_walls_against(field, rival, 1)
            else:
                self.moves.add_other_steps(field)
                self.moves.add_walls_against_all(field)
            self.moves.add_last_resort(field)

    def nodes(self, field: Field) -> list[Node]:
        nodes, total = [], 0.0
        for index in range(self.moves.count):
            node = Node(self.moves.items[index], self.promise(field, self.moves.items[index]))
            nodes.append(node)
            total += node.promise
        for node in nodes:
            node.promise /= total
        return nodes

    def promise(self, field: Field, move: int) -> float:
        """A first guess at a move: step forward, or else delay the leader more than oneself."""
        seat = field.turn
        if move < SQUARES and field.after(move).distance(seat) < field.distance(seat):
            return STEP_FORWARD
        if move < SQUARES or move == PASS:
            return OTHER_STEP
        leader = field.leader()
        gain = field.distance_with(leader, move) - field.distance(leader)
        gain -= field.distance_with(seat, move) - field.distance(seat)
        return HARMFUL_WALL if gain < 0 else HARMLESS_WALL + min(gain, MOST_GAIN)
