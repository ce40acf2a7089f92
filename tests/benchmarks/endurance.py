"""Whether a web process's memory stays flat from round to round.

It is read after 35 short rounds of 1,000 players, beside the same after 15.
"""

import asyncio
from dataclasses import replace

from tests.benchmarks._swarm import resident_bytes, swarm
from tests.benchmarks.figure import Figure
from tests.support.site import Site

PLAYERS, WARM_UP, ROUNDS = 1_000, 15, 20


def measure(folder):
    with Site(folder, round_seconds=2, break_seconds=1, signups_per_minute=PLAYERS) as site:
        first, last = asyncio.run(endure(site.serve()))
    figure = Figure(
        what=f"Memory for each of {PLAYERS:,} players, {ROUNDS} rounds later",
        value=last,
        unit="KB",
        baseline=first,
        baseline_is=f"after {WARM_UP} rounds, once caches are full",
    )
    yield replace(figure, at_most_times=1.1, guard=1.3)
    yield replace(figure, what="The same, as a size", under=100, guard=160)


async def endure(server):
    async with swarm([server.url], PLAYERS) as crowd:
        idle, sizes, started = resident_bytes(server), [], set()
        await crowd.arrive()
        for seat in crowd.seats:
            crowd.spawn(crowd.play(seat, pace=0.5))
        while len(started) <= WARM_UP + ROUNDS:
            await crowd.until(lambda seat: seat.round and seat.round["round_id"] not in started)
            started.add(crowd.seats[0].round["round_id"])
            sizes.append((resident_bytes(server) - idle) / PLAYERS / 1000)
        return sizes[WARM_UP], sizes[-1]
