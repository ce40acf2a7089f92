"""Prometheus metrics. They are read from the store, so every web process gives the same ones."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from flask import Response
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, generate_latest
from prometheus_client import Metric as Family
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector

from api.http.blueprint import Routes
from infra.ops.round_list import Trouble
from infra.ops.status import status
from infra.store import metrics
from infra.store.metrics import ALL_TIME, Buckets, Metric
from infra.store.streams import EventStore

_BOUNDS = [2.0**power for power in range(19)]
"""In milliseconds: from one to over four minutes."""


def register(routes: Routes, store: EventStore, grid_stock: int) -> None:
    @routes.get("/metrics", hide=True)
    def scrape() -> Response:
        text = generate_latest(StoreCollector(store, grid_stock))
        return Response(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


@dataclass(eq=False)
class StoreCollector(Collector):
    store: EventStore
    grid_stock: int

    def collect(self) -> Iterator[Family]:
        now, totals = (
            status(self.store, self.grid_stock),
            metrics.read(self.store.database, ALL_TIME),
        )
        waited = now.unsettled[0].waited(now.server_time) / 1000 if now.unsettled else 0
        states = {state: now.rounds[state] for state in ("running", "closed")}
        troubles = {trouble.value: now.rounds[trouble] for trouble in Trouble}
        alive = {role: now.alive(role) for role in ("worker", "clock")}
        ready = {str(each.size): each.ready for each in now.stock}
        targets = {str(each.size): each.target for each in now.stock}

        yield _gauges("rounds", "Rounds not yet settled.", "state", states)
        yield _gauges(
            "rounds_in_trouble", "Unsettled rounds that need a look.", "trouble", troubles
        )
        yield _gauge("oldest_unsettled_seconds", "The longest wait for a settlement now.", waited)
        yield _gauge("rounds_to_rate", "Rounds waiting to be rated.", now.rounds_to_rate)
        yield _gauge(
            "rounds_to_recount", "Rounds waiting to be counted again.", now.rounds_to_recount
        )
        yield _gauge(
            "rounds_differing", "Rounds that differ from their events.", now.verification.differing
        )
        yield _gauge(
            "oldest_unverified_seconds",
            "The age of the oldest settlement not yet verified.",
            (now.server_time - now.verification.until) / 1000,
        )
        yield _gauge("cases_waiting", "Cases waiting for a moderator.", now.cases.waiting)
        yield _gauge(
            "oldest_case_seconds", "The longest wait of a case now.", now.longest_case_wait / 1000
        )
        yield _gauges("processes", "Processes with a heartbeat.", "role", alive)
        yield _gauges("grid_stock", "Solved grids in stock.", "size", ready)
        yield _gauges(
            "grid_stock_target", "Solved grids that workers keep in stock.", "size", targets
        )
        yield _gauge("players_online", "Players with a socket open.", now.players_online)
        yield _gauge("arena_paused", "1 while the arena is paused.", now.arena_paused)
        yield _gauge("queue_up", "1 if the queue answers.", now.queue_depth is not None)
        yield _gauge("queue_depth", "Tasks waiting for a worker.", now.queue_depth or 0)
        if now.disk:
            yield _gauge("disk_free_bytes", "Free on the embedded store's disk.", now.disk.free)
            yield _gauge("disk_size_bytes", "Size of the embedded store's disk.", now.disk.total)
        if now.backup_age is not None:
            yield _gauge("backup_age_seconds", "Since the last backup.", now.backup_age / 1000)
        yield _gauge("backup_alarm", "1 if backed-up events are lost.", bool(now.backup_alarm))
        yield _counter("rounds_settled", "Rounds settled.", totals[0, Metric.DELAY])
        yield _counter(
            "settlement_failures", "Attempts at settling that failed.", totals[0, Metric.FAILED]
        )
        yield _counter("words", "Submissions stored.", totals[0, Metric.WORDS])
        yield _histogram("settlement_delay", "From close to settlement.", totals[0, Metric.DELAY])
        yield _histogram("grid_solve", "Solving one grid.", totals[0, Metric.SOLVE])


def _gauge(name: str, meaning: str, value: float) -> Family:
    return GaugeMetricFamily(f"chasse_{name}", meaning, value)


def _gauges(name: str, meaning: str, label: str, values: Mapping[str, float]) -> Family:
    family = GaugeMetricFamily(f"chasse_{name}", meaning, labels=[label])
    for which, value in values.items():
        family.add_metric([which], value)
    return family


def _counter(name: str, meaning: str, buckets: Buckets) -> Family:
    return CounterMetricFamily(f"chasse_{name}", meaning, sum(buckets.values()))


def _histogram(name: str, meaning: str, buckets: Buckets) -> Family:
    """The sum is worked out from the tops of finer buckets, so it is a little high."""
    tops = [(metrics.upper_bound(bucket), number) for bucket, number in buckets.items()]
    below = [(str(bound / 1000), sum(n for top, n in tops if top <= bound)) for bound in _BOUNDS]
    total = sum(top * number for top, number in tops) / 1000
    return HistogramMetricFamily(
        f"chasse_{name}_seconds", meaning, [*below, ("+Inf", sum(buckets.values()))], total
    )
