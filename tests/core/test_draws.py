"""Offering, declining and agreeing a draw."""

import pytest

from hedgerun.core.commands import Leave, OfferDraw, TurnDownDraw
from hedgerun.core.events import Draw, Ended
from hedgerun.core.position import Result
from hedgerun.core.refusal import RuleError
from hedgerun.core.results import places
from hedgerun.core.rewinding import game_after
from hedgerun.storage.formats.games import pack_events, pack_state, unpack_events, unpack_state
from hedgerun.storage.live.games.rebuild import rebuilt
from tests.support.table import Table


def refusal_of(table, command):
    with pytest.raises(RuleError) as refused:
        table.send(command)
    return refused.value


def test_an_offer_stands_after_its_makers_move_and_is_accepted():
    table = Table("wallrush-2")
    assert table.send(OfferDraw("p0")) == [Draw(0, "offered")]
    assert table.send(OfferDraw("p0")) == []
    table.play("e2")
    assert table.game.draw_offered_by == 0

    assert table.send(OfferDraw("p1")) == [Ended(Result(None, "agreed"))]
    assert (table.game.draw_offered_by, places(table.game)) == (None, [1, 1])
    assert table.send(OfferDraw("p1")) == table.send(TurnDownDraw("p1")) == []


@pytest.mark.parametrize(
    ("answer", "event"),
    [
        (lambda table: table.play("e2"), Draw(0, "declined")),
        (lambda table: table.time_out(), Draw(0, "declined")),
        (lambda table: table.send(TurnDownDraw("p0")), Draw(0, "declined")),
        (lambda table: table.send(TurnDownDraw("p1")), Draw(1, "withdrawn")),
    ],
)
def test_an_offer_that_has_ended_cannot_be_accepted(answer, event):
    table = Table("wallrush-2")
    table.send(OfferDraw("p1"))
    assert answer(table)[-1] == event
    assert table.send(OfferDraw("p0")) == [Draw(0, "offered")]


def test_a_player_may_offer_once_in_ten_plies_and_accept_at_any_time():
    table = Table("wallrush-2")
    table.send(OfferDraw("p0"))
    table.play("e2 e8 e1 e9 e2 e8 e1 e9 e2")
    refused = refusal_of(table, OfferDraw("p0"))
    assert (refused.code, "after 1 more move " in refused.detail) == ("draw_too_soon", True)
    table.play("e8")
    table.send(OfferDraw("p0")), table.send(TurnDownDraw("p0")), table.send(OfferDraw("p1"))
    assert table.send(OfferDraw("p0")) == [Ended(Result(None, "agreed"))]


def test_an_offer_stops_no_clock_and_is_not_accepted_after_the_time_is_up():
    table = Table("pointrush-2", bank_seconds=10)
    table.wait(6).send(OfferDraw("p1"))
    assert refusal_of(table.wait(5), OfferDraw("p0")).code == "game_over"


def test_only_the_two_people_of_a_live_game_can_offer():
    alone, device = Table("wallrush-2", people=1), Table("wallrush-2", "device")
    for table in alone, device, Table("pointrush-3", people=2):
        assert refusal_of(table, OfferDraw("p0")).code == "not_allowed"
    table = Table("wallrush-2")
    for command in OfferDraw, TurnDownDraw:
        assert refusal_of(table, command("stranger")).code == "not_your_seat"
    table.send(OfferDraw("p0")), table.send(Leave("p0"))
    assert refusal_of(table, OfferDraw("p1")).code == "game_over"


def test_offers_are_stored_replayed_and_rebuilt_after_a_torn_commit():
    table = Table("wallrush-2")
    for act in (
        lambda: table.send(OfferDraw("p0")),
        lambda: table.play("e2"),
        lambda: table.play("e8"),
        lambda: table.send(OfferDraw("p1")),
        lambda: table.send(TurnDownDraw("p0")),
    ):
        before, events = list(table.events), act()
        game, log = table.game, table.events
        assert unpack_state(game.setup, pack_state(game)).draw_offers == game.draw_offers
        replayed = game_after(game.setup, unpack_events(pack_events(log)))
        assert (replayed.seq, replayed.draw_offers) == (game.seq, game.draw_offers)
        assert rebuilt(game, before, table.now_ms) == (game, log)
        assert rebuilt(game, log + events, table.now_ms) == (game, log)
