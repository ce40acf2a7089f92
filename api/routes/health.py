"""What a load balancer asks."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.errors import ApiError
from infra.bootstrap import Game


class Health(BaseModel):
    ok: bool = True


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("health", __name__)

    @routes.get("/healthz")
    @routes.output(Health)
    def alive() -> Health:
        """The process runs"""
        return Health()

    @routes.get("/readyz")
    @routes.output(Health)
    def ready() -> Health:
        """The store answers, and workers have solved the first grids"""
        if not game.is_ready():
            raise ApiError("unavailable", "Les premières grilles ne sont pas encore prêtes.")
        return Health()

    return routes
