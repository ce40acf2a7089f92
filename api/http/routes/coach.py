"""The coach: what a player nearly had."""

from api.http.blueprint import Routes
from api.http.callers import Callers
from api.http.parameters import Shared
from domain.refusals import Refusal
from infra.queries.access import Visit
from infra.queries.coach import Advice, AskedWords, advice, asked_words
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore, callers: Callers) -> None:
    @routes.get("/api/v1/rounds/<round_id>/coach", token=True)
    def coach(round_id: str) -> Advice | Refusal:
        """What the caller nearly had in a round whose solution is open"""
        return advice(store, Visit(round_id, callers.player_id()))

    @routes.get("/api/v1/rounds/<round_id>/asked-words")
    def asked(round_id: str, query: Shared) -> AskedWords | Refusal:
        """The words around which the grid was built, and how many players found each"""
        return asked_words(store, callers.visit(round_id, query.key))
