"""Games over HTTP."""

import asyncio

import pytest

from hedgerun.core import VARIANTS, replay
from tests.support.players import code_of, game_when, play_to_the_end, refusal

AMBER_WINS = ["f2", "f10", "f3", "f9", "f4", "f8", "f5", "f7", "f6"]


async def test_a_new_game_against_computers_has_the_player_in_amber(world):
    ada = await world.player("Ada")
    game = await ada.play_computers("pointrush-3", level="hard")

    assert (game.mode, game.status, game.seq, game.turn) == ("computer", "playing", 0, 0)
    assert [(seat.colour, seat.player, seat.bot, seat.pawn) for seat in game.seats] == [
        ("amber", ada.id, None, "f1"),
        ("pink", None, "hard", "a6"),
        ("teal", None, "hard", "f11"),
    ]
    assert len({seat.name for seat in game.seats}) == 3
    assert (await ada.me()).playing == [game.id]


@pytest.mark.parametrize(
    ("variant", "clock", "has_turn", "has_bank"),
    [
        ("wallrush-2", None, False, False),
        ("wallrush-2", True, True, False),
        ("pointrush-2", None, True, True),
        ("pointrush-2", False, False, False),
    ],
)
async def test_offline_games_have_their_variants_clocks_unless_asked(
    world, variant, clock, has_turn, has_bank
):
    ada = await world.player()
    for start in (ada.play_computers, ada.play_on_one_device):
        game = await start(variant, clock=clock)
        assert (game.turn_ms is not None, game.seats[0].bank_ms is not None) == (has_turn, has_bank)


async def test_wallrush_draws_who_starts(world):
    ada = await world.player()
    starters = {(await ada.play_on_one_device("wallrush-2")).starter for _ in range(40)}
    assert starters == {0, 1}


@pytest.mark.parametrize("variant", VARIANTS)
async def test_one_device_plays_every_seat_and_its_record_reads_back(world, variant):
    ada = await world.player()
    begun = await ada.play_on_one_device(variant, names=["Zoë", ""])
    game = await play_to_the_end(ada, begun.id)

    assert [seat.name for seat in game.seats[:2]] == ["Zoë", game.seats[1].colour.title()]
    assert (game.status, game.turn, game.legal, game.result.reason) == ("over", None, [], "goal")
    position = await ada.position(await ada.record(game.id))
    assert position.pawns == [seat.pawn for seat in game.seats]
    assert position.winner == game.result.winner


async def test_a_move_sent_again_gets_the_same_answer_even_after_the_end(world):
    await world.node(), await world.node()
    ada = await world.player()
    elsewhere = await world.client(world.nodes[1], ada.token)
    game = await ada.play_on_one_device("pointrush-2")
    answers = [await ada.move(game.id, ply, move) for ply, move in enumerate(AMBER_WINS)]

    again = [
        await elsewhere.move(game.id, ply, move.upper()) for ply, move in enumerate(AMBER_WINS)
    ]

    assert again == answers
    assert (await ada.events(game.id))[:-1] == answers
    assert await ada.events(game.id, after=8) == (await ada.events(game.id))[8:]
    assert await code_of(ada.move(game.id, 9, "f8")) == "game_over"


async def test_one_move_sent_to_two_nodes_at_once_is_played_once(world):
    await world.node(), await world.node()
    ada = await world.player()
    tabs = [await world.client(node, ada.token) for node in world.nodes for _ in range(3)]
    game = await ada.play_on_one_device("pointrush-2")

    for ply, move in enumerate(AMBER_WINS):
        first, *others = await asyncio.gather(*(tab.move(game.id, ply, move) for tab in tabs))
        assert others == [first] * 5

    assert (await ada.game(game.id)).moves == AMBER_WINS
    assert sum(node.metric("moves_total", by="player") for node in world.nodes) == 9


async def test_a_node_with_an_old_copy_reads_again_before_it_refuses(world):
    await world.node(), await world.node()
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    for ply, move in enumerate(AMBER_WINS):
        await (bo if ply % 2 else ada).move(game.id, ply, move)
    assert (await bo.game(game.id)).result.winner == 0


async def test_a_delayed_move_is_stale_even_when_it_would_be_legal_again(world):
    ada, bo = await world.players(2)
    game = await world.room_game("pointrush-2", [ada, bo])
    await ada.move(game.id, 0, "a1h")
    await bo.move(game.id, 1, "f10")

    assert await code_of(ada.move(game.id, 0, "f2")) == "stale_ply"
    assert await code_of(bo.move(game.id, 0, "a1h")) == "stale_ply"


async def test_a_refused_move_names_its_cause_and_changes_nothing(world):
    ada, bo, stranger = await world.players(3)
    game = await world.room_game("pointrush-2", [ada, bo])
    await ada.move(game.id, 0, "e1v")
    await bo.move(game.id, 1, "f2h")

    for player, move, code in [
        (stranger, "f2", "not_your_seat"),
        (bo, "f10", "not_your_turn"),
        (ada, "e3-f3", "bad_notation"),
        (ada, "e1", "illegal_step"),
        (ada, "k1h", "off_board"),
        (ada, "e2v", "wall_overlaps"),
        (ada, "e1h", "wall_crosses"),
        (ada, "g1v", "wall_blocks_route"),
    ]:
        assert await code_of(player.move(game.id, 2, move)) == code
    assert (await ada.game(game.id)).seq == 2


@pytest.mark.parametrize("game_id", ["x", "0" * 24 + "-0", "0" * 24 + "-7", "a:b*", "é" * 500])
async def test_an_unknown_game_is_unknown_on_every_route(world, game_id):
    ada = await world.player()
    for ask in (ada.game, ada.events, ada.record, ada.leave, ada.reclaim, ada.play_again):
        assert await code_of(ask(game_id)) == "unknown_game"
    assert await code_of(ada.move(game_id, 0, "e2")) == "unknown_game"


async def test_a_player_who_has_left_has_no_seat_and_no_live_game(world):
    ada, bo = await world.players(2)
    game = await world.room_game("wallrush-centre", [ada, bo])

    left, again = await ada.leave(game.id), await ada.leave(game.id)

    assert (left.seats[0].state, left.seats[0].bot, left.seq) == ("left", "normal", again.seq)
    assert await code_of(ada.move(game.id, 0, "e2")) == "not_your_seat"
    assert await code_of(ada.reclaim(game.id)) == "not_your_seat"
    assert [(await player.me()).playing for player in (ada, bo)] == [[], [game.id]]
    assert (await bo.leave(game.id)).result.reason == "abandoned"


async def test_a_name_stays_text_in_the_game_and_its_record(world):
    typed = ["<b>x</b> 李雷 👩‍👧", 'Zoë "Z" \\ ]', 'a"]\n[Variant "wallrush-2"] {', "\u202eabc\x00"]
    ada = await world.player()
    game = await ada.play_on_one_device("pointrush-4", names=typed)
    await ada.move(game.id, 0, "f2")
    record = await ada.record(game.id)

    assert [seat.name for seat in game.seats] == [*typed[:2], typed[2].replace("\n", " "), "abc"]
    assert f'[Amber "{typed[0]}"]\n[Pink "Zoë \\"Z\\" \\\\ ]"]\n' in record
    assert replay(record)[-1].pawns == ["f2", "a6", "f11", "k6"]


async def test_games_spread_over_partitions_that_every_node_serves(world):
    narrow = await world.node(turn_seconds=600)
    wide = await world.node(partitions=4, turn_seconds=0.05, grace_seconds=0)
    ada = await world.player(node=wide)
    games = [await ada.play_on_one_device("wallrush-2", clock=True) for _ in range(12)]
    await wide.stop()

    assert len({game.id.rpartition("-")[2] for game in games}) > 1
    reader = await world.client(narrow)
    for game in games:
        assert (await game_when(reader, game.id, lambda game: game.result)).result.reason == "goal"


async def test_a_game_that_cannot_be_read_harms_no_other(world):
    node = await world.node(turn_seconds=0.1, grace_seconds=0)
    ada = await world.player()
    broken = await ada.play_on_one_device("wallrush-2", clock=True)
    await node.store.call("HSET", f"hr:{{p0}}:game:{broken.id}", "state", "?", "revision", "?")
    sound = await ada.play_on_one_device("pointrush-2")

    assert "cannot read" in (await refusal(ada.game(broken.id))).detail
    await game_when(ada, sound.id, lambda game: game.result)
    assert [game.id for game in (await ada.history(ada.id)).games] == [sound.id]
