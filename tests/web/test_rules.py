"""The page's rules, run under Node.js, agree with the server's."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest

from hedgerun.core import Position
from hedgerun.core.record import play_through, write_record
from hedgerun.core.refusal import RuleError
from hedgerun.core.variants import VARIANTS
from hedgerun.game.play.views import variant_view
from hedgerun.protocol.positions import BarePosition, PositionView
from hedgerun.settings import Settings

pytestmark = pytest.mark.skipif(not shutil.which("node"), reason="needs Node.js")

CASES = Path(__file__).parents[1] / "cases"
NAMES = ['Ada "A" \\', "بو", "Cy", "Di"]


def ask_page(question, cases):
    variants = [variant_view(one, Settings()).model_dump() for one in VARIANTS.values()]
    asked = json.dumps({"variants": variants, "question": question, "cases": cases})
    script = Path(__file__).parent / "node/rules.js"
    return json.loads(subprocess.check_output(["node", script], input=asked.encode()))


def random_game(variant, seed):
    """Some wander until the limit of moves, and in some a pawn is put out."""
    chance = random.Random(f"{variant} {seed}")
    starter, haste = chance.randrange(VARIANTS[variant].players), (0.6, 0.3, 0)[seed % 3]
    position, moves = Position.start(variant, starter), []
    while position.turn is not None:
        move = chance.choice(position.legal_moves())
        if position.pawn_moves() and chance.random() < haste:
            move = position.nearest_step()
        moves.append("out" if seed % 2 and chance.random() < 0.02 else move)
        position = position.play(moves[-1])
    return {"variant": variant, "starter": starter, "moves": moves}


def line_of(game):
    return play_through(Position.start(game["variant"], game["starter"]), game["moves"])


def fault_of(position, move):
    try:
        position.play(move)
    except RuleError as fault:
        return fault.code
    return None


def test_the_hard_positions_are_judged_as_their_cases_say():
    cases = json.loads((CASES / "positions.json").read_text())
    games = [case | {"moves": case["moves"].split()} for case in cases]
    asked = [game | {"tried": {len(game["moves"]): list(game["refused"])}} for game in games]

    for case, [found] in zip(cases, ask_page("positions", asked), strict=True):
        fields = ("turn", "winner", "pawns", "walls_left", "distances")
        assert [found[name] for name in fields] == [case[name] for name in fields], case["about"]
        assert sorted(found["legal"]) == sorted(case["legal"].split()), case["about"]
        assert found["faults"] == case["refused"], case["about"]


@pytest.mark.parametrize("variant", VARIANTS)
@pytest.mark.parametrize("depth", [2, pytest.param(3, marks=pytest.mark.long)])
def test_the_counts_of_moves_match(depth, variant):
    counts = json.loads((CASES / "perft.json").read_text())[variant][:depth]
    cases = [{"variant": variant, "depth": number + 1} for number in range(depth)]
    assert ask_page("perft", cases) == counts


@pytest.mark.parametrize("seeds", [3, pytest.param(30, marks=pytest.mark.long)])
def test_every_position_of_random_games_is_the_same_in_all_variants(seeds):
    games = [random_game(variant, seed) for variant in VARIANTS for seed in range(seeds)]
    chance = random.Random(0)
    words = [f"{x}{y}{lie}" for x in "abcdefghijkl" for y in range(13) for lie in ("", "h", "v")]
    for game in games:
        plies = range(len(game["moves"]) + 1)
        game["tried"] = {ply: [*chance.sample(words, 4), "pass", "e"] for ply in plies}

    endings = set()
    for game, found in zip(games, ask_page("positions", games), strict=True):
        line = line_of(game)
        endings.add(line[-1].outcome().reason)
        for ply, tried in game["tried"].items():
            faults = {move: fault_of(line[ply], move) for move in tried}
            assert found[ply] == PositionView.of(line, ply).model_dump() | {"faults": faults}
    assert endings == {"goal", "bank", "move_limit"}


def test_the_page_writes_a_record_as_the_server_does_and_reads_it_back():
    games = [random_game(variant, seed) for variant in VARIANTS for seed in (0, 1)]
    written = ask_page("write", [game | {"names": NAMES, "date": "2030-05-01"} for game in games])
    read = ask_page("read", [{"text": text} for text in written])

    for game, text, replay in zip(games, written, read, strict=True):
        line, colours = line_of(game), VARIANTS[game["variant"]].colours
        names, result = NAMES[: len(colours)], line[-1].outcome()
        tags = {"Mode": "device", "Date": "2030.05.01"}
        tags |= {colour.title(): name for colour, name in zip(colours, names, strict=True)}
        winner = "no winner" if result.winner is None else f"{colours[result.winner]} wins"
        tags |= {"Result": winner, "Reason": result.reason}
        assert text == write_record(line[0], game["moves"], tags)
        assert replay["record"]["names"] == names
        assert replay["positions"][-1] == BarePosition.of(line).model_dump()


def test_a_saved_record_keeps_an_ending_off_the_board_and_a_wrong_one_is_not_read():
    resigned, wrong = ask_page(
        "read",
        [
            {"text": '[Variant "wallrush-2"]\r\n[Result "teal wins"]\n[Reason "resigned"]\n1. e2'},
            {"text": '[Variant "wallrush-2"]\n\n1. e2 e7'},
        ],
    )
    assert (resigned["record"]["result"], wrong) == ({"winner": 1, "reason": "resigned"}, None)
