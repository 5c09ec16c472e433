"""One step of one game, as the commit script takes it and as other nodes hear of it."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import getrandbits
from typing import NamedTuple

from hedgerun.core import clocks
from hedgerun.core.clocks import Outages
from hedgerun.core.events import Event
from hedgerun.core.game import Game
from hedgerun.storage.formats.games import pack_events, pack_position, pack_setup, pack_state
from hedgerun.storage.formats.stream_entries import BotJob, DailyTurn, Finished, Replaced
from hedgerun.storage.live.job_queues import LADDER_QUEUE, queue_number
from hedgerun.storage.live.keys import PartitionKeys

NO_REVISION = b""


@dataclass(frozen=True)
class Change:
    """What does not apply is empty, or zero."""

    game_id: str
    expected: bytes
    # Not `seq`: a restarted turn adds no event, and a node must be able to know its own write.
    revision: bytes
    decided_ms: int
    resumed_ms: int  # the end of the last outage that the decision knew of
    setup: bytes  # for a new game
    state: bytes
    events: bytes
    deadline_ms: int  # for a live game
    job: bytes  # after one digit, the number of its queue
    entry: bytes  # after one digit, its stream: results, takebacks or daily turns


def change_between(
    before: Game | None,
    game: Game,
    events: list[Event],
    expected: bytes,
    decided_ms: int,
    outages: Outages,
) -> Change:
    has_just_ended = game.result is not None and (before is None or before.result is None)
    return Change(
        game.setup.id,
        expected,
        b"%x" % getrandbits(56),  # it need not be secret, only unlike any other
        decided_ms,
        outages.resumed_ms,
        pack_setup(game.setup) if before is None else b"",
        pack_state(game),
        pack_events(events),
        clocks.deadline_ms(clocks.after_outage(game, outages)) or 0,
        _job(before, game),
        ending_of(game) if has_just_ended else _daily_turn(before, game),
    )


def ending_of(game: Game) -> bytes:
    """The stream entry for a game that has ended, after 0 for a result or 1 for a takeback."""
    if game.is_replaced:
        return b"1" + Replaced(game=game.setup.id).pack()
    return b"0" + Finished(game=game.setup.id).pack()


def commit_arguments(
    changes: list[Change], keys: PartitionKeys, life_ms: int
) -> tuple[list[str], list[bytes | str | int]]:
    """The keys and the arguments of commit.lua that come from the changes.

    If any of them is older than `life_ms`, or did not know of an outage, the script refuses all.
    """
    decided_ms, resumed_ms = changes[0].decided_ms, changes[0].resumed_ms
    games, logs = keys.games, keys.logs
    names: list[str] = []
    fields: list[bytes | str | int] = []
    for change in changes:
        decided_ms = min(decided_ms, change.decided_ms)
        resumed_ms = min(resumed_ms, change.resumed_ms)
        names.extend([games + change.game_id, logs + change.game_id])
        fields.extend([change.game_id, change.expected, change.revision])
        fields.extend([change.state, change.events, change.deadline_ms, _extras(change)])
    return names, [decided_ms + life_ms, resumed_ms, *fields]


def _extras(change: Change) -> bytes:
    """The parts that a move between people lacks, in one argument: each argument costs time."""
    if not (change.setup or change.job or change.entry):
        return b""
    sizes = b"%d %d " % (len(change.setup), len(change.job))
    return sizes + change.setup + change.job + change.entry


class News(NamedTuple):
    """A change that another node has committed.

    On the channel it is the line `ID EXPECTED REVISION STATE_SIZE EVENTS_SIZE`, and then those two
    parts. load.lua sends `READ_AGAIN` in the same form: news whose revisions no game ever has.
    Nodes of two releases hear each other during an upgrade, so these bytes must not change.
    """

    game_id: str
    expected: bytes
    revision: bytes
    state: bytes
    events: bytes


def read_news(message: bytes) -> Iterator[News]:
    at = 0
    while at < len(message):
        state_at = message.index(b"\n", at) + 1
        game_id, expected, revision, state_size, events_size = message[at:state_at].split(b" ")
        events_at = state_at + int(state_size)
        at = events_at + int(events_size)
        yield News(
            game_id.decode(), expected, revision, message[state_at:events_at], message[events_at:at]
        )


def _job(before: Game | None, game: Game) -> bytes:
    """A job when a computer's turn begins, or begins again after an outage."""
    if (level := game.bot_to_move) is None or (before and _turn_of(before) == _turn_of(game)):
        return b""
    due_ms = clocks.bot_due_ms(game)
    job = BotJob(
        game=game.setup.id,
        level=level,
        variant=game.setup.variant.id,
        position=pack_position(game.position),
        asked_ms=game.turn_started_ms,
        due_ms=due_ms,
        expires_ms=due_ms + clocks.BOT_PATIENCE_MS,
        is_shared=len(game.setup.players) > 1,
    )
    is_on_the_ladder = any(one.bot and one.program for one in game.setup.entrants)
    queue = LADDER_QUEUE if is_on_the_ladder else queue_number(level, job.is_shared)
    return b"%d%b" % (queue, job.pack())


def _daily_turn(before: Game | None, game: Game) -> bytes:
    if game.setup.terms.speed != "daily" or game.player_to_move is None:
        return b""
    if before and before.position.ply == game.position.ply:
        return b""
    return b"2" + DailyTurn(game=game.setup.id, ply=game.position.ply).pack()


def _turn_of(game: Game) -> tuple[object, ...]:
    return game.position.ply, game.turn_started_ms, game.bot_to_move
