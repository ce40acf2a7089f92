"""How long a word waits for its verdict while `chasse bots` fills the arena."""

import json

from tests.benchmarks.empty_site import EmptySite
from tests.benchmarks.figure import Figure
from tests.support.site import Site

PLAYERS, ROUND_SECONDS = 500, 30


def measure(folder):
    settings = {"round_seconds": ROUND_SECONDS, "signups_per_minute": PLAYERS}
    game = send_bots(Site(folder / "game", **settings))
    empty = send_bots(EmptySite(folder / "empty", **settings))
    yield Figure(
        what=f"Answers at p99, {PLAYERS} players, a word every 3 s each",
        value=game["latency_ms"]["p99"],
        unit="ms",
        baseline=empty["latency_ms"]["p99"],
        baseline_is="an empty server",
        under=100,
        flaw=flaw(game),
    )


def send_bots(site):
    with site:
        site.serve()
        flags = ("--url", site.url, "--players", PLAYERS, "--rounds", 1, "--json")
        bots = site.run("bots", *flags, timeout=ROUND_SECONDS + 120)
    assert bots.returncode in (0, 1), bots.stderr
    return json.loads(bots.stdout)


def flaw(report):
    if report["players"] < PLAYERS:
        return f"only {report['players']} players got in"
    if report["errors"] or report["unanswered"]:
        return f"errors {report['errors']}, {report['unanswered']} unanswered"
    return None if report["all_counted"] else "not every accepted word was counted"
