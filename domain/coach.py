"""What a player nearly had, and where they did not look."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import lru_cache
from typing import NamedTuple

from domain.grid import Grid, Path
from domain.solution import Solution, Word
from domain.words import fold

_MOST_POPULAR = 12
_MOST_NEGLECTED = 4


class Nearness(StrEnum):
    INFLECTION = "inflection"
    """A plural, a feminine or a conjugation: another form of the same lemma."""
    EXTENSION = "extension"
    """One more letter, before or after."""
    ANAGRAM = "anagram"
    """The very same cells in another order."""


class NearMiss(NamedTuple):
    word: Word
    kind: Nearness
    source: Word
    lemma: str | None = None
    """For an inflection, the lemma that the two words share."""


@dataclass(frozen=True, slots=True)
class CellUse:
    """How many found words cross a cell, and how many missed ones can, by any of their paths."""

    used: int
    missed: int


class Coach:
    def __init__(self, grid: Grid, solution: Solution, found: Mapping[str, Path]) -> None:
        """`found` holds the player's keys, each with the path that they took."""
        self._grid = grid
        self._found = [replace(solution[key], path=path) for key, path in found.items()]
        missed = (word for word in solution.values() if word.key not in found and not word.crude)
        self._missed = sorted(missed, key=lambda word: (not word.common, -len(word.key), word.key))

    def near_misses(self) -> list[NearMiss]:
        """Common words first, and long ones."""
        by_key = {word.key: word for word in self._found}
        by_lemma = {lemma: word for word in reversed(self._found) for lemma in _family(word)}
        by_letters: dict[str, list[Word]] = {}
        for word in self._found:
            by_letters.setdefault(_letters(word), []).append(word)

        def nearest(word: Word) -> NearMiss | None:
            for lemma in word.lemmas:
                if lemma in by_lemma:
                    return NearMiss(word, Nearness.INFLECTION, by_lemma[lemma], lemma)
            for shorter in (word.key[:-1], word.key[1:]):
                if shorter in by_key:
                    return NearMiss(word, Nearness.EXTENSION, by_key[shorter])
            for source in by_letters.get(_letters(word), ()):
                if path := self._grid.find(word.key, within=source.path):
                    return NearMiss(replace(word, path=path), Nearness.ANAGRAM, source)
            return None

        return [miss for word in self._missed if (miss := nearest(word))]

    def popular(self, finders: Mapping[str, int]) -> list[tuple[Word, int]]:
        """The missed words that the most players found."""
        known = [(word, finders[word.key]) for word in self._missed if finders.get(word.key)]
        return sorted(known, key=lambda each: -each[1])[:_MOST_POPULAR]

    def cells(self) -> list[CellUse]:
        used = Counter(cell for word in self._found for cell in word.path)
        missed = Counter(cell for word in self._missed for cell in cells_of(self._grid, word.key))
        return [CellUse(used[cell], missed[cell]) for cell in range(len(self._grid.letters))]

    def neglected(self) -> list[int]:
        """Cells that the player's words cross less than half as often as the missed ones do."""
        cells, found, missed = self.cells(), len(self._found), len(self._missed)
        thin = [n for n, cell in enumerate(cells) if 2 * cell.used * missed < cell.missed * found]
        return sorted(thin, key=lambda n: -cells[n].missed)[:_MOST_NEGLECTED]


def count_finders(keys_of_rivals: Iterable[Sequence[str]]) -> tuple[Counter[str], int]:
    """How many rivals found each key, and how many found any."""
    found = [keys for keys in keys_of_rivals if keys]
    return Counter(key for keys in found for key in keys), len(found)


def _family(word: Word) -> list[str]:
    """The lemma that is shown, and those of its stem: « porter » for « porte ».

    A key's other lemmas are those of other words: « tué » is no form of « taire ».
    """
    stem = fold(word.lemmas[0])[:3] if word.lemmas else ""
    return [lemma for lemma in word.lemmas if fold(lemma).startswith(stem)]


def _letters(word: Word) -> str:
    return "".join(sorted(word.key))


@lru_cache(maxsize=8_192)
def cells_of(grid: Grid, key: str) -> frozenset[int]:
    """Every cell that some path of a word crosses. Kept, since a whole arena asks the same."""
    return frozenset(cell for path in grid.paths(key) for cell in path)
