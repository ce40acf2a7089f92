"""A study list: the common words that a player keeps missing."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from typing import NamedTuple

LATEST_ROUNDS = 30
MOST_WORDS = 12


class PastRound(NamedTuple):
    found: Collection[str]
    on_offer: Collection[str]
    """The common words that the player could have found. Empty while they are a secret."""


def keeps_missing(
    latest_first: Iterable[PastRound], lemmas_of: Callable[[str], Collection[str]]
) -> list[tuple[str, int]]:
    """Keys, each with how often it was missed since it was last found. The most useful first.

    A word goes with its forms: one of them is listed, and finding any of them counts for all.
    A word that was missed only once is listed only while no word was missed twice.
    """
    found_since: set[str] = set()
    misses = Counter[str]()
    for round_ in latest_first:
        found_since.update(*map(lemmas_of, round_.found))
        misses.update(key for key in round_.on_offer if found_since.isdisjoint(lemmas_of(key)))
    repeated = [(key, count) for key, count in misses.items() if count > 1] or misses.items()
    listed: list[tuple[str, int]] = []
    lemmas: set[str] = set()
    # By their count alone, the three-letter words that are in every grid would fill the list.
    for key, count in sorted(repeated, key=lambda miss: (-miss[1] * len(miss[0]) ** 2, miss[0])):
        if len(listed) < MOST_WORDS and lemmas.isdisjoint(lemmas_of(key)):
            lemmas.update(lemmas_of(key))
            listed.append((key, count))
    return listed
