"""The rating: Elo-MMχ, the Gaussian form of Elo-MMR (Ebtekar and Liu, 2021).

A round tells each player's *performance*: the level that best explains whom they beat, tied with
and lost to. Their rating then moves towards it, the less so the surer the rating already is.
"""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import erfc, exp, hypot, pi, sqrt
from operator import add, neg
from typing import NamedTuple

PROVISIONAL_ROUNDS = 5
JOINED_WITHIN = 10_000
"""A round is rated only for those who were there this soon after its start."""


class Rating(NamedTuple):
    value: int
    deviation: float
    """How far the value may be from the truth."""
    rounds: int = 0

    @property
    def provisional(self) -> bool:
        return self.rounds < PROVISIONAL_ROUNDS


class Parameters(NamedTuple):
    newcomer: Rating
    luck: float
    """How much one player's performance varies from round to round. The paper's β."""
    drift: float
    """How much their level may change between two rounds. The paper's γ."""


PARAMETERS = {1: Parameters(Rating(1_250, 300), luck=140, drift=15)}
"""By version. Each round records its own, so old ratings never change: add one, and edit none."""
VERSION = max(PARAMETERS)

_LEVELS = range(-500, 3_550, 50)
"""Performances are worked out at these levels, and interpolated between them."""
_GRAIN = 4
"""Opponents whose figures are this close count as the same, and are worked out once."""

_Pull = list[float]
"""At each level, how hard the evidence pulls a performance upwards."""


def rate(
    players: Mapping[str, tuple[Rating, int]],
    hares: Iterable[tuple[int, int]],
    parameters: Parameters,
) -> dict[str, Rating]:
    """New ratings, from each player's rating and score, and each hare's.

    A hare's rating never moves, which anchors the scale. The time grows as the number of players.
    """
    drifted = {
        who: hypot(rating.deviation, parameters.drift) for who, (rating, _) in players.items()
    }
    field = [(rating.value, drifted[who], score) for who, (rating, score) in players.items()]
    by_score: dict[int, Counter[tuple[int, int]]] = defaultdict(Counter)
    for value, deviation, score in (*field, *((value, 0, score) for value, score in hares)):
        by_score[score][_coarse(value), _coarse(hypot(deviation, parameters.luck))] += 1
    performances = _performances(by_score)

    def updated(old: Rating, deviation: float, performance: float) -> Rating:
        weight = deviation**2 / (deviation**2 + parameters.luck**2)
        value = round(old.value + weight * (performance - old.value))
        return Rating(value, round(parameters.luck * sqrt(weight), 2), old.rounds + 1)

    return {
        who: updated(old, drifted[who], performances[score])
        for who, (old, score) in players.items()
    }


def _performances(by_score: Mapping[int, Counter[tuple[int, int]]]) -> dict[int, float]:
    """Go up through the scores. At each, those who made it pass from above, to level, to below."""
    groups = {score: _pulls_of(opponents) for score, opponents in sorted(by_score.items())}
    total = [sum(pulls) for pulls in zip(*(loss for loss, _, _ in groups.values()), strict=True)]
    performances = {}
    for score, (loss, tie, win) in groups.items():
        others = list(map(add, total, map(neg, loss)))
        performances[score] = _balance(list(map(add, others, tie)))
        total = list(map(add, others, win))
    return performances


def _pulls_of(opponents: Counter[tuple[int, int]]) -> list[_Pull]:
    """Of losing to all of these, of tying with them, and of beating them."""
    each = [_pulls(*opponent) for opponent in opponents.elements()]
    return [list(map(sum, zip(*outcome, strict=True))) for outcome in zip(*each, strict=True)]


@lru_cache(maxsize=4_096)
def _pulls(value: int, spread: int) -> tuple[_Pull, _Pull, _Pull]:
    """The slopes of the log-likelihood of a loss, a tie and a win against one opponent."""
    gaps = [(level - value) / spread for level in _LEVELS]
    return (
        [-_hazard(gap) / spread for gap in gaps],
        [-gap / spread for gap in gaps],
        [_hazard(-gap) / spread for gap in gaps],
    )


def _hazard(gap: float) -> float:
    """The normal density, over the chance of being beyond it."""
    return sqrt(2 / pi) * exp(-gap * gap / 2) / erfc(gap / sqrt(2))


def _balance(pull: _Pull) -> float:
    """The level at which the pull, which only falls, is nil."""
    above = min(max(bisect_left(pull, 0.0, key=lambda each: -each), 1), len(pull) - 1)
    share = pull[above - 1] / (pull[above - 1] - pull[above])
    return _LEVELS[above - 1] + _LEVELS.step * min(max(share, 0), 1)


def _coarse(number: float) -> int:
    return _GRAIN * round(number / _GRAIN)
