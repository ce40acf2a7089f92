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
    """One star opens the next level, and a score every later one whose three stars it would earn.

    `best` holds a player's best score by level.
    """
    if number == 1 or levels[number - 2].stars(best.get(number - 1, 0)) > 0:
        return True
    earlier = (score for level, score in best.items() if level < number)
    return levels[number - 1].stars(max(earlier, default=0)) == ALL_STARS
