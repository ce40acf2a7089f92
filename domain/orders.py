"""Grids made to order: what may be asked for, and why an order can fail."""

from dataclasses import dataclass, field

from domain.grid import Grid
from domain.word_list import MAX_WORDS, WordList


@dataclass(frozen=True, slots=True)
class Order:
    """Either the letters of a grid to solve, or the words around which to build one."""

    size: int
    words: WordList = field(default_factory=WordList)
    grid: Grid | None = None
    most: int = MAX_WORDS
    """How many of the words are enough. The first that fit are taken."""

    def hidden_in(self, grid: Grid) -> tuple[str, ...]:
        """The keys around which the grid that was made for this order is built."""
        return tuple(key for key in self.words if grid.find(key))[: self.most]
