"""From round to round."""

from playwright.sync_api import expect

from infra.names import ARENA_STREAM
from tests.e2e.inspection import inspect_screen
from tests.support.clock import SECOND


def sit_out_a_round(tab, site):
    """To the end of its break. Gives its id."""
    expect(tab.field).to_be_enabled()
    with site.open_store() as store:
        started = store.latest(ARENA_STREAM)
    site.clock.jump_past({"ends_at": started.ends_at})
    expect(tab.field).to_have_count(0)
    site.clock.advance(25 * SECOND)
    return started.round_id


def test_a_page_left_alone_for_two_rounds_leaves_until_the_player_is_back(own_site, devices):
    tab, sockets = devices.phone(own_site), []
    tab.page.on("websocket", lambda socket: sockets.append(socket))
    tab.play()
    for _ in range(2):
        sit_out_a_round(tab, own_site)
    expect(tab.heading("Toujours là")).to_be_visible()
    tab.until(lambda: all(socket.is_closed() for socket in sockets))
    expect(tab.offline).to_be_hidden()
    inspect_screen(tab)
    tab.page.get_by_role("button", name="Je reviens jouer").tap()
    expect(tab.heading("Toujours là")).to_be_hidden()
    tab.until(lambda: not sockets[-1].is_closed())
    tab.timer.wait_for()


def test_a_player_who_only_looks_wakes_the_arena_and_is_told_of_an_outage(own_site, devices):
    tab = devices.phone(own_site).visit("/arene")
    for _ in range(2):
        expect(tab.field).to_be_enabled()
        tab.page.keyboard.press("Shift")
        sit_out_a_round(tab, own_site)
    tab.enter("zzz")
    expect(tab.verdict).to_contain_text("pas dans la grille")
    tab.visit(f"/manche/{sit_out_a_round(tab, own_site)}")
    expect(tab.page.locator(".rating-change")).to_contain_text("une panne")


def test_a_round_starts_without_waiting_for_the_last_ones_results(own_site, devices):
    tab = devices.desktop(own_site)
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    round_id = sit_out_a_round(tab.visit("/arene"), own_site)
    address = tab.page.get_by_role("link", name="Derniers résultats").get_attribute("href")
    assert address.endswith(round_id)
    later = tab.another().visit(address)
    expect(later.page.locator(".results")).to_be_visible()


def test_the_page_of_a_slow_settlement_says_so_and_then_shows_the_results(own_site, devices):
    round_ = own_site.player().join_arena()
    own_site.clock.jump_past(round_)
    tab = devices.desktop(own_site)
    tab.fake_timers()
    tab.page.route("**/api/v1/rounds/*", lambda route: route.fulfill(json={"state": "closed"}))
    tab.visit(f"/manche/{round_['round_id']}")
    tab.page.clock.fast_forward(10_000)
    expect(tab.heading("Le décompte prend son temps")).to_be_visible()
    tab.page.unroute_all()
    expect(tab.heading("Résultats de la manche")).to_be_visible()
