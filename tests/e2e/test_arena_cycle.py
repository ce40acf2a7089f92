"""From round to round."""

import pytest
from playwright.sync_api import expect

from infra.names import ARENA_STREAM
from infra.store.rounds import round_start
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import serving


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    with serving(tmp_path_factory.mktemp("cycle"), break_seconds=0) as site:
        yield site


def sit_out_a_round(tab, site):
    """Gives its id."""
    with site.player() as other:
        round_ = other.join_arena()
    expect(tab.dice).to_have_text(list(round_["grid"].replace("/", "")))
    site.clock.jump_past(round_)
    return round_["round_id"]


def test_a_page_left_alone_for_two_rounds_leaves_until_the_player_is_back(devices, site):
    tab, sockets = devices.phone(site), []
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    tab.play()  # It is there first, so it sees both rounds whole.
    for _ in range(2):
        sit_out_a_round(tab, site)
    expect(tab.heading("Toujours là")).to_be_visible()
    tab.until(lambda: all(socket.is_closed() for socket in sockets))
    expect(tab.offline).to_be_hidden()
    inspect_screen(tab)
    tab.page.get_by_role("button", name="Je reviens jouer").tap()
    expect(tab.heading("Toujours là")).to_be_hidden()
    tab.until(lambda: not sockets[-1].is_closed())
    tab.timer.wait_for()


def test_a_player_who_only_looks_wakes_the_arena_and_is_told_of_an_outage(devices, tmp_path):
    with serving(tmp_path, break_seconds=0) as site, site.open_store() as store:
        tab = devices.phone(site).play()
        for _ in range(2):
            tab.page.keyboard.press("Shift")
            started = store.latest(ARENA_STREAM)
            site.clock.jump_past({"ends_at": started.ends_at})
            tab.until(lambda: store.latest(ARENA_STREAM) != started)  # noqa: B023
            grid = round_start(store, store.latest(ARENA_STREAM).round_id).grid
            expect(tab.dice).to_have_text(list(grid.letters))
        tab.enter("zzz")
        round_ = site.player().join_arena()
        site.clock.jump_past(round_)
        tab.visit(f"/manche/{round_['round_id']}")
        expect(tab.page.locator(".rating-change")).to_contain_text("une panne")


def test_a_round_starts_without_waiting_for_the_last_ones_results(devices, site):
    tab = devices.desktop(site)
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    tab.visit("/arene")
    round_id = sit_out_a_round(tab, site)
    address = tab.page.get_by_role("link", name="Derniers résultats").get_attribute("href")
    assert address.endswith(round_id)
    later = tab.another().visit(address)
    expect(later.page.locator(".results")).to_be_visible()


def test_the_page_of_a_slow_settlement_says_so_and_then_shows_the_results(devices, site):
    round_ = site.player().join_arena()
    site.clock.jump_past(round_)
    tab = devices.desktop(site)
    tab.fake_timers()
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    tab.visit(f"/manche/{round_['round_id']}")
    tab.page.clock.fast_forward(10_000)
    expect(tab.heading("Le décompte prend son temps")).to_be_visible()
    tab.page.unroute_all()
    expect(tab.heading("Résultats de la manche")).to_be_visible()
