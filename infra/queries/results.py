"""Reading how rounds stand and how they ended, from the projections."""

from dataclasses import dataclass

from sqlalchemy import Executable, bindparam, select

from domain.events import Result
from domain.round.state import State
from infra.store.database import Database
from infra.store.tables import results, rounds

# Built once, since a whole arena runs them at the same moment.
_PROGRESS = select(rounds.c.state, rounds.c.players).where(rounds.c.round_id == bindparam("round"))
_LINES = select(results).where(results.c.round_id == bindparam("round"))
_PAGE = _LINES.where(results.c.place.between(bindparam("first"), bindparam("last"))).order_by(
    results.c.place
)
_OF_PLAYER = _LINES.where(results.c.player_id == bindparam("player"))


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
        with self._database.read() as connection:
            row = connection.execute(_PROGRESS, {"round": round_id}).first()
        return None if row is None else (State(row.state), row.players)

    def page(self, round_id: str, after: int, limit: int) -> list[Line]:
        return self._lines(_PAGE, round=round_id, first=after + 1, last=after + limit)

    def of_player(self, round_id: str, player_id: str) -> Line | None:
        return next(iter(self._lines(_OF_PLAYER, round=round_id, player=player_id)), None)

    def sample_of_day(self, day: str, limit: int) -> list[tuple[str, list[str]]]:
        """Some of a daily challenge's players, the earliest, each with the keys they found."""
        query = select(results.c.player_id, results.c.found).join(
            rounds, rounds.c.round_id == results.c.round_id
        )
        earliest = query.where(rounds.c.day == day).order_by(rounds.c.starts_at).limit(limit)
        with self._database.read() as connection:
            return [(row.player_id, row.found.split()) for row in connection.execute(earliest)]

    def _lines(self, query: Executable, **parameters: object) -> list[Line]:
        with self._database.read() as connection:
            rows = connection.execute(query, parameters).all()
        return [
            Line(
                Result(row.player_id, row.rank, row.score, tuple(row.found.split())),
                frozenset(row.cancelled.split()),
            )
            for row in rows
        ]
