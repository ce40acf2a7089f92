"""The stored metrics, as points to draw."""

from pydantic import BaseModel

from infra.store import metrics
from infra.store.database import Database
from infra.store.metrics import SPANS, Buckets, Metric


class Percentiles(BaseModel):
    """In milliseconds. Null when nothing was measured."""

    p50: float | None
    p95: float | None
    p99: float | None


class Point(BaseModel):
    at: int
    delay: Percentiles
    solve: Percentiles
    settled: int
    failed: int
    words_per_second: float
    players: int


def chart(database: Database, span: str, now: int) -> list[Point]:
    """A point for every bin, the one under way last."""
    length, bins = SPANS[span]
    starts = range(now - now % length - (bins - 1) * length, now + 1, length)
    stored = metrics.read(database, length, since=starts[0])
    return [
        Point(
            at=at,
            delay=_percentiles(stored[at, Metric.DELAY]),
            solve=_percentiles(stored[at, Metric.SOLVE]),
            settled=sum(stored[at, Metric.DELAY].values()),
            failed=stored[at, Metric.FAILED].get(0, 0),
            words_per_second=round(
                1000 * stored[at, Metric.WORDS].get(0, 0) / min(length, max(now - at, 5_000)), 3
            ),
            players=stored[at, Metric.PLAYERS].get(0, 0),
        )
        for at in starts
    ]


def _percentiles(buckets: Buckets) -> Percentiles:
    return Percentiles(**{f"p{n}": metrics.percentile(buckets, n / 100) for n in (50, 95, 99)})
