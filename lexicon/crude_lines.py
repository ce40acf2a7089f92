"""What a grid seems to say at a glance, along its rows and down its columns.

Such a grid is not dealt. A stocked one is skipped, and a built one is mirrored.
"""

from domain.grid import Grid
from domain.words import MIN_LETTERS
from lexicon.dictionary import Lexicon

_NOT_IN_THE_DICTIONARY = frozenset(
    {"FDP", "NTM", "KKK", "SEX", "TEUB", "TEPU", "CUNT", "FUCK", "SHIT", "SLUT", "PORN", "PEDO"}
)


def crude_lines(lexicon: Lexicon, grid: Grid) -> int:
    """How many rows and columns hold a crude word or a slur."""
    columns = (grid.letters[first :: grid.size] for first in range(grid.size))
    return sum(_is_crude(lexicon, line) for line in (*grid.rows, *columns))


def _is_crude(lexicon: Lexicon, line: str) -> bool:
    spans = ((a, b) for a in range(len(line)) for b in range(a + MIN_LETTERS, len(line) + 1))
    keys = (line[start:end] for start, end in spans)
    return any(key in _NOT_IN_THE_DICTIONARY or lexicon.is_crude(key) for key in keys)
