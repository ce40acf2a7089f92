"""Whether a run's words were drawn from the solution, or from its best words, and not found."""

from collections.abc import Sequence
from math import log
from statistics import fmean
from typing import NamedTuple

from domain.fair_play.judge import Step
from domain.solution import Word

WORTHWHILE = 5
"""Someone who plays for points may well skip every word with fewer letters."""
_MOSTLY = 0.8
_FEWEST = 20
_OWN_SHARES = (0.02, 0.15, 0.4)
"""The shares of a cheat's words that they may have found themselves."""


class Drawn(NamedTuple):
    """A run seen as a draw at random, among the words of so many letters or more."""

    surprise: float
    """The logarithm of how much likelier the run is from that draw than from a person."""
    blindness: float
    """The same for each word, on its length and rarity alone, whatever word it follows."""
    letters: int
    among: int
    turns: list[int]
    """Which of the run's words are long enough, from 0."""


class Choices:
    def __init__(self, words: Sequence[Word], ease: Sequence[float]) -> None:
        lengths = [len(word.key) for word in words]
        self._pools = {fewest: sum(n >= fewest for n in lengths) for fewest in sorted(set(lengths))}
        total, eases = sum(ease), list(zip(words, ease, strict=True))
        self._hardness = {word.key: log(total / len(words) / each) for word, each in eases}
        self._worthwhile = sum(each / total for word, each in eases if len(word.key) >= WORTHWHILE)

    def are_hard(self, keys: Sequence[str]) -> bool:
        """Whether they show no taste for easy words. This quickly dismisses nearly all people."""
        return len(keys) >= _FEWEST and sum(map(self._hardness.__getitem__, keys)) > 0

    def likeliest(self, steps: Sequence[Step]) -> Drawn:
        """For a run whose keys `are_hard`."""
        skips_short = fmean(len(step.word.key) >= WORTHWHILE for step in steps) >= _MOSTLY
        draws = []
        for letters, among in self._pools.items():
            turns = [turn for turn, step in enumerate(steps) if len(step.word.key) >= letters]
            if len(turns) < _FEWEST:
                break
            # Those who skip short words have that much more chance of each of the others.
            sought = self._worthwhile if skips_short or letters >= WORTHWHILE else 1
            drawn = [(sought / (among - taken), steps[turn]) for taken, turn in enumerate(turns)]
            surprise = max(
                sum(log(own + (1 - own) * chance / step.chance) for chance, step in drawn)
                + log(own) * (len(steps) - len(turns))
                for own in _OWN_SHARES
            )
            blindness = fmean(log(chance / step.chance_afresh) for chance, step in drawn)
            draws.append(Drawn(surprise, blindness, letters, among, turns))
        return max(draws)
