"""Adds up a player's signs across rounds, into a case that a volunteer can check."""

from collections.abc import Sequence
from typing import NamedTuple

from domain.fair_play.findings import Kind, Sign

RECENT_ROUNDS = 20
"""How many of a player's latest rounds `weigh` needs."""
_ENOUGH = 15.0
_PER_ROUND = 2.0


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
    """1 for what is just enough to open a case, and more for a graver one."""
    remarks: tuple[Remark, ...]


def weigh(rounds: Sequence[Played]) -> Case | None:
    """From a player's latest rounds in one mode, oldest first, those with no sign included.

    Modes are weighed apart, so that a day's arena rounds don't bury a daily. Only a round with a
    sign can open a case, so there is no need to ask after any other.
    """
    signs = [(each.round_id, sign) for each in rounds for sign in each.signs]
    weight = sum(sign.weight for _, sign in signs) - _PER_ROUND * len(rounds)
    if weight < _ENOUGH:
        return None
    round_id, worst = max(signs, key=lambda each: each[1].weight)
    found = sum(sign.words for _, sign in signs)
    text = f"a trouvé {found} des {10 * len(rounds)} mots les plus longs en {len(rounds)} manches"
    return Case(weight / _ENOUGH, (Remark(worst.kind, text, round_id, worst.at),))
