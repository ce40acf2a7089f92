from contextlib import ExitStack
from datetime import datetime
from functools import cache

import pytest
from playwright.sync_api import expect, sync_playwright

from domain.days import PARIS
from tests.e2e.archive import serving_archive
from tests.e2e.devices import Devices
from tests.e2e.known_grid import serving
from tests.e2e.lived_in import lived_in
from tests.support.store import wait_out_midnight
from tests.support.waiting import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)

# Even headless, each window draws its own address bar, which doubles the cost of a test.
LEAN = [
    "--disable-gpu",
    "--disable-features=InitialWebUI,PaintHolding,PreloadTopChromeWebUI,"
    "SpareRendererForSitePerProcess,Translate,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
]


# Not for the whole session: Playwright keeps an asyncio loop running in this thread.
@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=LEAN)
        yield browser
        browser.close()


@pytest.fixture(scope="package")
def site(tmp_path_factory):
    """One endless round, shared by the tests that need no end. Each brings its own players."""
    with serving(tmp_path_factory.mktemp("endless")) as site:
        yield site


@pytest.fixture(scope="package")
def room_site(site):
    """The same site, once its arena has taken the known grid, which a room might have drawn."""
    site.player().join_arena()
    return site


@pytest.fixture(scope="package")
def town_of(tmp_path_factory):
    with ExitStack() as sites:
        yield cache(lambda day: sites.enter_context(lived_in(tmp_path_factory.mktemp(str(day)))))


@pytest.fixture
def town(town_of):
    """A site with a past, shared by many tests. Past midnight in Paris, they get a new one."""
    site = town_of(datetime.now(PARIS).date())
    return town_of(wait_out_midnight(site.past.store))


@pytest.fixture(scope="package")
def archive(tmp_path_factory):
    """Finished rounds of each kind, and the `site` that serves them."""
    with serving_archive(tmp_path_factory.mktemp("archive")) as archive:
        yield archive


@pytest.fixture
def devices(browser):
    with Devices(browser) as devices:
        yield devices


@pytest.fixture
def phone(devices, site):
    """A new player in the arena, on a phone."""
    return devices.phone(site).play()


@pytest.fixture
def desktop(devices, site):
    """A new player in the arena, with a keyboard and a mouse."""
    return devices.desktop(site).play()
