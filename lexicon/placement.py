"""Lays words out on an empty grid by backtracking, so that they share cells where they can."""

from collections import Counter
from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from random import Random
from typing import NamedTuple

from domain.grid import NEIGHBOURS

FREE = ""
Layout = list[str]
"""Each cell's letter, or FREE."""


class _Step(NamedTuple):
    """One letter to place."""

    letter: str
    beside: int | None
    """The earlier step whose cell it must touch. None for the first step of a word."""


def letters_needed(keys: Iterable[str]) -> Counter[str]:
    """The fewest letters that could spell all the keys, with the U that a Q must have."""
    return reduce(or_, (Counter(piece) for piece in _pieces(keys)), Counter())


def try_to_place(keys: Sequence[str], size: int, rng: Random, tries: int) -> Layout | None:
    """One random search, which gives up after trying this many cells.

    A search that starts badly stays lost for very long, so many short ones beat a long one.
    """
    steps, needed = _plan(_pieces(keys), rng), dict(letters_needed(keys))
    layout = [FREE] * size**2
    anywhere = rng.sample(range(size**2), size**2)
    around = [rng.sample(cells, len(cells)) for cells in NEIGHBOURS[size]]
    cell_of = [0] * len(steps)

    def place(number: int, on_path: int, spare: int) -> bool:
        """`on_path` has a bit for each cell of the word in hand. `spare` cells need no letter."""
        nonlocal tries
        if number == len(steps):
            return True
        letter, beside = steps[number]
        cells, on_path = (anywhere, 0) if beside is None else (around[cell_of[beside]], on_path)
        tries -= 1
        for cell in cells:
            if layout[cell] == letter and not on_path >> cell & 1:
                cell_of[number] = cell
                if place(number + 1, on_path | 1 << cell, spare):
                    return True
        spare -= needed[letter] <= 0
        if spare < 0:
            return False
        needed[letter] -= 1
        for cell in cells:
            if layout[cell] == FREE and tries > 0:
                layout[cell], cell_of[number] = letter, cell
                if place(number + 1, on_path | 1 << cell, spare):
                    return True
                layout[cell] = FREE
        needed[letter] += 1
        return False

    spare = size**2 - sum(needed.values())
    return layout if spare >= 0 and place(0, 0, spare) else None


def _pieces(keys: Iterable[str]) -> list[str]:
    """The keys, and for the Q of COQ a path to a U. A second Q is left to the builder's check."""
    pieces = list(keys)
    return pieces + ["QU"] * any("Q" in key and "QU" not in key for key in pieces)


def _plan(keys: Sequence[str], rng: Random) -> list[_Step]:
    """Words with the most letters on the grid already come first: they fail soonest."""
    steps: list[_Step] = []
    left, placed = list(keys), set[str]()
    while left:
        key = max(left, key=lambda key: _overlap(key, placed) + len(key) / 4 + 2 * rng.random())
        left.remove(key)
        # Starting from a shared letter, and going both ways, ties a word to the others at once.
        start = next((at for at, letter in enumerate(key) if letter in placed), 0)
        step_of: dict[int, int] = {}
        for at in [*range(start, len(key)), *reversed(range(start))]:
            steps.append(_Step(key[at], step_of.get(at - 1 if at > start else at + 1)))
            step_of[at] = len(steps) - 1
        placed.update(key)
    return steps


def _overlap(key: str, letters: set[str]) -> int:
    return sum(letter in letters for letter in key)
