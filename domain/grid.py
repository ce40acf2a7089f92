"""The square of letters, and the paths that spell words on it."""

import re
from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import pairwise
from math import isqrt
from operator import itemgetter
from typing import Self

from domain.words import fold

Path = tuple[int, ...]
"""Cell numbers, from 0, row by row."""

SIZES = (4, 5)


def _neighbours(size: int) -> tuple[tuple[int, ...], ...]:
    places = [divmod(cell, size) for cell in range(size * size)]
    return tuple(
        tuple(cell for cell, (y, x) in enumerate(places) if max(abs(y - row), abs(x - column)) == 1)
        for row, column in places
    )


NEIGHBOURS = {size: _neighbours(size) for size in SIZES}
"""For each size, and for each cell, the cells that touch it by a side or a corner."""

_NOT_A_LETTER = re.compile("[^A-Z]")
_ROWS: dict[int, Callable[[str], tuple[str, ...]]] = {
    size * size: itemgetter(*(slice(row * size, (row + 1) * size) for row in range(size)))
    for size in SIZES
}
"""By number of cells, what cuts the letters into rows."""


def _rows_as_typed(text: str) -> list[str]:
    """Cut at the strongest separator that the text has. The weaker ones are between cells."""
    separator = next((each for each in (r"[/\n]", "[,;]") if re.search(each, text)), r"\s")
    return [row for part in re.split(separator, text) if (row := re.sub(r'[\s,;"]', "", part))]


class GridFlaw(StrEnum):
    """Each is a message, with a place for each of its details."""

    NOT_A_LETTER = "a grid holds only letters, not {0!r}"
    WRONG_COUNT = "a grid has 16 or 25 letters, not {0}"
    QU_IN_ONE_CELL = "Q and U are two cells: give the Q alone, and a U in its own cell"
    UNEVEN_ROW = "row {0}, {1}, has {2} letters and not {3}"


class BadGridError(ValueError):
    """The letters make no grid. The message says why."""

    def __init__(self, flaw: GridFlaw, *details: object, advice: str = "") -> None:
        super().__init__(flaw.format(*details) + advice)
        self.flaw = flaw
        self.details = details


@dataclass(frozen=True, slots=True)
class Grid:
    letters: str

    def __post_init__(self) -> None:
        if stray := _NOT_A_LETTER.search(self.letters):
            raise BadGridError(GridFlaw.NOT_A_LETTER, stray[0])
        if len(self.letters) not in _ROWS:
            raise BadGridError(GridFlaw.WRONG_COUNT, len(self.letters))

    @classmethod
    def parse(cls, text: str) -> Self:
        """Read letters in any case, with or without accents, and with the usual separators."""
        rows = _rows_as_typed(fold(text))
        letters = "".join(rows)
        if (
            "QU" in letters
            and len(letters) not in _ROWS
            and len(letters.replace("QU", "Q")) in _ROWS
        ):
            raise BadGridError(GridFlaw.QU_IN_ONE_CELL)
        grid = cls(letters)
        for number, row in enumerate(rows if len(rows) in SIZES else (), 1):
            if len(row) != len(rows):
                raise BadGridError(GridFlaw.UNEVEN_ROW, number, row, len(row), len(rows))
        return grid

    def __str__(self) -> str:
        return "/".join(self.rows)

    @property
    def size(self) -> int:
        return isqrt(len(self.letters))

    @property
    def rows(self) -> tuple[str, ...]:
        return _ROWS[len(self.letters)](self.letters)

    @property
    def neighbours(self) -> tuple[tuple[int, ...], ...]:
        return NEIGHBOURS[self.size]

    def mirrors(self) -> list["Grid"]:
        """Itself, then flipped from left to right, from top to bottom, and both ways."""
        flips = ((across, down) for down in (1, -1) for across in (1, -1))
        return [Grid("".join(row[::across] for row in self.rows[::down])) for across, down in flips]

    def has_lonely_q(self) -> bool:
        return any(
            letter == "Q" and all(self.letters[other] != "U" for other in self.neighbours[cell])
            for cell, letter in enumerate(self.letters)
        )

    def spell(self, path: Sequence[int]) -> str | None:
        """The letters along a path, or None if it leaves the grid, jumps or reuses a cell."""
        neighbours = self.neighbours
        legal = (
            all(0 <= cell < len(self.letters) for cell in path)
            and len(set(path)) == len(path)
            and all(after in neighbours[before] for before, after in pairwise(path))
        )
        return "".join(self.letters[cell] for cell in path) if legal else None

    def find(self, key: str, within: Collection[int] = range(25)) -> Path | None:
        """The first path that spells a key, in the order of cell numbers, on the given cells."""
        return next(self.paths(key, within), None)

    def paths(self, key: str, within: Collection[int] = range(25)) -> Iterator[Path]:
        if all(key.count(letter) <= self.letters.count(letter) for letter in key):
            yield from self._extend((), range(len(self.letters)), key, within)

    def _extend(
        self, path: Path, choices: Sequence[int], key: str, within: Collection[int]
    ) -> Iterator[Path]:
        # A closure that called itself would leave a cycle for the collector, at each refused word.
        if len(path) == len(key):
            yield path
            return
        letter = key[len(path)]
        for cell in choices:
            if self.letters[cell] == letter and cell not in path and cell in within:
                yield from self._extend((*path, cell), self.neighbours[cell], key, within)
