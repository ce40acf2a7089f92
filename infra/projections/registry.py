"""Tables that are made from events.

A stream's rows are a pure function of its milestones: all of its events but joins, words and hints.
The same function keeps them up to date, in the transaction of each append, and checks them.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from sqlalchemy import Column, Connection, delete, insert, select

from domain.boards import scope
from domain.events import (
    Event,
    GridDealt,
    GridSolved,
    PlayerDisqualified,
    PlayerReinstated,
    RoundClosed,
    RoundSettled,
    RoundStarted,
    Settlement,
    SettlementRevised,
)
from domain.round.state import State
from infra.names import GRID, ROUND
from infra.projections import tallies
from infra.store.tables import results, rounds, stock

Row = dict[str, Any]

KEYS = {stock.c.grid_id: GRID, rounds.c.round_id: ROUND, results.c.round_id: ROUND}
"""In each table, the column that names a row's stream, with the prefix of such streams."""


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
    parts = list(project(stream, milestones))
    write(connection, parts)
    match milestones[-2:]:
        case [_, RoundSettled()]:
            tallies.add(connection, parts[-1].rows)
        case [PlayerDisqualified() | PlayerReinstated() as ruling, SettlementRevised() as revision]:
            tallies.recount(connection, {ruling.player_id, *_moved(milestones[:-1], revision)})


def write(connection: Connection, parts: Sequence[Slice]) -> None:
    for column in KEYS:
        if own := [part for part in parts if part.column is column]:
            connection.execute(delete(column.table).where(column.in_([part.value for part in own])))
            if rows := [row for part in own for row in part.rows]:
                connection.execute(insert(column.table), rows)


def _moved(earlier: Sequence[Event], revision: SettlementRevised) -> set[str]:
    """Those whose tallies a revision may touch: their score changed, or they are or were first."""
    before = [event for event in earlier if isinstance(event, Settlement)][-1]
    scores = [{(each.player_id, each.score) for each in one.results} for one in (before, revision)]
    first = {each.player_id for each in (*before.results, *revision.results) if each.rank == 1}
    return first | {player_id for player_id, _ in scores[0] ^ scores[1]}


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
            case SettlementRevised():
                row.update(players=len(event.results))
    return row


def _results(round_id: str, milestones: Sequence[Event]) -> list[Row]:
    latest = {type(event): event for event in milestones}
    start, close = latest.get(RoundStarted), latest.get(RoundClosed)
    settlement = latest.get(SettlementRevised) or latest.get(RoundSettled)
    if not (isinstance(start, RoundStarted) and close and isinstance(settlement, Settlement)):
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
