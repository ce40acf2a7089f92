"""What 1,000 idle lobbies cost a web process, each with its host connected."""

import asyncio
from contextlib import AsyncExitStack

import psutil

from tests.benchmarks._swarm import cpu_seconds, http_session, swarm
from tests.benchmarks.figure import Figure
from tests.support.site import Site

LOBBIES, SECONDS = 1_000, 15


def measure(folder):
    with Site(folder, signups_per_minute=LOBBIES) as site:
        alone, with_lobbies = asyncio.run(watch(site.url, psutil.Process(site.serve().pid)))
    yield Figure(
        what="Share of a core that 1,000 idle lobbies take",
        value=with_lobbies,
        unit="%",
        baseline=alone,
        baseline_is="with nobody connected",
        at_most_times=3.7,
        guard=7,
    )


async def watch(url, web):
    async def share_of_a_core():
        await asyncio.sleep(3)
        before = cpu_seconds([web])
        await asyncio.sleep(SECONDS)
        return 100 * (cpu_seconds([web]) - before) / SECONDS

    alone = await share_of_a_core()
    async with swarm([url], LOBBIES) as crowd, http_session() as http, AsyncExitStack() as sockets:
        for seat in crowd.seats:
            own = {"Authorization": f"Bearer {seat.token}"}
            room = await (await http.post(f"{url}/api/v1/rooms", headers=own)).json()
            link = await sockets.enter_async_context(seat.server.connect(seat.token))
            joined = asyncio.get_running_loop().create_future()
            crowd.spawn(link.listen({}))
            await link.send("room.join", room, joined.set_result)
            assert (await joined)["ok"]
        return alone, await share_of_a_core()
