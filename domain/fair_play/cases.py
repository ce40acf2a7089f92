"""Adds up a player's signs across rounds, into a case that a volunteer can check."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import accumulate, combinations
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple

from domain.fair_play.findings import Kind, Sign, french
from domain.fair_play.long_words import LONG, LONGEST, OPENING_SECONDS

RECENT_ROUNDS = 20
"""How many of a player's latest rounds `weigh` needs."""
_ENOUGH = 10.0
"""What the signs of one kind must weigh, over some stretch of rounds."""
_PER_ROUND = 1.6
"""What each round takes off, so that an honest player's lucky ones never add up."""
_EXAMPLES = 3
_SEEN = {
    Kind.LONGEST: (
        "a trouvé {words} des {longest} mots les plus longs (ex æquo compris) {when}, "
        "sans aucun mot court de leur famille"
    ),
    Kind.OPENING: (
        f"a trouvé {{words}} mots de {LONG} lettres ou plus, de familles différentes, "
        f"dès les {OPENING_SECONDS} premières secondes, {{when}}"
    ),
    Kind.CHOICE: (
        "a trouvé {words} mots sans rapport avec le précédent {when}, "
        "comme en piochant dans la solution"
    ),
}


class Played(NamedTuple):
    round_id: str
    signs: Sequence[Sign]


class Remark(NamedTuple):
    """A French sentence that follows the player's name, and where the replay shows it."""

    kind: Kind
    text: str
    round_id: str
    at: int


class Case(NamedTuple):
    gravity: float
    """1 for what is just enough to open a case, and up to 3 for a graver one."""
    remarks: tuple[Remark, ...]


def weigh(rounds: Sequence[Played]) -> Case | None:
    """From a player's latest rounds in one mode, oldest first, those with no sign included.

    Modes are weighed apart, so that a day's arena rounds don't bury a daily. Only a round with a
    sign can open a case, so there is no need to ask after any other.
    """
    total, remarks = 0.0, list[Remark]()
    for kind in _SEEN:
        weight, stretch = _worst_stretch(rounds, kind)
        if weight >= _ENOUGH and (told := _remarks(stretch, kind)):
            total += weight
            remarks += told
    return Case(3 - 2 * _ENOUGH / total, tuple(remarks)) if remarks else None


def _worst_stretch(rounds: Sequence[Played], kind: Kind) -> tuple[float, Sequence[Played]]:
    weights = (sum(sign.weight for sign in each.signs if sign.kind == kind) for each in rounds)
    sums = [0.0, *accumulate(weight - _PER_ROUND for weight in weights)]
    weight, first, end = max(
        ((sums[end] - sums[first], first, end) for first, end in combinations(range(len(sums)), 2)),
        default=(0.0, 0, 0),
    )
    return weight, rounds[first:end]


def _remarks(rounds: Sequence[Played], kind: Kind) -> list[Remark]:
    """The sum, then its plainest rounds. Nothing if the sum would not convince whoever reads it."""
    signs = [(each.round_id, sign) for each in rounds for sign in each.signs if sign.kind == kind]
    words = sum(sign.words for _, sign in signs)
    # The longest words are missed in a round with no sign. Of the other kinds, it tells nothing.
    count = len(rounds if kind is Kind.LONGEST else signs)
    usual = count * fmean(sign.usual for _, sign in signs)
    low, high = max(int(usual - sqrt(usual)), 0), max(ceil(usual + sqrt(usual)), 1)
    if words <= high:
        return []
    plainest = nlargest(1 + _EXAMPLES, signs, key=lambda each: each[1].weight)
    texts = [
        f"{_seen(kind, words, count)} ; à ce rythme, on en trouve {low} à {high}",
        *(_seen(kind, sign.words, 1) for _, sign in plainest[1:]),
    ]
    return [
        Remark(kind, french(text), round_id, sign.at)
        for text, (round_id, sign) in zip(texts, plainest, strict=True)
    ]


def _seen(kind: Kind, words: int, rounds: int) -> str:
    when = f"en {rounds} manches" if rounds > 1 else "dans cette manche"
    return _SEEN[kind].format(words=words, longest=LONGEST * rounds, when=when)
