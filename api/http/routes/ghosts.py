"""The recorded players that a ghost race is run against."""

from apiflask import APIBlueprint

from api.errors import granted
from api.http.callers import Callers
from api.http.parameters import Shared
from infra.queries.ghosts import Ghosts, ghosts
from infra.store.streams import EventStore


def blueprint(store: EventStore, callers: Callers) -> APIBlueprint:
    routes = APIBlueprint("ghosts", __name__)

    @routes.get("/api/v1/rounds/<round_id>/ghosts")
    @routes.input(Shared, "query", arg_name="query")
    @routes.output(Ghosts)
    def recorded_players(round_id: str, query: Shared) -> Ghosts:
        """The recorded players of a ghost race, with their scores over time"""
        return granted(ghosts(store, callers.visit(round_id, query.key)))

    return routes
