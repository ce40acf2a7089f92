"""The rating: Elo-MMχ, the Gaussian form of Elo-MMR (Ebtekar and Liu, 2021).

A round tells each player's *performance*: the level that best explains whom they beat, tied with
and lost to. Their rating then moves towards it, the less so the surer the rating already is.

The sums over every pair of players are approximated, so that the time is linear.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache
from math import erfc, exp, hypot, pi, sqrt
from operator import add, mul, sub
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
    anchored: bool
    """Whether a player's rivals together count as one hare at most, each by how sure their rating
    is. In the paper each counts in full, so a crowd outweighs the hares and makes its own scale.
    """


PARAMETERS = {
    1: Parameters(Rating(1_250, 300), luck=140, drift=15, anchored=False),
    2: Parameters(Rating(1_250, 300), luck=140, drift=15, anchored=True),
}
"""By version. Each round records its own, so old ratings never change: add one, and edit none."""
VERSION = max(PARAMETERS)

_LEVELS = range(-500, 3_550, 50)
"""Performances are worked out at these levels, and interpolated between them."""
_GRAIN = 4
"""Opponents whose figures are this close count as the same, and are worked out once."""

_Pull = list[float]
"""At each level, how hard the evidence pulls a performance upwards."""
_Opponents = dict[tuple[int, int], float]
"""How much opponents count, by their rating and by how far a performance may be from it."""


def rate(
    players: Mapping[str, tuple[Rating, int]],
    hares: Iterable[tuple[int, int]],
    parameters: Parameters,
) -> dict[str, Rating]:
    """New ratings, from each player's rating and score, and each hare's.

    A hare's rating never moves, which anchors the scale. The time grows as the number of players.
    """
    luck, anchored = parameters.luck, parameters.anchored
    # A player is drawn to the hares, and to their own rating, once for each of their rivals.
    anchor = max(len(players) - 1, 1) if anchored else 1
    by_score: dict[int, _Opponents] = defaultdict(lambda: defaultdict(float))
    for value, score in hares:
        by_score[score][_coarse(value), _coarse(luck)] += anchor
    entries = {}
    for who, (old, score) in players.items():
        deviation = hypot(old.deviation, parameters.drift)
        step = deviation**2 / (deviation**2 + luck**2)
        figures = _coarse(old.value), _coarse(hypot(deviation, luck))
        weight = 1 - step if anchored else 1
        by_score[score][figures] += weight
        entries[who] = step, figures, weight
    pulls = _pulls_by_score(by_score)

    def updated(who: str) -> Rating:
        (old, score), (step, (value, spread), weight) = players[who], entries[who]
        # The pull of their score already has them tie with themselves, as one of the rivals.
        performance = _balance(pulls[score], value, stiffness=(anchor - weight) / spread**2)
        moved = round(old.value + step * (performance - old.value))
        return Rating(moved, round(luck * sqrt(step), 2), old.rounds + 1)

    return {who: updated(who) for who in players}


def _pulls_by_score(by_score: Mapping[int, _Opponents]) -> dict[int, _Pull]:
    """Go up through the scores. At each, those who made it pass from above, to level, to below."""
    groups = {score: _pulls_of(opponents) for score, opponents in sorted(by_score.items())}
    total = [sum(pulls) for pulls in zip(*(loss for loss, _, _ in groups.values()), strict=True)]
    pulls = {}
    for score, (loss, tie, win) in groups.items():
        others = list(map(sub, total, loss))
        pulls[score] = list(map(add, others, tie))
        total = list(map(add, others, win))
    return pulls


def _pulls_of(opponents: _Opponents) -> list[_Pull]:
    """Of losing to all of these, of tying with them, and of beating them."""
    each, weights = [_pulls(*opponent) for opponent in opponents], list(opponents.values())
    return [
        [sum(map(mul, weights, at_level)) for at_level in zip(*outcome, strict=True)]
        for outcome in zip(*each, strict=True)
    ]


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


def _balance(pull: _Pull, value: int, stiffness: float) -> float:
    """The level at which the pull, which only falls, equals that of a spring tied to `value`."""

    def excess(place: int) -> float:
        return stiffness * (_LEVELS[place] - value) - pull[place]

    above = bisect_left(range(len(pull)), 0.0, lo=1, hi=len(pull) - 1, key=excess)
    low, high = excess(above - 1), excess(above)
    return _LEVELS[above - 1] + _LEVELS.step * min(max(low / (low - high), 0), 1)


def _coarse(number: float) -> int:
    return _GRAIN * round(number / _GRAIN)
