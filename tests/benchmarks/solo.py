"""Starting a solo round on a large store, while the worker settles, deals and solves.

25 new players each start a daily, a level and two training rounds without a pause, and the worst of
the 100 counts. The baseline is the worst sign-up, which is one write.
"""

from tests.benchmarks.figure import Figure
from tests.benchmarks.stores import SIZES, store_of
from tests.support.site import Site

PLAYERS = 25
WISHES = (
    {"mode": "daily"},
    {"mode": "journey", "level": 1},
    {"mode": "training", "size": 5},
    # It ends the one before, which the worker must then settle.
    {"mode": "training", "size": 4},
)


def measure(folder):
    sign_ups, starts = [], []
    with Site(folder, data_dir=store_of(SIZES[1]).folder / "data") as site:
        site.serve()
        for _ in range(PLAYERS):
            sign_ups.append(site.post("/api/v1/players", json={}))
            player = site.player()
            starts += [player.post("/api/v1/rounds", json=wish) for wish in WISHES]
    refused = [answer for answer in starts if answer.status_code != 201]
    yield Figure(
        what=f"Starting a solo round, worst of {len(starts)}",
        value=slowest(starts),
        unit="ms",
        baseline=slowest(sign_ups),
        baseline_is="signing up: one write",
        at_most_times=11.7,
        guard=6,
        flaw=f"{len(refused)} refused: {refused[0].text}" if refused else None,
    )


def slowest(answers):
    return 1000 * max(answer.elapsed for answer in answers).total_seconds()
