"""The recorded players that a ghost race is run against."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Shared
from domain.refusals import Refusal
from infra.queries.ghosts import Ghosts, ghosts
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>/ghosts")
    def recorded_players(round_id: str, query: Shared) -> Ghosts | Refusal:
        """The recorded players of a ghost race or a challenge, with their scores over time"""
        return ghosts(store, callers.visit(round_id, query.key))
