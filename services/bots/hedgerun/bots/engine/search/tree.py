"""The search among three or four pawns: a tree that grows where the chances look best.

Each seat plays to win for itself. The net judges each new position, and a move's chances are the
mean of all that was found below it.
"""

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.codes import MOST_SEATS, NO_MOVE, PASS, SQUARES
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.search.finding import Finding

LONGEST_LINE = 16  # plies: more than a person reads
DEEPEST = 100  # plies. Only pawns that are jammed get there.
# The pull of a move with few visits. It is far below the usual, because every move starts from the
# net's chances and not from nothing.
CURIOSITY = 0.25
LEAST_SPREAD = 0.01  # keeps a seat that is almost sure of its fate a little curious
WIDEN_AT = 16  # visits. To judge every wall costs about as much as those visits did.
MOST_REPLIES = 10  # that widening adds: about a third of the walls across three routes
ALARM = 2  # steps from the goal, at which most players begin to block
# A reply is never expected if it is worse than the best by this share of the best's chance, plus
# the second number, which is about the net's error near a chance of 0.
TOLERANCE, LEAST_TOLERANCE = 0.3, 0.01
# A wall must beat a step by this share of the mover's chance. The best of many walls is the one
# that the net has most overrated.
THRIFT = 0.1
BLUR_GRAIN = 0.001  # `blur` counts in these parts of a win


class Node:
    """A move, and the chances that were found after it."""

    def __init__(self, move: int) -> None:
        self.move = move
        self.visits = 1
        self.chances = [0.0, 0.0, 0.0, 0.0]  # by seat. Written out, because C then makes no list.
        self.decided = False
        self.favour = 0.0
        self.worth = 0.0  # the chance of the seat that made the move, plus its favour
        self.trap = NO_MOVE  # the wall that would do the next mover's leading rival most harm
        self.replies: list[Node] | None = None


class Tree:
    """Searches of one game's positions. Each first move's chance is raised by up to `blur`."""

    def __init__(self, net: Net, dice: Dice, blur: int) -> None:
        self.net, self.dice, self.blur = net, dice, blur
        self.field = Field()
        self.moves = Moves()

    def choose(
        self, field: Field, moves: list[int], budget: Budget, repeated: list[int]
    ) -> Finding:
        """The best of `moves`. One that leads to a key that is `repeated` is a last resort."""
        fresh = [move for move in moves if field.after(move).key not in repeated]
        root = Node(PASS)
        root.replies = [self.judged(field, move) for move in fresh or moves]
        for node in root.replies:
            luck = BLUR_GRAIN * self.dice.roll(self.blur + 1)
            node.favour += luck
            node.worth += luck
        self.weigh(root, root.replies)
        while budget.take_playout():
            self.field.become(field)
            self.descend(root, 0)
        best = node = self.likeliest(root.replies)
        line = [best.move]
        while node.replies is not None and len(line) < LONGEST_LINE:
            node = self.likeliest(node.replies)
            line.append(node.move)
        chances = [best.chances[seat] for seat in range(field.players)]
        return Finding(line, chances, 1 if field.after(best.move).winner >= 0 else None)

    def descend(self, node: Node, ply: int) -> None:
        """Follow the tree down from a node, add a position's replies, and weigh the way back."""
        field, seat = self.field, self.field.turn
        node.visits += 1
        if node.decided or ply == DEEPEST:
            return
        if node.replies is None:
            self.list_likely(field, node.trap)
            node.replies = []
            self.add_replies(field, node.replies)
        elif ply and node.visits == WIDEN_AT:
            self.widen(field, node.replies)
        else:
            reply = self.most_urgent(node.replies, node.visits, node.chances[seat])
            field.play(reply.move)
            self.descend(reply, ply + 1)
            reply.worth = reply.chances[seat] + reply.favour
        self.weigh(node, node.replies)

    def weigh(self, node: Node, replies: list[Node]) -> None:
        """Set a node's chances to the mean of the replies that may be played."""
        top, total = self.top_worth(replies), 0.0
        for seat in range(MOST_SEATS):
            node.chances[seat] = 0.0
        for reply in replies:
            weight = self.weight(reply, top)
            if weight > 0:
                total += weight
                for seat in range(MOST_SEATS):
                    node.chances[seat] += weight * reply.chances[seat]
        for seat in range(MOST_SEATS):
            node.chances[seat] /= total

    def top_worth(self, replies: list[Node]) -> float:
        top = -1.0
        for reply in replies:
            top = max(top, reply.worth)
        return top

    def weight(self, reply: Node, top: float) -> float:
        """How likely a reply is: more if it was searched more, and not at all if it is far worse.

        A seat that cannot win has many replies that are as good, and nobody can count on one.
        """
        nearness = 1 - (top - reply.worth) / (TOLERANCE * max(top, 0.0) + LEAST_TOLERANCE)
        return reply.visits * nearness * nearness if nearness > 0 else 0.0

    def likeliest(self, replies: list[Node]) -> Node:
        top, best = self.top_worth(replies), replies[0]
        for reply in replies:
            if self.weight(reply, top) > self.weight(best, top):
                best = reply
        return best

    def most_urgent(self, replies: list[Node], visits: int, chance: float) -> Node:
        """A high chance, or few tries. Moves differ less where the mover's fate is nearly sure."""
        curiosity = CURIOSITY * (visits * (chance * (1 - chance) + LEAST_SPREAD)) ** 0.5
        best, most = replies[0], -1.0
        for node in replies:
            urgency = node.worth + curiosity / node.visits
            if urgency > most:
                best, most = node, urgency
        return best

    def list_likely(self, field: Field, trap: int) -> None:
        """The few moves that a position gets at first: steps forward, and the plainest blocks."""
        self.moves.clear()
        self.moves.add_best_steps(field)
        self.moves.add_wall(field, trap)
        leader = field.leader()
        if field.distance(leader) <= ALARM:
            self.moves.add_walls_against(field, leader, 1)
        rival = field.seat_after(leader)
        while rival != field.turn:
            if field.distance(rival) == 1:
                self.moves.add_walls_against(field, rival, 1)
            rival = field.seat_after(rival)
        if field.distance(field.turn) <= 2:  # a step next to the goal may give a rival a jump
            self.moves.add_other_steps(field)
        self.moves.add_last_resort(field)

    def widen(self, field: Field, replies: list[Node]) -> None:
        """Judge every move of interest, and keep the best of them beside those that were tried."""
        self.moves.clear()
        self.moves.add_best_steps(field)
        self.moves.add_other_steps(field)
        self.moves.add_walls_against_all(field)
        tried = len(replies)
        self.add_replies(field, replies)
        replies[tried:] = sorted(replies[tried:], key=worth_of, reverse=True)[:MOST_REPLIES]

    def add_replies(self, field: Field, replies: list[Node]) -> None:
        known = len(replies)
        for index in range(self.moves.count):
            move = self.moves.items[index]
            for other in range(known):
                node = replies[other]
                if node.move == move:
                    break
            else:
                replies.append(self.judged(field, move))

    def judged(self, field: Field, move: int) -> Node:
        node, after = Node(move), field.after(move)
        node.decided = after.winner >= 0 or after.can_win(after.turn)
        if node.decided:
            node.chances[after.winner if after.winner >= 0 else after.turn] = 1.0
        else:
            self.net.share(after)
            for seat in range(field.players):
                node.chances[seat] = self.net.chances[seat]
            node.trap = self.net.features.trap[after.leader()]
        if move >= SQUARES:
            node.favour = -THRIFT * node.chances[field.turn]
        node.worth = node.chances[field.turn] + node.favour
        return node


def worth_of(node: Node) -> float:
    return node.worth
