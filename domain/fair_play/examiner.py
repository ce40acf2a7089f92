"""Looks at each run of one round."""

from collections.abc import Sequence
from itertools import pairwise

from domain.fair_play.findings import Evidence, Findings, Kind, Sign, french
from domain.solution import Solution

_FEWEST_IN_ORDER = 30
_LONGEST = 10
_STEM = 4


class Examiner:
    """Works out once what every run on a grid is compared with. Keep it for the whole round."""

    def __init__(self, solution: Solution, duration: int) -> None:
        """`duration` is the round's, in milliseconds. A round with no timer is not examined."""
        self._most_words = 240 * max(duration, 90_000) // 90_000
        self._long = min(sorted(map(len, solution))[-_LONGEST:], default=0)

    def examine(self, keys: Sequence[str], times: Sequence[int]) -> Findings:
        """One player's accepted words in order, and when each was received, from the round's start.

        Paths are not asked for, since a client can forge them.
        """
        holds = []
        if len(keys) > self._most_words:
            seen = f"envoyé {len(keys)} mots, plus qu’une personne ne peut en trouver"
            holds.append(Evidence(Kind.NUMBER, f"a {seen}", f"Tu as {seen}.", times[0]))
        if len(keys) >= _FEWEST_IN_ORDER and all(a < b for a, b in pairwise(keys)):
            seen = french(f"envoyé {len(keys)} mots dans l’ordre d’un solveur : de A à Z")
            holds.append(Evidence(Kind.ORDER, f"a {seen}", f"Tu as {seen}.", times[0]))
        stems = {key[:_STEM] for key in keys if len(key) < self._long}
        lone = [
            at
            for key, at in zip(keys, times, strict=True)
            if len(key) >= self._long and key[:_STEM] not in stems
        ]
        signs = [Sign(Kind.LONGEST, 2.0 * len(lone), len(lone), 0.5, lone[0])] if lone else []
        return Findings(tuple(holds), tuple(signs))
