"""A class of 35 behind one address meets no limit in ordinary use."""

from collections import Counter

import pytest

from hedgerun.bots.review import judge
from hedgerun.protocol import limits
from hedgerun.storage.formats.analyses import PlyJob
from tests.runtime.test_limits import use_up
from tests.support.players import code_of
from tests.support.tournaments import started
from tests.support.world import SERVER_KEY

PUPILS, HERE = 35, "127.0.0.1"
VARIANT, MOVES = "pointrush-2", ["f2", "f10", "f1", "f11"] * 20  # longer than most games


async def arriving(world, pupil):
    """Two browsers, a mistyped room code in each, and three games from a site's seat links."""
    code, admin = (await pupil.open_room("pointrush-4")).code, await world.admin()
    for _ in range(2):
        browser = await world.client()
        assert await code_of(browser.room("TYPOED")) == "unknown_room"
        await browser.sign_up()
        assert await code_of(browser.join_room("TYPOED")) == "unknown_room"
        await browser.join_room(code)
        await world.wire(browser)
    for _ in range(3):
        await browser.sign_in((await admin.seat_link(pupil.id)).url)
    return 1


async def stepping_through_a_review(world, pupil):
    """The page asks for the analysis each second, and with Show routes for each position."""
    analysis = await pupil.analyse(MOVES, VARIANT)
    opinion = judge(VARIANT, 0, MOVES[:2], 0.01)
    for ply in range(len(MOVES) - 1):
        job = PlyJob(analysis=analysis.id, ply=ply)
        await world.nodes[0].storage.analyses.keep_ply(job, opinion)
    for _ in range(10):
        assert len((await pupil.analysis(analysis.id)).plies) > 70
        for ply in (20, 40, 60):  # three steps a second
            await pupil.position(MOVES[:ply], VARIANT)
    return 6


async def playing_with_routes(world, pupil):
    """A ply a second, and then a takeback and a reload."""
    game = await pupil.play_on_one_device(VARIANT, clock=False)
    for ply, move in enumerate(MOVES[:10]):
        await pupil.move(game.id, ply, move)
        await pupil.position(MOVES[: ply + 1], VARIANT)
    game = await pupil.take_back(game.id, 10)
    await world.watching(game, pupil)
    return 6


async def looking_around(world, pupil):
    """The lobby, a profile, the leaderboard and a full list of games to watch, in ten seconds."""
    await pupil.live_games()
    for _ in range(3):
        await pupil.listed_games(limit=12)
        await world.nodes[0].storage.limiter.spend(limits.WORK, HERE, 12 + 4)  # games, and bytes
    await pupil.me()
    await pupil.devices()
    await pupil.history(pupil.id)
    await pupil.statistics(pupil.id)
    await pupil.leaderboard(VARIANT)
    return 6


@pytest.mark.parametrize(
    "activity", [arriving, stepping_through_a_review, playing_with_routes, looking_around]
)
async def test_a_whole_class_can_do_the_same_thing_without_a_break(world, monkeypatch, activity):
    """One pupil acts, and says how often that happens in a window of a rate."""
    node = await world.node(rate_limits=True, server_key=SERVER_KEY)
    limiter, spent = node.storage.limiter, Counter()
    pupil, spend = await world.player(), limiter.spend

    async def count_and_spend(rate, whose, uses=1):
        assert (rate.per == "address") == (whose == HERE), rate
        spent[rate] += uses * (whose == HERE)
        await spend(rate, whose, uses)

    monkeypatch.setattr(limiter, "spend", count_and_spend)
    times = await activity(world, pupil)

    assert spent[limits.REQUESTS]
    assert [rate.name for rate, uses in spent.items() if uses * times * PUPILS > rate.most] == []


async def test_a_whole_class_can_join_a_tournament_and_follow_it(world, monkeypatch):
    """In one minute all join, and each page reads it and its rounds as often as it may."""
    node = await world.node(rate_limits=True)
    limiter, spent = node.storage.limiter, Counter()
    spend = limiter.spend

    async def count_and_spend(rate, whose, uses=1):
        spent[rate] += uses * (whose == HERE)
        await spend(rate, whose, uses)

    monkeypatch.setattr(limiter, "spend", count_and_spend)
    teacher, *pupils = await world.players(1 + PUPILS)
    cup = await started(teacher, pupils)
    arriving, spent = spent, Counter()
    await pupils[0].tournament(cup.id), await pupils[0].rounds(cup.id)

    reads = (1 + PUPILS) * 60_000 // cup.poll_ms
    assert spent[limits.WORK]
    assert [r.name for r, uses in arriving.items() if uses + spent[r] * reads > r.most / 2] == []


async def test_one_pupils_wrong_codes_shut_out_only_that_pupil(world):
    node = await world.node(rate_limits=True)
    host, guesser = await world.players(2)
    code = (await host.open_room("pointrush-4")).code

    answers = [await code_of(guesser.room("ZZZZZZ")) for _ in range(limits.CODE_GUESSES.most + 1)]
    assert Counter(answers) == {"unknown_room": limits.CODE_GUESSES.most, "rate_limited": 1}
    assert await code_of(guesser.room(code)) == "rate_limited"
    assert limits.SHARED_CODE_GUESSES.most > PUPILS * limits.CODE_GUESSES.most
    newcomer = await world.client()
    await newcomer.room(code)

    await use_up(node, limits.ANONYMOUS_CODE_GUESSES, HERE)
    assert await code_of(newcomer.room(code)) == "rate_limited"
    await newcomer.sign_up()
    assert len((await newcomer.join_room(code)).members) == 2


async def test_new_players_bring_an_address_no_more_guesses_than_its_own(world):
    node = await world.node(rate_limits=True)
    rate = limits.SHARED_CODE_GUESSES
    await node.storage.limiter.spend(rate, HERE, rate.most - 1)
    answers = [await code_of(guesser.room("ZZZZZZ")) for guesser in await world.players(2)]
    assert answers == ["unknown_room", "rate_limited"]
