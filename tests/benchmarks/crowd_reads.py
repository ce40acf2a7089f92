"""The CPU time that a web process spends on a crowd's result and solution, over HTTP.

Each of 3,000 players, who found 30 words, opens a connection and asks for both, all at once. The
baseline is the same with two requests for /healthz. The two take turns, and the best of 3 counts.
"""

import asyncio

import psutil

from infra.commands.ratings import rate_due_rounds
from tests.benchmarks._swarm import cpu_seconds, http_session, swarm
from tests.benchmarks.figure import Figure
from tests.support.past_rounds import record_finds
from tests.support.site import Site
from tests.support.store import open_store

PLAYERS, WORDS_EACH, PASSES = 3_000, 30, 3


def measure(folder):
    with Site(folder, signups_per_minute=PLAYERS) as site:
        ours, baseline = asyncio.run(compare(site, psutil.Process(site.serve().pid)))
    yield Figure(
        what="CPU time for one player's result and the solution, in a crowd",
        value=ours,
        unit="µs",
        baseline=baseline,
        baseline_is="two /healthz",
        at_most_times=2,
        guard=4,
    )


async def compare(site, web):
    async with swarm([site.url], PLAYERS) as crowd:
        with open_store(site.folder) as store:
            round_id = record_finds(store, [seat.id for seat in crowd.seats], WORDS_EACH)
            rate_due_rounds(store)
        report = f"/api/v1/rounds/{round_id}"
        turns = [
            [
                await microseconds(web, crowd, paths)
                for paths in ((report, f"{report}/solution"), ("/healthz", "/healthz"))
            ]
            for _ in range(PASSES)
        ]
        return map(min, zip(*turns, strict=True))


async def microseconds(web, crowd, paths):
    async def ask(session, seat):
        for path in paths:
            await seat.get(session, path)

    await asyncio.sleep(1)  # The last turn's connections are still closing.
    async with http_session() as session:
        before = cpu_seconds([web])
        await asyncio.gather(*(ask(session, seat) for seat in crowd.seats))
        return 1e6 * (cpu_seconds([web]) - before) / PLAYERS
