"""Refusing the orders that give away a grid in play, and no others, with 3,000 challenges open.

The secrets are dealt 4×4 grids, with 30 built as homework and the journey's levels. Innocent boards
are rolls of the dice, and innocent lists are random common words or the forms of one verb. Each
disguise is turned or mirrored at random, and half are set in a 5×5.
"""

import time
from random import Random

from domain.dice import DICE, roll
from domain.grid import Grid
from domain.orders import Order
from domain.refusals import Refusal
from domain.word_list import WordList
from infra.commands.orders import make_grid
from lexicon.builder import Builder
from lexicon.dealer import deal_best
from lexicon.dictionary import french
from lexicon.levels import load_levels
from lexicon.solver import find_paths
from tests.benchmarks.figure import Figure

DEALT, HOMEWORK, BOARDS, DISGUISES, LISTS = 3_000, 30, 300, 1_000, 24
VERBS = ("port", "chant", "parl", "rest", "mont", "trouv")
ENDINGS = ("e", "es", "ons", "ez", "ent", "ais", "ait", "aient")
_FACES = "".join(DICE)


def measure(_folder):
    rng, lexicon = Random(0), french()
    dealt = [deal_best(lexicon, 4, rng) for _ in range(DEALT)]
    keys = {key for grid in dealt[:300] for key in find_paths(lexicon, grid)}
    common = sorted(key for key in keys if 4 <= len(key) <= 8 and lexicon[key].common)

    def listed(words, size):
        return Order(size, WordList(lexicon[key.upper()].spellings[0] for key in words))

    def weekly():
        return listed(rng.sample(common, rng.randint(2, 10)), rng.choice((4, 5)))

    def made(order, secrets):
        return make_grid(Builder(lexicon, rng), order, secrets)

    def refused(what, cases, **bounds):
        count = sum(made(order, secrets) is Refusal.GRID_IN_PLAY for order, secrets in cases)
        total = {"baseline": len(cases), "baseline_is": "tried"}
        return Figure(what=f"{what} refused", value=count, unit="orders", **total, **bounds)

    homework = [made(weekly(), ()) for _ in range(HOMEWORK)]
    secrets = [*dealt, *homework, *(level.grid for level in load_levels())]
    boards = [(_typed(roll(size, rng)), secrets) for size in (4, 4, 5) * (BOARDS // 3)]
    began = time.process_time()
    figure = refused("Innocent boards", boards, at_most_times=0.01)
    took = 1000 * (time.process_time() - began) / BOARDS
    yield figure
    yield Figure(
        what="Checking a board",
        value=took,
        unit="ms",
        baseline=10_000,
        baseline_is="an order's wait",
    )
    lists = [weekly() for _ in range(LISTS)]
    lists += [listed([verb + each for each in ENDINGS], 4) for verb in VERBS]
    yield refused("Innocent lists", [(each, secrets) for each in lists], at_most_times=0.05)
    disguised = [(_typed(_disguise(grid, rng)), [grid]) for grid in dealt[:DISGUISES]]
    yield refused("Disguised grids", disguised, at_least_times=1)
    halves = [(_typed(_two_rows(grid, rng)), [grid]) for grid in dealt[:DISGUISES]]
    yield refused("Two rows of a grid, among other letters", halves, at_least_times=1)

    def longest(grid):
        return sorted(find_paths(lexicon, grid), key=len)[-8:]

    rebuilt = [(listed(longest(grid), rng.choice((4, 5))), [grid]) for grid in dealt[:LISTS]]
    yield refused("Lists of a grid's eight longest words", rebuilt)


def _typed(grid):
    return Order(grid.size, grid=grid)


def _two_rows(grid, rng):
    first = 4 * rng.randrange(3)
    return Grid(grid.letters[first : first + 8] + "".join(rng.choices(_FACES, k=8)))


def _disguise(grid, rng):
    """With a row, or up to four cells, changed."""
    first = 4 * rng.randrange(4)
    changed = rng.choice([range(first, first + 4), rng.sample(range(16), rng.randint(0, 4))])
    letters = [rng.choice(_FACES) if n in changed else each for n, each in enumerate(grid.letters)]
    rows = [letters[first : first + 4] for first in range(0, 16, 4)]
    if rng.random() < 0.5:
        rows = [*([*row, rng.choice(_FACES)] for row in rows), rng.choices(_FACES, k=5)]
    for _ in range(rng.randrange(4)):
        rows = list(zip(*rows[::-1], strict=True))
    return Grid("".join(map("".join, rows[:: rng.choice((1, -1))])))
