"""From `chasse serve` on an empty data folder to the first 200 from /readyz.

The median of 3, beside the empty server.
"""

from statistics import median
from time import perf_counter

from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support.site import Site

STARTS = 3


def measure(folder):
    yield Figure(
        what="First start, until ready",
        value=median(seconds_to_start(Site(folder / f"game-{n}")) for n in range(STARTS)),
        unit="s",
        baseline=median(seconds_to_start(EmptySite(folder / "empty")) for _ in range(STARTS)),
        baseline_is="an empty server",
        at_most_times=6.2,
        guard=5.6,
    )


def seconds_to_start(site):
    with site:
        start = perf_counter()
        site.serve()
        return perf_counter() - start
