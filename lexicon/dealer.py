"""Rolls the dice until a grid holds enough words to be played."""

from random import Random

from domain.dice import is_playable, merit, roll
from domain.grid import Grid
from lexicon.container import LexiconError
from lexicon.crude_lines import crude_lines
from lexicon.dictionary import Lexicon
from lexicon.finds import Finds
from lexicon.solver import is_compiled, search

MAX_ROLLS = 10_000
"""French needs only a few rolls. This limit is for a lexicon with too few words."""

CANDIDATES, CANDIDATES_IN_PYTHON = 20, 3
"""How many grids `deal_best` compares, in a few ms. With more, rare letters would seldom win."""


def deal(lexicon: Lexicon, size: int, rng: Random) -> Grid:
    """The first playable roll."""
    return _roll_until_playable(lexicon, size, rng).grid


def deal_best(lexicon: Lexicon, size: int, rng: Random) -> Grid:
    """The best of many playable rolls, judged by the words that most players know."""

    def rank(finds: Finds) -> tuple[int, int]:
        return merit(finds.paths(lexicon.is_common))

    count = CANDIDATES if is_compiled() else CANDIDATES_IN_PYTHON
    return max((_roll_until_playable(lexicon, size, rng) for _ in range(count)), key=rank).grid


def _roll_until_playable(lexicon: Lexicon, size: int, rng: Random) -> Finds:
    for _ in range(MAX_ROLLS):
        finds = search(lexicon, roll(size, rng))
        if is_playable(finds.grid, finds.lengths) and not crude_lines(lexicon, finds.grid):
            return finds
    raise LexiconError(f"no playable {size}×{size} grid in {MAX_ROLLS:,} rolls: too few words")
