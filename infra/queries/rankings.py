"""Reading the boards."""

from collections.abc import Collection
from datetime import date
from typing import NamedTuple

from sqlalchemy import ColumnElement, func, select

from domain.boards import board
from domain.rules import Mode
from infra.store.database import Database
from infra.store.tables import tallies


class Tally(NamedTuple):
    player_id: str
    score: int
    best: int
    rounds: int
    wins: int
    words: int


_TALLY = [tallies.c[name] for name in Tally._fields]


class Rankings:
    def __init__(self, database: Database) -> None:
        self._database = database

    def page(self, name: str, after: int, limit: int) -> list[tuple[int, Tally]]:
        """Tallies with their ranks. Equal scores share one, listed by who got there first."""
        order = tallies.c.score.desc(), tallies.c.reached_at, tallies.c.player_id
        query = select(*_TALLY).where(tallies.c.board == name).order_by(*order)
        with self._database.read() as connection:
            page = [Tally(*row) for row in connection.execute(query.offset(after).limit(limit))]
        ranks = {page[0].score: self.rank(name, page[0].score)} if page and after else {}
        return [
            (ranks.setdefault(tally.score, place), tally)
            for place, tally in enumerate(page, after + 1)
        ]

    def rank(self, name: str, score: int) -> int:
        return 1 + self._count(name, tallies.c.score > score)

    def below(self, name: str, score: int) -> int:
        return self._count(name, tallies.c.score < score)

    def size(self, name: str) -> int:
        return self._count(name)

    def players_by_score(self, name: str) -> dict[int, int]:
        query = select(tallies.c.score, func.count()).where(tallies.c.board == name)
        with self._database.read() as connection:
            return dict(connection.execute(query.group_by(tallies.c.score)).all())

    def of_player(self, player_id: str, names: Collection[str]) -> dict[str, Tally]:
        query = select(tallies.c.board, *_TALLY).where(
            tallies.c.player_id == player_id, tallies.c.board.in_(names)
        )
        with self._database.read() as connection:
            return {name: Tally(*rest) for name, *rest in connection.execute(query)}

    def scores(self, name: str, player_ids: Collection[str]) -> dict[str, int]:
        query = select(tallies.c.player_id, tallies.c.score).where(
            tallies.c.board == name, tallies.c.player_id.in_(player_ids)
        )
        with self._database.read() as connection:
            return dict(connection.execute(query).all())

    def days_played(self, player_id: str) -> list[date]:
        first, last = board(Mode.DAILY, date.min), board(Mode.DAILY, date.max)
        query = select(tallies.c.board).where(
            tallies.c.player_id == player_id, tallies.c.board.between(first, last)
        )
        with self._database.read() as connection:
            names = connection.scalars(query).all()
        return [date.fromisoformat(name.partition("-")[2]) for name in names]

    def _count(self, name: str, *conditions: ColumnElement[bool]) -> int:
        query = select(func.count()).where(tallies.c.board == name, *conditions)
        with self._database.read() as connection:
            return connection.execute(query).scalar_one()
