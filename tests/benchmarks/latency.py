"""What a word waits for its verdict, and what the web process spends, while bots fill the arena.

Bots play a word every 3 s through a 40 s round. A bot left out, an error, or an accepted word that
isn't counted breaks the guard. The empty server broadcasts a fixed board each second. With 3,000
players there are three runs: the median counts for answers, and the mean for CPU time, which is
taken over 30 s of the round.
"""

import json
import time
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from operator import itemgetter
from pathlib import Path
from statistics import mean
from tempfile import mkdtemp

import psutil

from tests.benchmarks._release import ReleasedSite, build_release
from tests.benchmarks._swarm import cpu_seconds
from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support.site import Site
from tests.support.visitor import Visitor
from tests.support.waiting import eventually

ROUND_SECONDS, CPU_SECONDS = 40, 30
PANEL = "Milliseconds to an answer at p99, beside an empty server"


def measure(folder):
    released = partial(ReleasedSite, release=build_release(folder / "0.2"))
    reports = {Site: [], released: []}
    # By turns, since a machine's speed drifts.
    for kind in (Site, released, released, Site, Site, released):
        reports[kind].append(run(folder, kind, 3_000, seated))
    today, before = (100 * mean(map(itemgetter("cpu"), each)) for each in reports.values())
    yield Figure(
        what="Share of a core that the web process takes for 3,000 players",
        value=today,
        unit="%",
        baseline=before,
        baseline_is="release 0.2",
        at_most_times=0.7,
        guard=1,
        flaw=next(filter(None, (flaw(each, 3_000) for each in reports[Site])), None),
    )
    yield from answers(folder, usual=sorted(reports[Site], key=p99)[1])


def answers(folder, usual):
    empty = {players: p99(run(folder, EmptySite, players, seated)) for players in (500, 3_000)}
    ours = {players: run(folder, Site, players, seated) for players in (500, 5_000, 8_000, 10_000)}
    ours[3_000] = usual

    def figure(report, players, baseline, baseline_is, how="through a whole round", **bounds):
        return Figure(
            what=f"Answers at p99, {players:,} players {how}",
            value=p99(report),
            unit="ms",
            baseline=baseline,
            baseline_is=baseline_is,
            flaw=flaw(report, players),
            **bounds,
        )

    for players, goal, guard in ((500, 1.4, 1.5), (3_000, None, None)):
        about = {"at_most_times": goal, "guard": guard, "charted": (PANEL, f"{players:,} players")}
        yield figure(ours[players], players, empty[players], "the empty server", **about)
    for players, fewer, goal, guard in [
        (3_000, 500, 3.8, 5),
        (5_000, 3_000, 3.2, 2.5),
        (8_000, 3_000, 4, 3),
        (10_000, 3_000, 4, 9),
    ]:
        baseline = p99(ours[fewer]), f"{fewer:,} players"
        yield figure(ours[players], players, *baseline, at_most_times=goal, guard=guard)
    yield figure(
        run(folder, Site, 3_000, arriving),
        3_000,
        p99(usual),
        "the same, there from the start",
        how="who sign up and arrive as it runs",
        at_most_times=3.2,
        guard=2.5,
    )


def run(folder, kind, players, play):
    settings = {"round_seconds": ROUND_SECONDS, "signups_per_minute": players, "ops_token": "bench"}
    settings |= {"broadcast": 1} if kind is EmptySite else {}
    with kind(Path(mkdtemp(dir=folder)), **settings) as site:
        return play(site, players)


def p99(report):
    return report["latency_ms"]["p99"]


def seated(site, players):
    site.serve()
    return run_bots_seated(site, players)


def run_bots_seated(site, players, other_sockets=0):
    """The arena is paused until they are all in, so every one of them plays from the start."""
    server = psutil.Process(site.processes[0].pid)
    host = Visitor(site.url, site.settings["ops_token"])
    host.put("/api/v1/ops/arena/pause").raise_for_status()
    with ThreadPoolExecutor() as pool:
        report = pool.submit(run_bots, site, players)
        eventually(lambda: server.num_fds() >= players + other_sockets, timeout=180)
        time.sleep(2)  # A few of those files are no sockets.
        host.delete("/api/v1/ops/arena/pause").raise_for_status()
        time.sleep(ROUND_SECONDS - CPU_SECONDS - 3)
        before = cpu_seconds([server])
        time.sleep(CPU_SECONDS)
        share = (cpu_seconds([server]) - before) / CPU_SECONDS
        return report.result() | {"cpu": share}


def arriving(site, players):
    site.serve()
    return run_bots(site, players)


def run_bots(site, players):
    flags = ("--url", site.url, "--players", players, "--rounds", 1, "--json")
    bots = site.run("bots", *flags, timeout=ROUND_SECONDS + 300)
    assert bots.stdout, bots.stderr
    return json.loads(bots.stdout)


def flaw(report, players):
    if report["players"] < players:
        return f"only {report['players']} players got in"
    if report["errors"] or report["unanswered"]:
        return f"errors {report['errors']}, {report['unanswered']} unanswered"
    return None if report["all_counted"] else "not every accepted word was counted"
