"""`/v1/admin/notice`, and `/v1/notice` for those who have no socket open."""

from hedgerun.protocol.admin import NoticeRequest, NoticeState
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.database.notice import Announcement


class PublicNoticeRoutes:
    def __init__(self, announcements: Announcements) -> None:
        self._announcements = announcements

    @route("GET", "/v1/notice")
    async def read_notice(self) -> NoticeState:
        """Read the operator's notice to all players, which sockets get without asking."""
        current = self._announcements.current
        return NoticeState(text=current.text, drain=current.drain)


class NoticeRoutes:
    def __init__(self, announcements: Announcements) -> None:
        self._announcements = announcements

    @route("GET", "/v1/admin/notice")
    async def check_notice(self, operator: Operator) -> NoticeState:
        """Read the notice from the database itself, and whether new games are stopped."""
        current = await self._announcements.read()
        operator.did("read the notice")
        return NoticeState(text=current.text, drain=current.drain)

    @route("PUT", "/v1/admin/notice")
    async def put_notice(self, operator: Operator, body: NoticeRequest) -> NoticeState:
        """Show a notice to every player, in place of any other. With `drain`, stop new games."""
        await self._announcements.replace(Announcement(text=body.text, drain=body.drain))
        operator.did("put up a notice", text=body.text, drain=body.drain)
        return NoticeState(text=body.text, drain=body.drain)

    @route("DELETE", "/v1/admin/notice", status=204)
    async def remove_notice(self, operator: Operator) -> None:
        """Take the notice down, and let new games begin."""
        await self._announcements.replace(Announcement())
        operator.did("took the notice down")
