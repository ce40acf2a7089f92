"""A solved grid, and every word that it holds."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from domain.grid import Grid, Path
from domain.scoring import Scale


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a grid, with all that a round needs from the dictionary."""

    key: str
    path: Path
    spellings: tuple[str, ...]
    """The most usual first."""
    lemmas: tuple[str, ...]
    """Those of the most usual spelling first."""
    common: bool
    slur: bool
    crude: bool = False
    """Not to be put forward: never a hint, advice or a highlight. A slur is crude too."""

    @property
    def display(self) -> str:
        return self.spellings[0]


Solution = Mapping[str, Word]
"""Words by key."""


class Deal(NamedTuple):
    """A solved grid to play on, and what its words are worth."""

    grid_id: str
    grid: Grid
    scale: Scale


def for_a_family(solution: Solution) -> Solution:
    """With every crude word marked as a slur, so that it is masked and never offered."""
    return {key: replace(word, slur=True) if word.crude else word for key, word in solution.items()}


def ease(solution: Solution) -> int:
    """How well a grid suits children: its short, well-known words, less its crude ones."""
    return sum((word.common and len(key) <= 5) - word.crude for key, word in solution.items())
