"""The journey's map."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from infra.queries.journey import JourneyView, journey_map
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/journey")
    def journey() -> JourneyView:
        """Every level, with one's best score and stars"""
        return journey_map(store, callers.viewer())
