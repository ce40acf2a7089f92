"""Makes the journey: `python -m lexicon.make_levels > lexicon/data/levels.txt`.

From one level to the next the grid holds fewer common words, worth fewer points, while the targets
rise. Rare words score too, but no target counts on them.
"""

from collections.abc import Iterator
from random import Random

from domain.grid import Grid
from domain.journey import Level
from domain.scoring import points
from lexicon.dealer import deal
from lexicon.dictionary import Lexicon
from lexicon.solver import find_paths

LEVELS = 60
SEED = 2026
CANDIDATES = 20_000


def make_levels(lexicon: Lexicon) -> Iterator[Level]:
    rng = Random(SEED)
    grids = (deal(lexicon, 4, rng) for _ in range(CANDIDATES))
    pool = {grid: worth for grid in grids if (worth := _common_worth(lexicon, grid))}
    for number in range(1, LEVELS + 1):
        words = 160 - 2 * number
        grid = min(pool, key=lambda grid: _distance(pool[grid], words))
        chosen = pool[grid]
        pool = {
            other: worth
            for other, worth in pool.items()
            if len(worth) < len(chosen) and sum(worth) < sum(chosen)
        }
        first = 4 + 9 * number // 20
        yield Level(number, grid, (first, 3 * first // 2 + 2, 2 * first + 5))


def _distance(worth: list[int], words: int) -> float:
    """How far a grid is from holding this many common words, at two points each."""
    return abs(len(worth) - words) + abs(sum(worth) / 2 - words)


def _common_worth(lexicon: Lexicon, grid: Grid) -> list[int]:
    """The points of each common word, or nothing for a grid that holds a slur."""
    entries = {key: lexicon[key] for key in find_paths(lexicon, grid)}
    if any(entry.slur for entry in entries.values()):
        return []
    return [points(key) for key, entry in entries.items() if entry.common]


if __name__ == "__main__":
    print(
        "# Level, grid, and the scores for one, two and three stars. Made by lexicon.make_levels."
    )
    for level in make_levels(Lexicon.open()):
        print(level.number, level.grid, *level.targets)
