"""How long a word waits for its verdict while `chasse bots` fills the arena."""

import json

from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support.site import Site

CROWDS, ROUND_SECONDS = (500, 3_000, 5_000), 40


def measure(folder):
    for players in CROWDS:
        settings = {"round_seconds": ROUND_SECONDS, "signups_per_minute": players}
        game = send_bots(Site(folder / f"game-{players}", **settings), players)
        empty = send_bots(EmptySite(folder / f"empty-{players}", broadcast=1, **settings), players)
        yield Figure(
            what=f"Answers at p99, {players:,} players, a word every 3 s each",
            value=game["latency_ms"]["p99"],
            unit="ms",
            baseline=empty["latency_ms"]["p99"],
            baseline_is=f"the empty server with a fixed board, {empty['players']:,} players",
            under=100,
            flaw=flaw(game, players),
        )


def send_bots(site, players):
    with site:
        site.serve()
        return run_bots(site, players)


def run_bots(site, players):
    flags = ("--url", site.url, "--players", players, "--rounds", 1, "--json")
    bots = site.run("bots", *flags, timeout=ROUND_SECONDS + 120)
    assert bots.stdout, bots.stderr
    return json.loads(bots.stdout)


def flaw(report, players):
    if report["players"] < players:
        return f"only {report['players']} players got in"
    if report["errors"] or report["unanswered"]:
        return f"errors {report['errors']}, {report['unanswered']} unanswered"
    return None if report["all_counted"] else "not every accepted word was counted"
