"""What a pool remembers of the games that it plays."""

from hedgerun.bots.worker import standoffs
from hedgerun.bots.worker.standoffs import Standoffs
from tests.support.games import position_after

SHUFFLE = "e2 e8 e1 e9 "


def history(memory, moves, game="g"):
    position = position_after(moves, "wallrush-2")
    return memory.history(game, position, b"%d" % position.ply)


def test_only_positions_that_came_back_are_given():
    memory = Standoffs()
    asked = ["", "e2 e8", SHUFFLE, SHUFFLE + "d1 e8", SHUFFLE + "d1 e8 e1 e9"]
    assert [history(memory, moves) for moves in asked] == [
        [],
        [],
        [b"0"],
        [b"0", b"4"],
        [b"0", b"4"],
    ]


def test_a_turn_that_is_asked_for_twice_or_follows_a_wall_is_no_repetition():
    memory = Standoffs()
    assert history(memory, "") == history(memory, "") == history(memory, "a1h c1h") == []


def test_the_game_that_was_heard_of_longest_ago_is_forgotten(monkeypatch):
    monkeypatch.setattr(standoffs, "MOST_GAMES", 2)
    memory = Standoffs()
    for game in "abc":
        history(memory, "", game)
    assert [history(memory, SHUFFLE, game) for game in "cba"] == [[b"0"], [b"0"], []]
