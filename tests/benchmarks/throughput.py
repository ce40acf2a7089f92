"""Words judged, stored and acknowledged per CPU second, with one web process and with several.

Each process has 400 players in the arena, with its hares and ratings. Each player sends 80 words,
the next as soon as one is answered. The CPU time is that of the web processes and the worker,
leaderboards included. PostgreSQL's own is left out.

Flat out, four processes share the cores, so each takes longer over its words and pays for more
leaderboards. At a word a second, each has the very same work as one alone.
"""

import asyncio
from random import random
from time import monotonic

from tests.benchmarks._swarm import cpu_seconds, swarm
from tests.benchmarks.empty_site import EmptySite, NodeSite
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.ports import free_port
from tests.support.postgres import Postgres
from tests.support.site import Site

PLAYERS, WORDS_EACH, PACED_WORDS = 400, 80, 12
SETTINGS = {"round_seconds": 600, "signups_per_minute": 4 * PLAYERS}


def measure(folder):
    empty = rate(EmptySite(folder / "empty", **SETTINGS))
    on_sqlite = rate(Site(folder / "sqlite", **SETTINGS))
    yield compare("SQLite", on_sqlite, empty)
    flooded, paced = {}, {}
    with Postgres(programs.POSTGRES.find()) as postgres:
        for webs in (1, 4):
            with postgres.database() as url:
                site = Site(folder / f"postgres-{webs}", database_url=url, **SETTINGS)
                paced[webs], flooded[webs] = rates(site, webs, at_a_pace, flat_out)
    yield compare("PostgreSQL", flooded[1], empty)
    yield Figure(
        what="Words per CPU second of our processes, SQLite",
        value=on_sqlite,
        unit="words/s",
        baseline=rate(NodeSite(folder / "node", **SETTINGS)),
        baseline_is="Node's socket.io, with an empty handler",
    )
    for how, by_webs in (("flat out", flooded), ("at a word a second", paced)):
        yield Figure(
            what=f"CPU time per word with 4 web processes on PostgreSQL, {how}",
            value=1e6 / by_webs[4],
            unit="µs",
            baseline=1e6 / by_webs[1],
            baseline_is="one web process",
            at_most_times=1.5,
        )


def compare(store, ours, empty):
    return Figure(
        what=f"Words per CPU second of our processes, {store}",
        value=ours,
        unit="words/s",
        baseline=empty,
        baseline_is="the empty server",
        at_least_times=2.5,
        charted=("Words per CPU second, beside an empty server", store),
    )


def rate(site):
    return rates(site, 1, flat_out)[0]


def rates(site, webs, *ways):
    with site:
        servers = [site.serve(), *(site.web(port=free_port()) for _ in range(webs - 1))]
        processes = [each for server in servers for each in server.group()]
        return asyncio.run(play([server.url for server in servers], processes, ways))


async def play(urls, processes, ways):
    async with swarm(urls, PLAYERS * len(urls)) as crowd:
        await crowd.arrive()
        await crowd.until(lambda seat: seat.round)
        # Long enough for the workers to fill the stock, which is no part of a word's cost.
        await asyncio.sleep(3)

        async def words_per_cpu_second(way):
            before = cpu_seconds(processes)
            answers = await asyncio.gather(*(way(crowd, seat) for seat in crowd.seats))
            await asyncio.sleep(0.5)  # The last words have still to reach the leaderboard.
            assert all(answer["ok"] for own in answers for answer in own)
            return sum(map(len, answers)) / (cpu_seconds(processes) - before)

        return [await words_per_cpu_second(way) for way in ways]


async def flat_out(crowd, seat):
    return [await crowd.say_a_word(seat) for _ in range(WORDS_EACH)]


async def at_a_pace(crowd, seat):
    answers, first_at = [], monotonic() + random()
    for second in range(PACED_WORDS):
        await asyncio.sleep(first_at + second - monotonic())
        answers.append(await crowd.say_a_word(seat))
    return answers
