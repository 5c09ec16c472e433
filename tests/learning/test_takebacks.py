import asyncio

import pytest
from prometheus_client import Histogram

from hedgerun.client import ApiError, Ended
from hedgerun.core import VARIANTS, Position
from hedgerun.core.commands import Replace
from hedgerun.core.rewinding import before_last_own_move, game_after, taken_back
from hedgerun.core.step import step
from hedgerun.storage.formats.stream_entries import BotAnswer
from hedgerun.storage.live.games.change import change_between
from hedgerun.storage.live.keys import PartitionKeys
from tests.support.games import BOXED_IN
from tests.support.players import code_of, eventually, game_when, next_of, refusal
from tests.support.table import Table, random_table

ONE_STEP_SHORT = "e2 d9 e3 d8 e4 d7 e5 d6 e6 d5 e7 d4 e8 d3"  # amber wins wallrush-2 with e9


async def on_one_device(player, played, **options):
    game = await player.play_on_one_device("wallrush-2", starter=0, **options)
    for ply, move in enumerate(played.split(), game.ply):
        await player.move(game.id, ply, move)
    return await player.game(game.id)


async def answer(node, game, ply, move):
    await node.storage.streams.answer(BotAnswer(game=game.id, ply=ply, move=move, due_ms=0))


async def history_of(player):
    await player.me()  # which waits for finished games to be filed
    return (await player.history(player.id)).games


def test_a_takeback_gives_back_walls_and_bank_time_and_a_whole_turn():
    table = Table("pointrush-2", "computer", people=1)
    table.wait(3).play("f2 f10")
    before = table.game
    table.wait(20).play("c3h c9h")

    kept = before_last_own_move(table.game.setup, table.events)
    game, _ = taken_back(table.game, kept, "next", table.now_ms)

    assert (game.position.walls_left, game.banks_ms) == ((12, 12), (297_000, 300_000))
    assert (game.seq, game.seats, game.turn_started_ms) == (2, before.seats, table.now_ms)


def test_a_move_that_a_timeout_played_is_not_the_players_own():
    table = Table("pointrush-2", "computer", people=1)
    table.play("f2 f10")
    table.time_out()

    assert before_last_own_move(table.game.setup, table.events) == []


def test_a_takeback_in_any_game_leaves_its_player_to_move():
    tables = [table for table in map(random_table, range(60)) if len(table.game.setup.players) == 1]
    assert len({table.game.setup.variant.id for table in tables}) == len(VARIANTS)
    for table in tables:
        if (kept := before_last_own_move(table.game.setup, table.events)) is not None:
            game = game_after(table.game.setup, kept)
            assert (game.player_to_move, game.result) == ("p0", None)


async def test_takebacks_leave_one_game_in_the_history_and_it_says_so(world):
    ada = await world.player()
    game = await on_one_device(ada, "d2 e3h", moves=f"{ONE_STEP_SHORT} a1h")
    for _ in range(2):
        game = await ada.take_back(game.id, game.ply)
    await ada.leave(game.id)

    (only,) = await history_of(ada)
    assert (only.id, only.ply, only.start_ply, only.takebacks) == (game.id, 15, 15, 2)
    assert '[StartPly "15"]\n[Takebacks "2"]' in await ada.record(game.id)
    assert (await ada.export()).count("[Variant") == 1


async def test_a_takeback_sent_many_times_takes_back_once(world):
    nodes = [await world.node(), await world.node()]
    ada = await world.player()
    game = await on_one_device(ada, "e2 e8 e3h")
    devices = [await world.client(node, ada.token) for node in nodes * 2]

    answers = await asyncio.gather(*(device.take_back(game.id, 3) for device in devices))
    answers.append(await ada.take_back(game.id, 3))

    assert {(one.id, *one.moves) for one in answers} == {(answers[0].id, "e2", "e8")}
    assert (await ada.me()).playing == [answers[0].id]


async def test_a_watcher_is_told_where_the_game_goes_on(world):
    ada = await world.player()
    game = await on_one_device(ada, "e2")
    async with ada.socket() as socket:
        await socket.watch(game.id, after=game.seq)
        after = await ada.take_back(game.id, 1)
        result = (await next_of(socket, Ended)).result

    assert (result.reason, result.cause) == ("abandoned", "takeback")
    assert (await ada.game(game.id)).replaced_by == after.id


async def test_after_the_end_the_finished_game_stays_whole(world):
    node = await world.node(hot_seconds=0)
    ada = await world.player()
    game = await on_one_device(ada, "e9", moves=ONE_STEP_SHORT)

    async def has_left_redis():
        return not await node.storage.games.read(game.id)

    await eventually(has_left_redis)
    after = await ada.take_back(game.id, game.ply)

    assert (after.status, after.moves) == ("playing", ONE_STEP_SHORT.split())
    assert [(one.id, one.result.winner) for one in await history_of(ada)] == [(game.id, 0)]


async def test_a_takeback_that_races_the_winning_move_leaves_one_whole_game(world):
    await world.node(), await world.node()
    ada = await world.player()
    other = await world.client(world.nodes[1], ada.token)

    async def after(seconds, request):
        await asyncio.sleep(seconds)
        return await request

    for lead in (-0.01, 0, 0.001, 0.002, 0.01):
        game = await on_one_device(ada, "d3", moves=ONE_STEP_SHORT.removesuffix(" d3"))
        moved, back = await asyncio.gather(
            after(lead, ada.move(game.id, 14, "e9")),
            after(-lead, other.take_back(game.id, 14)),
            return_exceptions=True,
        )
        old = await ada.game(game.id)
        if isinstance(back, ApiError):
            assert (back.code, old.result.winner, old.ply) == ("stale_ply", 0, 15)
        else:
            assert (moved.code, back.status, back.ply, old.ply) == ("game_over", "playing", 13, 14)


async def test_a_computers_answer_to_a_move_that_was_taken_back_is_dropped(world):
    node = await world.node()
    ada = await world.player()
    old = await ada.play_computers("wallrush-2", starter=0)
    await ada.move(old.id, 0, "e2")
    game = await ada.take_back(old.id, 1)
    await ada.move(game.id, 0, "d1")

    await answer(node, old, 1, "e2h")
    await answer(node, game, 1, "e8")

    assert (await game_when(ada, game.id, lambda now: now.ply == 2)).moves == ["d1", "e8"]
    assert (await ada.game(old.id)).moves == ["e2"]


async def test_a_takeback_whose_node_died_half_way_is_completed(world):
    node = await world.node()
    ada = await world.player()
    game = await on_one_device(ada, "e2 e8")
    other = world.idle_node()
    partition = other.storage.open_partition(0, "dying", Histogram("unused", "", registry=None))
    await partition.sweep(0)  # until its first one, it would take a short stall for an outage
    stored, _ = await partition.load(game.id, None)
    now_ms = partition.clock.now_ms()
    times = {"decided_ms": now_ms, "outages": partition.outages}
    ending = step(stored.game, Replace(2), now_ms)
    assert await partition.commit(
        change_between(stored.game, *ending, expected=stored.revision, **times)
    )
    await partition.close()

    async def expires():
        return await node.store.call("PTTL", PartitionKeys(0).game(game.id)) > 0

    await eventually(expires)
    assert (await ada.game((await ada.game(game.id)).replaced_by)).moves == ["e2"]


async def test_an_erased_player_leaves_no_trace_in_a_replaced_game(world):
    ada, visitor = await world.players(2)
    game = await on_one_device(ada, "e2")
    await ada.take_back(game.id, 1)
    await ada.me()

    await ada.erase()

    assert {seat.player for seat in (await visitor.game(game.id)).seats} == {None}


async def test_a_takeback_is_refused_where_the_rules_forbid_it(world):
    ada, bob = await world.players(2)
    room = await world.room_game("pointrush-3", [ada])
    await ada.move(room.id, 0, "f2")
    game = await on_one_device(ada, "e2")
    given = await on_one_device(ada, "", moves="e2 e8")

    assert await code_of(ada.take_back(room.id, 1)) == "not_allowed"
    assert await code_of(bob.take_back(game.id, 1)) == "not_your_seat"
    assert await code_of(ada.take_back(game.id, 2)) == "stale_ply"
    assert (await refusal(ada.take_back(given.id, 2))).cause == "no_move"


async def test_a_game_starts_after_given_moves_in_any_seat_of_any_variant(world):
    node = await world.node()
    ada = await world.player()
    for variant in VARIANTS.values():
        seat = variant.players - 1
        first = Position.start(variant.id, seat).nearest_step()

        game = await ada.play_computers(variant.id, seat=seat, moves=f"1. {first.upper()}")

        assert (game.starter, game.moves, game.turn, game.start_ply) == (seat, [first], 0, 1)
        assert [one.player for one in game.seats] == [None] * seat + [ada.id]
        assert [event.move for event in await ada.events(game.id)] == [first]
    assert await node.store.call("XLEN", PartitionKeys(0).job_queues[0]) == len(VARIANTS)


async def test_a_game_that_starts_boxed_in_begins_with_the_pass(world):
    game = await (await world.player()).play_on_one_device(moves=BOXED_IN, starter=0)

    assert (game.moves[-1], game.turn) == ("pass", 1)


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({"moves": "e2 e2"}, "illegal_step"),
        ({"moves": f"{ONE_STEP_SHORT} e9"}, "game_over"),
        ({"seat": 2}, "bad_request"),
        ({"starter": 2}, "bad_request"),
        ({"variant": "pointrush-3", "moves": ["out"]}, "bad_request"),
    ],
)
async def test_a_start_that_cannot_be_played_is_refused(world, options, code):
    ada = await world.player()

    assert await code_of(ada.play_computers(**{"variant": "wallrush-2"} | options)) == code
    assert (await ada.me()).playing == []


async def test_a_position_shows_each_pawns_shortest_route(world):
    position = await (await world.client()).position(["e1h"], "wallrush-2")

    assert position.routes[0] == ["d1", *(f"d{rank}" for rank in range(2, 10))]
    assert list(map(len, position.routes)) == position.distances
