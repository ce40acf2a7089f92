"""The arena's rankings."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Paging, same_url_with
from domain.refusals import Refusal
from infra.queries.rankings import Ranking, arena_ranking
from infra.queries.ratings import RatingRanking, rating_ranking
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rankings/rating")
    def by_rating(query: Paging) -> RatingRanking:
        """The players whose rating is established and who played in the last 30 days"""
        return rating_ranking(store, callers.viewer(), query.after, same_url_with)

    @routes.get("/api/v1/rankings/<period>")
    def arena(period: str, query: Paging) -> Ranking | Refusal:
        """Total points in the arena: `day`, `week` or `all`"""
        return arena_ranking(store, period, callers.viewer(), query.after, same_url_with)
