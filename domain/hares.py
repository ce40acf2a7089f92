"""The hares: five computer pace-setters, so that nobody plays alone.

Each is a person of `domain/person.py`, at a pace of its own. Ratings rest on their mean scores,
which `make bench ARGS=hares` holds in place.
"""

from dataclasses import dataclass
from itertools import accumulate
from random import Random
from typing import NamedTuple

from domain.person import Field, Person
from domain.scoring import Scale, points
from domain.solution import Solution

_RUN_SECONDS = 90
_FIRST_LOOK_SECONDS = 1.0
_FORM = 0.11
"""How much a hare's speed varies from one round to the next."""
_FOCUS = 0.85
"""French grids have more forms of each word. At full pull, too many finds would follow from one."""


class Hare(NamedTuple):
    name: str
    rating: int
    slowness: float
    """The time taken to notice a word, against that of the player to whom the model was fitted."""
    trace_seconds: float
    """The time taken to trace one letter."""
    person: Person


HARES = (
    Hare("Pompon", 900, 3.4, 0.45, Person(reach=0.5, vocabulary=0.0, focus=_FOCUS)),
    Hare("Fanfan", 1150, 1.69, 0.22, Person(reach=0.65, vocabulary=0.03, focus=_FOCUS)),
    Hare("Biscotte", 1400, 0.98, 0.11, Person(reach=0.75, vocabulary=0.08, focus=_FOCUS)),
    Hare("Zéphyr", 1650, 0.615, 0.06, Person(reach=0.85, vocabulary=0.15, focus=_FOCUS)),
    Hare("Tornade", 1900, 0.42, 0.04, Person(reach=0.97, vocabulary=0.25, focus=_FOCUS)),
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

    def score_at(self, elapsed: int, scale: Scale) -> int:
        return max((score for at, score in self.curve(scale) if at <= elapsed), default=0)


def run_hares(
    solution: Solution, duration: int, rng: Random, hares: tuple[Hare, ...] = HARES
) -> tuple[HareRun, ...]:
    """Weakest first. In a round of another length than the usual, the same run is stretched."""
    field = Field(word for word in solution.values() if not (word.slur or word.crude))
    return tuple(_run(hare, field, duration, rng) for hare in hares)


def _run(hare: Hare, field: Field, duration: int, rng: Random) -> HareRun:
    form, seconds = rng.lognormvariate(0, _FORM), _FIRST_LOOK_SECONDS
    finds: dict[str, int] = {}
    for gap, word in field.play(hare.person, rng):
        seconds += form * (hare.slowness * gap + hare.trace_seconds * len(word.key))
        if seconds >= _RUN_SECONDS:
            break
        finds[word.key] = int(seconds / _RUN_SECONDS * duration)
    return HareRun(hare.name, hare.rating, tuple(finds), tuple(finds.values()))
