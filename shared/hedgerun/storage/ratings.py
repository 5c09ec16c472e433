"""Ratings and leaderboards, for each variant."""

import asyncio
from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from hedgerun.core.game import Setup
from hedgerun.core.variants import RATED_VARIANTS
from hedgerun.runtime.redis.store import Store, StoreError
from hedgerun.runtime.redis.transaction import Transaction, commit_each, until_committed
from hedgerun.storage.formats.ratings import Counted, Rating, RatingChange, RatingKey
from hedgerun.storage.live import keys
from hedgerun.storage.live.games.reader import is_in_redis
from hedgerun.storage.players import Player, Players

if TYPE_CHECKING:
    from hedgerun.storage.database.ratings import ArchivedRatings

_MARK_MARGIN_MS = 24 * 3_600_000  # past the last moment that a game's result could come again
_ESTABLISHED_BONUS = 100_000  # on a leaderboard's score: more than any rating
_PAGE = 100  # the longest leaderboard
_MOST_PAGES = 20
# Redis has every rating that the archive has, so a player with none is new, and SQL is not asked.
_WHOLE = b"whole"


class Leader(NamedTuple):
    player: Player
    rating: Rating


class Ratings:
    def __init__(
        self, store: Store, players: Players, history_ms: int, archived: "ArchivedRatings | None"
    ) -> None:
        self._store, self._players, self._archived = store, players, archived
        # With an archive, a mark gets its time to expire when its game does.
        self._mark_expiry = () if archived else ("PX", history_ms + _MARK_MARGIN_MS)

    async def read(self, variant: str, player: str) -> Rating:
        names = keys.rating(variant, player), keys.ratings_state(variant)
        value, state = await self._store.call("MGET", *names)
        if value or state == _WHOLE or self._archived is None:
            return _rating_in(value)
        if (rating := await self._archived.read(key := RatingKey(player, variant))) is None:
            return Rating()
        with suppress(StoreError):  # such as a full one, which can still be read
            await self._put_back({key: rating})
        return rating

    async def of(self, player: str) -> dict[str, Rating]:
        """By variant, where the player has played a rated game."""
        ratings = {variant: await self.read(variant, player) for variant in RATED_VARIANTS}
        return {variant: rating for variant, rating in ratings.items() if rating.games}

    async def count(self, setup: Setup, update: Callable[[list[Rating]], list[Rating]]) -> None:
        """Update the ratings of a game's players, in seat order, exactly once for that game."""
        store, variant = self._store, setup.variant.id
        mark = keys.rated(variant, setup.id)

        async def decide(change: Transaction) -> None:
            before = []
            for player in setup.players:
                known = await self.read(variant, player)
                value = await change.read(store, keys.rating(variant, player))
                before.append(Rating.unpack(value) if value else known)
            # In this order, for a mark goes only after its game has.
            if await change.read(store, mark) or not await is_in_redis(store, setup.id):
                return
            after = update(before)
            changes = (RatingChange(a.rating, b.rating) for a, b in zip(before, after, strict=True))
            change.write("SET", mark, Counted(changes=tuple(changes)).pack(), *self._mark_expiry)
            for player, rating in zip(setup.players, after, strict=True):
                _write(change, RatingKey(player, variant), rating)

        await until_committed(store, decide)

    async def leaders(self, variant: str, limit: int) -> list[Leader]:
        """The best, established ratings first, passing over players who are gone or banned."""
        leaders: dict[str, Leader] = {}
        for page in range(_MOST_PAGES):
            first, count = (limit + (page - 1) * _PAGE, _PAGE) if page else (0, limit)
            ranked = await self._ranked(variant, first, count)
            leaders |= await self._leaders_among(variant, ranked)
            if len(leaders) >= limit or len(ranked) < count:
                break
        if self._archived and not await self._is_whole(variant):
            best = await self._archived.best(variant)
            leaders |= await self._leaders_among(variant, best[:limit])
        # Equal ratings stand in Redis's order, whichever store they came from.
        order = sorted((_score(leader.rating), player) for player, leader in leaders.items())
        return [leaders[player] for _, player in reversed(order)][:limit]

    async def forget(self, player: str) -> None:
        for variant in RATED_VARIANTS:
            forgetting = Transaction()
            forgetting.write("ZREM", keys.leaderboard(variant), player)
            forgetting.write("DEL", keys.rating(variant, player))
            await forgetting.commit(self._store)

    async def tidy(self, variant: str) -> None:
        """Forget leaders who have expired, and reorder a leaderboard of the first release."""
        if not await self._store.get(keys.leaderboard_order(variant)):
            await self._put_established_first(variant)
        for player in await self._ranked(variant, 0, 2 * _PAGE):
            if await self._players.find(player) is None:
                await self.forget(player)

    async def are_whole(self) -> bool:
        return all([await self._is_whole(variant) for variant in RATED_VARIANTS])

    async def refill(self) -> None:
        """Put every rating of the archive into Redis, where Redis has an older one or none."""
        assert self._archived is not None
        # Should Redis be emptied meanwhile, these go too, and the ratings do not count as whole.
        endings = []
        for state in map(keys.ratings_state, RATED_VARIANTS):
            endings.append(ending := Transaction())
            ending.expect(state, await self._store.lease(state))
            ending.write("SET", state, _WHOLE)
        last = RatingKey("", "")
        while page := await self._archived.page(last, _PAGE):
            await self._put_back(page)
            *_, last = page
        for ending in endings:
            await ending.commit(self._store)

    async def _is_whole(self, variant: str) -> bool:
        return await self._store.get(keys.ratings_state(variant)) == _WHOLE

    async def _put_back(self, ratings: Mapping[RatingKey, Rating]) -> None:
        async def put_back(key: RatingKey, rating: Rating) -> None:
            change = Transaction()
            held = await change.read(self._store, keys.rating(key.variant, key.player))
            if _rating_in(held).games < rating.games:
                _write(change, key, rating)
                await change.commit(self._store)

        await asyncio.gather(*(put_back(*one) for one in ratings.items()))

    async def _put_established_first(self, variant: str) -> None:
        async def rescore(player: str) -> Transaction:
            change = Transaction()
            if value := await change.read(self._store, keys.rating(variant, player)):
                change.write("ZADD", board, "XX", _score(Rating.unpack(value)), player)
            return change

        board, cursor = keys.leaderboard(variant), None
        while cursor != 0:
            cursor, found = await self._store.call("ZSCAN", board, cursor or 0, "COUNT", _PAGE)
            changes = await asyncio.gather(*(rescore(player.decode()) for player, _ in found))
            await commit_each(self._store, changes)
        await self._store.call("SET", keys.leaderboard_order(variant), "established-first")

    async def _ranked(self, variant: str, first: int, count: int) -> list[str]:
        board = keys.leaderboard(variant)
        found = await self._store.call("ZREVRANGE", board, first, first + count - 1)
        return [player.decode() for player in found]

    async def _leaders_among(self, variant: str, ids: list[str]) -> dict[str, Leader]:
        found = await asyncio.gather(*map(self._players.find, ids))
        players = [one for one in found if one and not one.banned]
        ratings = await asyncio.gather(*(self.read(variant, player.id) for player in players))
        return {leader.player.id: leader for leader in map(Leader, players, ratings)}


def _write(change: Transaction, key: RatingKey, rating: Rating) -> None:
    change.write("SET", keys.rating(key.variant, key.player), rating.pack())
    change.write("ZADD", keys.leaderboard(key.variant), _score(rating), key.player)


def _score(rating: Rating) -> float:
    return rating.rating + (0 if rating.is_provisional else _ESTABLISHED_BONUS)


def _rating_in(value: bytes | None) -> Rating:
    return Rating.unpack(value) if value else Rating()
