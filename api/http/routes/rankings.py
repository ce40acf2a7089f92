"""The arena's rankings."""

from datetime import date
from typing import Annotated

from pydantic import Field

from api.errors import ApiError
from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Paging, same_url_with
from domain.refusals import Refusal
from infra.queries.rankings import Ranking, arena_ranking
from infra.queries.ratings import RatingRanking, rating_ranking
from infra.store.streams import EventStore


class OnADay(Paging):
    on: Annotated[date | None, Field(description="A past day, or any day of a past week.")] = None


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rankings/rating")
    def by_rating(query: Paging) -> RatingRanking:
        """The players whose rating is established and who played in the last 30 days"""
        return rating_ranking(store, callers.viewer(), query.after, same_url_with)

    @routes.get("/api/v1/rankings/<period>")
    def arena(period: str, query: OnADay) -> Ranking | Refusal:
        """Total points in the arena: `day`, `week` or `all`"""
        if query.on and period == "all":
            raise ApiError("bad_request", "Le champ « on » ne vaut que pour day et week.")
        return arena_ranking(store, period, callers.viewer(), query.after, same_url_with, query.on)
