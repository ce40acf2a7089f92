"""The tables `ratings`, with a row for each player of each rated round, and `latest_ratings`.

A round's rows come from its count and from its players' rows in earlier rounds. A settlement only
marks its round as due, and `infra.commands.ratings` rates it afterwards, so nothing waits for that.
"""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from sqlalchemy import bindparam, func, literal, select, text

from domain.events import Event, RoundStarted, Settlement
from domain.rating import PARAMETERS, Rating, rate
from domain.round.outcome import is_rated, rated_scores
from infra.names import ROUND_PREFIX, new_id, round_of_sort_key, sort_key_of
from infra.projections.projection import BATCH_SIZE, Projection, Row, Source
from infra.store.database import lock_name
from infra.store.streams import EventReader, Transaction
from infra.store.tables import latest_ratings, players, ratings, ratings_due, results, rounds

_MARK_DUE = text(
    "INSERT INTO ratings_due (sort_key, ticket) VALUES (:sort_key, :ticket) "
    "ON CONFLICT (sort_key) DO UPDATE SET ticket = excluded.ticket"
)
_own = ratings.alias()
_LAST_ROUND = select(func.max(_own.c.sort_key))
_BEFORE_THE_ROUND = (
    select(*ratings.c["player_id", "value", "deviation", "rounds"])
    .join_from(results, ratings, ratings.c.player_id == results.c.player_id)
    .where(
        results.c.round_id == bindparam("round"),
        ratings.c.sort_key
        == _LAST_ROUND.where(
            _own.c.player_id == results.c.player_id, _own.c.sort_key < bindparam("sort_key")
        ).scalar_subquery(),
    )
)


class RatedRound(NamedTuple):
    start: RoundStarted
    settlement: Settlement
    before: dict[str, Rating]


def mark_due(transaction: Transaction, sort_keys: Iterable[str]) -> None:
    ticket = new_id(transaction.chance)
    if rows := [{"sort_key": sort_key, "ticket": ticket} for sort_key in sort_keys]:
        transaction.connection.execute(_MARK_DUE, rows)


def lock_ratings(transaction: Transaction, _keys: Collection[str] = ()) -> None:
    lock_name(transaction.connection, "ratings")


def _rated_rounds(reader: EventReader, sort_keys: Collection[str]) -> dict[str, RatedRound]:
    found = {}
    for sort_key in sort_keys:
        round_id = round_of_sort_key(sort_key)
        milestones = reader.milestones(ROUND_PREFIX + round_id)
        counts = [event for event in milestones if isinstance(event, Settlement)]
        if counts and isinstance(start := milestones[0], RoundStarted) and is_rated(milestones):
            rows = reader.rows(_BEFORE_THE_ROUND, round=round_id, sort_key=sort_key)
            found[sort_key] = RatedRound(
                start, counts[-1], {who: Rating(*old) for who, *old in rows}
            )
    return found


def _due_among(reader: EventReader, sort_keys: Collection[str]) -> list[str]:
    return [
        row.sort_key
        for row in reader.rows(select(ratings_due).where(ratings_due.c.sort_key.in_(sort_keys)))
    ]


def _fold(sort_key: str, round_: RatedRound) -> list[Row]:
    start, parameters = round_.start, PARAMETERS[round_.start.rating_version or 0]
    field = {
        player_id: (round_.before.get(player_id, parameters.newcomer), score)
        for player_id, score in rated_scores(start, round_.settlement).items()
    }
    hares = [(hare.rating, hare.score(start.scale)) for hare in start.hares]
    return [
        {
            "sort_key": sort_key,
            "player_id": who,
            "previous": field[who][0].value,
            **new._asdict(),
            "at": start.at,
        }
        for who, new in sorted(rate(field, hares, parameters).items())
    ]


def _mark_due_once_counted(
    transaction: Transaction, round_id: str, milestones: Sequence[Event]
) -> None:
    if isinstance(milestones[-1], Settlement) and is_rated(milestones):
        # Under the lock, so that a worker who is rating an earlier round sees this one as due.
        lock_ratings(transaction)
        mark_due(transaction, [sort_key_of(round_id, milestones[0].at)])


def _last_rows(reader: EventReader, player_ids: Collection[str]) -> dict[str, Row]:
    last = _LAST_ROUND.where(_own.c.player_id == players.c.player_id).scalar_subquery()
    query = select(*(ratings.c[column.name] for column in latest_ratings.c))
    query = query.join_from(players, ratings, ratings.c.player_id == players.c.player_id)
    rows = reader.rows(query.where(players.c.player_id.in_(player_ids), ratings.c.sort_key == last))
    return {row.player_id: row._asdict() for row in rows}


# Each round is a whole batch, so that a rebuild mends it before it compares the next.
RATED_ROUNDS = Source(
    rounds.c.sort_key, "", literal(BATCH_SIZE), _rated_rounds, lock_ratings, pending=_due_among
)
RATINGS = Projection(ratings.c.sort_key, RATED_ROUNDS, _fold, ROUND_PREFIX, _mark_due_once_counted)

RATED_PLAYERS = Source(ratings.c.player_id, "", literal(1), _last_rows, lock_ratings)
LATEST_RATINGS: Projection[Row] = Projection(
    latest_ratings.c.player_id, RATED_PLAYERS, fold=lambda _player_id, last: [last], follows=None
)
