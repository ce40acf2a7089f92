"""Words judged, stored and acknowledged per CPU second, with one web process and with several.

Each process has 400 players in the arena, with its hares and ratings. Each player sends 80 words,
the next as soon as one is answered. The CPU time is that of the web processes and the worker,
leaderboards included. PostgreSQL's own is left out.

A machine's speed drifts, so the servers take turns, and each one's best of 3 counts.
"""

import asyncio

from tests.benchmarks._swarm import cpu_seconds, swarm
from tests.benchmarks.empty_site import EmptySite, NodeSite
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.ports import free_port
from tests.support.postgres import Postgres
from tests.support.site import Site

PLAYERS, WORDS_EACH, PASSES = 400, 80, 3
SETTINGS = {"round_seconds": 600, "signups_per_minute": 4 * PLAYERS}


def measure(folder):
    with Postgres(programs.POSTGRES.find()) as postgres:
        passes = [list(one_pass(folder / str(number), postgres)) for number in range(PASSES)]
    empty, node, on_sqlite, on_postgres, with_four = map(max, zip(*passes, strict=True))
    yield compare("SQLite", on_sqlite, empty)
    yield compare("PostgreSQL", on_postgres, empty)
    yield Figure(
        what="Words per CPU second of our processes, SQLite",
        value=on_sqlite,
        unit="words/s",
        baseline=node,
        baseline_is="Node's socket.io, with an empty handler",
    )
    yield Figure(
        what="CPU time per word with 4 web processes on PostgreSQL",
        value=1e6 / with_four,
        unit="µs",
        baseline=1e6 / on_postgres,
        baseline_is="one web process",
        at_most_times=1.5,
        guard=2.4,
    )


def one_pass(folder, postgres):
    for kind in (EmptySite, NodeSite, Site):
        yield rate(kind(folder / kind.__name__, **SETTINGS))
    for webs in (1, 4):
        with postgres.database() as url:
            yield rate(Site(folder / f"postgres-{webs}", database_url=url, **SETTINGS), webs)


def compare(store, ours, empty):
    return Figure(
        what=f"Words per CPU second of our processes, {store}",
        value=ours,
        unit="words/s",
        baseline=empty,
        baseline_is="the empty server",
        at_least_times=2.5,
        guard=1.6,
        charted=("Words per CPU second, beside an empty server", store),
    )


def rate(site, webs=1):
    with site:
        servers = [site.serve(), *(site.web(port=free_port()) for _ in range(webs - 1))]
        processes = [each for server in servers for each in server.group()]
        return asyncio.run(flood([server.url for server in servers], processes))


async def flood(urls, processes):
    async with swarm(urls, PLAYERS * len(urls)) as crowd:
        await crowd.arrive()
        await crowd.until(lambda seat: seat.round)
        # Long enough for the workers to fill the stock, which is no part of a word's cost.
        await asyncio.sleep(3)

        async def play(seat):
            for _ in range(WORDS_EACH):
                answer = await crowd.say_a_word(seat)
                assert answer["ok"], answer

        before = cpu_seconds(processes)
        await asyncio.gather(*map(play, crowd.seats))
        await asyncio.sleep(0.5)  # The last words have still to reach the leaderboard.
        return len(crowd.seats) * WORDS_EACH / (cpu_seconds(processes) - before)
