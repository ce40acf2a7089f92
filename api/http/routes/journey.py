"""The journey's map."""

from apiflask import APIBlueprint

from api.http.callers import Callers
from infra.queries.journey import JourneyView, journey_map
from infra.store.streams import EventStore


def blueprint(store: EventStore, callers: Callers) -> APIBlueprint:
    routes = APIBlueprint("journey", __name__)

    @routes.get("/api/v1/journey")
    @routes.output(JourneyView)
    def journey() -> JourneyView:
        """Every level, with one's best score and stars"""
        return journey_map(store, callers.viewer())

    return routes
