"""The table `stock`: the grids that no round has claimed yet."""

from collections.abc import Sequence

from domain.events import Event, GridClaimed, GridDealt, GridSolved, unhandled
from infra.names import GRID_PREFIX
from infra.projections.projection import GRID_MILESTONES, Projection, Row
from infra.store.tables import stock


def _fold(grid_id: str, milestones: Sequence[Event]) -> list[Row]:
    row: Row = {"grid_id": grid_id}
    for event in milestones:
        match event:
            case GridDealt():
                row.update(size=event.grid.size, dealt_at=event.at, solved_at=None)
            case GridSolved():
                row.update(solved_at=event.at)
            case GridClaimed():
                return []
            case _:
                raise unhandled(event)
    return [row]


STOCK = Projection(stock.c.grid_id, GRID_MILESTONES, _fold, follows=GRID_PREFIX)
