"""The lobby as a visitor sees it: who is there, and what they can join."""

from pydantic import Field

from hedgerun.protocol.challenges import ChallengeView
from hedgerun.protocol.models import View
from hedgerun.protocol.players import RatingView
from hedgerun.protocol.rooms import RoomView
from hedgerun.protocol.tournaments import TournamentSummary


class OnlineProgram(View):
    id: str
    name: str
    rating: RatingView | None = Field(None, description="In `wallrush-2`, at the standard speed.")


class LobbyView(View):
    online: int = Field(description="Players with a socket open.")
    waiting: dict[str, int] = Field(description="Players in the queue, by variant.")
    challenges: list[ChallengeView] = Field(description="The newest that can be accepted now.")
    rooms: list[RoomView] = Field(description="The newest listed rooms with a free seat.")
    tournaments: list[TournamentSummary] = Field([], description="Listed ones that are not over.")
    programs: list[OnlineProgram] = Field(description="Some of the programs that are online.")
