"""The routes for finding a person to play: challenges, the lobby, follows, blocks and pushes."""

from abc import ABC, abstractmethod
from typing import Any, TypeVar, Unpack

from pydantic import BaseModel

from hedgerun.client.options import ChallengeOptions
from hedgerun.protocol.challenges import ChallengeView, OpenChallenges
from hedgerun.protocol.devices import Account
from hedgerun.protocol.lobby import LobbyView
from hedgerun.protocol.players import PlayerList, PublicProfile, Relation
from hedgerun.protocol.push import PushKey

Answer = TypeVar("Answer", bound=BaseModel)


class Meeting(ABC):
    """A part of `Client`."""

    async def lobby(self) -> LobbyView:
        return await self._ask(LobbyView, "GET", "lobby")

    async def challenge(
        self, variant: str = "wallrush-2", **options: Unpack[ChallengeOptions]
    ) -> ChallengeView:
        """Offer a game to the player `to`, or to anyone with its `url`, or with `listed` to all."""
        return await self._ask(ChallengeView, "POST", "challenges", variant=variant, **options)

    async def rematch(self, game: str) -> ChallengeView:
        """Challenge the other player of a finished game, or accept their challenge."""
        return await self._ask(ChallengeView, "POST", "challenges", rematch_of=game)

    async def challenges(self) -> OpenChallenges:
        return await self._ask(OpenChallenges, "GET", "challenges")

    async def read_challenge(self, challenge: str) -> ChallengeView:
        return await self._ask(ChallengeView, "GET", "challenges", challenge)

    async def accept(self, challenge: str) -> ChallengeView:
        return await self._ask(ChallengeView, "POST", "challenges", challenge, "accept")

    async def decline(self, challenge: str) -> ChallengeView:
        return await self._ask(ChallengeView, "POST", "challenges", challenge, "decline")

    async def cancel(self, challenge: str) -> ChallengeView:
        return await self._ask(ChallengeView, "DELETE", "challenges", challenge)

    async def follows(self) -> list[PublicProfile]:
        return (await self._ask(PlayerList, "GET", "players", "me", "follows")).players

    async def follow(self, player: str) -> None:
        await self._do("PUT", "players", "me", "follows", player)

    async def unfollow(self, player: str) -> None:
        await self._do("DELETE", "players", "me", "follows", player)

    async def blocks(self) -> list[PublicProfile]:
        return (await self._ask(PlayerList, "GET", "players", "me", "blocks")).players

    async def block(self, player: str) -> None:
        await self._do("PUT", "players", "me", "blocks", player)

    async def unblock(self, player: str) -> None:
        await self._do("DELETE", "players", "me", "blocks", player)

    async def opponents(self) -> list[PublicProfile]:
        """Whom you have played lately."""
        return (await self._ask(PlayerList, "GET", "players", "me", "opponents")).players

    async def relation(self, player: str) -> Relation:
        """Your score against a player, and whether you follow or have blocked them."""
        return await self._ask(Relation, "GET", "players", "me", "opponents", player)

    async def push_key(self) -> str:
        return (await self._ask(PushKey, "GET", "push")).key

    async def subscribe(self, endpoint: str, p256dh: str, auth: str) -> None:
        """Have this device's pushes sent to a push service. The keys are in Base64url."""
        keys = {"p256dh": p256dh, "auth": auth}
        await self._do("PUT", "players", "me", "push", endpoint=endpoint, keys=keys)

    async def unsubscribe(self) -> None:
        await self._do("DELETE", "players", "me", "push")

    async def export_account(self) -> Account:
        """All that the server keeps of this player beside their games."""
        return await self._ask(Account, "GET", "players", "me", "export", "account")

    @abstractmethod
    async def _ask(
        self, answer: type[Answer], method: str, *path: str, **fields: Any
    ) -> Answer: ...

    @abstractmethod
    async def _do(self, method: str, *path: str, **fields: Any) -> None: ...
