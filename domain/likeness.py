"""Whether solving one grid would give another away. docs/lexicon.md has the measured rates."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Hashable, Iterator
from itertools import chain, product

from domain.grid import NEIGHBOURS, SIZES, Grid

_STRIP = 8
"""The fewest cells in common that count: two rows of four, which hold an eighth of the words.

Eight cells of any shape would match by chance, where thousands of grids are in play.
"""
_SHARED_WEIGHT = 28
"""Cells in common, plus the pairs of them that touch, since words run along those.

A 3×3 block weighs 29, and a 4×4 with any four cells changed at least 28.
"""
_TELLING_LETTERS = 20
"""A few short words are in many grids. Three or four long ones point at one."""

_Overlay = tuple[int, int, int]
"""A way to lay one grid on another: which of its eight turns and mirrors, then rows and columns."""


class Likeness:
    """One grid, made ready to be held against thousands of others."""

    def __init__(
        self,
        grid: Grid,
        words_of: Callable[[Grid], Collection[Hashable]],
        built_around: Collection[str] = (),
    ) -> None:
        self._words_of, self._words = words_of, set(words_of(grid))
        self._built_around = built_around
        self._overlays: dict[tuple[int, int, str], list[_Overlay]] = defaultdict(list)
        """By another grid's row, column and letter, the overlays that put that letter there."""
        for turn, y, x, letter in _turned_cells(grid):
            for row, column in product(range(max(SIZES)), repeat=2):
                self._overlays[row, column, letter].append((turn, row - y, column - x))

    def gives_away(self, secret: Grid) -> bool:
        """Holding many of its words is not enough.

        Among thousands of secrets, a rich grid holds half the words of one by chance.
        """
        words = self._words_of(secret)
        shared = len(self._words.intersection(words))
        is_rearranged = 2 * shared >= max(len(words), len(self._words)) > 0
        is_rebuilt = 3 * shared >= len(words) and self._is_built_from(secret)
        return is_rearranged or is_rebuilt or self._copies_part_of(secret)

    def _is_built_from(self, secret: Grid) -> bool:
        taken = [key for key in self._built_around if secret.find(key)]
        is_mostly = 2 * len(taken) >= len(self._built_around)
        return is_mostly and sum(map(len, taken)) >= _TELLING_LETTERS

    def _copies_part_of(self, secret: Grid) -> bool:
        size = secret.size
        by_cell = [
            self._overlays[*divmod(cell, size), letter]
            for cell, letter in enumerate(secret.letters)
        ]
        counts = Counter(chain.from_iterable(by_cell))
        copies = (
            {cell for cell, each in enumerate(by_cell) if overlay in each}
            for overlay, count in counts.items()
            if count >= _STRIP
        )
        return any(
            _weight(cells, size) >= _SHARED_WEIGHT or _holds_a_strip(cells, size)
            for cells in copies
        )


def _turned_cells(grid: Grid) -> Iterator[tuple[int, int, int, str]]:
    """Each cell's row, column and letter, in each of the eight ways to turn or mirror a grid."""
    for cell, letter in enumerate(grid.letters):
        y, x = divmod(cell, grid.size)
        places = chain(product((y, -y), (x, -x)), product((x, -x), (y, -y)))
        for turn, (row, column) in enumerate(places):
            yield turn, row, column, letter


def _holds_a_strip(cells: set[int], size: int) -> bool:
    places = {divmod(cell, size) for cell in cells}
    return any(
        places.issuperset(product(range(row, row + height), range(column, column + width)))
        for row, column in places
        for height, width in ((2, 4), (4, 2))
    )


def _weight(cells: set[int], size: int) -> int:
    touching = sum(len(cells.intersection(NEIGHBOURS[size][cell])) for cell in cells) // 2
    return len(cells) + touching
