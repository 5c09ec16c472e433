"""What only the holder of the server key can do to players."""

import random
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from hedgerun.core.names import made_up_names
from hedgerun.protocol.errors import ApiError, unknown_player
from hedgerun.storage.formats.players import Guest
from hedgerun.storage.players import credentials
from hedgerun.storage.players.accounts import Player
from hedgerun.storage.players.devices import SITE_AGENT, with_device, with_link
from hedgerun.storage.players.guests import Guests

# By then, requests and seatings that were under way at a change to a player have made their games.
SETTLING_SECONDS = 2


class Administration:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests

    async def sign_in_user(self, user: str, name: str | None) -> tuple[Player, str]:
        """The one player of another site's user, under this name if given, and a new token."""
        first_name = name or made_up_names(random.sample, 1)[0]
        newcomer = Guest(name=first_name, user_hash=credentials.hashed(user))
        player = await self._guests.add_user(newcomer)
        token = credentials.new_token(player)
        device = credentials.new_device(token, SITE_AGENT)

        def with_it(guest: Guest) -> Guest:
            if device in guest.devices:  # this very change, whose answer was lost
                return guest
            return with_device(guest, device).model_copy(update={"name": name or guest.name})

        guest = await self._change(player, with_it)
        return Player(player, guest.name, guest.program, guest.banned), token

    async def new_link(self, player: str) -> str:
        code = credentials.new_code(credentials.LINK_LETTERS)

        def linked(guest: Guest) -> Guest:
            if guest.banned:
                raise ApiError("not_allowed", "That player is banned.", cause="banned")
            return with_link(guest, code)

        await self._change(player, linked)
        return code

    async def moderate(self, player: str, name: str | None, banned: bool | None) -> Guest:
        """The player's record changes at once, and a `Sanction` sees to the rest."""

        def moderated(guest: Guest) -> Guest:
            fields: dict[str, object] = {} if banned is None else {"banned": banned}
            if name:
                settled_ms = credentials.now_ms() + SETTLING_SECONDS * 1000
                until_ms = max(settled_ms, guest.forced_until_ms + 1)
                fields |= {"name": name, "forced_name": name, "forced_until_ms": until_ms}
            return guest.model_copy(update=fields)

        return await self._change(player, moderated)

    async def _change(self, player: str, edit: Callable[[Guest], Guest]) -> Guest:
        with missing_as_unknown():
            return await self._guests.change(player, edit)


@contextmanager
def missing_as_unknown() -> Iterator[None]:
    """A change to a missing player is `unauthorized`, which would say that the key is wrong."""
    try:
        yield
    except ApiError as refusal:
        if refusal.code == "unauthorized":
            raise unknown_player() from None
        raise
