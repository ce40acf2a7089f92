"""Builds a grid around given words: lays them out, then fills the free cells as richly as it can.

Effort is counted in steps and not in seconds, so a busy machine gives the same answers, later.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from random import Random

from domain.dice import DICE, is_playable
from domain.grid import SIZES, Grid
from domain.orders import BadWords, ListFlaw
from lexicon.dictionary import Lexicon
from lexicon.placement import FREE, Layout, letters_needed, try_to_place
from lexicon.solver import is_compiled, search

TRIES_PER_SEARCH = 1_000
SEARCHES, SEARCHES_FOR_ADVICE = 800, 30
"""How many short searches may go into laying a list out, and into checking a piece of advice."""
FILLINGS, FILLINGS_IN_PYTHON = {4: 4_000, 5: 1_500}, {4: 150, 5: 40}
"""By size, how many grids are solved while the free cells are filled."""
LAYOUTS, CHANGES_PER_CELL = 150, 30
"""How many searches look for other layouts to fill, and how long each layout is worked on."""
ENOUGH_WORDS = {4: 6, 5: 8}
"""Where words may be left out. More of them would leave no cell free."""

_FACES = "".join(DICE).replace("Q", "")
"""Free cells take letters as often as the dice show them."""
_STEPS_BETWEEN_PAUSES = 10


@dataclass(slots=True)
class Builder:
    lexicon: Lexicon
    rng: Random
    pause: Callable[[], None] = lambda: None
    """Called after every few milliseconds of work, so that the caller can do something urgent."""
    effort: float = 1
    """The share of the usual fillings to try. Whether words fit does not depend on it."""

    def build(self, keys: Sequence[str], size: int) -> Grid | BadWords:
        layout = self._lay_out(keys, size, SEARCHES)
        return self._enrich(layout, keys, size) if layout else self._advice(keys, size)

    def build_with_some(self, keys: Sequence[str], size: int) -> Grid | BadWords:
        """Each word in turn is kept if it fits beside those before it."""
        kept: list[str] = []
        layout = None
        for key in keys:
            if len(kept) < ENOUGH_WORDS[size] and (
                larger := self._lay_out([*kept, key], size, SEARCHES_FOR_ADVICE)
            ):
                kept, layout = [*kept, key], larger
        return self._enrich(layout, kept, size) if layout else self._advice(keys[:1], size)

    def _lay_out(self, keys: Sequence[str], size: int, searches: int) -> Layout | None:
        if letters_needed(keys).total() > size**2:
            return None
        for _ in range(searches):
            self.pause()
            layout = try_to_place(keys, size, self.rng, TRIES_PER_SEARCH)
            if layout and not self._fill(layout).has_lonely_q():
                return layout
        return None

    def _advice(self, keys: Sequence[str], size: int) -> BadWords:
        """Names a word without which the others fit, or else the one that takes the most room."""

        def without(key: str) -> list[str]:
            return [other for other in keys if other != key]

        costly = sorted(keys, key=lambda key: (letters_needed(without(key)).total(), -len(key)))
        enough = (key for key in costly if self._lay_out(without(key), size, SEARCHES_FOR_ADVICE))
        word = self.lexicon[next(enough, costly[0])].spellings[0]
        fits_larger = size < max(SIZES) and self._lay_out(keys, max(SIZES), 5 * SEARCHES_FOR_ADVICE)
        return BadWords(ListFlaw.NEEDS_5X5 if fits_larger else ListFlaw.NO_ROOM, word)

    def _enrich(self, first: Layout, keys: Sequence[str], size: int) -> Grid:
        """Fills one layout after another, until the fillings or the searches run out."""
        others = filter(
            None, (self._lay_out(keys, size, 1) for _ in range(int(LAYOUTS * self.effort)))
        )
        fillings = (FILLINGS if is_compiled() else FILLINGS_IN_PYTHON)[size] * self.effort
        climbs = []
        for layout in chain([first], others):
            changes = min(CHANGES_PER_CELL * layout.count(FREE), int(fillings))
            climbs.append(self._climb(layout, changes))
            if (fillings := fillings - changes - 1) < 1:
                break
        return max(climbs, key=lambda climb: climb[0])[1]

    def _climb(self, layout: Layout, changes: int) -> tuple[tuple[bool, int], Grid]:
        """Change one free cell at a time, and keep each change that loses nothing."""
        free = [cell for cell, letter in enumerate(layout) if letter == FREE]
        grid = self._fill(layout)
        best = self._richness(grid)
        for step in range(changes):
            if step % _STEPS_BETWEEN_PAUSES == 0:
                self.pause()
            cell, letters = self.rng.choice(free), grid.letters
            changed = Grid(letters[:cell] + self.rng.choice(_FACES) + letters[cell + 1 :])
            if (richness := self._richness(changed)) >= best:
                best, grid = richness, changed
        return best, grid

    def _fill(self, layout: Layout) -> Grid:
        return Grid("".join(letter or self.rng.choice(_FACES) for letter in layout))

    def _richness(self, grid: Grid) -> tuple[bool, int]:
        """Whether it could have been dealt, then the letters of its common words."""
        finds = search(self.lexicon, grid)
        common = compress(finds.lengths, self.lexicon.are_common(finds.numbers))
        return is_playable(grid, finds.lengths), sum(common)
