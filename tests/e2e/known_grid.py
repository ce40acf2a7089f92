"""A real server whose first round is on a grid chosen to hold the awkward words."""

from contextlib import closing, contextmanager

from domain.events import GridDealt
from domain.grid import Grid
from infra import schema
from infra.bootstrap import bootstrap, connect
from infra.names import GRID as GRID_STREAM
from infra.names import new_id
from infra.settings import Settings
from lexicon.dictionary import Lexicon
from lexicon.solver import solve
from tests.support.site import Site

GRID = Grid.parse("MCEL/AOTI/PERE/NURS")
SOLUTION = solve(Lexicon.open(), GRID)
HOUR = 3600


@contextmanager
def serving(folder):
    with Site(folder, round_seconds=HOUR) as site:
        stock_the_grid(site)
        site.serve()
        yield site


def stock_the_grid(site):
    """The oldest grid in stock is played first."""
    settings = Settings(data_dir=site.data_dir, database_url=None, redis_url=None)
    with closing(connect(settings, create=True)) as database:
        schema.migrate(database)
        game, grid_id = bootstrap(settings, database), new_id()
        with game.store.transaction() as transaction:
            transaction.lock(GRID_STREAM + grid_id).append(GridDealt(0, GRID))
        game.stock.solve(grid_id)
