"""The journey's map, and how far a player has come."""

from pydantic import BaseModel

from domain.journey import is_unlocked
from domain.modes.journey import JOURNEY
from infra.queries.rankings import tallies_of
from infra.queries.views import DOCUMENTED
from infra.store.streams import EventStore
from lexicon.levels import load_levels


class LevelView(BaseModel):
    model_config = DOCUMENTED

    level: int
    targets: tuple[int, ...]
    """The scores for one, two and three stars."""
    unlocked: bool
    best: int | None
    stars: int


class JourneyView(BaseModel):
    levels: list[LevelView]


def journey_map(store: EventStore, viewer: str | None) -> JourneyView:
    levels, best = load_levels(), best_scores(store, viewer) if viewer else {}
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


def best_scores(store: EventStore, player_id: str) -> dict[int, int]:
    """By level."""
    levels = {JOURNEY.board(level.number): level.number for level in load_levels()}
    return {
        levels[board]: each.best for board, each in tallies_of(store, player_id, levels).items()
    }


def stars(store: EventStore, player_id: str, number: int) -> int:
    return load_levels()[number - 1].stars(best_scores(store, player_id).get(number, 0))
