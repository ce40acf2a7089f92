"""The result of a search, packed in bytes: an object per word would cost more than the search."""

import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from domain.grid import Grid, Path
from domain.scoring import points

WORD = struct.Struct("=I28p")
"""A key's number, its length in a byte, and a byte for each cell of its path."""

_POINTS = bytes(points(range(length)) for length in range(256))


@dataclass(slots=True)
class Finds:
    """Each word of a grid once, in no set order, with its first path in the order of cells."""

    grid: Grid
    packed: bytes

    def __len__(self) -> int:
        return len(self.packed) // WORD.size

    def __iter__(self) -> Iterator[tuple[str, int, Path]]:
        """Yield each word's key, its number in the lexicon, and its path."""
        letters = self.grid.letters.encode().ljust(256)
        for number, cells in WORD.iter_unpack(self.packed):
            yield cells.translate(letters).decode(), number, tuple(cells)

    def paths(self, wanted: Callable[[int], bool]) -> list[bytes]:
        """The paths of the words whose number passes the test `wanted`."""
        return [cells for number, cells in WORD.iter_unpack(self.packed) if wanted(number)]

    @property
    def numbers(self) -> Sequence[int]:
        return memoryview(self.packed).cast("I")[:: WORD.size // 4]

    @property
    def lengths(self) -> bytes:
        return self.packed[4 :: WORD.size]

    @property
    def points(self) -> int:
        return sum(self.lengths.translate(_POINTS))
