"""Read-only routes about the arena. Playing in it goes over the socket."""

from api.http.blueprint import Routes
from api.http.parameters import BackInTime, same_url_with
from infra.queries.arena import ArenaRounds, ArenaView, arena_now, past_arena_rounds
from infra.store.streams import EventStore


def register(routes: Routes, store: EventStore) -> None:
    @routes.get("/api/v1/arena")
    def now() -> ArenaView:
        """Who is in the arena, and when its round ends or the next one starts"""
        return arena_now(store)

    @routes.get("/api/v1/arena/rounds")
    def past(query: BackInTime) -> ArenaRounds:
        """The arena's settled rounds, latest first"""
        return past_arena_rounds(store, query.cursor, same_url_with)
