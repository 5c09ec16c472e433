"""A puzzle as one line of JSON, which is how it is stored, shipped and exported."""

from typing import Any

import orjson

from hedgerun.core.puzzles import Answers, Defence, Puzzle


def write_puzzle(puzzle: Puzzle) -> bytes:
    return orjson.dumps(
        {
            "id": puzzle.id,
            "variant": puzzle.variant,
            "starter": puzzle.starter,
            "moves": puzzle.moves,
            "rating": puzzle.first_rating,
            "themes": puzzle.themes,
            "solution": puzzle.answers.line(),
            "answers": _written(puzzle.answers),
        }
    )


def read_puzzle(line: bytes) -> Puzzle:
    fields = orjson.loads(line)
    return Puzzle(
        id=fields["id"],
        variant=fields["variant"],
        starter=fields["starter"],
        moves=tuple(fields["moves"]),
        first_rating=fields["rating"],
        themes=tuple(fields["themes"]),
        answers=_read(fields["answers"]),
    )


def _written(answers: Answers) -> dict[str, Any]:
    return {
        "right": {
            move: defence and {"reply": defence.reply, "then": _written(defence.then)}
            for move, defence in answers.right.items()
        },
        "usual_refutation": answers.usual_refutation,
        "refutations": dict(sorted(answers.refutations.items())),
        "slow": sorted(answers.slow),
    }


def _read(fields: dict[str, Any]) -> Answers:
    right = {
        move: defence and Defence(defence["reply"], _read(defence["then"]))
        for move, defence in fields["right"].items()
    }
    return Answers(
        right, fields["usual_refutation"], fields["refutations"], frozenset(fields["slow"])
    )
