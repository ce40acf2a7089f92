"""The journey's map."""

from apiflask import APIBlueprint
from pydantic import BaseModel

from api.http.callers import visitor
from domain.journey import is_unlocked
from infra.bootstrap import Game


class LevelView(BaseModel):
    level: int
    targets: tuple[int, ...]
    unlocked: bool
    best: int | None
    stars: int


class JourneyView(BaseModel):
    levels: list[LevelView]


def blueprint(game: Game) -> APIBlueprint:
    routes = APIBlueprint("journey", __name__)

    @routes.get("/api/v1/journey")
    @routes.output(JourneyView)
    def journey() -> JourneyView:
        """Every level, with one's best score and stars"""
        player, levels = visitor(game.players), game.journey.levels
        best = game.journey.best_scores(player.player_id) if player else {}
        return JourneyView(
            levels=[
                LevelView(
                    level=level.number,
                    targets=level.targets,
                    unlocked=is_unlocked(levels, level.number, best),
                    best=best.get(level.number),
                    stars=level.stars(best.get(level.number, 0)),
                )
                for level in levels
            ]
        )

    return routes
