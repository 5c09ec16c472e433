"""The strategy of Hard and Nightmare: playouts, steered to the moves that win most."""

from hedgerun.bots.engine.budget import Budget
from hedgerun.bots.engine.dice import Dice
from hedgerun.bots.engine.field import Field
from hedgerun.bots.engine.finding import Finding
from hedgerun.bots.engine.moves import Moves
from hedgerun.bots.engine.playout import Playout


class Node:
    """A move, and how the playouts through it went for each seat."""

    def __init__(self, move: int, promise: float) -> None:
        self.move = move
        self.promise = promise  # its share of the first tries
        self.visits = 0
        self.wins = [0] * 4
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
        root = Node(384, 1.0)
        root.replies = options = self.nodes(field)
        while self.budget.take_playout():
            self.field.become(field)
            self.descend(root)
            root.visits += 1
            if root.visits % 128 == 0 and len(moves) > 1 and self.settled(options, root.visits):
                break
        best = node = self.most_tried(options)
        line = [best.move]
        while node.replies is not None:
            node = self.most_tried(node.replies)
            line.append(node.move)
        wins = [best.wins[seat] + 0.01 * (field.pawn[seat] >= 0) for seat in range(field.players)]
        return Finding(line, [each / sum(wins) for each in wins])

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
        # The runner-up would have to gain three in ten of all the playouts that are left.
        return (first - second) * used > 0.3 * visits * (1 - used)

    def descend(self, node: Node) -> int:
        """Follow the tree down from a node, play the game out, and return the winner."""
        if self.field.winner >= 0:
            return self.field.winner
        if node.replies is None:
            if not self.grows or node.visits < 6:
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
        curiosity = 1.7 * (visits + 1.0) ** 0.5
        best, most = replies[0], -1.0
        for node in replies:
            wins = node.wins[self.field.turn]
            urgency = (wins + 0.3 + curiosity * node.promise) / (node.visits + 1)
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
        if move < 128:
            return 16.0 if field.after(move).distance(seat) < field.distance(seat) else 1.0
        if move == 384:
            return 1.0
        leader = field.leader()
        gain = field.distance_with(leader, move) - field.distance(leader)
        gain -= field.distance_with(seat, move) - field.distance(seat)
        return 0.2 if gain < 0 else 0.4 + min(gain, 4)
