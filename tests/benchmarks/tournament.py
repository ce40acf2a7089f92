"""The breaks of a tournament of 3,000, beside those of the ordinary rounds before it.

The same crowd plays them all. Each wait runs from the deadline, since the standings are made with
the settlement, until the last player has their results. The last break has the awards too.
"""

import asyncio
from statistics import median

from tests.benchmarks._swarm import swarm
from tests.benchmarks.figure import Figure
from tests.benchmarks.rush import CROWD
from tests.support.site import Site
from tests.support.visitor import Visitor

ORDINARY_ROUNDS, TOURNAMENT_ROUNDS = 2, 5


def measure(folder, players=CROWD, round_seconds=30, break_seconds=15):
    pace = {"round_seconds": round_seconds, "break_seconds": break_seconds}
    with Site(folder, signups_per_minute=players, ops_token="bench", **pace) as site:
        site.serve()
        ordinary, (*breaks, ceremony) = asyncio.run(waits(site, players))
    for what, seconds in (("a break's standings", median(breaks)), ("the ceremony", ceremony)):
        yield Figure(
            what=f"From the deadline until the last of {players:,} has {what}",
            value=seconds,
            unit="s",
            baseline=median(ordinary),
            baseline_is="an ordinary round's results",
            at_most_times=1.5,
        )


async def waits(site, players):
    operator = Visitor(f"{site.url}/api/v1/ops/", site.settings["ops_token"])
    operator.put("arena/pause").raise_for_status()
    async with swarm([site.url], players) as crowd:
        await crowd.arrive()
        operator.delete("arena/pause").raise_for_status()
        for seat in crowd.seats:
            crowd.spawn(crowd.play(seat))
        ordinary = [await next_reports(crowd) for _ in range(ORDINARY_ROUNDS)]
        operator.post("tournaments", json={"rounds": TOURNAMENT_ROUNDS}).raise_for_status()
        in_the_tournament = [await next_reports(crowd) for _ in range(TOURNAMENT_ROUNDS)]
        final = [seat.heard["round.report"][1]["overall"] for seat in crowd.seats]
        assert all(each["me"] and each["awards"] for each in final)
    return ordinary, in_the_tournament


async def next_reports(crowd):
    """The seconds from the next deadline until everyone has been sent their report."""
    for seat in crowd.seats:
        seat.heard.pop("round.report", None)
    await crowd.until(lambda seat: "round.report" in seat.heard)
    at, report = max((seat.heard["round.report"] for seat in crowd.seats), key=lambda each: each[0])
    return (at - report["ends_at"]) / 1000
