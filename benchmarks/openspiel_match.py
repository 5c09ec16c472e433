"""Nightmare against OpenSpiel's C++ MCTS, in wallrush-2. Needs `pip install open-spiel`.

python -m benchmarks.openspiel_match [--games 100] [--seconds 0.3] [--odds 10]

OpenSpiel 2.0.2 uses the game `quoridor`, random rollouts, a `uct_c` of 2 and its solver. The two
take turns to start. The match takes about 80 minutes, and stops if they disagree on the legal
moves.
"""

import argparse
import sys
import time
from collections import Counter

from hedgerun.bots.engine.levels import choose_move
from hedgerun.bots.matches.arena import interval
from hedgerun.core import Position

try:
    import pyspiel
except ImportError:
    sys.exit("This benchmark needs OpenSpiel: pip install open-spiel")


def play(game, number: int, seconds: float, odds: float, totals: Counter) -> str:
    """One game, followed by both programs' rules. Nightmare starts the even ones."""
    rival = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=number),
        uct_c=2,
        max_simulations=10**9,
        max_memory_mb=1000,
        solve=True,
        seed=number,
        verbose=False,
        max_wall_clock_time=seconds * odds,
    )
    # OpenSpiel spells moves as we do, and its first player starts on e9: our seat 1.
    state, position = game.new_initial_state(), Position.start("wallrush-2", starter=1)
    our_seat = 1 - number % 2
    while position.turn is not None:
        actions = {state.action_to_string(action): action for action in state.legal_actions()}
        if set(actions) != set(position.legal_moves()):
            sys.exit(f"The two programs disagree on the legal moves here:\n{state}")
        side = "nightmare" if position.turn == our_seat else "openspiel"
        began = time.process_time()
        if side == "nightmare":
            move = choose_move(position, "nightmare", seconds=seconds, seed=number)
        else:
            move = state.action_to_string(rival.step(state))
        totals[side, "seconds"] += time.process_time() - began
        totals[side, "moves"] += 1
        state.apply_action(actions[move])
        position = position.play(move)
    return {our_seat: "won", None: "drawn"}.get(position.outcome().winner, "lost")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--seconds", type=float, default=0.3, help="Nightmare's time for a move")
    parser.add_argument("--odds", type=float, default=10, help="OpenSpiel gets this many times it")
    args = parser.parse_args()
    game, totals = pyspiel.load_game("quoridor"), Counter()
    for number in range(args.games):
        result = play(game, number, args.seconds, args.odds, totals)
        totals[result] += 1
        print(f"game {number + 1}: {result}", file=sys.stderr)
    low, high = interval(totals["won"], args.games)
    print(f"Nightmare won {totals['won']} of {args.games} (95% interval {low:.0%} - {high:.0%})")
    for side in ("nightmare", "openspiel"):
        print(f"{side}: {totals[side, 'seconds'] / totals[side, 'moves']:.3f} CPU-seconds a move")


if __name__ == "__main__":
    main()
