"""What a load balancer asks."""

from pydantic import BaseModel

from api.errors import ApiError
from api.http.blueprint import Routes
from infra.commands.batcher import Batcher
from infra.queries.stock import has_first_grids
from infra.store.streams import EventStore


class Alive(BaseModel):
    ok: bool = True


def register(routes: Routes, store: EventStore, batcher: Batcher) -> None:
    @routes.get("/healthz")
    def alive() -> Alive:
        """The process runs"""
        return Alive()

    @routes.get("/readyz")
    def ready() -> Alive:
        """The store answers, words are being taken, and every mode has had its first grids"""
        if overload := batcher.overload():
            raise overload
        if not has_first_grids(store):
            raise ApiError("unavailable", "Les premières grilles ne sont pas encore prêtes.")
        return Alive()
