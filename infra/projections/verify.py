"""Hold what is stored against the events: their numbering, each round's play, the projections."""

from collections.abc import Iterator
from operator import itemgetter

from sqlalchemy import Connection, func, select

from domain.round.audit import audit
from domain.round.state import Round
from infra.bootstrap import Game
from infra.commands.rounds import Rounds
from infra.names import ROUND
from infra.projections.rebuild import orphans, tallied_players
from infra.projections.registry import Row, Slice, project
from infra.projections.tallies import counted
from infra.store.codec import UnreadableEventError
from infra.store.database import take_turn
from infra.store.streams import EventStore
from infra.store.tables import events, streams, tallies


def differences(game: Game, stream: str) -> Iterator[str]:
    """Safe beside a running server."""
    try:
        yield from _gaps(game.store, stream)
        if stream.startswith(ROUND):
            yield from _misplays(game.store, game.rounds, stream)
        yield from _misprojections(game.store, stream)
    except UnreadableEventError as error:
        yield str(error)


def loose_ends(game: Game) -> Iterator[str]:
    """What is wrong outside any one stream: rows that come from none, and players' tallies."""
    for column, value in orphans(game.database):
        yield f"table {column.table.name} has a row for {value!r}, of which there is no event"
    for player_ids in tallied_players(game.database):
        with game.database.read() as connection:
            found = _miscounts(connection, player_ids)
        if found:
            # A settlement may have come between the two reads: look again, with none able to.
            with game.database.write() as connection:
                take_turn(connection, "tallies")
                found = _miscounts(connection, player_ids)
        yield from found


def _miscounts(connection: Connection, player_ids: list[str]) -> list[str]:
    query = select(tallies).where(tallies.c.player_id.in_(player_ids))
    stored, expected = (
        {(row["player_id"], row["board"]): dict(row) for row in rows}
        for rows in (connection.execute(query).mappings().all(), counted(connection, player_ids))
    )
    return [
        f"table tallies, on board {key[1]}, {_describe(stored.get(key), expected.get(key))}"
        for key in sorted(stored.keys() | expected.keys())
        if stored.get(key) != expected.get(key)
    ]


def _gaps(store: EventStore, stream: str) -> Iterator[str]:
    head = select(streams.c.version).where(streams.c.name == stream).scalar_subquery()
    query = select(head, func.count(), func.coalesce(func.max(events.c.version), 0))
    with store.database.read() as connection:
        version, count, last = connection.execute(query.where(events.c.stream == stream)).one()
    if not version == count == last:
        yield f"its head is at {version}, but it holds {count} events numbered up to {last}"


def _misplays(store: EventStore, rounds: Rounds, stream: str) -> Iterator[str]:
    started = rounds.started(stream.removeprefix(ROUND))
    if started is None:
        yield "it does not begin with RoundStarted"
    else:
        round_ = Round(started, rounds.solution(started.grid_id))
        yield from audit(round_, store.scan(stream, after=1))


def _misprojections(store: EventStore, stream: str) -> list[str]:
    while True:
        milestones = store.milestones(stream)
        with store.database.read() as connection:
            found = [
                f"table {part.column.table.name} {_describe(stored, expected)}"
                for part in project(stream, milestones)
                for stored, expected in _side_by_side(connection, part)
                if stored != expected
            ]
        # A stream that moved on between the two reads is compared again.
        if not found or store.milestones(stream) == milestones:
            return found


def _side_by_side(connection: Connection, part: Slice) -> Iterator[tuple[Row | None, Row | None]]:
    """By primary key, so that one lost row does not make all those after it look wrong."""
    key = itemgetter(*part.column.table.primary_key.columns.keys())
    stored = {key(row): row for row in part.stored(connection)}
    for expected in part.rows:
        yield stored.pop(key(expected), None), expected
    for extra in stored.values():
        yield extra, None


def _describe(stored: Row | None, expected: Row | None) -> str:
    if stored is None:
        return f"lacks the row {expected}"
    if expected is None:
        return f"has an extra row {stored}"
    whose = f" for player {expected['player_id']}" if "player_id" in expected else ""
    return ", ".join(
        f"has {column} {stored[column]!r}{whose} where the events give {value!r}"
        for column, value in expected.items()
        if stored[column] != value
    )
