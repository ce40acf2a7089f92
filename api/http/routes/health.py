"""What a load balancer asks."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from infra.bootstrap import Game
from infra.commands.batcher import Batcher


class Alive(BaseModel):
    ok: bool = True


def blueprint(game: Game, batcher: Batcher) -> APIBlueprint:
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
        batcher.require_capacity()
        if not game.is_ready():
            raise ApiError("unavailable", "Les premières grilles ne sont pas encore prêtes.")
        return Alive()

    return routes
