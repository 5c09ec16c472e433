"""`/v1/admin/notice`, and `/v1/notice` for those who have no socket open."""

import secrets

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
        return _state(current)


class NoticeRoutes:
    def __init__(self, announcements: Announcements) -> None:
        self._announcements = announcements

    @route("GET", "/v1/admin/notice")
    async def check_notice(self, operator: Operator) -> NoticeState:
        """Read the notice from the database itself, and whether new games are stopped."""
        current = await self._announcements.read()
        operator.did("read the notice")
        return _state(current)

    @route("PUT", "/v1/admin/notice")
    async def put_notice(self, operator: Operator, body: NoticeRequest) -> NoticeState:
        """Show a notice to every player, in place of any other. With `drain`, stop new games."""
        notice = Announcement(body.text, body.drain, posting=secrets.token_hex(8))
        await self._announcements.replace(notice)
        operator.did("put up a notice", text=body.text, drain=body.drain)
        return _state(notice)

    @route("DELETE", "/v1/admin/notice", status=204)
    async def remove_notice(self, operator: Operator) -> None:
        """Take the notice down, and let new games begin."""
        await self._announcements.replace(Announcement())
        operator.did("took the notice down")


def _state(notice: Announcement) -> NoticeState:
    return NoticeState(text=notice.text, drain=notice.drain, posting=notice.posting)
