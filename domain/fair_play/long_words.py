"""The signs that a grid's long words give: found out of nowhere, or found at once."""

from bisect import bisect_left
from collections.abc import Sequence
from math import log

from domain.fair_play.findings import Kind, Run, Sign
from domain.person import Field, Person

LONGEST = 10
"""How many of a grid's words count as its longest. Those that tie with the last count too."""
LONG = 6
OPENING_SECONDS = 20

_KEEN = Person(reach=0.6, vocabulary=0.3, agility=1)
"""Among long words, which are mostly rare conjugations, knowing one matters more than its path."""
_ROOT = 4
"""Words that begin with so many letters alike are of one family."""
_PEEKS = 3
"""How many of the longest words a cheat is supposed to add to a round."""
_NEXT_FORM = 0.4
"""The chance of seeing another form of a long word that one has just found."""
_MOST_ALLOWED = 1.5
"""What is taken off for a player who is bound to come upon some of the longest words."""
_MOST_WEIGHT = 8.0
"""So that no lucky round is enough for a case."""
_FEWEST_CELLS = 4
"""On which an opening's long words must start. One who scans may begin in a rich corner."""
_EARLY, _LATE = 1.7, 1.3
"""What a family of long words weighs in the opening, and takes off if it comes after."""


class LongWords:
    def __init__(self, field: Field, duration: int) -> None:
        self._words = words = {word.key: word for word in field.words}
        ease = dict(zip(words, field.ease(_KEEN), strict=True))
        cut = min(sorted(map(len, words))[-LONGEST:], default=0)
        self._longest = {key: each for key, each in ease.items() if len(key) >= cut}
        self._relatives = {
            key: {other for other in words if len(other) < cut and self._are_kin(key, other)}
            for key in self._longest
        }
        self._just_shorter = [
            (keys, sum(each for key, each in ease.items() if key in keys))
            for fewer in (1, 2)
            if (keys := {key for key in words if cut - fewer <= len(key) < cut})
        ]
        self._very_long = sum(each for key, each in ease.items() if len(key) >= min(cut, LONG + 1))
        self._openings_after = duration / (OPENING_SECONDS * 1_000) - 1

    def longest(self, run: Run) -> Sign | None:
        """A person reaches the longest words through shorter ones, and finds more of those."""
        found = filter(self._longest.__contains__, run.keys)
        lone = [key for key in found if self._relatives[key].isdisjoint(run.keys)]
        if not lone or not self._just_shorter:
            return None
        pace = self._pace(run.keys, len(lone))
        usual = pace * sum(self._longest.values())
        weight, peeked = -min(usual / _PEEKS, _MOST_ALLOWED), _PEEKS / len(self._longest)
        for turn, key in enumerate(lone):
            is_next_form = any(self._are_kin(key, other) for other in lone[:turn])
            weight += log(1 + peeked / max(pace * self._longest[key], _NEXT_FORM * is_next_form))
        count, at = min(len(lone), LONGEST), run.times[run.keys.index(lone[0])]
        return (
            Sign(Kind.LONGEST, min(weight, _MOST_WEIGHT), count, usual, at) if weight > 0 else None
        )

    def opening(self, run: Run) -> Sign | None:
        """A cut can only delay a word, so one received early was found early."""
        early = bisect_left(run.times, OPENING_SECONDS * 1_000)
        cells = {self._words[key].path[0] for key in run.keys[:early] if len(key) >= LONG}
        if len(cells) < _FEWEST_CELLS or self._openings_after < 2:
            return None
        roots = _long_roots(run.keys[:early])
        later = len(_long_roots(run.keys[early:]) - roots)
        weight, usual = _EARLY * len(roots) - _LATE * later, later / self._openings_after
        at = next(at for key, at in zip(run.keys, run.times, strict=True) if len(key) >= LONG)
        return Sign(Kind.OPENING, weight, len(roots), usual, at) if weight > 0 else None

    def _pace(self, keys: Sequence[str], lone: int) -> float:
        """What turns a long word's ease into this player's chance of finding it, at best."""
        paces = [(len(tier.intersection(keys)) + 0.5) / ease for tier, ease in self._just_shorter]
        long = sum(len(key) >= LONG for key in keys)
        if len(keys) - long < lone:
            # Someone who seeks long words alone can only be judged by which of them they find.
            paces.append(long / self._very_long)
        return max(paces)

    def _are_kin(self, long: str, other: str) -> bool:
        return (
            long[:_ROOT] == other[:_ROOT]
            or (len(other) > _ROOT and other in long)
            or not set(self._words[long].lemmas).isdisjoint(self._words[other].lemmas)
        )


def _long_roots(keys: Sequence[str]) -> set[str]:
    return {key[:_ROOT] for key in keys if len(key) >= LONG}
