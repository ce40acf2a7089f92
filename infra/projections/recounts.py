"""The table `recounts_due`: the rounds whose count is not yet what a player's conduct asks.

A decision only fills it, and `infra.commands.recounts` works through it. Since it is what differs,
a decision that is undone half way leaves the right work, and a rebuild finds any that was lost.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Select, delete, exists, insert, literal, select

from domain.conduct import Conduct
from domain.events import CaseDecision, DecisionUndone, Event, Ground
from infra.names import CONDUCT_PREFIX
from infra.projections.projection import BATCH_SIZE, Projection, Row, Source
from infra.store.conduct import is_public_round_of, load_conduct, lock_conduct
from infra.store.streams import EventReader, Transaction
from infra.store.tables import recounts_due, rounds, streams, withheld


def _differences(
    reader: EventReader, player_id: str, conduct: Conduct
) -> Iterator[Select[*tuple[Any, ...]]]:
    """Queries, so that thousands of rows go from table to table without leaving the database."""

    def rows(ground: Ground, out: bool, *which: ColumnElement[bool]) -> Select[*tuple[Any, ...]]:
        ruling = literal(ground.value), literal(out)
        query = select(literal(player_id), rounds.c.round_id, *ruling, rounds.c.starts_at)
        return query.where(*which)

    aside = select(withheld.c.round_id).filter_by(player_id=player_id, set_aside=True)
    if conduct.set_aside:
        is_aside = exists(aside.where(withheld.c.round_id == rounds.c.round_id))
        yield rows(Ground.SET_ASIDE, True, *is_public_round_of(player_id), ~is_aside)
    else:
        yield rows(Ground.SET_ASIDE, False, rounds.c.round_id.in_(aside))
    holds = select(withheld.c.round_id).filter_by(player_id=player_id, held=True)
    held = {row.round_id for row in reader.rows(holds)} if conduct.given_back else set()
    for out in (False, True):
        wanted = {each for each, is_back in conduct.given_back.items() if is_back != out}
        if differing := wanted - held if out else wanted & held:
            yield rows(Ground.HELD, out, rounds.c.round_id.in_(differing))


def _load(reader: EventReader, player_ids: Collection[str]) -> dict[str, list[Row]]:
    return {
        player_id: [
            dict(zip(recounts_due.c.keys(), row, strict=True))
            for query in _differences(reader, player_id, load_conduct(reader, player_id))
            for row in reader.rows(query)
        ]
        for player_id in player_ids
    }


def _update(transaction: Transaction, player_id: str, events: Sequence[Event]) -> None:
    if isinstance(events[-1], CaseDecision | DecisionUndone):
        transaction.connection.execute(delete(recounts_due).filter_by(player_id=player_id))
        for query in _differences(transaction, player_id, Conduct.of(events)):
            transaction.connection.execute(
                insert(recounts_due).from_select(recounts_due.c.keys(), query)
            )


# A player may have thousands of rounds, so few are compared at a time.
DIFFERENCES = Source(
    streams.c.name, CONDUCT_PREFIX, literal(BATCH_SIZE // 10), _load, lock_conduct, 1
)
RECOUNTS_DUE: Projection[list[Row]] = Projection(
    recounts_due.c.player_id, DIFFERENCES, lambda _player_id, rows: rows, CONDUCT_PREFIX, _update
)
