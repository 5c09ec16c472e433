"""`/v1/admin/notice`"""

from hedgerun.protocol.admin import NoticeRequest, NoticeState
from hedgerun.runtime.http.routing import route
from hedgerun.runtime.http.server_keys import Operator
from hedgerun.storage.announcements import Announcements
from hedgerun.storage.formats.announcement import Announcement


class NoticeRoutes:
    def __init__(self, announcements: Announcements) -> None:
        self._announcements = announcements

    @route("GET", "/v1/admin/notice")
    async def read_notice(self, operator: Operator) -> NoticeState:
        """Read the notice, and whether new games are stopped."""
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
