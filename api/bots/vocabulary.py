"""Chooses words as a person would: mostly short and common ones, with some mistakes."""

from collections.abc import Container
from itertools import accumulate
from random import Random

from domain.grid import Path
from domain.solution import Solution, Word

MISTAKE_SHARE = 0.15
TRACED_SHARE = 0.5
"""The share of words that come with a path, as if traced and not typed."""


class Vocabulary:
    def __init__(self, solution: Solution) -> None:
        self._solution = solution
        self._words = [word for word in solution.values() if not word.slur]
        self._weights = list(accumulate(map(_weight, self._words)))

    def pick(self, rng: Random, played: Container[str]) -> tuple[str, Path | None]:
        """A text to submit, and its path if it is traced."""
        # With only a few tries, a bot repeats itself more as fewer words are left to find.
        tries = rng.choices(self._words, cum_weights=self._weights, k=4)
        word = next((word for word in tries if word.key not in played), tries[0])
        if rng.random() < MISTAKE_SHARE:
            text, path = rng.choice([(word.key[::-1], word.path[::-1]), (word.key + "S", None)])
            if text not in self._solution:
                return text, path
        return word.key, word.path if rng.random() < TRACED_SHARE else None


def _weight(word: Word) -> float:
    return (8 if word.common else 1) / len(word.key) ** 2
