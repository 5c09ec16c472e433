"""One player on several devices: the codes that add one, and the cookie that keeps one."""

from collections.abc import Callable

from hedgerun.protocol.errors import ApiError, banned
from hedgerun.protocol.limits import DEVICES_PER_PLAYER, LINKS_PER_PLAYER
from hedgerun.storage.formats.players import Device, Guest
from hedgerun.storage.players import credentials
from hedgerun.storage.players.accounts import Player
from hedgerun.storage.players.credentials import LINK_LETTERS, RECOVERY_LETTERS, hashed, matches
from hedgerun.storage.players.guests import Guests, wrong_token

SITE_AGENT = "Server key"  # stands for the User-Agent of a token that another site has asked for
_WRONG_CODES = {
    LINK_LETTERS: "That link is wrong, has been used or has expired. Get a new one.",
    RECOVERY_LETTERS: "That recovery code is wrong, or a newer one has replaced it.",
}
_NOT_A_CODE = (
    f"That is not a code. A link's code has {LINK_LETTERS} letters and digits, "
    f"and a recovery code {RECOVERY_LETTERS}."
)


class Devices:
    def __init__(self, guests: Guests) -> None:
        self._guests = guests

    async def of(self, player: Player) -> tuple[tuple[Device, ...], bool]:
        """The player's devices, and whether they have a recovery code."""
        if (guest := await self._guests.read(player.id)) is None:
            raise wrong_token()
        return guest.all_devices, guest.recovery_hash is not None

    async def remove(self, player: Player, device_id: str) -> None:
        """Unused links go too, for the device that is removed may have made them."""
        if all(device.id != device_id for device in (await self.of(player))[0]):
            raise ApiError("unknown_device", "There is no such device. It may be removed already.")

        def without_it(guest: Guest) -> Guest:
            others = (device for device in guest.all_devices if device.id != device_id)
            return guest.on_devices(others).model_copy(update={"link_hashes": ()})

        await self._change(player, without_it, device_id)

    async def new_link(self, player: Player) -> str:
        code = credentials.new_code(LINK_LETTERS)
        await self._change(player, lambda guest: with_link(guest, code))
        return code

    async def new_recovery_code(self, player: Player) -> str:
        code = credentials.new_code(RECOVERY_LETTERS)
        replacement = {"recovery_hash": hashed(credentials.read_code(code))}
        await self._change(player, lambda guest: guest.model_copy(update=replacement))
        return code

    async def add(self, typed_code: str, agent: str) -> tuple[Player, str]:
        """The player whose code this is, and a token for one more device."""
        code = credentials.read_code(typed_code)
        refusal = ApiError("unauthorized", _WRONG_CODES.get(len(code), _NOT_A_CODE))
        if len(code) not in _WRONG_CODES:
            raise refusal
        code_hash = hashed(code)
        player = await self._guests.owner_of(code_hash, lasts=len(code) == RECOVERY_LETTERS)
        if player is None or await self._guests.read(player) is None:
            raise refusal
        token = credentials.new_token(player)
        added = credentials.new_device(token, agent)

        def with_it(guest: Guest) -> Guest:
            if added in guest.devices:  # this very change, whose answer was lost
                return guest
            if not matches(code_hash, guest.recovery_hash, *guest.link_hashes):
                raise refusal
            if guest.banned:
                raise banned()
            links = tuple(link for link in guest.link_hashes if link != code_hash)
            return with_device(guest, added).model_copy(update={"link_hashes": links})

        guest = await self._guests.change(player, with_it)
        return Player(player, guest.name, guest.program, device=added.id), token

    async def cookie(self, player: Player, held: str, agent: str) -> str:
        """The cookie for the player's device: the one that it holds, if that is right."""
        devices, _ = await self.of(player)
        own = (device.cookie_hash for device in devices if device.id == player.device)
        if held.isascii() and matches(hashed(held), *own):
            return held
        cookie = credentials.new_token(player.id)
        fields = {"cookie_hash": hashed(cookie), "agent": credentials.storable(agent)}

        def with_it(guest: Guest) -> Guest:
            return guest.on_devices(
                device.model_copy(update=fields) if device.id == player.device else device
                for device in guest.all_devices
            )

        await self._change(player, with_it)
        return cookie

    async def renew(self, cookie: str) -> tuple[Player, str]:
        """A new token for the device that holds a cookie."""
        refusal = ApiError("unauthorized", "This browser was removed from its player's devices.")
        player = credentials.player_in(cookie)
        if player is None or await self._guests.read(player) is None:
            raise refusal
        token = credentials.new_token(player)

        def renewed(device: Device) -> Device:
            if not matches(hashed(cookie), device.cookie_hash):
                return device
            hashes = {"token_hash": hashed(token), "earlier_token_hash": device.token_hash}
            return device.model_copy(update=hashes)

        def with_it(guest: Guest) -> Guest:
            if not matches(hashed(cookie), *(device.cookie_hash for device in guest.devices)):
                raise refusal
            if guest.banned:
                raise banned()
            return guest.on_devices(map(renewed, guest.devices))

        guest = await self._guests.change(player, with_it)
        return Player(player, guest.name, guest.program), token

    async def _change(
        self, player: Player, edit: Callable[[Guest], Guest], removing: str | None = None
    ) -> None:
        """Only while the asking device is the player's, or it could race its own removal."""

        def checked(guest: Guest) -> Guest:
            if player.device not in (removing, *(device.id for device in guest.all_devices)):
                raise wrong_token()
            return edit(guest)

        await self._guests.change(player.id, checked)


def with_link(guest: Guest, code: str) -> Guest:
    links = tuple(dict.fromkeys((*guest.link_hashes, hashed(credentials.read_code(code)))))
    return guest.model_copy(update={"link_hashes": links[-LINKS_PER_PLAYER:]})


def with_device(guest: Guest, added: Device) -> Guest:
    """A recovery code must always work. So at the limit, the device longest unseen makes way.

    A site's tokens go first, or a site that asks for one on every page would sign browsers out.
    """
    devices = list(guest.all_devices)
    if len(devices) >= DEVICES_PER_PLAYER:
        devices.remove(min(devices, key=lambda one: (one.agent != SITE_AGENT, one.seen_ms)))
    return guest.on_devices([*devices, added])
