"""Grids made to order: what may be asked for, and why an order can fail."""

from collections.abc import Collection, Iterable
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


def gives_away(keys: Collection[str], secret_solutions: Iterable[Collection[str]]) -> bool:
    """Whether a grid holds half the words of one on which people are competing.

    Words and not letters are compared, so turning or mirroring a grid changes nothing.
    """
    return any(2 * sum(key in keys for key in secret) >= len(secret) for secret in secret_solutions)
