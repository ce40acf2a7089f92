"""Making every projection agree with the events again.

Each step replaces a few wrong rows in one short transaction. So a server beside it never sees a
hole, memory does not grow with the store, and stopping at any point does no harm.
"""

import time
from collections.abc import Iterator
from typing import Any, NamedTuple

from infra.projections.comparison import batches, confirmed, suspect_keys
from infra.projections.projection import Source
from infra.projections.registry import made_from, sources
from infra.store.streams import EventStore


class Step(NamedTuple):
    source: Source[Any]
    keys: int
    unreadable: dict[str, str]
    """The streams whose rows were left as they were, each with the reason."""


def rebuild(store: EventStore) -> Iterator[Step]:
    for source in sources():
        for batch in batches(store, source):
            suspects, unreadable = suspect_keys(store, source, batch)
            began = time.monotonic()
            for transaction, mismatches in confirmed(store, source, suspects):
                for projection in made_from(source):
                    wrong = [each for each in mismatches if each.projection is projection]
                    rows = [row for each in wrong for row in each.expected]
                    projection.replace(transaction, [each.key for each in wrong], rows)
            # SQLite's other writers poll for the lock, and need a gap in which to find it free.
            time.sleep((time.monotonic() - began) / 4)
            reasons = {source.prefix + key: why for key, why in unreadable.items()}
            yield Step(source, sum(size > 0 for size in batch.values()), reasons)
