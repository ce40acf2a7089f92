"""Whether reading gets slower as the store grows tenfold.

Each figure is the median of 25 requests over HTTP, which alternate between a store of 10,000 rounds
and one of 100,000.
"""

from contextlib import ExitStack, closing
from datetime import timedelta
from http.client import HTTPConnection
from statistics import median
from time import perf_counter, time

from domain.days import day_of
from tests.benchmarks.figure import Figure
from tests.benchmarks.stores import SIZES, store_of
from tests.support.site import Site

REQUESTS = 25
OPS_TOKEN = "benchmark"


def measure(folder):
    yesterday = day_of(int(time() * 1000)) - timedelta(days=1)
    players_paths = {
        "Arena ranking, today": "rankings/day",
        "Arena ranking, this week": "rankings/week",
        "Arena ranking, all time": "rankings/all",
        "Arena ranking, a past day": f"rankings/day?on={yesterday}",
        "Arena ranking, a past week": f"rankings/week?on={yesterday - timedelta(days=6)}",
        "A mirror's first page": "arena/rounds?changed_since=0",
        "A mirror's last hour": f"arena/rounds?changed_since={int(time() - 3_600) * 1000}",
        "Daily ranking": f"daily/{yesterday}/ranking",
        "A regular's profile": "me/profile",
        "A regular's history": "me/history",
    }
    stores = [store_of(rounds) for rounds in SIZES]
    with ExitStack() as stack:
        sites = [
            stack.enter_context(Site(folder / str(n), data_dir=store.folder / "data"))
            for n, store in enumerate(stores)
        ]
        for site in sites:
            site.serve(ops_token=OPS_TOKEN)
        operators = [(site, OPS_TOKEN) for site in sites]
        regulars = [(site, store.regular) for site, store in zip(sites, stores, strict=True)]
        for span in ("hour", "day", "week"):
            path = f"ops/overview?span={span}"
            yield compare(f"Ops overview, last {span}", path, operators)
        yield compare("Ops rounds of a rare mode", "ops/rounds?mode=ghost", operators)
        yield compare("Ops settled rounds", "ops/rounds?state=settled", operators)
        yield compare("The queue of cases", "ops/cases", operators)
        for what, path in players_paths.items():
            yield compare(what, path, regulars)
        yield compare("A regular's public rounds", "players/{own_id}/rounds", regulars)


def compare(what, path, visitors):
    asking = [(site, token, own_path(site, token, path)) for site, token in visitors]
    # By turns, so that whatever else the machine does weighs on both alike.
    turns = [[milliseconds(*each) for each in asking] for _ in range(REQUESTS)]
    small, large = map(median, zip(*turns, strict=True))
    return Figure(
        what=f"{what}, {SIZES[1]:,} rounds",
        value=large,
        unit="ms",
        baseline=small,
        baseline_is=f"{SIZES[0]:,} rounds",
        at_most_times=2,
        guard=2.2,
    )


def own_path(site, token, path):
    if "{own_id}" not in path:
        return path
    me = site.get("/api/v1/me", headers={"Authorization": f"Bearer {token}"}).json()
    return path.format(own_id=me["player_id"])


def milliseconds(site, token, path):
    """With the barest client there is: its own time would bring the two figures closer."""
    with closing(HTTPConnection("127.0.0.1", site.port)) as connection:
        start = perf_counter()
        connection.request("GET", f"/api/v1/{path}", headers={"Authorization": f"Bearer {token}"})
        answer = connection.getresponse()
        body = answer.read()
        assert answer.status == 200, body
        return 1000 * (perf_counter() - start)
