"""The edges of a round of 3,000: arrival, the start, the close, results, a restart, leaving."""

import asyncio

import psutil

from tests.benchmarks._swarm import http_session, now, percentile, resident_bytes, swarm
from tests.benchmarks.figure import Figure
from tests.support.site import Site
from tests.support.store import words_of
from tests.support.waiting import eventually

CROWD, FEW = 3_000, 100


def measure(folder):
    few, crowd = (run(folder / str(players), players) for players in (FEW, CROWD))

    def figure(what, name, unit="s", **target):
        baseline = {"baseline": few[name], "baseline_is": f"{FEW} players"}
        return Figure(
            what=f"{what}, {CROWD:,} players", value=crowd[name], unit=unit, **baseline, **target
        )

    yield figure("All connect and join at once", "arrival")
    yield figure("The start reaches the last", "start")
    yield figure("From an answer to others' leaderboards, p99", "lag", under=1.5)
    yield Figure(
        what=f"From an answer to others' leaderboards, p99, {FEW} players",
        value=few["lag"],
        unit="s",
        baseline=few["median_lag"],
        baseline_is="the median",
        under=0.5,
    )
    yield figure("From the deadline until the last hears of the close", "close")
    yield figure("From the deadline until the last hears of the settlement", "settlement")
    yield figure("All fetch their results and the solution at once", "results", under=25)
    yield figure("All are back in the round after a restart", "restart")
    yield figure("All leave at once", "departure")
    yield figure(
        "Memory for each connected player, a round's words included", "memory", "KB", under=100
    )


def run(folder, players):
    settings = {"round_seconds": 30, "break_seconds": 25, "signups_per_minute": players}
    with Site(folder, **settings) as site:
        return asyncio.run(live_through(site, site.serve(), players))


async def live_through(site, server, players):
    async with swarm([site.url], players) as crowd:
        idle = resident_bytes(server)
        figures = {"arrival": await crowd.arrive()}
        await crowd.until(lambda seat: seat.round)
        round_ = crowd.seats[0].round
        playing = [crowd.spawn(crowd.play(seat)) for seat in crowd.seats[2:]]
        lags = await leaderboard_lags(crowd, round_["ends_at"] - 3_000)
        figures |= {"lag": percentile(lags, 0.99), "median_lag": percentile(lags, 0.5)}
        figures["close"] = await last_to_hear(crowd, "round.closed") - round_["ends_at"] / 1000
        figures["memory"] = (resident_bytes(server) - idle) / players / 1000
        figures["settlement"] = (
            await last_to_hear(crowd, "round.settled") - round_["ends_at"] / 1000
        )
        figures["results"] = await fetch_results(site, crowd, round_["round_id"])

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


async def fetch_results(site, crowd, round_id):
    async def fetch(session, seat):
        for route in ("", "/solution"):
            url, headers = (
                f"{site.url}/api/v1/rounds/{round_id}{route}",
                {"Authorization": f"Bearer {seat.token}"},
            )
            while True:
                async with session.get(url, headers=headers, auto_decompress=False) as answer:
                    await answer.read()
                if answer.status != 503:
                    break
                await asyncio.sleep(1)
            assert answer.ok, answer.status

    began = now()
    async with http_session() as session:
        await asyncio.gather(*(fetch(session, seat) for seat in crowd.seats))
    return (now() - began) / 1000
