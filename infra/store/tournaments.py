"""Reading tournaments: one from its stream, or many from their table."""

from collections.abc import Collection
from datetime import time
from typing import Any

from sqlalchemy import Row, bindparam, select, true

from domain.agenda import REMEMBERED_FOR, Agenda
from domain.events import Cause
from domain.tournament import Tournament
from infra.names import TOURNAMENT_PREFIX, is_id
from infra.store.streams import EventReader
from infra.store.tables import tournaments

TOURNAMENT_COLUMNS = tournaments.c[Tournament._fields]
_AGENDA = select(*TOURNAMENT_COLUMNS).where(
    (tournaments.c.pending == true()) | (tournaments.c.starts_at >= bindparam("since"))
)


def load_tournament(reader: EventReader, tournament_id: str) -> Tournament | None:
    events = reader.milestones(TOURNAMENT_PREFIX + tournament_id) if is_id(tournament_id) else []
    return Tournament.of(tournament_id, events)


def read_tournament(row: Row[*tuple[Any, ...]]) -> Tournament:
    """From a row that begins with `TOURNAMENT_COLUMNS`."""
    return Tournament._make(row[: len(Tournament._fields)])._replace(
        round_ids=tuple(row.round_ids.split()), called_off=row.called_off and Cause(row.called_off)
    )


def load_agenda(reader: EventReader, times: Collection[time], now: int) -> Agenda:
    rows = reader.rows(_AGENDA, since=now - REMEMBERED_FOR)
    return Agenda(times, list(map(read_tournament, rows)), now)
