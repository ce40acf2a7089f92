"""Figures over time, added up as things happen, so that a chart costs the same at any age.

Each figure goes into a bin at every resolution, and into one more for all time. A duration is
counted in a bucket on a logarithmic scale: counts add up across processes, and percentiles don't.
"""

import math
from collections import defaultdict
from collections.abc import Mapping, Sequence
from enum import StrEnum

from sqlalchemy import Connection, select, text

from infra.store.database import Database
from infra.store.tables import history

MINUTE = 60_000
ALL_TIME = 0
SPANS = {"hour": (MINUTE, 60), "day": (15 * MINUTE, 96), "week": (120 * MINUTE, 84)}
"""A chart's bins: how long each is, and how many."""

_STEPS_A_DOUBLING = 4

Buckets = Mapping[int, int]


class Metric(StrEnum):
    DELAY = "delay"
    SOLVE = "solve"
    FAILED = "failed"
    WORDS = "words"
    PLAYERS = "players"
    CLAIMED = "claimed"
    """Grids taken from the stock. The bucket is their size."""
    FREE = "free"
    """Bytes left on the embedded store's disk."""


_UPSERT = (
    "INSERT INTO history (resolution, at, metric, bucket, value) "
    "VALUES (:resolution, :at, :metric, :bucket, :value) "
    "ON CONFLICT (resolution, at, metric, bucket) DO UPDATE SET value = "
)
_ADD = text(_UPSERT + "history.value + excluded.value")
_RAISE = text(_UPSERT + "excluded.value WHERE excluded.value > history.value")


def count(
    connection: Connection, metric: Metric, now: int, value: int = 1, bucket: int = 0
) -> None:
    connection.execute(_ADD, _bins(metric, now, bucket, value))


def peak(connection: Connection, metric: Metric, now: int, value: int) -> None:
    connection.execute(_RAISE, _bins(metric, now, 0, value))


def duration(connection: Connection, metric: Metric, now: int, milliseconds: float) -> None:
    bucket = math.ceil(_STEPS_A_DOUBLING * math.log2(max(milliseconds, 0.125)))
    count(connection, metric, now, bucket=bucket)


def upper_bound(bucket: int) -> float:
    return float(2 ** (bucket / _STEPS_A_DOUBLING))


def percentile(buckets: Buckets, share: float) -> float | None:
    """The top of the bucket that holds it, so at most 19% too high."""
    left = share * sum(buckets.values())
    for bucket in sorted(buckets):
        left -= buckets[bucket]
        if left <= 0:
            return round(upper_bound(bucket), 1)
    return None


def read(
    database: Database, resolution: int, since: int = 0, among: Sequence[Metric] = (*Metric,)
) -> dict[tuple[int, str], dict[int, int]]:
    """Buckets by the start of their bin and their metric. A missing one reads as empty."""
    query = select(history.c.at, history.c.metric, history.c.bucket, history.c.value)
    bins: dict[tuple[int, str], dict[int, int]] = defaultdict(dict)
    wanted = query.where(history.c.resolution == resolution, history.c.at >= since)
    for at, metric, bucket, value in database.rows(wanted.where(history.c.metric.in_(among))):
        bins[at, metric][bucket] = value
    return bins


def series(
    database: Database, metric: Metric, resolution: int, since: int = 0
) -> dict[int, dict[int, int]]:
    """One metric's buckets, by the start of their bin."""
    bins = read(database, resolution, since, [metric])
    return defaultdict(dict, {at: buckets for (at, _), buckets in bins.items()})


def _bins(metric: Metric, now: int, bucket: int, value: int) -> list[dict[str, object]]:
    starts = {ALL_TIME: 0} | {length: now - now % length for length, _ in SPANS.values()}
    figure = {"metric": metric.value, "bucket": bucket, "value": value}
    return [{"resolution": length, "at": at, **figure} for length, at in starts.items()]
