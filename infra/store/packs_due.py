"""The streams that wait to be verified and packed: settled rounds, and claimed grids.

A settlement or a claim puts its stream in this table, which is all that workers search.
"""

from collections.abc import Sequence

from sqlalchemy import Connection, false, select, text, union_all

from domain.events import Event, GridClaimed, Settlement
from infra.names import GRID_PREFIX, ROUND_PREFIX
from infra.store.tables import rounds, streams

_JOURNEY = GRID_PREFIX + "level-"
"""The journey's grids are in use for good, and there are only so many."""
_NOTE = text(
    "INSERT INTO packs_due (stream, since, differs) VALUES (:stream, :at, false) "
    "ON CONFLICT (stream) DO NOTHING"
)

DUE_WITHOUT_PACKS = union_all(
    select(streams.c.name, streams.c.appended_at, false()).where(
        streams.c.name.startswith(GRID_PREFIX),
        ~streams.c.name.startswith(_JOURNEY),
        streams.c.version > 2,  # Dealt, solved, and claimed.
    ),
    select(ROUND_PREFIX + rounds.c.round_id, rounds.c.settled_at, false()).where(
        rounds.c.settled_at.is_not(None)
    ),
).order_by("name")
"""The rows that `packs_due` would have if nothing had ever been packed."""


def note_packing_due(connection: Connection, stream: str, new: Sequence[Event]) -> None:
    """A revision makes a packed round due again, so that its new count is verified too."""
    for event in new:
        if isinstance(event, Settlement | GridClaimed) and not stream.startswith(_JOURNEY):
            connection.execute(_NOTE, {"stream": stream, "at": event.at})
