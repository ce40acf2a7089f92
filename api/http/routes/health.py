"""What a load balancer asks."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from infra.commands.batcher import Batcher
from infra.queries.stock import has_first_grids
from infra.store.streams import EventStore


class Alive(BaseModel):
    ok: bool = True


def blueprint(store: EventStore, batcher: Batcher) -> APIBlueprint:
    routes = APIBlueprint("health", __name__)

    @routes.get("/healthz")
    @routes.output(Alive)
    def alive() -> Alive:
        """The process runs"""
        return Alive()

    @routes.get("/readyz")
    @routes.output(Alive)
    def ready() -> Alive:
        """The store answers, words are being taken, and every mode has had its first grids"""
        if overload := batcher.overload():
            raise overload
        if not has_first_grids(store):
            raise ApiError("unavailable", "Les premières grilles ne sont pas encore prêtes.")
        return Alive()

    return routes
