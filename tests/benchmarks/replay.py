"""A crowd's replay: its first frame, scrubbing it, and what serving it costs a live round.

The round is generated, with 3,000 players and 90,000 words, and the baseline is one of 5 players.
The browser is headless Chromium with no GPU, and the web process has just started. Scrubbing is
four drags from end to end. For the live round, 500 bots play while 5 clients open that replay,
cold, and ask for its standings twice a second each, as the page does.
"""

import re
import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import pairwise
from random import Random
from shutil import copytree
from statistics import quantiles

from playwright.sync_api import sync_playwright

from tests.benchmarks import latency
from tests.benchmarks.figure import Figure
from tests.e2e.conftest import LEAN
from tests.e2e.devices import Devices
from tests.e2e.replay_site import Spectator
from tests.support.past_rounds import record_crowd
from tests.support.programs import CHROMIUM
from tests.support.site import Site
from tests.support.store import is_fully_stocked, open_store
from tests.support.waiting import eventually

PLAYERS, WORDS_EACH, FEW = 3_000, 30, 5
SWEEPS, MOVES = 4, 60
BOTS, SPECTATORS = 500, 5
SMALL = f"a round of {FEW} players"
STEPS_URL = re.compile(r"/api/.*/replay")

STOPWATCH = """
    window.firstSeen = {};
    window.frameTimes = [];
    requestAnimationFrame(function tick() {
        frameTimes.push(performance.now());
        for (const part of [".die", ".scrubber"]) {
            if (document.querySelector(part)) firstSeen[part] ??= performance.now() / 1000;
        }
        requestAnimationFrame(tick);
    });
"""


def measure(folder):
    if not CHROMIUM.find():
        raise SystemExit(CHROMIUM.advice())
    with open_store(folder) as store:
        crowd, small = (record_crowd(store, players, WORDS_EACH) for players in (PLAYERS, FEW))
    large, few = watch(folder, crowd), watch(folder, small)
    for what, name, unit, bounds in [
        (
            f"First frame of {PLAYERS * WORDS_EACH:,} words, on a cold server",
            ".die",
            "s",
            {"at_most_times": 3.3, "guard": 2.5},
        ),
        ("The same, until it plays", ".scrubber", "s", {"at_most_times": 11.9, "guard": 8}),
        (
            "Time between frames at p95, while scrubbing",
            "frame",
            "ms",
            {"at_most_times": 0.92, "guard": 1.5},
        ),
        ("Loaded into the page by then", "steps", "steps", {"under": 5_000, "guard": 1_000}),
    ]:
        yield Figure(
            what=what,
            value=large[name],
            unit=unit,
            baseline=few[name],
            baseline_is=SMALL,
            **bounds,
        )

    # Each on a copy, or the second would begin in the round that the first one left running.
    beside, alone = (play_live(copy(folder, count), crowd, count) for count in (SPECTATORS, 0))
    yield Figure(
        what=f"Answers at p99, {BOTS} players, while {SPECTATORS} people scrub it",
        value=beside["latency_ms"]["p99"],
        unit="ms",
        baseline=alone["latency_ms"]["p99"],
        baseline_is="with no replay",
        at_most_times=4.7,
        guard=2.5,
        flaw=latency.flaw(beside, BOTS),
    )


def watch(folder, round_id):
    with Site(folder) as site, sync_playwright() as playwright:
        site.serve()
        # A site that has such a round has its stock too. Dealing it would take one of the cores.
        with open_store(folder) as store:
            eventually(lambda: is_fully_stocked(store))
        browser = playwright.chromium.launch(executable_path=CHROMIUM.find(), args=LEAN)
        with Devices(browser) as devices:
            tab, pages = devices.desktop(site, disposable=True, reduced_motion="no-preference"), []
            tab.page.add_init_script(STOPWATCH)
            tab.page.on("response", lambda got: STEPS_URL.search(got.url) and pages.append(got))
            replay = Spectator(tab, round_id)
            replay.press("Space")
            tab.page.evaluate("frameTimes.length = 0")
            for sweep in range(SWEEPS):
                replay.scrub(*(0.02, 0.98)[:: -1 if sweep % 2 else 1], steps=MOVES)
            frames, seen = tab.page.evaluate("[frameTimes, firstSeen]")
            steps = sum(len(page.json()["steps"]) for page in pages)
    gaps = [later - earlier for earlier, later in pairwise(frames)]
    return seen | {"frame": quantiles(gaps, n=20)[-1], "steps": steps}


def copy(folder, name):
    return copytree(folder / "data", folder / str(name) / "data").parent


def play_live(folder, round_id, spectators):
    """The first spectator finds the server cold, once the bots are playing."""
    site, over = (
        Site(folder, round_seconds=latency.ROUND_SECONDS, signups_per_minute=BOTS),
        threading.Event(),
    )
    with site, ThreadPoolExecutor(SPECTATORS) as pool:
        site.serve()
        watching = [pool.submit(scrub, site, round_id, over, seed) for seed in range(spectators)]
        try:
            report = latency.run_bots(site, BOTS)
        finally:
            over.set()
        assert all(each.result() for each in watching), "a spectator saw nothing"
    return report


def scrub(site, round_id, over, seed):
    """Ask for what the page asks for, at its pace, and count the standings."""

    def read(part, **query):
        answer = site.get(f"/api/v1/rounds/{round_id}{part}", params=query)
        answer.raise_for_status()
        return answer.json()

    over.wait(latency.ROUND_SECONDS / 3)
    start, rng, seen = read("")["starts_at"], Random(seed), 0
    read("/replay", player=",".join(each["player_id"] for each in read("/overview")["featured"]))
    while not over.wait(0.5):
        seen += bool(read("/standings", at=start + rng.randrange(90_000))["top"])
    return seen
