"""Making, accepting and closing challenges, each as one change to the lobby."""

import asyncio
import random
import re
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from hedgerun.core.game import ERASED_NAME
from hedgerun.matchmaker.challenges import rules
from hedgerun.matchmaker.challenges.ladder import Ladder
from hedgerun.matchmaker.challenges.offers import Offer
from hedgerun.matchmaker.metrics import MatchmakerMetrics
from hedgerun.protocol.challenges import ChallengeView, OpenChallenges
from hedgerun.protocol.errors import ApiError, WritesRefusedError
from hedgerun.protocol.idempotency import IdempotencyKey
from hedgerun.protocol.limits import CHALLENGES_PER_PLAYER
from hedgerun.protocol.messages import ChallengeChanged
from hedgerun.storage.formats.challenges import Challenge
from hedgerun.storage.formats.players import Player
from hedgerun.storage.formats.tickets_and_rooms import Seating
from hedgerun.storage.live.capacity import Capacity
from hedgerun.storage.live.lobby.edit import LobbyEdit
from hedgerun.storage.live.lobby.lobby import Lobby
from hedgerun.storage.player_cache import PlayerCache

_ID = re.compile(r"[0-9a-f]{16}")
_READ_AT_MOST = 100
_NOBODY = Player("", ERASED_NAME, banned=True)


class Challenges:
    def __init__(
        self,
        lobby: Lobby,
        players: PlayerCache,
        capacity: Capacity,
        ladder: Ladder,
        new_game_id: Callable[[], str],
        metrics: MatchmakerMetrics,
    ) -> None:
        self._lobby, self._players, self._capacity = lobby, players, capacity
        self._ladder, self._new_game_id, self._metrics = ladder, new_game_id, metrics

    async def make(
        self, maker: Player, offer: Offer, base_url: str, key: IdempotencyKey | None
    ) -> ChallengeView:
        """When both ask to play a game again, the second accepts the first's challenge."""
        rated, to = offer.rated, None
        if offer.to is not None:
            if (to := await self._players.find(offer.to)) is None:
                raise ApiError("unknown_player", "to: There is no such player.")
            rules.check_may_meet(maker, to)
            rated = rated and await self._may_be_rated(maker, to)

        async def decide(edit: LobbyEdit) -> tuple[ChallengeView, bool]:
            if earlier := await self._rematch_under_way(edit, offer):
                if earlier.status == "open" and earlier.to == maker.id:
                    return await self._accept(edit, earlier, maker), True
                return await self._view(edit, earlier), False
            self._capacity.check()
            if len(await self._still_open(edit, maker.id)) >= CHALLENGES_PER_PLAYER:
                detail = f"You have {CHALLENGES_PER_PLAYER} open challenges. Cancel one first."
                raise ApiError(
                    "rate_limited",
                    detail,
                    retry_after=60,
                    cause="too_many_challenges",
                    values={"most": CHALLENGES_PER_PLAYER},
                )
            challenge = Challenge(
                id=(challenge_id := secrets.token_hex(8)),
                url=f"{base_url}/c/{challenge_id}",
                maker=maker.id,
                made_ms=edit.now_ms,
                expires_ms=edit.now_ms + rules.life_ms(offer.speed),
                makers_last_game=await edit.challenges.last_game(maker.id),
                **offer._replace(rated=rated)._asdict(),
            )
            edit.note_poll(maker.id)
            if to and to.level:
                return await self._accept(edit, challenge, to), True
            return await self._save(edit, challenge), True

        async def decide_once(edit: LobbyEdit) -> tuple[ChallengeView, bool]:
            if made := await edit.made_with(key):
                return await self._view(edit, await self._find(edit, made)), False
            view, has_changed = await decide(edit)
            edit.keep_receipt(key, view.id)
            return view, has_changed

        return self._counted(*await self._lobby.change(decide_once))

    async def accept(self, challenge_id: str, taker: Player) -> ChallengeView:
        async def decide(edit: LobbyEdit) -> tuple[ChallengeView, bool]:
            challenge = await self._find(edit, challenge_id)
            if challenge.status == "accepted" and challenge.to == taker.id:
                return await self._view(edit, challenge), False
            return await self._accept(edit, challenge, taker), True

        return self._counted(*await self._lobby.change(decide))

    async def decline(self, challenge_id: str, by: str) -> ChallengeView:
        return await self._close(challenge_id, partial(rules.declined, by=by))

    async def cancel(self, challenge_id: str, by: str) -> ChallengeView:
        return await self._close(challenge_id, partial(rules.cancelled, by=by))

    async def read(self, challenge_id: str, reader: str | None) -> ChallengeView:
        edit = self._lobby.reader()
        challenge = await self._find(edit, challenge_id)
        await self._note_poll([challenge], reader)
        return await self._view(edit, challenge)

    async def of(self, player: Player) -> OpenChallenges:
        edit = self._lobby.reader()
        found = await edit.challenges.involving(player.id, _READ_AT_MOST)
        incoming = [
            await self._view(edit, challenge)
            for challenge in await self._open_among(edit, [c for c in found if c.to == player.id])
            if not player.avoids(await self._player(challenge.maker))
        ]
        outgoing = await self._open_among(edit, await edit.challenges.made_by(player.id))
        await self._note_poll(outgoing, player.id)
        return OpenChallenges(
            incoming=incoming, outgoing=[await self._view(edit, one) for one in outgoing]
        )

    async def listed(self, edit: LobbyEdit, most: int) -> list[ChallengeView]:
        """The newest that anyone can accept now."""
        found = await self._open_among(edit, await edit.challenges.listed(_READ_AT_MOST))
        present = await edit.present({challenge.maker for challenge in found})
        shown = [one for one in found if one.is_daily or one.maker in present][:most]
        return await asyncio.gather(*(self._view(edit, one) for one in shown))

    async def review(self) -> None:
        """Tell people of challenges that have expired, or whose makers have begun another game."""

        async def review(maker: str, edit: LobbyEdit) -> None:
            await edit.challenges.plan_review(maker, await self._still_open(edit, maker))

        makers = await self._lobby.reader().challenges.makers_to_review(_READ_AT_MOST)
        await asyncio.gather(*(self._lobby.change(partial(review, maker)) for maker in makers))

    async def forget(self, player: str, edit: LobbyEdit) -> None:
        """Cancel and remove all from or to an erased or banned player."""
        for challenge in await edit.challenges.involving(player):
            if challenge.status == "open":
                await edit.challenges.write(challenge := rules.closed(challenge, "cancelled"))
                maker, to = [
                    _NOBODY if one == player else await self._player(one) if one else None
                    for one in (challenge.maker, challenge.to)
                ]
                view = rules.view(challenge, maker or _NOBODY, to, edit.now_ms)
                edit.notify(set(challenge.people) - {player}, ChallengeChanged(challenge=view))
            edit.challenges.remove(challenge)

    async def _accept(self, edit: LobbyEdit, challenge: Challenge, taker: Player) -> ChallengeView:
        maker = await self._player(challenge.maker)
        rules.check_may_accept(challenge, maker, taker)
        if not (challenge.is_daily or taker.level or await edit.present([maker.id])):
            detail = "Whoever made that challenge is not here just now. Try again in a moment."
            raise ApiError("challenger_away", detail)
        self._capacity.check()
        game_id = self._new_game_id()
        if taker.level:
            await self._ladder.admit(edit, challenge, maker, taker.level, game_id)
        people = random.sample([maker, taker], 2)
        if challenge.starter:
            people.sort(key=lambda player: player.id != challenge.starter)
        seating = Seating.of(
            game_id,
            challenge.variant,
            "challenge",
            [player.entrant for player in people],
            challenge.options,
            starter=0,
            rated=challenge.rated and await self._may_be_rated(maker, taker),
            speed=challenge.speed,
        )
        for player in () if challenge.is_daily else people:
            await edit.leave_queue(player.id)
        taken = {"status": "accepted", "to": taker.id, "game": seating.game, "rated": seating.rated}
        view = await self._save(edit, challenge.model_copy(update=taken))
        edit.seat(seating)
        return view

    async def _close(
        self, challenge_id: str, rule: Callable[[Challenge], Challenge]
    ) -> ChallengeView:
        async def decide(edit: LobbyEdit) -> ChallengeView:
            return await self._save(edit, rule(await self._find(edit, challenge_id)))

        return self._counted(await self._lobby.change(decide), True)

    async def _rematch_under_way(self, edit: LobbyEdit, offer: Offer) -> Challenge | None:
        if offer.rematch_of and (found := await edit.challenges.rematch_of(offer.rematch_of)):
            found = await _as_it_is_now(edit, found)
            return found if found.status in ("open", "accepted") else None
        return None

    async def _still_open(self, edit: LobbyEdit, maker: str) -> list[Challenge]:
        """Those that the player has made. It writes any that have closed by themselves."""
        made = [await _as_it_is_now(edit, one) for one in await edit.challenges.made_by(maker)]
        for challenge in made:
            if challenge.status != "open":
                await self._save(edit, challenge)
        return [challenge for challenge in made if challenge.status == "open"]

    async def _open_among(self, edit: LobbyEdit, written: list[Challenge]) -> list[Challenge]:
        now = await asyncio.gather(*(_as_it_is_now(edit, one) for one in written))
        return [challenge for challenge in now if challenge.status == "open"]

    async def _may_be_rated(self, one: Player, other: Player) -> bool:
        return all(await self._lobby.may_be_rated([(one.entrant, other.entrant)]))

    async def _note_poll(self, challenges: list[Challenge], reader: str | None) -> None:
        """A maker with no socket shows in this way that they are still there."""
        if reader and any(one.maker == reader and one.status == "open" for one in challenges):
            with suppress(WritesRefusedError):
                await self._lobby.note_poll(reader)

    async def _save(self, edit: LobbyEdit, challenge: Challenge) -> ChallengeView:
        await edit.challenges.write(challenge)
        view = await self._view(edit, challenge)
        edit.notify(challenge.people, ChallengeChanged(challenge=view))
        return view

    async def _view(self, edit: LobbyEdit, challenge: Challenge) -> ChallengeView:
        to = await self._player(challenge.to) if challenge.to else None
        return rules.view(challenge, await self._player(challenge.maker), to, edit.now_ms)

    async def _player(self, player: str) -> Player:
        return await self._players.find(player) or _NOBODY

    async def _find(self, edit: LobbyEdit, typed_id: str) -> Challenge:
        challenge_id = typed_id.strip().lower()
        if _ID.fullmatch(challenge_id) and (found := await edit.challenges.read(challenge_id)):
            return await _as_it_is_now(edit, found)
        raise ApiError(
            "unknown_challenge", "There is no such challenge. It may have ended long ago."
        )

    def _counted(self, view: ChallengeView, is_new: bool) -> ChallengeView:
        self._metrics.challenges.labels(view.status).inc(is_new)
        return view


async def _as_it_is_now(edit: LobbyEdit, challenge: Challenge) -> Challenge:
    if challenge.status != "open":
        return challenge
    now = rules.at(challenge, await edit.challenges.last_game(challenge.maker), edit.now_ms)
    if now.status == "cancelled":  # it may instead have been accepted between the two reads
        return await edit.challenges.read_if_closed(challenge.id) or now
    return now
