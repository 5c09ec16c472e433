"""One step of one game, as the commit script takes it and as other nodes hear of it."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import orjson

from hedgerun.core import clocks
from hedgerun.core.clocks import Outages
from hedgerun.core.events import Event
from hedgerun.core.game import Game
from hedgerun.storage.formats.games import pack_events, pack_position, pack_setup, pack_state
from hedgerun.storage.formats.stream_entries import BotJob, DailyTurn, Finished, Replaced
from hedgerun.storage.live.job_queues import LADDER_QUEUE, queue_number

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

    @classmethod
    def of(
        cls,
        before: Game | None,
        game: Game,
        events: list[Event],
        *,
        expected: bytes,
        decided_ms: int,
        outages: Outages,
    ) -> "Change":
        has_just_ended = game.result and not (before and before.result)
        return cls(
            game.setup.id,
            expected,
            b"%x" % random.getrandbits(56),  # it need not be secret, only unlike any other
            decided_ms,
            outages.resumed_ms,
            b"" if before else pack_setup(game.setup),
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


def pack_changes(changes: list[Change]) -> tuple[bytes, bytes]:
    """Two arguments for commit.lua: the changes' heads as JSON, and their binary parts, end to end.

    An argument for each field would add about 7 microseconds to every move. MessagePack would
    save one, but the in-memory store's Lua cannot read it.
    """
    heads = []
    parts: list[bytes] = []
    for change in changes:
        heads.append(_head_of(change))
        parts += [change.expected, change.state, change.events]
        parts += [change.setup, change.job, change.entry]
    return orjson.dumps(heads), b"".join(parts)


def _head_of(change: Change) -> tuple[object, ...]:
    return (
        change.game_id,
        change.revision.decode(),
        change.decided_ms,
        change.resumed_ms,
        str(change.deadline_ms),  # Redis is slow to turn a number of Lua's into an argument
        len(change.expected),
        len(change.state),
        len(change.events),
        len(change.setup),
        len(change.job),
        len(change.entry),
    )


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
