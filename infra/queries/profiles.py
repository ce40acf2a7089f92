"""One player's past, from the results."""

from collections.abc import Iterator
from datetime import date, timedelta
from typing import NamedTuple

from sqlalchemy import ColumnElement, Select, literal, select, tuple_

from domain.days import end_of
from domain.rules import Mode
from infra.store.database import Database
from infra.store.tables import results

_PAGE = 200


class Played(NamedTuple):
    round_id: str
    mode: Mode
    scope: str | None
    ended_at: int
    rank: int
    players: int
    score: int
    keys: list[str]


class Profiles:
    def __init__(self, database: Database) -> None:
        self._database = database

    def history(
        self, player_id: str, limit: int, before: tuple[int, str] | None = None
    ) -> list[Played]:
        """Latest first. `before` is the end and the id of the last round of the page before."""
        query = _of(player_id).order_by(results.c.ended_at.desc(), results.c.round_id.desc())
        if before:
            cursor = tuple_(literal(before[0], results.c.ended_at.type), literal(before[1]))
            query = query.where(tuple_(results.c.ended_at, results.c.round_id) < cursor)
        return self._read(query.limit(limit))

    def whole_history(self, player_id: str) -> Iterator[Played]:
        before = None
        while page := self.history(player_id, _PAGE, before):
            yield from page
            before = page[-1].ended_at, page[-1].round_id

    def with_longest_words(self, player_id: str, limit: int) -> list[Played]:
        order = results.c.longest.desc(), results.c.ended_at.desc()
        return self._read(_of(player_id, results.c.longest > 0).order_by(*order).limit(limit))

    def daily_attempt(self, player_id: str, day: date) -> Played | None:
        # The times are there for the index. The scope is what tells the day.
        around = results.c.ended_at.between(end_of(day - timedelta(1)), end_of(day + timedelta(1)))
        that_day = results.c.mode == Mode.DAILY.value, results.c.scope == day.isoformat()
        return next(iter(self._read(_of(player_id, around, *that_day))), None)

    def _read(self, query: Select[*tuple[object, ...]]) -> list[Played]:
        with self._database.read() as connection:
            rows = connection.execute(query).all()
        return [
            Played(
                row.round_id,
                Mode(row.mode),
                row.scope,
                row.ended_at,
                row.rank,
                row.players,
                row.score,
                row.found.split(),
            )
            for row in rows
        ]


def _of(player_id: str, *conditions: ColumnElement[bool]) -> Select[*tuple[object, ...]]:
    return select(results).where(results.c.player_id == player_id, *conditions)
