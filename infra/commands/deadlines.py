"""Closing the rounds whose time is up. Every web process does this, and they may race."""

from collections.abc import Iterable

from sqlalchemy import bindparam, select

from domain.round.decide import Close
from domain.round.state import State
from infra.commands.batcher import Batcher
from infra.commands.service import is_interrupted
from infra.names import ROUND_PREFIX
from infra.runtime.loops import for_each
from infra.store.streams import EventStore
from infra.store.tables import rounds, streams

GRACE = 600
"""How long after its deadline a round stays open to words that other processes got in time."""
ABANDONED_AFTER = 24 * 3_600_000

_RUNNING = select(rounds.c.round_id).where(rounds.c.state == State.RUNNING.value)
_EXPIRED = _RUNNING.where(rounds.c.ends_at <= bindparam("before"))
_LAST_EVENT = select(streams.c.appended_at).where(
    streams.c.name == ROUND_PREFIX + rounds.c.round_id
)
_ABANDONED = _RUNNING.where(
    rounds.c.ends_at.is_(None), _LAST_EVENT.scalar_subquery() <= bindparam("before")
)


def expired_rounds(store: EventStore) -> list[str]:
    return store.database.scalars(_EXPIRED, before=store.clock.now() - GRACE)


def abandoned_rounds(store: EventStore) -> list[str]:
    """Rounds with no timer in which nothing has happened for a day."""
    return store.database.scalars(_ABANDONED, before=store.clock.now() - ABANDONED_AFTER)


def close_rounds(store: EventStore, batcher: Batcher, round_ids: Iterable[str]) -> None:
    def close(round_id: str) -> None:
        # Through the batcher, so that it comes after the words that this process holds.
        batcher.post(round_id, Close(store.clock.now(), is_interrupted(store, round_id)))

    for_each(round_ids, close, round_of=str)
