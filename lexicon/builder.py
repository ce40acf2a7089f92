"""Builds a grid around given words: lays them out, then fills the free cells as richly as it can.

Effort is counted in steps and not in seconds, so a busy machine gives the same answers, later.

If the words don't all fit, each is kept in turn if it fits beside those before it. The grid's
stored solution has the given spellings first.
"""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from itertools import chain, compress
from random import Random

from domain.dice import DICE, is_playable
from domain.grid import Grid
from domain.word_list import MAX_WORDS
from lexicon.crude_lines import crude_lines
from lexicon.dictionary import Lexicon
from lexicon.placement import FREE, Layout, letters_needed, try_to_place
from lexicon.solver import is_compiled, search

TRIES_PER_SEARCH = 1_000
SEARCHES, FEWEST_SEARCHES = 800, 30
"""How many short searches may go into laying a whole list out, and at least into each word."""
FILLINGS, FILLINGS_IN_PYTHON = {4: 4_000, 5: 1_500}, {4: 150, 5: 40}
"""By size, how many grids are solved while the free cells are filled."""
LAYOUTS, CHANGES_PER_CELL = 150, 30
"""How many searches look for other layouts to fill, and how long each layout is worked on."""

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
    """The share of the usual work to do. Whether a whole list fits does not depend on it."""

    def build(self, keys: Iterable[str], size: int, most: int = MAX_WORDS) -> Grid:
        """Around the first `most` keys if they fit. Else each in turn is kept, if it fits."""
        wanted = list(keys)
        if layout := self._lay_out(wanted[:most], size, SEARCHES):
            return self._enrich(layout, wanted[:most], size)
        kept: list[str] = []
        layout = [FREE] * size**2
        searches = FEWEST_SEARCHES + int(SEARCHES * self.effort / len(wanted))
        for key in wanted:
            if len(kept) < most and (larger := self._lay_out([*kept, key], size, searches)):
                kept, layout = [*kept, key], larger
        return self._enrich(layout, kept, size)

    def _lay_out(self, keys: Sequence[str], size: int, searches: int) -> Layout | None:
        if letters_needed(keys).total() > size**2:
            return None
        for _ in range(searches):
            self.pause()
            layout = try_to_place(keys, size, self.rng, TRIES_PER_SEARCH)
            if layout and not self._fill(layout).has_lonely_q():
                return layout
        return None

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
        # A mirrored grid holds the same words, and its lines read the other way.
        richest_first = sorted(climbs, key=lambda climb: climb[0], reverse=True)
        grids = (mirrored for _, grid in richest_first for mirrored in grid.mirrors())
        return min(grids, key=lambda grid: crude_lines(self.lexicon, grid))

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
