"""A real server whose first round is on a grid chosen to hold the awkward words."""

from contextlib import contextmanager

from domain.grid import Grid
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.support.clock import StoppedClock
from tests.support.site import Site
from tests.support.store import stock_grid

GRID = Grid.parse("MCEL/AOTI/PERE/NURS")
WIDE_GRID = Grid.parse("MCELS/AOTIE/PERET/NURSA/LINOD")
SOLUTION = solve(Lexicon.open(), GRID)


@contextmanager
def serving(folder, **settings):
    with Site(folder, signups_per_minute=10_000, **settings) as site:
        site.copy_stock()
        stock_the_grid(site)
        site.launch()
        yield site


def stock_the_grid(site, grid=GRID):
    """The oldest grid in stock is played first."""
    with site.open_store(clock=StoppedClock(now=0)) as store:
        stock_grid(store, grid.letters)
