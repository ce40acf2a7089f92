"""How a person finds words. The hares run on it, and fair play holds runs against it.

Each word that is left comes next in proportion to its *ease* (length, familiarity, diagonal steps)
times the *pull* of the word just found. `tests/benchmarks/fit_person.py` fits the figures.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from enum import IntEnum
from itertools import accumulate, pairwise
from operator import mul
from random import Random
from typing import NamedTuple

from domain.grid import SIZES
from domain.solution import Word

STEM_LETTERS = 3


class Link(IntEnum):
    """What a word has of the one before it. The first four are its number of new letters."""

    WITHIN = 0
    ONE_NEW = 1
    TWO_NEW = 2
    NONE = 3
    ANAGRAM = 4
    STEM = 5
    """The same first three letters."""
    EXTENDS = 6


_PULLS = (202, 29.2, 4.4, 1, 816, 246, 1167)
"""By link, how many times likelier a word is to come next."""
_GAPS = (1.81, 2.77, 4.88, 4.58, 1.25, 1.36, 0.51)
"""By link, the median seconds until it does."""
_GAP_SPREAD = 0.63
"""The deviation of a gap's logarithm."""
_USUAL_EASE = 70
"""About how much ease was left in the fitted games, on average."""
_SCARCITY = 0.5
"""Gaps grow as this power of how few easy words are left."""


class Person(NamedTuple):
    """The defaults are those of the player to whom the model was fitted."""

    reach: float = 0.52
    """How easy a word is, against one that is a letter shorter."""
    vocabulary: float = 0.62
    """How easy a rare word is, against a common one."""
    agility: float = 0.69
    """How easy a word is, against one with a diagonal step fewer."""
    focus: float = 1.0
    """The power to which pulls are raised. At 0, the word just found counts for nothing."""


class Field:
    """A grid's words as a person comes upon them. Each goes by its place in `words`."""

    def __init__(self, words: Iterable[Word]) -> None:
        self.words = list(words)
        cells = max((max(word.path) for word in self.words), default=0) + 1
        size = next(size for size in SIZES if cells <= size * size)
        self.diagonals = [
            sum(abs(after - before) not in (1, size) for before, after in pairwise(word.path))
            for word in self.words
        ]
        self._letters = [_letter_bits(word.key) for word in self.words]
        self._anagrams: dict[int, list[int]] = defaultdict(list)
        self._stems: dict[str, list[int]] = defaultdict(list)
        for place, word in enumerate(self.words):
            self._anagrams[self._letters[place]].append(place)
            self._stems[word.key[:STEM_LETTERS]].append(place)
        self._links: dict[int | None, bytes] = {None: bytes([Link.NONE] * len(self.words))}

    def ease(self, person: Person) -> list[float]:
        reach, vocabulary, agility, _ = person
        return [
            reach ** (len(word.key) - 4) * (1 if word.common else vocabulary) * agility**diagonals
            for word, diagonals in zip(self.words, self.diagonals, strict=True)
        ]

    def links(self, last: int | None) -> bytes:
        """Each word's link to the one just found, which is None at the start."""
        if last is not None and last not in self._links:
            key, others = self.words[last].key, ~self._letters[last]
            new = bytearray([(letters & others).bit_count() for letters in self._letters])
            links = new.translate(_BY_NEW_LETTERS)
            for place in self._stems[key[:STEM_LETTERS]]:
                links[place] = Link.EXTENDS if self.words[place].key.startswith(key) else Link.STEM
            for place in self._anagrams[self._letters[last]]:
                links[place] = Link.ANAGRAM
            self._links[last] = bytes(links)
        return self._links[last]

    def weights(self, person: Person, ease: list[float], last: int | None) -> Iterator[float]:
        """In proportion to each word's chance of coming next."""
        pulls = [pull**person.focus for pull in _PULLS]
        return map(mul, ease, map(pulls.__getitem__, self.links(last)))

    def play(self, person: Person, rng: Random) -> Iterator[tuple[float, Word]]:
        """Every word in turn, with the seconds that it takes at the fitted player's pace."""
        ease, places, last = self.ease(person), range(len(self.words)), None
        while left := sum(ease):
            sums = list(accumulate(self.weights(person, ease, last)))
            [place] = rng.choices(places, cum_weights=sums)
            gap = _GAPS[self.links(last)[place]] * rng.lognormvariate(0, _GAP_SPREAD)
            yield gap * (_USUAL_EASE / left) ** _SCARCITY, self.words[place]
            ease[place], last = 0, place


_BY_NEW_LETTERS = bytes(min(new, Link.NONE) for new in range(256))


def _letter_bits(key: str) -> int:
    """A bit for each letter, and another for each time that it comes again."""
    bits = 0
    for letter in key.encode():
        bit = 1 << (letter - ord("A"))
        while bits & bit:
            bit <<= 26
        bits |= bit
    return bits
