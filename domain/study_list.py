"""A study list: the common words that a player keeps missing."""

from collections import Counter
from collections.abc import Collection, Iterable
from typing import NamedTuple

LATEST_ROUNDS = 30
MOST_WORDS = 12


class PastRound(NamedTuple):
    found: Collection[str]
    on_offer: Collection[str]
    """The common words that the player could have found. Empty while they are a secret."""


def keeps_missing(latest_first: Iterable[PastRound]) -> list[tuple[str, int]]:
    """Keys, each with how often it was missed since it was last found. The most useful first.

    A word that was missed only once is listed only while no word was missed twice.
    """
    found_since: set[str] = set()
    misses = Counter[str]()
    for round_ in latest_first:
        found_since.update(round_.found)
        misses.update(key for key in round_.on_offer if key not in found_since)
    repeated = [(key, count) for key, count in misses.items() if count > 1] or misses.items()
    # By their count alone, the three-letter words that are in every grid would fill the list.
    return sorted(repeated, key=lambda miss: (-miss[1] * len(miss[0]) ** 2, miss[0]))
