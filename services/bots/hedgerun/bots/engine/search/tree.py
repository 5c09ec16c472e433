"""The search among three or four pawns: a tree that grows where the chances look best."""

from hedgerun.bots.engine.budget import PLAYOUTS_TO_A_LOOK, Budget
from hedgerun.bots.engine.codes import MOST_SEATS, PASS, SQUARES, filled
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.evaluation.net import Net
from hedgerun.bots.engine.evaluation.policy import Policy
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.search.finding import Finding
from hedgerun.bots.engine.search.playout import Playout

# A playout's result is its winner and, for this share, who nearly won.
NEARNESS_SHARE, HALF_STEPS_ODDS = 0.6, 1.4
CURIOSITY, RIVALS_CURIOSITY = 1.2, 2.0  # a rival is not counted on to find its best move
UNTRIED_SHARE = 0.75  # of the position's own chance: what a move is worth before its first try
# The best of many moves is the one that the net overrates most. So any move but a step forward
# must beat that step by this much, in the logarithm of the odds,
THRIFT = 0.1
# and a step forward has this many times the promise: as a first move, and as a later one.
FIRST_STEP_FORWARD, STEP_FORWARD = 7.4, 4.5
FAITH = 6  # a first move's promise grows with this power of the odds that the net gives it
# A later move's promise is halved when the policy scores it this far below the best,
HALVING_SCORE = 256.0
LEAST_PROMISE = 0.018  # and with less than this it is left out
LEAST_SPREAD = 0.01  # keeps a seat that is almost sure of its fate a little curious
LEAST_CHANCE = 0.003  # so that no seat's chance is 0 unless it is out


class Node:
    """A move, and the sum of each seat's chances in the positions that were judged after it."""

    def __init__(self, move: int, promise: float, advances: bool) -> None:
        self.move = move
        self.promise = promise  # its share of the first tries
        self.advances = advances  # whether it is a pawn move that ends nearest to the goal
        self.visits = 0
        self.wins = [0.0, 0.0, 0.0, 0.0]  # by seat. Written out, because C then makes no list.
        self.replies: list[Node] | None = None


class Tree:
    """Monte Carlo tree search, in which each seat plays to win for itself.

    The policy proposes the moves. A new position is judged by the net and, for the
    `playouts_share`, by a playout.
    """

    def __init__(
        self, net: Net, policy: Policy, playouts_share: float, budget: Budget, dice: Dice
    ) -> None:
        self.net, self.playouts_share, self.budget = net, playouts_share, budget
        self.playout = Playout(dice)
        self.field = Field()
        self.policy = policy
        self.seat = 0  # whose move is sought
        self.chances = filled(0.0, MOST_SEATS)  # in the position that was judged last

    def choose(self, field: Field, moves: list[int]) -> Finding:
        self.seat = field.turn
        root = Node(PASS, 1.0, False)
        root.replies = options = [self.first_move(field, move) for move in moves]
        self.share_out(options)
        self.ask_the_net(field)
        self.credit(root)
        while self.budget.take_playout():
            self.field.become(field)
            self.descend(root)
            looks = root.visits % PLAYOUTS_TO_A_LOOK == 0
            if looks and self.budget.is_settled([option.visits for option in options]):
                break
        best = node = self.most_tried(options)
        line = [best.move]
        while node.replies is not None:
            node = self.most_tried(node.replies)
            line.append(node.move)
        seats = range(field.players)
        if field.after(best.move).winner >= 0:
            return Finding(line, [float(seat == field.turn) for seat in seats], 1)
        least = LEAST_CHANCE * best.visits
        wins = [best.wins[seat] + least * (field.pawn[seat] >= 0) for seat in seats]
        return Finding(line, [each / sum(wins) for each in wins], None)

    def first_move(self, field: Field, move: int) -> Node:
        """At the root there is time to ask the net about every move, instead of the policy."""
        self.ask_the_net(field.after(move))
        chance = self.chances[self.seat]
        faith = ((chance + LEAST_CHANCE) / (1 - chance + LEAST_CHANCE)) ** FAITH
        advances = self.advances(field, move)
        node = Node(move, faith * (FIRST_STEP_FORWARD if advances else 1), advances)
        self.credit(node)
        return node

    def most_tried(self, options: list[Node]) -> Node:
        best = options[0]
        for node in options:
            if node.visits + node.promise > best.visits + best.promise:
                best = node
        return best

    def descend(self, node: Node) -> None:
        """Follow the tree down from a node, judge one more position, and credit the way back."""
        field = self.field
        if field.winner >= 0 or not node.visits:
            self.judge(field)
        else:
            if node.replies is None:
                node.replies = self.likely_replies(node)
            reply = self.most_urgent(node, node.replies)
            field.play(reply.move)
            self.descend(reply)
        self.credit(node)

    def most_urgent(self, node: Node, replies: list[Node]) -> Node:
        """The PUCT rule: a high chance, or much promise and few tries."""
        seat = self.field.turn
        chance = node.wins[seat] / node.visits
        curiosity = CURIOSITY if seat == self.seat else RIVALS_CURIOSITY
        curiosity *= ((node.visits + 1) * (chance * (1 - chance) + LEAST_SPREAD)) ** 0.5
        best, most = replies[0], -1.0
        for reply in replies:
            worth = reply.wins[seat] / reply.visits if reply.visits else UNTRIED_SHARE * chance
            if not reply.advances:
                worth -= THRIFT * worth * (1 - worth)
            urgency = worth + curiosity * reply.promise / (reply.visits + 1)
            if urgency > most:
                best, most = reply, urgency
        return best

    def likely_replies(self, node: Node) -> list[Node]:
        policy = self.policy
        for seat in range(MOST_SEATS):
            policy.chances[seat] = node.wins[seat] / node.visits
        policy.rate(self.field)
        top = policy.scores[0]
        for index in range(policy.moves.count):
            top = max(top, policy.scores[index])
        replies = []
        for index in range(policy.moves.count):
            move = policy.moves.items[index]
            promise = 0.5 ** ((top - policy.scores[index]) / HALVING_SCORE)
            if self.advances(self.field, move):
                replies.append(Node(move, STEP_FORWARD * promise, True))
            elif promise > LEAST_PROMISE:
                replies.append(Node(move, promise, False))
        self.share_out(replies)
        return replies

    def advances(self, field: Field, move: int) -> bool:
        return move < SQUARES and field.best_landings(field.turn) & field.bit(move) != 0

    def share_out(self, replies: list[Node]) -> None:
        total = 0.0
        for reply in replies:
            total += reply.promise
        for reply in replies:
            reply.promise /= total

    def judge(self, field: Field) -> None:
        """Fill in `chances`. The playout is made on the field itself, which it changes."""
        # With no walls left only jumps can change the race, and a playout sees those best.
        if field.winner >= 0 or field.can_win(field.turn) or not field.walls_in_hand():
            winner = self.playout.winner_from(field)
            for seat in range(field.players):
                self.chances[seat] = seat == winner
            return
        self.ask_the_net(field)
        winner, total = self.playout.winner_from(field), 0.0
        for seat in range(field.players):
            total += self.nearness(field, seat)
        for seat in range(field.players):
            result = NEARNESS_SHARE * self.nearness(field, seat) / total
            result += (1 - NEARNESS_SHARE) * (seat == winner)
            self.chances[seat] += self.playouts_share * (result - self.chances[seat])

    def nearness(self, field: Field, seat: int) -> float:
        """How near a seat came to winning a playout. A wall in hand counts as half a step."""
        if field.pawn[seat] < 0:
            return 0.0
        return HALF_STEPS_ODDS ** (field.stock[seat] - 2 * field.distance(seat))

    def ask_the_net(self, field: Field) -> None:
        self.net.weigh(field)
        for seat in range(field.players):
            self.chances[seat] = self.net.chances[seat]

    def credit(self, node: Node) -> None:
        node.visits += 1
        for seat in range(MOST_SEATS):
            node.wins[seat] += self.chances[seat]
