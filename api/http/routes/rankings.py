"""The arena's rankings."""

from apiflask import APIBlueprint

from api.errors import granted
from api.http.callers import Callers
from api.http.parameters import Paging, same_url_with
from infra.queries.rankings import Ranking, arena_ranking
from infra.store.streams import EventStore


def blueprint(store: EventStore, callers: Callers) -> APIBlueprint:
    routes = APIBlueprint("rankings", __name__, url_prefix="/api/v1/rankings")

    @routes.get("/<period>")
    @routes.input(Paging, "query", arg_name="query")
    @routes.output(Ranking)
    def arena(period: str, query: Paging) -> Ranking:
        """Total points in the arena: `day`, `week` or `all`"""
        return granted(arena_ranking(store, period, callers.viewer(), query.after, same_url_with))

    return routes
