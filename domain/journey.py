"""The journey's levels and their stars."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from domain import scoring
from domain.grid import Grid
from domain.solution import Deal

ALL_STARS = 3


@dataclass(frozen=True, slots=True)
class Level:
    number: int
    grid: Grid
    targets: tuple[int, ...]
    """The scores that earn one, two and three stars."""

    @property
    def deal(self) -> Deal:
        return Deal(f"level-{self.number}", self.grid, scoring.SCALE)

    def stars(self, score: int) -> int:
        return sum(score >= target for target in self.targets)


def is_unlocked(levels: Sequence[Level], number: int, best: Mapping[int, int]) -> bool:
    """One star opens the next level. `best` holds a player's best score by level."""
    return number == 1 or levels[number - 2].stars(best.get(number - 1, 0)) > 0
