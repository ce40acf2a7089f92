"""The breaks of a tournament of 3,000, beside those of the ordinary rounds before it.

The same crowd plays them all. A wait ends when the last player has their results. It is timed from
the settlement, as in `rush`, and from the deadline, since the settlement makes the standings.
"""

import asyncio
from statistics import median

from tests.benchmarks._swarm import swarm
from tests.benchmarks.figure import Figure
from tests.benchmarks.rush import CROWD, first_to_hear, last_to_hear
from tests.support.site import Site
from tests.support.visitor import Visitor

ORDINARY_ROUNDS, TOURNAMENT_ROUNDS = 2, 5


def measure(folder, players=CROWD, round_seconds=30, break_seconds=15):
    pace = {"round_seconds": round_seconds, "break_seconds": break_seconds}
    with Site(folder, signups_per_minute=players, ops_token="bench", **pace) as site:
        site.serve()
        ordinary, (*breaks, ceremony) = asyncio.run(waits(site, players))
    for what, timed in (("a break's standings", breaks), ("the ceremony", [ceremony])):
        for since in ("settlement", "deadline"):
            yield Figure(
                what=f"From the {since} until the last of {players:,} has {what}",
                value=median(each[since] for each in timed),
                unit="s",
                baseline=median(each[since] for each in ordinary),
                baseline_is="an ordinary round's results",
                at_most_times=1.5,
                guard=2,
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
    """The seconds until everyone has been sent their next report, by what they are timed from."""
    for seat in crowd.seats:
        seat.heard.pop("round.report", None)
    last = await last_to_hear(crowd, "round.report")
    deadline = crowd.seats[0].heard["round.report"][1]["ends_at"] / 1000
    return {"settlement": last - first_to_hear(crowd, "round.settled"), "deadline": last - deadline}
