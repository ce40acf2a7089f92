"""Tables that are made from events.

A stream's rows are a pure function of its milestones: all of its events but joins and words. The
same function keeps them up to date, in the transaction of each append, and checks them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, delete, insert, select

from domain.boards import scope
from domain.events import Event, GridDealt, GridSolved, RoundClosed, RoundSettled, RoundStarted
from domain.round import State
from infra import tallies
from infra.names import GRID, ROUND
from infra.tables import results, rounds, stock

Row = dict[str, Any]


@dataclass(frozen=True, slots=True)
class Slice:
    """The rows of one table that come from one stream: those with `value` in `column`."""

    column: Column[str]
    value: str
    rows: list[Row]

    def stored(self, connection: Connection) -> list[Row]:
        table = self.column.table
        query = select(table).where(self.column == self.value).order_by(*table.primary_key)
        return [dict(row) for row in connection.execute(query).mappings()]


def follows(stream: str) -> bool:
    return stream.startswith((GRID, ROUND))


def refresh(connection: Connection, stream: str, milestones: Sequence[Event]) -> None:
    """Bring the tables up to a stream's latest milestone, which has just been appended."""
    for part in project(stream, milestones):
        connection.execute(delete(part.column.table).where(part.column == part.value))
        if part.rows:
            connection.execute(insert(part.column.table), part.rows)
        if part.column.table is results and isinstance(milestones[-1], RoundSettled):
            tallies.add(connection, part.rows)


def project(stream: str, milestones: Sequence[Event]) -> Iterator[Slice]:
    if stream.startswith(GRID):
        grid_id = stream.removeprefix(GRID)
        yield Slice(stock.c.grid_id, grid_id, _stock(grid_id, milestones))
    elif stream.startswith(ROUND):
        round_id = stream.removeprefix(ROUND)
        yield Slice(rounds.c.round_id, round_id, [_round(round_id, milestones)])
        yield Slice(results.c.round_id, round_id, _results(round_id, milestones))


def _stock(grid_id: str, milestones: Sequence[Event]) -> list[Row]:
    match milestones:
        case [GridDealt() as dealt]:
            solved_at = None
        case [GridDealt() as dealt, GridSolved(at=solved_at)]:
            pass
        case _:
            return []
    return [
        {"grid_id": grid_id, "size": dealt.grid.size, "dealt_at": dealt.at, "solved_at": solved_at}
    ]


def _round(round_id: str, milestones: Sequence[Event]) -> Row:
    row: Row = dict.fromkeys(rounds.c.keys()) | {"round_id": round_id}
    for event in milestones:
        match event:
            case RoundStarted():
                row.update(state=State.RUNNING.value, mode=event.rules.mode.value)
                row.update(starts_at=event.at, ends_at=event.ends_at, day=event.occasion.day)
            case RoundClosed():
                row.update(state=State.CLOSED.value, closed_at=event.at)
            case RoundSettled():
                row.update(state=State.SETTLED.value, settled_at=event.at)
                row.update(players=len(event.results))
    return row


def _results(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    latest = {type(event): event for event in milestones}
    match latest.get(RoundStarted), latest.get(RoundClosed), latest.get(RoundSettled):
        case RoundStarted() as start, RoundClosed() as close, RoundSettled() as settlement:
            pass
        case _:
            return []
    cancelled = set(settlement.cancelled)
    shared = {
        "round_id": round_id,
        "mode": start.rules.mode.value,
        "scope": scope(start),
        "ended_at": min(close.at, start.ends_at or close.at),
        "players": len(settlement.results),
    }
    return [
        {
            **shared,
            "place": place,
            "player_id": result.player_id,
            "rank": result.rank,
            "score": result.score,
            "found": " ".join(result.keys),
            "cancelled": " ".join(key for key in result.keys if key in cancelled),
            "longest": max(map(len, result.keys), default=0),
        }
        for place, result in enumerate(settlement.results, 1)
    ]
