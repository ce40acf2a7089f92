"""From round to round, on a server whose rounds are over in moments."""

import pytest
from playwright.sync_api import expect

from tests.e2e.audit import audit
from tests.support.site import Site

ADDRESSES = "links => links.map(link => link.href)"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("brisk"), round_seconds=1.5, break_seconds=0.2) as site:
        site.launch()
        yield site


def test_a_page_left_alone_for_two_rounds_leaves_until_the_player_is_back(devices, site):
    tab, sockets = devices.phone(site), []
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    tab.visit("/arene")
    expect(tab.heading("Toujours là")).to_be_visible()
    tab.until(lambda: all(socket.is_closed() for socket in sockets))
    expect(tab.offline).to_be_hidden()
    audit(tab)
    tab.page.get_by_role("button", name="Je reviens jouer").tap()
    expect(tab.heading("Toujours là")).to_be_hidden()
    tab.until(lambda: not sockets[-1].is_closed())
    tab.timer.wait_for()


def test_a_round_starts_without_waiting_for_the_last_ones_results(devices, site):
    tab = devices.desktop(site)
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    tab.visit("/arene")
    link = tab.page.get_by_role("link", name="Derniers résultats")
    # Found and read in one step, since it goes with its round. The key says that someone is there.
    [address] = tab.until(lambda: tab.page.keyboard.press("Shift") or link.evaluate_all(ADDRESSES))
    later = tab.another().visit(address)
    expect(later.page.locator(".results")).to_be_visible()


def test_the_page_of_a_slow_settlement_says_so_and_then_shows_the_results(devices, site):
    round_id = site.player().join_arena()["round_id"]
    tab = devices.desktop(site)
    tab.page.clock.install()
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    tab.visit(f"/manche/{round_id}")
    tab.page.clock.fast_forward(10_000)
    expect(tab.heading("Le décompte prend son temps")).to_be_visible()
    tab.page.unroute_all()
    expect(tab.heading("Résultats de la manche")).to_be_visible()
