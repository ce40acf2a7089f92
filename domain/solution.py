"""A solved grid, and every word that it holds."""

from collections.abc import Container, Iterable, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple, Self

from domain.grid import Grid, Path
from domain.scoring import Scale


@dataclass(frozen=True, slots=True)
class Word:
    """A word of a grid, with all that a round needs from the dictionary."""

    key: str
    path: Path
    spellings: tuple[str, ...]
    """First the one that the grid was ordered with, if any, then the most usual."""
    lemmas: tuple[str, ...]
    """Those of the first spelling first."""
    common: bool
    slur: bool
    crude: bool = False
    """Not to be put forward: never a hint, advice or a highlight. A slur is crude too."""

    @property
    def display(self) -> str:
        return self.spellings[0]

    def as_typed(self, typed: Container[str | None]) -> Self:
        """As one player is shown to have found it: `typed` holds the spellings that they gave."""
        if not any(spelling in typed for spelling in self.spellings[1:]):
            return self
        return replace(self, spellings=tuple(sorted(self.spellings, key=lambda s: s not in typed)))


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


def ease(words: Iterable[tuple[str, bool, bool]]) -> int:
    """How well a grid suits children: its short, well-known words, less its crude ones.

    Each word is given as its key, whether it is common, and whether it is crude.
    """
    return sum((common and len(key) <= 5) - crude for key, common, crude in words)
