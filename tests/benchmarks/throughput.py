"""Words judged, stored and acknowledged per CPU second, with one web process and with several."""

import asyncio

from tests.benchmarks._swarm import cpu_seconds, swarm
from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support import programs
from tests.support.ports import free_port
from tests.support.postgres import Postgres
from tests.support.site import Site

PLAYERS, WORDS_EACH = 400, 80
SETTINGS = {"round_seconds": 600, "signups_per_minute": PLAYERS}


def measure(folder):
    empty = rate(EmptySite(folder / "empty", **SETTINGS))
    yield compare("SQLite", rate(Site(folder / "sqlite", **SETTINGS)), empty)
    rates = {}
    with Postgres(programs.POSTGRES.find()) as postgres:
        for webs in (1, 2, 4):
            with postgres.database() as url:
                rates[webs] = rate(
                    Site(folder / f"postgres-{webs}", database_url=url, **SETTINGS), webs
                )
    yield compare("PostgreSQL", rates[1], empty)
    for webs in (2, 4):
        yield Figure(
            what=f"CPU time per word with {webs} web processes on PostgreSQL",
            value=1e6 / rates[webs],
            unit="µs",
            baseline=1e6 / rates[1],
            baseline_is="one web process",
        )


def compare(store, ours, empty):
    return Figure(
        what=f"Words per CPU second of our processes, {store}",
        value=ours,
        unit="words/s",
        baseline=empty,
        baseline_is="the empty server",
        at_least=round(empty),
        charted=("Words per CPU second, beside an empty server", store),
    )


def rate(site, webs=1):
    with site:
        servers = [site.serve(), *(site.web(port=free_port()) for _ in range(webs - 1))]
        processes = [each for server in servers for each in server.group()]
        return asyncio.run(flood([server.url for server in servers], processes))


async def flood(urls, processes):
    """Every player is in the arena, and sends a word as soon as the one before is answered."""
    async with swarm(urls, PLAYERS) as crowd:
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
        await asyncio.sleep(0.3)  # The last words have still to reach the leaderboard.
        return PLAYERS * WORDS_EACH / (cpu_seconds(processes) - before)
