"""How a key is used, in one byte: whether it is common, and the order of its spellings.

These bytes derive from wordfreq, whose licence is not Grammalecte's, so they have their own file.
"""

from collections.abc import Iterable, Sequence
from itertools import islice, permutations
from pathlib import Path

from lexicon.container import Container

USAGE_FILE = Container("usage file", b"CHASSUSE", sections=2)
"""The checksum of the lexicon it belongs to, then a byte for each key."""

COMMON = 1
"""The low bit. The other seven number a permutation, which is enough for five spellings."""


def usage_path(lexicon_path: Path) -> Path:
    return Path(f"{lexicon_path}.usage")


def write_usage(stored: Iterable[str], ranked: Sequence[str], *, common: bool) -> int:
    return list(permutations(stored)).index(tuple(ranked)) << 1 | common


def rank_spellings(stored: Iterable[str], usage: int) -> tuple[str, ...]:
    """The spellings with the most usual first."""
    return next(islice(permutations(stored), usage >> 1, None))
