"""A player's results over time."""

from pydantic import Field

from hedgerun.protocol.views import RatingChangeView, View


class RatedGame(RatingChangeView):
    game: str
    ended_at: str


class VariantStatistics(View):
    won: int
    lost: int
    no_winner: int
    ratings: list[RatedGame] = Field(description="The last 200 rated games, oldest first.")


class Statistics(View):
    variants: dict[str, VariantStatistics] = Field(
        description="Games on one device do not count. With no archive, only the last 100 games do."
    )
