"""The edges of a crowd's round: arrival, the start, the close, results, a restart, leaving.

3,000 arrive at once, play a 30 s round, get their results, see the next round start, reconnect
after a restart, and leave. One player leads, and another times when each of their scores shows. The
baseline is the same with 100 players. Then 10,000, who are all in before it starts, play a whole
90 s round and get their results.

Players get their results as the page does. A crowd is sent the solution and the results.
A few ask for both, and ask again for as long as their rating is due.
"""

import asyncio
import gzip
import json

import psutil

from tests.benchmarks._swarm import (
    http_session,
    no_garbage_collection,
    now,
    percentile,
    resident_bytes,
    swarm,
)
from tests.benchmarks.figure import Figure
from tests.support.site import Site
from tests.support.store import words_of
from tests.support.visitor import Visitor
from tests.support.waiting import eventually

THRONG, CROWD, FEW = 10_000, 3_000, 100
BREAK_SECONDS = 25
RATING_RETRY_SECONDS = 0.45


def measure(folder):
    few, crowd = (run(folder / str(players), players) for players in (FEW, CROWD))

    def figure(what, name, unit="s", **bounds):
        baseline = {"baseline": few[name], "baseline_is": f"{FEW} players"}
        return Figure(
            what=f"{what}, {CROWD:,} players", value=crowd[name], unit=unit, **baseline, **bounds
        )

    yield figure("All connect and join at once", "arrival")
    yield figure("The start reaches the last", "start")
    yield figure("From an answer to others' leaderboards, p99", "lag", at_most_times=7, guard=8.5)
    yield Figure(
        what=f"From an answer to others' leaderboards, p99, {FEW} players",
        value=few["lag"],
        unit="s",
        baseline=few["median_lag"],
        baseline_is="the median",
        at_most_times=4,
        guard=3,
    )
    yield figure("From the deadline until the last hears of the close", "close")
    yield figure("From the deadline until the last hears of the settlement", "settlement")
    yield figure(
        "From the settlement until the last has their result, rating and solution",
        "results",
        at_most_times=4,
        guard=4.5,
    )
    yield figure("All are back in the round after a restart", "restart")
    yield figure("All leave at once", "departure")
    yield figure(
        "Memory for each connected player, a round's words included",
        "memory",
        "KB",
        under=100,
        guard=80,
    )
    with Site(folder / "throng", signups_per_minute=THRONG, ops_token="bench") as site:
        site.serve()
        settlement, results = asyncio.run(end_a_round(site))
    yield Figure(
        what=f"From the deadline until the last of {THRONG:,} has all three",
        value=settlement + results,
        unit="s",
        baseline=settlement,
        baseline_is="until the settlement",
        under=BREAK_SECONDS,
        guard=20,
    )


def run(folder, players):
    settings = {"round_seconds": 30, "break_seconds": BREAK_SECONDS, "signups_per_minute": players}
    with Site(folder, **settings) as site, no_garbage_collection():
        return asyncio.run(live_through(site, site.serve(), players))


async def live_through(site, server, players):
    async with swarm([site.url], players) as crowd:
        idle = resident_bytes(server)
        figures = {"arrival": await crowd.arrive()}
        await crowd.until(lambda seat: seat.round)
        round_ = crowd.seats[0].round
        playing = [crowd.spawn(crowd.play(seat)) for seat in crowd.seats[2:]]
        results = crowd.spawn(get_results(crowd, round_["round_id"]))
        lags = await leaderboard_lags(crowd, round_["ends_at"] - 3_000)
        figures |= {"lag": percentile(lags, 0.99), "median_lag": percentile(lags, 0.5)}
        figures["close"] = await last_to_hear(crowd, "round.closed") - round_["ends_at"] / 1000
        figures["memory"] = (resident_bytes(server) - idle) / players / 1000
        figures["results"] = await results
        figures["settlement"] = (
            await last_to_hear(crowd, "round.settled") - round_["ends_at"] / 1000
        )

        await crowd.until(lambda seat: seat.round["round_id"] != round_["round_id"])
        figures["start"] = (
            await last_to_hear(crowd, "round.started") - crowd.seats[0].round["starts_at"] / 1000
        )
        for task in playing:
            task.cancel()
        await asyncio.to_thread(server.stop)
        await crowd.until(lambda seat: not seat.link)
        server = await asyncio.to_thread(site.serve)
        began = now()
        await crowd.until(lambda seat: seat.link)
        figures["restart"] = (now() - began) / 1000
        began = now()
    # A few dozen of its files are no sockets.
    await asyncio.to_thread(eventually, lambda: psutil.Process(server.pid).num_fds() < 50)
    return figures | {"departure": (now() - began) / 1000}


async def end_a_round(site):
    host = Visitor(site.url, site.settings["ops_token"])
    host.put("/api/v1/ops/arena/pause").raise_for_status()
    async with swarm([site.url], THRONG) as crowd:
        await crowd.arrive()
        host.delete("/api/v1/ops/arena/pause").raise_for_status()
        await crowd.until(lambda seat: seat.round)
        round_ = crowd.seats[0].round
        for seat in crowd.seats:
            crowd.spawn(crowd.play(seat))
        results = await get_results(crowd, round_["round_id"])
        return first_to_hear(crowd, "round.settled") - round_["ends_at"] / 1000, results


def first_to_hear(crowd, name):
    return min(seat.heard[name][0] for seat in crowd.seats) / 1000


async def last_to_hear(crowd, name):
    await crowd.until(lambda seat: name in seat.heard)
    return max(seat.heard[name][0] for seat in crowd.seats) / 1000


async def leaderboard_lags(crowd, until):
    """One player plays fast enough to lead, and another times when each new score shows."""
    (leader, watcher), answered, shown = crowd.seats[:2], {}, []

    def look(board):
        shown.extend((row["score"], now()) for row in board["top"] if row["player_id"] == leader.id)

    watcher.listeners["leaderboard"] = look
    for number, word in enumerate(words_of(leader.round)):
        if now() > until:
            break
        score = (await leader.submit(word))["score"]
        # The first words are for taking the lead.
        if number >= 20:
            answered[score] = now()
            await asyncio.sleep(0.33)
    await asyncio.sleep(2)
    return [
        (next(when for seen, when in shown if seen >= score) - at) / 1000
        for score, at in answered.items()
    ]


async def get_results(crowd, round_id):
    """Gives the seconds from the first news of the settlement."""
    path = f"/api/v1/rounds/{round_id}"

    async def get(session, seat):
        if (await seat.hear("round.settled"))["crowd"]:
            await seat.hear("round.solution")
            report = await seat.hear("round.report")
        else:
            report = json.loads(gzip.decompress(await seat.get(session, path)))
            await seat.get(session, f"{path}/solution")
        while report["rating_due"]:
            await asyncio.sleep(RATING_RETRY_SECONDS)
            report = json.loads(gzip.decompress(await seat.get(session, path)))
        assert report["me"]["player_id"] == seat.id
        return report["me"]["rating"] is not None

    # Each request has a connection of its own, and no more are open than the file limit allows.
    async with http_session(limit=CROWD, force_close=True) as session:
        rated = await asyncio.gather(*(get(session, seat) for seat in crowd.seats))
        seconds = now() / 1000 - first_to_hear(crowd, "round.settled")
    # Someone who was slow to get in is not rated.
    assert sum(rated) > 0.9 * len(rated), f"only {sum(rated)} are rated"
    return seconds
