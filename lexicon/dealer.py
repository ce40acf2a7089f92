"""Grids worth playing."""

from random import Random

from domain.dice import is_playable, roll
from domain.grid import Grid
from lexicon.container import LexiconError
from lexicon.dictionary import Lexicon
from lexicon.solver import find_paths

MAX_ROLLS = 10_000
"""French needs a handful. Only a lexicon too poor to play with gets this far."""


def deal(lexicon: Lexicon, size: int, rng: Random) -> Grid:
    for _ in range(MAX_ROLLS):
        grid = roll(size, rng)
        if is_playable(grid, find_paths(lexicon, grid)):
            return grid
    raise LexiconError(f"no playable {size}×{size} grid in {MAX_ROLLS:,} rolls: too few words")
