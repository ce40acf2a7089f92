"""Whether a run goes down a list of the solution, as a solver prints it."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise
from math import comb, log
from operator import attrgetter, itemgetter, lt
from typing import NamedTuple

from domain.fair_play.judge import Step
from domain.person import Link
from domain.scoring import points
from domain.solution import Word

_PLAIN = {"key": ("de A à Z", "de Z à A"), "path": ("case par case", "case par case, à rebours")}
"""By what the words are sorted, the name of the order, and that of its reverse."""
_REGROUPED: dict[tuple[str, str], Callable[[Word], int]] = {
    ("les plus longs d’abord", "les plus courts d’abord"): lambda word: -len(word.key),
    ("les plus courts d’abord", "les plus longs d’abord"): lambda word: len(word.key),
    ("par points décroissants", "par points croissants"): lambda word: -points(word.key),
}
"""How either may be sorted again. This site lists words plainly, or the longest first."""

_FEWEST = 20
"""Fewer words are never held for their order."""
_LAG, _MOSTLY = 3, 0.7
_RISING, _FALLING = bytes([True] * 16), bytes([False] * 16)
"""Such a stretch is worth a look, whatever the rest of the run is like."""
_DENSITIES = (0.95, 0.7, 0.4, 0.2, 0.1)
"""The shares of a list's words that a cheat may take, on the way down."""
_JUMPS = 0.05
"""How often they go anywhere else in the list."""
_SCANS = 0.5
"""How often a person starts on the cell that they did last, or on the next."""
_MOST_FOR_A_STEM, _MOST_FOR_A_FORM = 0.7, 0.3
"""A person may well take in order the words that begin alike, or a verb's forms from A to Z."""


class Listed(NamedTuple):
    """The longest part of a run that is in one order."""

    name: str
    is_alphabetical: bool
    turns: list[int]
    """Which of the run's words, from 0."""
    ranks: list[int]
    """Theirs in the list."""


class Orders:
    def __init__(self, words: Sequence[Word]) -> None:
        self._size = len(words)
        self._orders: list[tuple[dict[str, int], tuple[str, str], bool]] = []
        for field, plain_names in _PLAIN.items():
            plain = sorted(words, key=attrgetter(field))
            regrouped = ((sorted(plain, key=by), names) for names, by in _REGROUPED.items())
            for listed, names in (plain, plain_names), *regrouped:
                ranks = {word.key: rank for rank, word in enumerate(listed)}
                self._orders.append((ranks, names, field == "key"))

    def followed(self, keys: Sequence[str]) -> Iterator[Listed]:
        """The orders that many of the keys are in. A quick count dismisses nearly all people."""
        if len(keys) < _FEWEST:
            return
        ranks_in, mostly = itemgetter(*keys), _MOSTLY * (len(keys) - _LAG)
        for order, (forwards, backwards), is_alphabetical in self._orders:
            ranks = ranks_in(order)
            # Not to the very next word, which is often the same with another ending.
            rises = bytes(map(lt, ranks, ranks[_LAG:]))
            if rises.count(1) >= mostly or rises.find(_RISING) >= 0:
                name, turns = forwards, _longest_rise(ranks)
            elif rises.count(0) >= mostly or rises.find(_FALLING) >= 0:
                name, turns = backwards, _longest_rise([-rank for rank in ranks])
            else:
                continue
            if len(turns) >= _FEWEST:
                yield Listed(name, is_alphabetical, turns, [ranks[turn] for turn in turns])

    def surprise(self, listed: Listed, steps: Sequence[Step]) -> float:
        """The logarithm of how much likelier those words are from the list than from a person."""
        skips = [abs(after - before) - 1 for before, after in pairwise(listed.ranks)]
        moves = [
            _as_a_person(steps[before].word, steps[after], listed.is_alphabetical)
            for before, after in pairwise(listed.turns)
        ]
        best = max(
            sum(
                min(log(self._chance_of(skip, density) / chance), most)
                for skip, (chance, most) in zip(skips, moves, strict=True)
            )
            for density in _DENSITIES
        )
        # Some part of any run is in order, and this one was picked for it.
        return best - log(comb(listed.turns[-1] - listed.turns[0] + 1, len(listed.turns)))

    def _chance_of(self, skip: int, density: float) -> float:
        return (1 - _JUMPS) * density * (1 - density) ** skip + _JUMPS / self._size


def _as_a_person(before: Word, step: Step, is_alphabetical: bool) -> tuple[float, float]:
    """A word's chance from someone who may be scanning, and the most that it may count for."""
    is_near = abs(step.word.path[0] - before.path[0]) <= 1
    chance = _SCANS * step.chance_on_cell if is_near else step.chance
    if is_alphabetical and not set(step.word.lemmas).isdisjoint(before.lemmas):
        return chance, _MOST_FOR_A_FORM
    return chance, _MOST_FOR_A_STEM if step.link in (Link.STEM, Link.EXTENDS) else float("inf")


def _longest_rise(values: Sequence[int]) -> list[int]:
    """The indices of a longest increasing subsequence."""
    tails: list[int] = []
    depths = []
    for value in values:
        depths.append(depth := bisect_left(tails, value))
        tails[depth : depth + 1] = [value]
    indices: list[int] = []
    for index in reversed(range(len(values))):
        if depths[index] == len(tails) - 1 - len(indices):
            indices.append(index)
    return indices[::-1]
