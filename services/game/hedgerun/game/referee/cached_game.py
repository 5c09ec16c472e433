"""This node's copy of one game, and the feed to those who watch it here.

The copy only ever holds what the store has committed, so nothing is shown that could be lost.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache

from pydantic import BaseModel

from hedgerun.core import clocks
from hedgerun.core.events import Event, Moved
from hedgerun.core.game import Game
from hedgerun.core.ratings import RatingChange
from hedgerun.game.play import views
from hedgerun.protocol.codecs import Fields
from hedgerun.protocol.events import GameEvent, event_fields, numbered
from hedgerun.protocol.games import GameView
from hedgerun.protocol.messages import Presence, Snapshot
from hedgerun.runtime.errors import UnreadableError
from hedgerun.runtime.process.lock import Lock
from hedgerun.runtime.sockets.outbox import Outbox, Outgoing
from hedgerun.storage.formats.games import unpack_events
from hedgerun.storage.live.games.change import NO_REVISION
from hedgerun.storage.live.games.partition import Partition
from hedgerun.storage.live.games.reader import ARCHIVED, StoredGame, connected_seats

_CROWD = 64  # with more watchers than this, spectators are told after other tables' players


@lru_cache(maxsize=16)  # for the few games that crowds are joining
def _events_in(log: bytes) -> Sequence[Event]:
    return tuple(unpack_events(log))


@dataclass(frozen=True, eq=False)
class Watcher:
    outbox: Outbox
    player: str | None
    prompts: bool


class CachedGame:
    game: Game  # set once `revision` is

    def __init__(self, game_id: str, partition: Partition) -> None:
        self.id = game_id
        self.revision = NO_REVISION
        self.watchers: dict[Outbox, Watcher] = {}
        self.rating_changes: tuple[RatingChange, ...] = ()
        self.loads = 0  # that have begun
        self.last_load: tuple[int, int | None] | None = None  # its number, and the seats it listed
        # Held across each load and commit, so that the copy follows the store's own order.
        self.lock = Lock()
        self._partition = partition
        self._seated: dict[Outbox, Watcher] = {}  # the watchers who are no spectators
        self._log = b""
        self._audience: dict[bytes, int] = {}
        self._connected = 0

    @property
    def is_archived(self) -> bool:
        """It has left Redis, and so can only be read."""
        return self.revision.startswith(ARCHIVED)

    def view(self) -> GameView:
        now_ms = self._partition.clock.now_ms()
        return views.game_view(
            self._running(), self.moves(), self._connected, now_ms, self.rating_changes
        )

    def history(self) -> Sequence[Event]:
        return _events_in(self._log)

    def moves(self) -> list[str]:
        return [event.move for event in self.history() if isinstance(event, Moved)]

    def events(self, after: int = 0) -> list[GameEvent]:
        return numbered(self.id, after, self._missed(after))

    def count_events(self, after: int | None) -> int:
        """How many a watch would be sent to catch up, as far as this copy knows."""
        return max(self.game.seq - after, 0) if self.revision and after is not None else 0

    def was_loaded_since(self, loads: int, joining: Watcher | None = None) -> bool:
        """Whether a load that began after the first `loads` has done all that another would.

        So a crowd that waits for the lock shares one load, and the game's moves wait for only one.
        """
        return self.loads > loads and self.last_load == (self.loads, self.watching_seats(joining))

    def watching_seats(self, joining: Watcher | None = None) -> int | None:
        """The seats that watch through this node, as a bit mask. None with no watcher at all."""
        if not (self.watchers or joining):
            return None
        watchers = [*self._seated.values(), *([joining] if joining else [])]
        players = {watcher.player for watcher in watchers}
        return sum(1 << seat for player in players for seat in self.game.setup.seats_of(player))

    def advance(self, game: Game, revision: bytes, events: list[Event], packed: bytes) -> None:
        """Take one committed step, and tell the watchers."""
        before = self._running() if self.revision else game
        self.game, self.revision = game, revision
        self._log += packed
        if self.watchers:
            for seq, event in enumerate(events, game.seq - len(events) + 1):
                self._tell_all(event_fields(self.id, seq, event))
            is_same_turn = game.position.ply == before.position.ply and not game.result
            if (is_same_turn and self._running().turn_started_ms != before.turn_started_ms) or (
                len(events) > 1 and clocks.reclaim_wait_ms(game, self._partition.clock.now_ms())
            ):
                self.tell_the_time()
            if not is_same_turn or game.player_to_move != before.player_to_move:
                self._prompt(self._seated.values())

    def adopt(self, stored: StoredGame, log: bytes) -> None:
        """Take what the store holds, and bring the watchers up to it."""
        self.rating_changes = stored.rating_changes
        if stored.revision != self.revision:
            is_same_game = bool(self.revision) and stored.game.setup == self.game.setup
            follows = is_same_game and log.startswith(self._log)
            unseen = log[len(self._log) :] if follows else log
            events = unpack_events(unseen)
            if (self.game.seq if follows else 0) + len(events) != stored.game.seq:
                raise UnreadableError(f"the log of game {self.id} does not match its state")
            if follows:
                self.advance(stored.game, stored.revision, events, unseen)
                if events and not stored.game.result:
                    self.tell_the_time()  # the events' own times are by now old
            else:
                self.game, self.revision, self._log = stored.game, stored.revision, log
                if self.watchers:  # a failover has lost what they saw, or a player is erased
                    self._tell_all(Snapshot(game=self.view()))
                    self._prompt(self._seated.values())
        self._audience = stored.audience
        self.update_presence()

    def admit(self, watcher: Watcher, after: int | None) -> None:
        """Start a watch: catch it up, and from then on it gets all that the others get."""
        messages: list[BaseModel | Fields]
        if after is not None and 0 <= after <= self.game.seq:
            now_ms = self._partition.clock.now_ms()
            missed = self._missed(after)
            messages = [
                event_fields(self.id, seq, one) for seq, one in enumerate(missed, after + 1)
            ]
            messages.append(views.clock_message(self._running(), now_ms))
            people = enumerate(self.game.setup.entrants)
            messages += [self._presence(seat) for seat, entrant in people if entrant.player]
        else:
            messages = [Snapshot(game=self.view())]
        for message in messages:
            watcher.outbox.send(Outgoing(message))
        self.watchers[watcher.outbox] = watcher
        if self.game.setup.seats_of(watcher.player):
            self._seated[watcher.outbox] = watcher
            self._prompt([watcher])

    def dismiss(self, outbox: Outbox) -> None:
        self.watchers.pop(outbox, None)
        self._seated.pop(outbox, None)

    def end_watches(self, last_message: BaseModel) -> None:
        self._tell_all(last_message)
        self.watchers.clear()
        self._seated.clear()

    def update_presence(self) -> None:
        connected = connected_seats(self._audience, self._partition.live_nodes)
        changed, self._connected = connected ^ self._connected, connected
        for seat in range(changed.bit_length()):
            if changed >> seat & 1:
                self._tell_all(self._presence(seat))

    def tell_of_an_outage(self) -> None:
        if self._running() is not self.game:
            self.tell_the_time()

    def awaited_player(self) -> str | None:
        partition = self._partition
        return clocks.awaited_player(self.game, partition.outages, partition.clock.now_ms())

    def has_awaited_player(self) -> bool:
        player = self.awaited_player()
        return player is not None and any(one.player == player for one in self._seated.values())

    def tell_the_time(self) -> None:
        self._tell_all(views.clock_message(self._running(), self._partition.clock.now_ms()))

    def tell_all_except(self, players: list[str], message: BaseModel) -> None:
        """For what can wait, and is no part of the game."""
        outgoing = Outgoing(message)
        for outbox, watcher in self.watchers.items():
            if watcher.player not in players:
                outbox.send_unhurried(outgoing)

    def _missed(self, after: int) -> list[Event]:
        return list(self.history()[after:]) if after < self.game.seq else []

    def _running(self) -> Game:
        """The game as its clocks run, which an outage changes before any commit does."""
        return clocks.after_outage(self.game, self._partition.outages)

    def _presence(self, seat: int) -> Presence:
        return Presence(game=self.id, seat=seat, connected=bool(self._connected >> seat & 1))

    def _tell_all(self, message: BaseModel | Fields) -> None:
        outgoing = Outgoing(message)
        is_a_crowd = len(self.watchers) > _CROWD
        for outbox in self.watchers:
            if is_a_crowd and outbox not in self._seated:
                outbox.send_unhurried(outgoing)
            else:
                outbox.send(outgoing)

    def _prompt(self, watchers: Iterable[Watcher]) -> None:
        prompt = None
        for watcher in watchers:
            if watcher.prompts and watcher.player == self.game.player_to_move:
                prompt = prompt or Outgoing(views.prompt_message(self.game))
                watcher.outbox.send(prompt)
