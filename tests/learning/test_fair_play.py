"""Every way to the engine's opinion, during a live game against people."""

import json
from importlib.resources import files

import pytest

from hedgerun.client import ApiError
from hedgerun.core import VARIANTS, Position
from hedgerun.core.engine_help import nearness
from hedgerun.core.opinions import Opinion
from hedgerun.protocol.learning import Analysis, MoveList
from hedgerun.storage.formats.analyses import PlyJob
from tests.support.players import refusal

VARIANT, DAILY = "wallrush-2", {"turn_seconds": 3 * 86_400}
LINE = ("e2", "e8", "e3", "e7", "a1h", "a3h", "c1h", "c3h", "g1h", "g3h", "g5h", "g7h", "a5h")
FAR = ("d1", "d9", "b7v", "b5v", "c1", "c9", "b1")
PLY = 5  # of the live game


async def live_game(ada, bo, **options):
    room = await ada.open_room(VARIANT, **options)
    await bo.join_room(room.code)
    game = await ada.game((await ada.start_room(room.code)).game)
    if game.starter:  # it is drawn by lot
        await ada.leave(game.id)
        return await live_game(ada, bo, **options)
    for ply, move in enumerate(LINE[:PLY]):
        await (ada, bo)[ply % 2].move(game.id, ply, move)
    return game


async def with_opinions(node, moves):
    """As if the computers had judged these moves, each a blunder."""
    asked, analyses = MoveList(VARIANT, 0, tuple(moves)), node.storage.analyses
    await analyses.keep_hint(asked, Opinion(0, ("a7h",), (0.5, 0.5)))
    await analyses.begin(asked)
    for ply in range(len(moves)):
        chances = (0.9, 0.1) if ply % 2 == 0 else (0.1, 0.9)
        opinion = Opinion(ply % 2, ("a7h",), chances, 0.8 - ply / 100)
        await analyses.keep_ply(PlyJob(analysis=asked.id, ply=ply), opinion)
    return asked.id


async def ways_to_ask(node, player, moves):
    """Each is prepared now, and asked later."""
    await with_opinions(node, moves)
    text, ply = " ".join(moves), len(moves)
    games = []
    for _ in range(2):
        game = await player.play_computers(VARIANT, moves=list(moves), starter=0, seat=ply % 2)
        await player.move(game.id, ply, "e5v")
        games.append(game.id)
    await player.leave(games[1])
    return {
        "a hint": lambda: player.hint(moves, VARIANT),
        "a hint for a record": lambda: player.hint(text, VARIANT),
        "an analysis": lambda: player.analyse(moves, VARIANT),
        "an analysis of a record": lambda: player.analyse(text, VARIANT),
        "a computer game": lambda: player.play_computers(VARIANT, moves=text),
        "a takeback": lambda: player.take_back(games[0], ply + 1),
        "a takeback after the end": lambda: player.take_back(games[1], ply + 1),
    }


async def refused_among(ways):
    refused = set()
    for name, ask in ways.items():
        try:
            await ask()
        except ApiError as fault:
            if (fault.code, fault.cause) != ("not_allowed", "live_game"):
                raise
            refused.add(name)
    return refused


@pytest.mark.parametrize(
    ("options", "bars_help"),
    [({}, "everywhere"), (DAILY, "nearby"), ({"clock": False}, "nearby"), ({"hints": True}, None)],
)
async def test_a_live_game_bars_every_way_alike_until_it_is_over(world, options, bars_help):
    node = await world.node()
    ada, bo, stranger = await world.players(3)
    near, far = await ways_to_ask(node, ada, LINE[:PLY]), await ways_to_ask(node, ada, FAR)
    reading = {"reading": lambda: ada.analysis(MoveList(VARIANT, 0, FAR).id)}
    game = await live_game(ada, bo, **options)
    by_id = {one.id: lambda one=one: one.analyse_game(game.id) for one in (ada, stranger)}

    assert (await bo.live_games())[0].bars_help == bars_help
    assert await refused_among(near | by_id) == ({*near, *by_id} if bars_help else set())
    assert await refused_among(far | reading) == (
        {*far, *reading} if bars_help == "everywhere" else set()
    )
    assert (await stranger.game(game.id)).had_a_hint == (bars_help is None)
    await bo.leave(game.id)
    assert await refused_among(near | far | reading | by_id) == set()


async def test_games_that_tell_nothing_of_a_position_go_on_during_a_timed_game(world):
    ada, bo = await world.players(2)
    await live_game(ada, bo)

    game = await ada.play_computers(VARIANT, starter=0, moves=[])
    await ada.move(game.id, 0, "e2")

    assert (await ada.take_back(game.id, 1)).ply == 0
    assert (await ada.play_on_one_device(VARIANT, moves=list(LINE[:PLY]))).ply == PLY


async def test_a_review_of_another_game_withholds_the_near_plies_from_that_player_alone(world):
    node = await world.node()
    ada, bo, stranger = await world.players(3)
    analysis_id = await with_opinions(node, LINE)
    other = await ada.play_on_one_device(VARIANT, moves=list(LINE))
    await live_game(ada, bo, **DAILY)

    whole = await stranger.analysis(analysis_id)
    for asking in (ada.analyse(LINE, VARIANT), ada.analyse_game(other.id), bo.analysis(whole.id)):
        analysis = await asking
        assert (analysis.status, analysis.withheld) == ("done", [3, 4, 5, 6, 7, 8, 9])
        assert analysis.plies == whole.plies[:3] + whole.plies[10:]
    assert (whole.withheld, len(whole.plies)) == ([], len(LINE))
    assert (await refusal(ada.hint(LINE[:9], VARIANT))).cause == "live_game"


def test_a_withheld_ply_is_nobodys_turning_point():
    moves = MoveList(VARIANT, 0, LINE[:3])
    opinions = [
        Opinion(0, ("d1",), (0.9, 0.1), 0.5),
        Opinion(1, ("d9",), (0.4, 0.6)),
        Opinion(0, ("d2",), (0.4, 0.6), 0.1),
    ]

    assert Analysis.of(moves, opinions).turning_points == [0, None]
    assert Analysis.of(moves, opinions, {0}).turning_points == [2, None]


def test_no_strategy_tip_is_near_a_game_that_has_just_begun():
    tips = json.loads(files("hedgerun.web").joinpath("static/js/learning/tips.json").read_text())
    for tip in tips:
        moves = MoveList(tip["variant"], tip["starter"], tuple(tip["moves"].split()))
        seats = range(VARIANTS[moves.variant].players)
        starts = [Position.start(moves.variant, starter) for starter in seats]
        assert len(moves.moves) not in nearness(starts, list(moves.positions()))


async def test_a_daily_game_ends_no_ticket_and_keeps_nobody_out_of_play_again(world):
    admin = await world.admin()
    ada, bo, cy = await world.players(3)
    await ada.queue()
    await ada.play_computers(**DAILY)
    await admin.create_game(VARIANT, [ada.id, bo.id], **DAILY)
    assert (await ada.ticket()).status == "waiting"

    finished = await cy.leave((await world.room_game(VARIANT, [cy, ada])).id)
    await live_game(ada, bo, **DAILY)
    await world.watching(finished, ada)
    room = await cy.play_again(finished.id)

    assert ([one.player for one in room.members], room.left_out) == ([cy.id, ada.id], [])
