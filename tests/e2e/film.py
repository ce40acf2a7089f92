"""Films a real arena round for the README, in two minutes: `python -m tests.e2e.film`."""

import os
from contextlib import contextmanager
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from tempfile import TemporaryDirectory

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from domain.grid import Grid
from lexicon.solver import solve
from tests.e2e.devices import PHONE
from tests.e2e.tab import Tab
from tests.support import programs
from tests.support.site import Site
from tests.support.store import lexicon

FILM = Path(__file__).parents[2] / "docs/round.webp"
WORDS, ONE_FILMED_IN, SECONDS_APART = 20, 4, 3.3


def play(tab, shoot):
    tab.visit("/")
    tab.page.wait_for_load_state("networkidle")
    shoot(1_500)
    tab.follow("Jouer dans l’arène")
    expect(tab.field).to_be_enabled()
    tab.page.wait_for_timeout(1_000)
    shoot(600)
    grid = Grid.parse("".join(text.strip()[0] for text in tab.dice.all_inner_texts()))
    common = [word for word in solve(lexicon(), grid).values() if word.common]
    common.sort(key=lambda word: len(word.key))
    # From the shortest to the longest.
    for number in range(1, WORDS + 1):
        path = common[number * len(common) // WORDS - 1].path
        is_filmed = number % ONE_FILMED_IN == 0
        for step, point in enumerate(tab.centres(path)):
            tab.touch("touchMove" if step else "touchStart", point)
            if is_filmed:
                tab.page.wait_for_timeout(100)
                shoot(170)
        tab.lift()
        tab.page.wait_for_timeout(600)
        if is_filmed:
            shoot(900)
        tab.page.wait_for_timeout(SECONDS_APART * 1_000 - 900)
    expect(tab.page.locator(".rating-change b")).to_be_visible(timeout=60_000)
    tab.page.wait_for_timeout(2_000)
    shoot(4_000)


@contextmanager
def studio(device, **settings):
    """A site that is yet to start, and a page whose only font is Inter, on any Linux."""
    with (
        TemporaryDirectory() as folder,
        Site(Path(folder, "site"), **settings) as site,
        sync_playwright() as driver,
    ):
        fonts = site.folder / "fonts.conf"
        places = f"<dir>{files('fontpkg_inter')}</dir><cachedir>{folder}</cachedir>"
        fonts.write_text(f"<fontconfig>{places}</fontconfig>")
        browser = driver.chromium.launch(
            executable_path=programs.CHROMIUM.find(),
            args=["--disable-lcd-text", "--font-render-hinting=none"],
            env=os.environ | {"FONTCONFIG_FILE": str(fonts)},
        )
        in_paris = {"locale": "fr-FR", "timezone_id": "Europe/Paris"}
        yield site, browser.new_page(base_url=site.url, **in_paris, **device)


def main():
    frames, durations = [], []
    with studio(PHONE | {"device_scale_factor": 1.5}, tournament_times="21:00") as (site, page):
        site.serve()

        def shoot(milliseconds):
            frames.append(Image.open(BytesIO(page.screenshot())))
            durations.append(milliseconds)

        play(Tab(page), shoot)
    frames[0].save(FILM, save_all=True, append_images=frames[1:], duration=durations, quality=70)


if __name__ == "__main__":
    main()
