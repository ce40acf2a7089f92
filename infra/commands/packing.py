"""Verifying old rounds, then packing them and their grids. Any number of workers may race.

A stream leaves the table `packs_due` once it is packed. One that differs stays there, marked, and
is passed over until an operator has it tried again or accepts it.
"""

import logging
from collections.abc import Callable, Iterator
from typing import NamedTuple

from sqlalchemy import bindparam, delete, select, update

from domain.days import DAY
from infra.commands.pacing import begin_slice, with_gaps
from infra.errors import StoreUnavailableError
from infra.names import ROUND_PREFIX
from infra.projections.verify import round_differences
from infra.store.packer import pack_stream
from infra.store.streams import EventStore
from infra.store.tables import packs_due

log = logging.getLogger(__name__)

PACK_AFTER = DAY
"""From a round's settlement or a grid's claim. Any age is safe, since a pack reads like rows."""

_OLDEST = (
    select(packs_due.c.stream)
    .filter_by(differs=False)
    .where(packs_due.c.since <= bindparam("until"))
    .order_by(packs_due.c.since)
    .limit(1)
)


class Packed(NamedTuple):
    stream: str
    events: int
    difference: str | None
    """The first that was found. The stream is then left as it is."""


def any_packing_due(store: EventStore) -> bool:
    return bool(store.rows(_OLDEST, until=store.clock.now() - PACK_AFTER))


def pack_due_streams(store: EventStore, others_wait: Callable[[], bool]) -> None:
    is_over = begin_slice(others_wait, has_gaps=True)
    for stream, _, difference in pack(store):
        if difference:
            log.error("%s is left unpacked: %s", stream, difference)
        if is_over():
            return


def pack(store: EventStore, older_than: int = PACK_AFTER) -> Iterator[Packed]:
    """A stream at each step, from the oldest."""
    until = store.clock.now() - older_than
    while due := store.database.scalars(_OLDEST, until=until):
        yield _verify_and_pack(store, due[0])


def try_differing_again(store: EventStore) -> Iterator[Packed]:
    """Each stays marked until it is packed, so that its alarm does not flicker."""
    for stream in store.database.scalars(select(packs_due.c.stream).filter_by(differs=True)):
        yield _verify_and_pack(store, stream)


def forget_difference(store: EventStore, stream: str) -> None:
    """Workers then take it up again."""
    with store.database.write() as connection:
        connection.execute(update(packs_due).filter_by(stream=stream).values(differs=False))


def give_up_on_differences(store: EventStore) -> int:
    """How many streams differed. They stay unpacked, and are no longer due."""
    with store.database.write() as connection:
        return connection.execute(delete(packs_due).filter_by(differs=True)).rowcount


def _verify_and_pack(store: EventStore, stream: str) -> Packed:
    verified, events = store.head(stream), 0
    try:
        difference = _first_difference(store, stream)
        if not difference:
            events = sum(with_gaps(store.database, pack_stream(store, stream)))
    except StoreUnavailableError:
        raise
    except Exception as error:
        # Whatever is wrong with one stream must not hold up the others.
        difference = f"{type(error).__name__}: {error}"
    with store.transaction() as transaction:
        transaction.hold([stream])
        # If a revision came meanwhile, the round stays due for its sake.
        if difference or transaction.head(stream) != verified:
            marked = update(packs_due).values(differs=bool(difference))
            transaction.connection.execute(marked.filter_by(stream=stream))
        else:
            transaction.connection.execute(delete(packs_due).filter_by(stream=stream))
    return Packed(stream, events, difference)


def _first_difference(store: EventStore, stream: str) -> str | None:
    """A grid has nothing to recompute. Its solution is read by each round that was played on it."""
    if not stream.startswith(ROUND_PREFIX):
        return None
    return next(round_differences(store, stream.removeprefix(ROUND_PREFIX)), None)
