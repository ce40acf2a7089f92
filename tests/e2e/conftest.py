import pytest
from playwright.sync_api import expect, sync_playwright

from tests.e2e.crowded_site import serving_crowd
from tests.e2e.devices import Devices
from tests.e2e.known_grid import serving
from tests.e2e.replay_site import serving_replays
from tests.support.shared import shared_server
from tests.support.waiting import TIMEOUT

expect.set_options(timeout=TIMEOUT * 1000)


# Even headless, each window draws its own address bar, which doubles the cost of a test.
LEAN = [
    "--disable-gpu",
    "--disable-features=InitialWebUI,PaintHolding,PreloadTopChromeWebUI,RenderDocument,"
    "SpareRendererForSitePerProcess,Translate,WebUIOmniboxAimPopup,WebUIOmniboxPopup",
]
# A new tab joins the process of an open one, which has already compiled the site's scripts,
# Playwright's and axe. No page lives long enough to repay an optimising compiler.
FEW_PROCESSES = [
    "--process-per-site",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    "--js-flags=--no-flush-bytecode --no-opt --no-maglev --min-semi-space-size=16",
]


# Not for the whole session: Playwright keeps an asyncio loop running in this thread.
@pytest.fixture(scope="package")
def browser(chromium):
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=LEAN + FEW_PROCESSES)
        yield browser
        browser.close()


@shared_server
def endless_site(tmp_path_factory):
    """One long round, shared by the tests that need no end. Each brings its own players."""
    with serving(tmp_path_factory.mktemp("endless"), round_seconds=3_600) as site:
        # The arena takes the known grid now, before a room can draw it.
        with site.player() as player:
            player.join_arena()
        yield site


@pytest.fixture
def site(endless_site):
    return endless_site


@shared_server
def crowded_site(tmp_path_factory):
    """A site with a past, shared by many tests."""
    with serving_crowd(tmp_path_factory.mktemp("crowd")) as site:
        yield site


@shared_server
def replays(tmp_path_factory):
    """Finished rounds of each kind, and the `site` that serves them."""
    with serving_replays(tmp_path_factory.mktemp("replays")) as replays:
        yield replays


@pytest.fixture
def own_site(tmp_path):
    """For a test that moves the clock far. Ask for it before `devices`, to outlive them."""
    with serving(tmp_path) as site:
        yield site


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
