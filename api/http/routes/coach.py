"""The coach: what a player nearly had."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from domain.refusals import Refusal
from infra.queries.access import Visit
from infra.queries.coach import Advice, advice
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>/coach", token=True)
    def coach(round_id: str) -> Advice | Refusal:
        """What the caller nearly had in a round whose solution is open"""
        return advice(store, Visit(round_id, callers.player_id()))
