"""Checking what is stored against the events: their numbering, each round's play, each table.

All of it is safe beside a running server.
"""

from collections.abc import Collection, Iterator
from typing import Any

from domain.events import UnreadableEventError
from domain.round.state import Round
from domain.round.verify import verify_round
from infra.names import ROUND_PREFIX
from infra.projections.comparison import batches, confirmed, suspect_keys
from infra.projections.projection import ROUND_MILESTONES, Row, Source
from infra.projections.registry import sources
from infra.store.rounds import round_solution, round_start
from infra.store.streams import EventStore


def round_differences(store: EventStore, round_id: str) -> Iterator[str]:
    yield from event_differences(store, ROUND_PREFIX + round_id)
    yield from (text for _, text in _row_differences(store, ROUND_MILESTONES, [round_id]))


def event_differences(store: EventStore, stream: str) -> Iterator[str]:
    """Gaps in a stream, events that cannot be read, and play that breaks the rules."""
    count, last, version = store.extent(stream)
    if not version == count == last:
        yield f"its head is at {version}, but it holds {count} events numbered up to {last}"
    try:
        if not stream.startswith(ROUND_PREFIX):
            store.milestones(stream)
        elif start := round_start(store, stream.removeprefix(ROUND_PREFIX)):
            round_ = Round(start, round_solution(store, start))
            yield from verify_round(round_, store.scan(stream, after=1))
        else:
            yield "it does not begin with RoundStarted"
    except UnreadableEventError as error:
        yield str(error)


def table_differences(store: EventStore) -> Iterator[str]:
    """Every row of every projection that the events do not give."""
    for source in sources():
        for batch in batches(store, source):
            for key, text in _row_differences(store, source, batch):
                if not source.prefix:
                    yield text
                elif batch[key]:
                    yield f"{source.prefix}{key}: {text}"
                else:
                    yield f"there is a row for {key!r}, of which there is no event: {text}"


def _row_differences(
    store: EventStore, source: Source[Any], keys: Collection[str]
) -> list[tuple[str, str]]:
    # What cannot be read is left to `event_differences`.
    suspects, _unreadable = suspect_keys(store, source, keys)
    return [
        (mismatch.key, f"table {mismatch.projection.key.table.name}{_describe(*rows)}")
        for _, mismatches in confirmed(store, source, suspects)
        for mismatch in mismatches
        for rows in mismatch.differing_rows()
    ]


def _describe(stored: Row | None, expected: Row | None) -> str:
    if stored is None:
        return f" lacks the row {expected}"
    if expected is None:
        return f" has an extra row {stored}"
    where = f", on board {expected['board']}, " if "board" in expected else " "
    whose = f" for player {expected['player_id']}" if "player_id" in expected else ""
    return where + ", ".join(
        f"has {column} {stored[column]!r}{whose} where the events give {value!r}"
        for column, value in expected.items()
        if stored[column] != value
    )
