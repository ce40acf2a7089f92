"""Reading how rounds stand and how they ended, from the projections."""

from dataclasses import dataclass

from sqlalchemy import ColumnElement, select

from domain.events import Result
from domain.round import State
from infra.database import Database
from infra.tables import results, rounds


@dataclass(frozen=True, slots=True)
class Line:
    """A line of a round's results."""

    result: Result
    cancelled: frozenset[str]


class Results:
    def __init__(self, database: Database) -> None:
        self._database = database

    def progress(self, round_id: str) -> tuple[State, int | None] | None:
        """A round's state and, once it is settled, its number of players."""
        query = select(rounds.c.state, rounds.c.players).where(rounds.c.round_id == round_id)
        with self._database.read() as connection:
            row = connection.execute(query).first()
        return None if row is None else (State(row.state), row.players)

    def page(self, round_id: str, after: int, limit: int) -> list[Line]:
        return self._lines(round_id, results.c.place.between(after + 1, after + limit))

    def of_player(self, round_id: str, player_id: str) -> Line | None:
        return next(iter(self._lines(round_id, results.c.player_id == player_id)), None)

    def sample_of_day(self, day: str, limit: int) -> list[tuple[str, list[str]]]:
        """Some of a daily challenge's players, the earliest, each with the keys they found."""
        query = select(results.c.player_id, results.c.found).join(
            rounds, rounds.c.round_id == results.c.round_id
        )
        earliest = query.where(rounds.c.day == day).order_by(rounds.c.starts_at).limit(limit)
        with self._database.read() as connection:
            return [(row.player_id, row.found.split()) for row in connection.execute(earliest)]

    def _lines(self, round_id: str, condition: ColumnElement[bool]) -> list[Line]:
        query = select(results).where(results.c.round_id == round_id, condition)
        with self._database.read() as connection:
            rows = connection.execute(query.order_by(results.c.place)).all()
        return [
            Line(
                Result(row.player_id, row.rank, row.score, tuple(row.found.split())),
                frozenset(row.cancelled.split()),
            )
            for row in rows
        ]
