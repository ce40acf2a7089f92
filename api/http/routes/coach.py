"""The coach: what a player nearly had."""

from apiflask import APIBlueprint

from api.errors import granted
from api.http.callers import BEARER, Callers
from infra.queries.access import Visit
from infra.queries.coach import Advice, advice
from infra.store.streams import EventStore


def blueprint(store: EventStore, callers: Callers) -> APIBlueprint:
    routes = APIBlueprint("coach", __name__, url_prefix="/api/v1/rounds/<round_id>")

    @routes.get("/coach")
    @routes.output(Advice)
    @routes.doc(security=BEARER)
    def coach(round_id: str) -> Advice:
        """What the caller nearly had in a round whose solution is open"""
        return granted(advice(store, Visit(round_id, callers.player_id())))

    return routes
