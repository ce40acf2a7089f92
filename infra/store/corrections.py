"""One number that changes with every revision, rename, removal or erasure, on the whole site.

A page that has no socket asks for it, and reads its screen again only when it has changed.
"""

from collections.abc import Sequence

from sqlalchemy import Column, Connection, ScalarSelect, func, select, text

from domain.events import (
    ChallengerRemovalSet,
    Event,
    MemberRemoved,
    MemberRenamed,
    PlayerRestored,
    PlayerSetAside,
    SettlementRevised,
)
from infra.store.database import Database
from infra.store.tables import corrections, players

OVERLAP = 10_000
"""A change may be committed this long after the time that it bears."""

_CORRECTING = (
    SettlementRevised,
    MemberRenamed,
    MemberRemoved,
    ChallengerRemovalSet,
    PlayerSetAside,
    PlayerRestored,
)
# Two corrections in one millisecond must not leave the same time.
_NOTE = text(
    "INSERT INTO corrections (stream, at) VALUES (:stream, :at) ON CONFLICT (stream) DO UPDATE "
    "SET at = CASE WHEN excluded.at > corrections.at THEN excluded.at ELSE corrections.at + 1 END"
)


def _sum_of_latest(at: Column[int]) -> ScalarSelect[int]:
    latest = select(func.max(at)).correlate(None).scalar_subquery()
    return select(func.coalesce(func.sum(at), 0)).where(at > latest - OVERLAP).scalar_subquery()


_MARK = select(_sum_of_latest(corrections.c.at) + _sum_of_latest(players.c.changed_at))


def note_corrections(connection: Connection, stream: str, new: Sequence[Event]) -> None:
    """The stream is locked, so no other transaction waits for its row."""
    if any(isinstance(event, _CORRECTING) for event in new):
        connection.execute(_NOTE, {"stream": stream, "at": new[-1].at})


def corrections_mark(database: Database) -> str:
    return f"{int(database.rows(_MARK)[0][0]):x}"
