"""`chasse rebuild` on two stores, one ten times the other: its speed, and how its cost grows.

A rebuild skips joins and words, so its rate depends on how many a round has. It writes only the
rows that are wrong, so it is timed twice: on a sound store, and with every projection emptied. Its
time per event is net of a rebuild of nothing.
"""

from contextlib import suppress
from time import perf_counter, sleep
from typing import NamedTuple

import psutil

from infra.projections.registry import PROJECTIONS
from tests.benchmarks.figure import Figure
from tests.benchmarks.stores import SIZES, store_of
from tests.support.site import Site
from tests.support.store import open_store


class Cost(NamedTuple):
    seconds: float
    megabytes: float


def measure(folder):
    small, large = map(store_of, SIZES)
    with open_store(folder):
        idle = rebuild(folder, folder)
    smaller = f"{small.events:,} events"
    for state, prepare in (("sound", lambda _: None), ("emptied", empty_projections)):
        prepare(small), prepare(large)
        on_small, on_large = rebuild(folder, small.folder), rebuild(folder, large.folder)
        # Starting Python takes the same time at any size, and would pass for an economy of scale.
        yield Figure(
            what=f"Rebuilding, {state}: time per event",
            value=1e6 * (on_large.seconds - idle.seconds) / large.events,
            unit="µs",
            baseline=1e6 * (on_small.seconds - idle.seconds) / small.events,
            baseline_is=smaller,
            at_most_times=1.3,
            guard=2.3,
        )
        yield Figure(
            what=f"Rebuilding, {state}: {large.events:,} events",
            value=large.events / on_large.seconds,
            unit="events/s",
            baseline=large.events / seconds_to_read(large),
            baseline_is="just reading them",
            at_least_times=0.39,
            guard=0.8 if state == "sound" else 0.22,
        )
    yield Figure(
        what="Rebuilding, emptied: peak memory",
        value=on_large.megabytes,
        unit="MB",
        baseline=on_small.megabytes,
        baseline_is=smaller,
        at_most_times=1.2,
        guard=1.3,
    )


def empty_projections(stored):
    with open_store(stored.folder) as store, store.database.write() as connection:
        for projection in PROJECTIONS:
            connection.execute(projection.key.table.delete())


def rebuild(folder, store_folder):
    with Site(folder, data_dir=store_folder / "data") as site:
        start, peak = perf_counter(), 0
        command = site.start("rebuild")
        while command.running:
            with suppress(psutil.NoSuchProcess):
                peak = max(peak, psutil.Process(command.pid).memory_info().rss)
            sleep(0.02)
        assert command.wait() == 0, command
        return Cost(perf_counter() - start, peak / 1e6)


def seconds_to_read(stored):
    with open_store(stored.folder) as store:
        start = perf_counter()
        read = sum(1 for stream, _ in store.all_heads() for _ in store.scan(stream))
        assert read >= stored.events
        return perf_counter() - start
