"""Players who lose a device, are banned or are erased, and who then try their old tokens."""

import asyncio
import time
from dataclasses import dataclass
from functools import partial
from itertools import count, product

from hedgerun.client import ApiError
from hedgerun.client.retry import retry
from hedgerun.storage.live import keys
from tests.chaos.archive import holds_once_sql_has_answered
from tests.chaos.crowd import PATIENCE_SECONDS
from tests.support.archives import all_of_sql

KINDS = "removed device", "ban", "erasure"
OUTBOX_SECONDS = 30  # it needs about 2
_TRIED_AT_ONCE = 30

_numbers = count()


@dataclass(frozen=True)
class Target:
    """A player with two devices and a live game, so that Redis holds all that it can of them."""

    kind: str
    id: str
    name: str
    game: str
    token: str  # the one that is revoked
    device: str
    other_token: str


async def new_targets(rig):
    """One for each kind of revocation."""
    return await asyncio.gather(*(_new_target(rig, kind) for kind in KINDS))


async def revoke(rig, journal, targets):
    await asyncio.gather(*(_revoke(rig, journal, target) for target in targets))


async def try_old_tokens(rig, journal, targets):
    """On each process that takes tokens, and for a change that would give the player back."""
    for first in range(0, len(targets), _TRIED_AT_ONCE):
        tries = product(targets[first : first + _TRIED_AT_ONCE], range(len(rig.services.games)))
        await asyncio.gather(*(_try_token(rig, journal, *one) for one in tries))


async def traces(store, database_url, journal):
    """What the stores should no longer have of those who were banned or erased."""
    give_up_at = time.monotonic() + OUTBOX_SECONDS
    while found := await _traces(store, database_url, journal):
        if time.monotonic() > give_up_at:
            break
        await asyncio.sleep(0.2)
    return found


async def _traces(store, database_url, journal):
    found, held = [], await all_of_sql(database_url) + await _games_and_players_in(store)
    for target in journal.revocations:
        if target.kind == "erasure" and target.name in held:
            found.append(f"erasure: a store holds the name of {target.id}")
        deadlines = keys.PartitionKeys.of(target.game).deadlines
        if target.kind != "removed device" and await store.zscore(deadlines, target.game):
            found.append(f"{target.kind}: {target.id} still plays {target.game}")
    return found


async def _games_and_players_in(store):
    games = [await store.hgetall(key) async for key in store.scan_iter("hr:*:game:*", 1_000)]
    players = [await store.get(key) async for key in store.scan_iter("hr:*:player", 1_000)]
    return repr([games, players])


async def _new_target(rig, kind):
    async with rig.client() as first, rig.client() as second:
        player = await first.sign_up(f"Leaver {next(_numbers):06}")
        await second.sign_in(await first.new_recovery_code())
        (device,) = (one.id for one in await second.devices() if one.current)
        game = await retry(partial(second.play_computers, clock=False), PATIENCE_SECONDS)
        return Target(kind, player.id, player.name, game.id, second.token, device, first.token)


async def _revoke(rig, journal, target):
    async with rig.client(target.other_token) as player, rig.operator() as operator:
        try:
            if target.kind == "ban":
                await operator.change_player(target.id, banned=True)
            elif target.kind == "erasure":
                await player.erase()
            else:
                await player.remove_device(target.device)
        except ApiError as refusal:
            # The first try worked, and its answer was lost. So nothing was promised.
            if refusal.code not in ("unauthorized", "unknown_device"):
                raise
        else:
            journal.revocations.append(target)


async def _try_token(rig, journal, target, number):
    async def is_refused(ask):
        try:
            await ask()
        except ApiError as refusal:
            return refusal.code == "unauthorized"
        return False

    async with rig.services.client(number, token=target.token, patience=PATIENCE_SECONDS) as client:
        for ask in (client.me, client.ticket):
            if not await holds_once_sql_has_answered(journal, partial(is_refused, ask)):
                journal.undone.append(f"{target.kind}: {target.id} can ask for {ask.__name__}")
        if not await is_refused(partial(client.new_recovery_code, revision="any")):
            journal.undone.append(f"{target.kind}: {target.id} can change the recovery code")
