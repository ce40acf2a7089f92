"""Thousands of sockets from one process, with more control than the bots give."""

import asyncio
import gc
import resource
from contextlib import asynccontextmanager, contextmanager, suppress
from itertools import count
from random import Random
from time import time

import psutil
from aiohttp import ClientSession, TCPConnector

from api.bots.server import OUTAGES, Server
from api.bots.vocabulary import Vocabulary
from domain.grid import Grid
from lexicon.solver import solve
from tests.support.store import lexicon

_rng = Random(0)


def now():
    return time() * 1000


def percentile(values, share):
    return sorted(values)[min(len(values) - 1, int(share * len(values)))]


def cpu_seconds(processes):
    return sum(sum(each.cpu_times()[:2]) for each in processes)


def resident_bytes(process):
    return psutil.Process(process.pid).memory_info().rss


@contextmanager
def no_garbage_collection():
    """A collection in this process would be taken for the server's delay."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class Seat:
    """One player. `heard` has the time at which each kind of news last came, and what it said."""

    def __init__(self, server, identity):
        self.server, self.id, self.token = server, identity["player_id"], identity["token"]
        self.link, self.round, self.heard, self.found = None, None, {}, set()
        news = "round.started", "round.closed", "round.solution", "round.settled", "round.report"
        self.listeners = {name: self._note(name) for name in news}
        self._has_heard = {name: asyncio.Event() for name in news}
        self._ids = count()

    async def hold(self, room=None):
        """Stay in the arena or in a room, and come back after a cut as the page does."""
        join = ("room.join", room) if room else ("arena.join", {})
        while True:
            with suppress(*OUTAGES):
                async with self.server.connect(self.token) as link:
                    await link.send(*join, lambda answer, link=link: self._joined(link, answer))
                    await link.listen(self.listeners)
            self.link = None
            await asyncio.sleep(_rng.uniform(0.5, 1.5))

    async def submit(self, word, path=None):
        answer = asyncio.get_running_loop().create_future()
        payload = {
            "round_id": self.round["round_id"],
            "submission_id": str(next(self._ids)),
            "word": word,
        }
        await self.link.send(
            "word.submit", payload | ({"path": path} if path else {}), answer.set_result
        )
        # Whoever gives up waiting must leave the answer somewhere to land.
        if (await asyncio.shield(answer)).get("verdict") == "accepted":
            self.found.add(answer.result()["key"])
        return answer.result()

    async def hear(self, name):
        await self._has_heard[name].wait()
        return self.heard[name][1]

    async def get(self, session, path):
        """The body as it was sent, compressed. Like the page, it asks again if told `busy`."""
        own = {"Authorization": f"Bearer {self.token}"}
        while True:
            async with session.get(self.server.url + path, headers=own) as answer:
                body = await answer.read()
            if answer.status != 503:
                assert answer.ok, answer.status
                return body
            await asyncio.sleep(1)

    def _joined(self, link, snapshot):
        if not snapshot["ok"]:
            raise ConnectionError(snapshot["error"]["code"])
        self.link, self.round = link, snapshot["round"] or self.round

    def _note(self, name):
        def note(payload):
            self.heard[name] = now(), payload
            self._has_heard[name].set()
            if name == "round.started":
                self.round, self.found = payload, set()

        return note


class Swarm:
    def __init__(self, seats, tasks):
        self.seats, self._tasks, self._vocabularies = seats, tasks, {}

    def spawn(self, work):
        self._tasks.append(asyncio.create_task(work))
        return self._tasks[-1]

    async def arrive(self):
        """Everyone at once. Gives the seconds until the last is in."""
        began = now()
        for seat in self.seats:
            self.spawn(seat.hold())
        await self.until(lambda seat: seat.link)
        return (now() - began) / 1000

    async def until(self, condition, patience=120):
        async with asyncio.timeout(patience):
            while not all(map(condition, self.seats)):
                await asyncio.sleep(0.02)

    async def say_a_word(self, seat):
        """One that a bot would play: mostly right, sometimes not, traced half of the time."""
        grid = seat.round["grid"]
        if grid not in self._vocabularies:
            self._vocabularies[grid] = Vocabulary(solve(lexicon(), Grid.parse(grid)))
        return await seat.submit(*self._vocabularies[grid].pick(_rng, seat.found))

    async def play(self, seat, pace=3):
        await asyncio.sleep(_rng.uniform(0, pace))
        while True:
            if seat.link and seat.round and now() < seat.round["ends_at"] - 100:
                with suppress(*OUTAGES, TimeoutError):
                    async with asyncio.timeout(10):
                        await self.say_a_word(seat)
            await asyncio.sleep(pace * _rng.uniform(0.5, 1.5))


@asynccontextmanager
async def swarm(urls, players):
    """Players who have signed up, spread over these servers, and not yet connected.

    They do not declare themselves bots, so that their rounds are rated as people's are.
    """
    _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(most, 50_000), most))
    servers, tasks, seats = [Server(url, print) for url in urls], [], []
    numbers = iter(range(players))

    async def sign_up():
        for number in numbers:
            server = servers[number % len(servers)]
            seats.append(Seat(server, await server.sign_up(f"Robot {number % 1_000}", bot=False)))

    with no_garbage_collection():
        try:
            await asyncio.gather(*(sign_up() for _ in range(8)))
            yield Swarm(seats, tasks)
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)
            for server in servers:
                await server.aclose()


def http_session(**connections):
    return ClientSession(
        connector=TCPConnector(**{"limit": 0} | connections), auto_decompress=False
    )
