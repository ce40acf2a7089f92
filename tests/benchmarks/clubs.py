"""A club of 500 beside an arena of 500, and what clubs cost while they wait for their evening.

Each plays a word every 3 s through a 40 s round. The club's match is scheduled, and has no host.
"""

import asyncio
import time
from functools import partial

import psutil

from domain.days import DAY
from domain.room.decide import MAX_SEATS, RoomChanges
from domain.room.schedule import set_next
from infra.commands import rooms
from infra.commands.players import sign_up
from tests.benchmarks._swarm import cpu_seconds, now, percentile, swarm
from tests.benchmarks.figure import Figure
from tests.support.clock import StoppedClock
from tests.support.site import Site
from tests.support.visitor import Visitor

PLAYERS, ROUND_SECONDS = MAX_SEATS, 40
ROOMS, IDLE_SECONDS = 1_000, 20


def measure(folder):
    for how, arriving in (("there from the start", False), ("who arrive as it runs", True)):
        yield Figure(
            what=f"Answers at p99, a club of {PLAYERS} {how}",
            value=p99(folder / f"club-{arriving}", in_a_club, arriving),
            unit="ms",
            baseline=p99(folder / f"arena-{arriving}", in_the_arena, arriving),
            baseline_is="the arena, likewise",
            at_most_times=1.3,
            guard=2,
        )
    yield Figure(
        what=f"Share of a core that {ROOMS:,} waiting clubs take",
        value=share_of_a_core(folder / "clubs", scheduled=True),
        unit="%",
        baseline=share_of_a_core(folder / "rooms", scheduled=False),
        baseline_is="as many rooms that nobody has open",
        at_most_times=1.15,
        guard=1.5,
    )


def p99(folder, place, arriving):
    settings = {"round_seconds": ROUND_SECONDS, "signups_per_minute": PLAYERS + 1}
    with Site(folder, **settings, ops_token="bench") as site:
        site.serve()
        return percentile(asyncio.run(play(site, place, arriving)), 0.99)


def in_the_arena(site, _seats):
    """Like `in_a_club`, it gives the room to join and a way to start the round."""
    operator = Visitor(site.url, site.settings["ops_token"])
    operator.put("/api/v1/ops/arena/pause").raise_for_status()
    return None, partial(operator.delete, "/api/v1/ops/arena/pause")


def in_a_club(site, seats):
    """Half of its members are new tonight."""
    with site.open_store() as store:
        host = sign_up(store, "Hôte")[0].player_id
        options = {"seats": MAX_SEATS, "rounds": 1, "host_plays": False}
        code = rooms.open_room(store, host, RoomChanges(options))
        store.clock = StoppedClock(store.clock.now() - DAY)
        for seat in seats[::2]:
            rooms.enter(store, code, seat.id)

    def start():
        with site.open_store() as store:
            rule = partial(set_next, starts_at=store.clock.now() + 1_000, weekly=False)
            rooms.change(store, code, host, rule)

    return {"code": code}, start


async def play(site, place, arriving):
    """How long each word waited for its verdict."""
    waits = []

    async def timed(seat):
        began = now()
        await say_a_word(seat)
        waits.append(now() - began)

    async with swarm([site.url], PLAYERS) as crowd:
        room, start = place(site, crowd.seats)
        say_a_word, crowd.say_a_word = crowd.say_a_word, timed

        async def come_in(seats, seconds):
            for seat in seats:
                crowd.spawn(seat.hold(room))
                crowd.spawn(crowd.play(seat))
                await asyncio.sleep(seconds / len(seats))

        first = 1 if arriving else PLAYERS
        await come_in(crowd.seats[:first], 10 * first / PLAYERS)
        await crowd.until(lambda seat: seat.link or arriving)
        start()
        await crowd.seats[0].hear("round.started")
        await come_in(crowd.seats[first:], ROUND_SECONDS - 5)
        await crowd.seats[0].hear("round.closed")
        assert all(seat.round for seat in crowd.seats), "somebody was left out"
    return waits


def share_of_a_core(folder, scheduled):
    with Site(folder) as site:
        web = psutil.Process(site.serve().pid)
        with site.open_store() as store:
            host = sign_up(store, "Hôte")[0].player_id
            rule = partial(set_next, starts_at=store.clock.now() + DAY, weekly=True)
            for _ in range(ROOMS):
                code = rooms.open_room(store, host, RoomChanges())
                if scheduled:
                    rooms.change(store, code, host, rule)
        time.sleep(3)
        before = cpu_seconds([web])
        time.sleep(IDLE_SECONDS)
        return 100 * (cpu_seconds([web]) - before) / IDLE_SECONDS
