"""How long a word waits for its verdict while `chasse bots` fills the arena."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import psutil

from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support.site import Site
from tests.support.visitor import Visitor
from tests.support.waiting import eventually

ROUND_SECONDS = 40
PANEL = "Milliseconds to an answer at p99, beside an empty server"


def measure(folder):
    for players in (500, 3_000, 5_000):
        yield compare(folder / str(players), players, seated, "through a whole round")
    yield compare(folder / "arriving", 3_000, arriving, "who sign up and arrive as it runs")


def compare(folder, players, play, how):
    settings = {"round_seconds": ROUND_SECONDS, "signups_per_minute": players, "ops_token": "bench"}
    with Site(folder / "game", **settings) as site:
        store = play(site, players)
    with EmptySite(folder / "empty", broadcast=1, **settings) as site:
        empty = play(site, players)
    return Figure(
        what=f"Answers at p99, {players:,} players {how}",
        value=store["latency_ms"]["p99"],
        unit="ms",
        baseline=empty["latency_ms"]["p99"],
        baseline_is=f"the empty server with a fixed board, {empty['players']:,} players",
        under=100,
        flaw=flaw(store, players),
        charted=(PANEL, f"{players:,} players, {play.__name__}"),
    )


def seated(site, players):
    """The arena is paused until they are all in, so every one of them plays from the start."""
    server, host = psutil.Process(site.serve().pid), Visitor(site.url, site.settings["ops_token"])
    host.put("/api/v1/ops/arena/pause").raise_for_status()
    with ThreadPoolExecutor() as pool:
        report = pool.submit(run_bots, site, players)
        eventually(lambda: server.num_fds() >= players, timeout=90)
        time.sleep(2)  # A few of those files are no sockets.
        host.delete("/api/v1/ops/arena/pause").raise_for_status()
        return report.result()


def arriving(site, players):
    site.serve()
    return run_bots(site, players)


def run_bots(site, players):
    flags = ("--url", site.url, "--players", players, "--rounds", 1, "--json")
    bots = site.run("bots", *flags, timeout=ROUND_SECONDS + 180)
    assert bots.stdout, bots.stderr
    return json.loads(bots.stdout)


def flaw(report, players):
    if report["players"] < players:
        return f"only {report['players']} players got in"
    if report["errors"] or report["unanswered"]:
        return f"errors {report['errors']}, {report['unanswered']} unanswered"
    return None if report["all_counted"] else "not every accepted word was counted"
