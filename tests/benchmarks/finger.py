"""The time from a finger's move to its paint, in the arena, beside the page of release 0.2.

The processor is slowed four times, in headless Chromium with no GPU, on a tablet that has room for
the whole leaderboard. Thirty rivals each find a word every three seconds, so its rows keep moving.
Release 0.2's script and styles are built from git and put in the place of today's, on the same
server. The two take turns, and each move adds a letter to the word.
"""

import threading
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle
from random import Random
from statistics import median, quantiles

from playwright.sync_api import expect, sync_playwright

from tests.benchmarks._release import build_release
from tests.benchmarks.figure import Figure
from tests.e2e.conftest import LEAN
from tests.e2e.devices import Devices
from tests.e2e.known_grid import SOLUTION, serving
from tests.support.programs import CHROMIUM

SLOWDOWN, RIVALS, TURNS, WORDS_A_TURN = 4, 30, 4, 4
TABLET = {"width": 1180, "height": 820}

STOPWATCH = """
    window.delays = [];
    addEventListener("pointermove", ({ timeStamp }) => {
        // A message that is posted in a frame's callback arrives once that frame is painted.
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => delays.push(performance.now() - timeStamp);
        requestAnimationFrame(() => port2.postMessage(null));
    }, { capture: true });
"""


def measure(folder):
    if not CHROMIUM.find():
        raise SystemExit(CHROMIUM.advice())
    builds = {"today": None, "0.2": build_release(folder / "0.2") / "api/static"}
    delays = {name: [] for name in builds}
    over = threading.Event()
    with (
        serving(folder / "site", round_seconds=3_600) as site,
        sync_playwright() as playwright,
        ThreadPoolExecutor(1) as pool,
    ):
        rivals = pool.submit(keep_playing, [site.player() for _ in range(RIVALS)], over)
        browser = playwright.chromium.launch(executable_path=CHROMIUM.find(), args=LEAN)
        try:
            for turn in range(2 * TURNS):
                # Each goes first as often as the other.
                name = ("today", "0.2", "0.2", "today")[turn % 4]
                delays[name] += trace_words(browser, site, builds[name])
        finally:
            over.set()
        rivals.result()
    for what, summary in [("median", median), ("p95", lambda each: quantiles(each, n=20)[-1])]:
        yield Figure(
            what=f"From a move to its paint, {what} of {len(delays['today'])}",
            value=summary(delays["today"]),
            unit="ms",
            baseline=summary(delays["0.2"]),
            baseline_is="release 0.2",
            at_most_times=1,
            guard=0.9,
        )


def keep_playing(rivals, over):
    [round_id] = {rival.join_arena()["round_id"] for rival in rivals}
    chance, words = Random(0), list(SOLUTION)
    for rival in cycle(rivals):
        if over.wait(3 / RIVALS):
            return
        rival.submit(round_id, chance.choice(words))


def trace_words(browser, site, static):
    with Devices(browser) as devices:
        tab = devices.phone(site, disposable=True, reduced_motion="no-preference", viewport=TABLET)
        for name in ("arena.js", "site.css") if static else ():
            tab.page.route(
                f"**/static/{name}", lambda route, _, file=static / name: route.fulfill(path=file)
            )
        tab.page.add_init_script(STOPWATCH)
        tab.play()
        expect(tab.rows).to_have_count(11)
        tab.devtools.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        for key in sorted(SOLUTION, key=len, reverse=True)[:WORDS_A_TURN]:
            first, *others = tab.centres(SOLUTION[key].path)
            tab.touch("touchStart", first)
            for point in others:
                tab.page.wait_for_timeout(90)
                tab.touch("touchMove", point)
            tab.lift()
        expect(tab.finds).to_have_count(WORDS_A_TURN)
        return tab.page.evaluate("delays")
