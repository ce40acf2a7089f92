"""How likely each word of a run is, from a gifted person."""

from array import array
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from domain.person import Field, Link, Person
from domain.solution import Word

_GIFTED = Person(reach=0.7, vocabulary=0.6, agility=0.85)
"""Far better at long words than the player to whom the model was fitted, to leave a margin."""
_AFRESH = 0.4
"""How often they look afresh, with no thought of the word just found."""


class Step(NamedTuple):
    """One word of a run."""

    word: Word
    link: Link
    chance: float
    chance_on_cell: float
    """Its chance from someone who had chosen to start on its first cell."""
    chance_afresh: float
    """Its chance from someone who never thinks of the word just found."""


class Judge:
    def __init__(self, field: Field) -> None:
        self._field, self.ease = field, field.ease(_GIFTED)
        self._places = {word.key: place for place, word in enumerate(field.words)}
        self._cells = [word.path[0] for word in field.words]
        self._after: dict[int | None, tuple[Sequence[float], dict[int, float]]] = {}

    def follow(self, keys: Sequence[str]) -> list[Step]:
        found: list[int] = []
        found_on: dict[int, list[int]] = defaultdict(list)

        def chances(place: int, last: int | None) -> tuple[float, float]:
            (weights, by_cell), cell = self._weights(last), self._cells[place]
            left = sum(by_cell.values()) - sum(map(weights.__getitem__, found))
            left_on_cell = by_cell[cell] - sum(map(weights.__getitem__, found_on[cell]))
            return weights[place] / left, weights[place] / left_on_cell

        steps = []
        for key in keys:
            place, last = self._places[key], found[-1] if found else None
            afresh, pulled = chances(place, None), chances(place, last)
            chance, on_cell = (
                _AFRESH * one + (1 - _AFRESH) * other
                for one, other in zip(afresh, pulled, strict=True)
            )
            link = Link(self._field.links(last)[place])
            steps.append(Step(self._field.words[place], link, chance, on_cell, afresh[0]))
            found.append(place)
            found_on[self._cells[place]].append(place)
        return steps

    def _weights(self, last: int | None) -> tuple[Sequence[float], dict[int, float]]:
        """Each word's, and their sum for each first cell."""
        if last not in self._after:
            weights = array("d", self._field.weights(_GIFTED, self.ease, last))
            by_cell: dict[int, float] = defaultdict(float)
            for cell, weight in zip(self._cells, weights, strict=True):
                by_cell[cell] += weight
            self._after[last] = weights, by_cell
        return self._after[last]
