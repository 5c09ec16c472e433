"""Set phrases, from a seat to everyone who watches its game on any node."""

from prometheus_client import Counter

from hedgerun.game.referee.node import GameNode
from hedgerun.protocol import limits
from hedgerun.protocol.errors import ApiError
from hedgerun.protocol.messages import Said, Say
from hedgerun.runtime.http.limiter import Limiter
from hedgerun.storage.formats.stream_entries import PhraseNews
from hedgerun.storage.live.phrases import PhraseChannel
from hedgerun.storage.player_cache import PlayerCache


class Phrases:
    def __init__(
        self,
        node: GameNode,
        node_id: str,
        channel: PhraseChannel,
        players: PlayerCache,
        limiter: Limiter,
        count: Counter,
    ) -> None:
        self._node, self._node_id, self._channel = node, node_id, channel
        self._players, self._limiter, self._count = players, limiter, count

    async def say(self, player: str, say: Say) -> None:
        await self._limiter.spend(limits.PHRASES, player)
        game = (await (await self._node.referee_of(say.game)).read(say.game)).game
        if not (seats := game.setup.seats_of(player)):
            raise ApiError("not_your_seat", "You have no seat in this game.")
        if game.seats[seats[0]].has_left and not game.seats[seats[0]].stays:
            raise ApiError("not_your_seat", "You have left this game.")
        others = [other for other in game.setup.players if other != player]
        news = PhraseNews(
            node=self._node_id,
            message=Said(game=say.game, seat=seats[0], phrase=say.phrase),
            hidden_from=[one for one in others if await self._players.has_blocked(one, player)],
        )
        await self._channel.publish(news)
        self._tell(news)  # and not by the channel, so that it comes before the speaker's `ok`
        self._count.inc()

    async def hear_other_nodes(self) -> None:
        await self._channel.hear(self._hear)

    def _hear(self, news: PhraseNews) -> None:
        if news.node != self._node_id:
            self._tell(news)

    def _tell(self, news: PhraseNews) -> None:
        if cached := self._node.held(news.message.game):
            cached.tell_all_except(news.hidden_from, news.message)
