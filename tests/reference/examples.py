"""The reference's examples are requests that a test has sent, with the answers that it got."""

import json
import os
from pathlib import Path

import hedgerun.reference

FILE = Path(hedgerun.reference.__file__).parent / "static/examples.json"
LONGEST_LIST = 6
LONGEST_TEXT = 400
SECRETS = {"token": "TOKEN"}
# Ids, times, computers' names and the engine's opinions differ from run to run.
CHANGING = {
    *("id", "game", "player", "players", "host", "playing", "next", "code", "url", "qr_code"),
    *("at", "started_at", "ended_at", "last_seen", "turn_ms", "bank_ms", "banks_ms"),
    *("closes_in_ms", "line", "chances", "best", "loss", "verdict", "turning_points"),
    *("label", "to", "expires_in_ms", "added_at", "revision", "posting", "removed"),
    *("key", "p256dh", "devices_with_pushes", "created_at", "starts_at", "next_round_in_ms"),
}
OF_A_PUZZLE = {"variant", "starter", "moves", "rating", "themes"}  # chosen by the day, or by chance


def shortened(value):
    match value:
        case dict():
            items = list(value.items())
            is_a_table = all(key[-1] in "hv" and key[-2].isdigit() for key in value)
            kept = items[:LONGEST_LIST] if is_a_table else items
            return {key: (one and SECRETS.get(key)) or shortened(one) for key, one in kept}
        case [dict(), dict(), dict(), dict(), dict(), *_]:
            return [shortened(value[0])]
        case list():
            return [shortened(one) for one in value[:LONGEST_LIST]]
        case str() if len(value) > LONGEST_TEXT:
            return value[: LONGEST_TEXT // 5] + "…"
    return value


def steady(value, is_changing=False):
    match value:
        case dict():
            changing = {*CHANGING, "name"} if value.get("bot") else CHANGING
            changing = changing | OF_A_PUZZLE if "themes" in value else changing
            return {key: steady(one, key in changing) for key, one in value.items()}
        case [dict(), *_]:
            return sorted(map(steady, value), key=repr)  # some lists are in the order of their ids
    return "(changing)" if is_changing else value


def check_examples(seen):
    """`seen` has each operation's `parameters`, `body` and `answer`."""
    seen = {name: shortened(example) for name, example in sorted(seen.items())}
    if os.environ.get("REWRITE_EXAMPLES"):
        kept = json.loads(FILE.read_text(encoding="utf-8"))
        same = {name: kept[name] for name in seen if _gist(kept.get(name)) == _gist(seen[name])}
        text = json.dumps(seen | same, indent=1, ensure_ascii=False)
        FILE.write_text(text + "\n", encoding="utf-8")
    shown = json.loads(FILE.read_text(encoding="utf-8"))
    assert shown.keys() == seen.keys(), "Run `make reference`."
    for name, example in seen.items():
        assert _gist(shown[name]) == _gist(example), f"{name} has changed. Run `make reference`."


def _gist(example):
    if example is None:
        return None
    answer = example["answer"]
    if isinstance(answer, str):  # a record has the date, and a QR code the port
        answer = answer[:20]
    elif "line" in answer:
        answer = answer | {"move": None}
    return list(example["parameters"]), steady(example["body"]), steady(answer)
