"""The hares: five computer pace-setters, so that nobody plays alone.

A hare notices words at a rate that follows how many easy ones are left. So it starts on short and
familiar words, slows as they run out, and finds more on a generous grid. The model is plausible,
and is not fitted to human play.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple

from domain.scoring import Scale, points
from domain.solution import Solution, Word

_RUN_SECONDS = 90
_USUAL_EASE = 100
"""What `_ease` adds up to on a usual grid, for the middle hare."""
_FORM = 0.15
"""How much a hare's speed varies from one round to the next."""
_BURST, _LULL, _MOOD_CHANGE = 0.6, 1.8, 0.25


class Hare(NamedTuple):
    name: str
    rating: int
    search_seconds: float
    """The time taken to notice a word, at the start of a usual grid."""
    trace_seconds: float
    """The time taken to trace one letter."""
    reach: float
    """How easy a word is, against one that is a letter shorter."""
    vocabulary: float
    """How easy a rare word is, against a common one."""
    thoroughness: float
    """The chance of following a word with its plural, or another form one letter longer."""


HARES = (
    Hare("Pompon", 900, 12.0, 0.50, 0.35, 0.00, 0.30),
    Hare("Fanfan", 1150, 5.3, 0.38, 0.42, 0.01, 0.45),
    Hare("Biscotte", 1400, 2.75, 0.28, 0.48, 0.03, 0.60),
    Hare("Zéphyr", 1650, 1.5, 0.20, 0.53, 0.07, 0.72),
    Hare("Tornade", 1900, 0.83, 0.14, 0.57, 0.14, 0.85),
)


@dataclass(frozen=True, slots=True)
class HareRun:
    """All that a hare does in a round. It is stored, so it stays the same if the hares change."""

    name: str
    rating: int
    keys: tuple[str, ...]
    times: tuple[int, ...]
    """When each key is found, from the round's start."""

    def curve(self, scale: Scale) -> list[tuple[int, int]]:
        """The score after each word."""
        return list(
            zip(self.times, accumulate(points(key, scale) for key in self.keys), strict=True)
        )

    def score(self, scale: Scale) -> int:
        return sum(points(key, scale) for key in self.keys)


def run_hares(solution: Solution, duration: int, rng: Random) -> tuple[HareRun, ...]:
    """Weakest first. In a round of another length than the usual, the same run is stretched."""
    return tuple(run(hare, solution, duration, rng) for hare in HARES)


def run(hare: Hare, solution: Solution, duration: int, rng: Random) -> HareRun:
    finds = list(_finds(hare, solution, rng))
    times = (int(seconds / _RUN_SECONDS * duration) for seconds, _ in finds)
    return HareRun(hare.name, hare.rating, tuple(key for _, key in finds), tuple(times))


def _finds(hare: Hare, solution: Solution, rng: Random) -> Iterator[tuple[float, str]]:
    playable = (word for word in solution.values() if not (word.slur or word.crude))
    left = {word.key: ease for word in playable if (ease := _ease(hare, word))}
    slowness = rng.lognormvariate(0, _FORM)
    seconds, key, mood = 1.0, "", rng.choice((_BURST, _LULL))
    while left:
        forms = [longer for letter in "SEX" if (longer := key + letter) in left]
        if forms and rng.random() < hare.thoroughness:
            key = forms[0]
        else:
            mood = _BURST + _LULL - mood if rng.random() < _MOOD_CHANGE else mood
            scarcity = (_USUAL_EASE / sum(left.values())) ** 0.5
            seconds += slowness * hare.search_seconds * scarcity * mood * rng.uniform(0.4, 1.6)
            [key] = rng.choices(list(left), list(left.values()))
        seconds += slowness * hare.trace_seconds * len(key)
        if seconds >= _RUN_SECONDS:
            return
        del left[key]
        yield seconds, key


def _ease(hare: Hare, word: Word) -> float:
    return hare.reach ** (len(word.key) - 4) * (1 if word.common else hare.vocabulary)
