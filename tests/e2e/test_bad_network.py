"""A player knows what became of each word, through a proxy that cuts, delays and drops."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION
from tests.e2e.room import Room
from tests.support.proxy import Proxy

BLOCK_WEBSOCKETS = "WebSocket = class extends WebSocket { constructor() { super('/blocked'); } }"


@contextmanager
def phone_behind_proxy(browser, site, player=None):
    with Proxy(site) as proxy, Devices(browser) as devices:
        for noise in ("WebSocket", "net::ERR_"):
            devices.expect_error(noise)
        yield devices.phone(proxy, player, disposable=True), proxy


def pending(tab):
    return tab.page.locator(".pending-word")


def late(tab):
    return tab.page.locator(".late-words .chip")


def test_words_traced_into_a_silent_network_are_pending_and_count_when_it_returns(browser, site):
    with phone_behind_proxy(browser, site) as (tab, proxy):
        tab.fake_timers()
        tab.play().enter("mot")
        expect(tab.score).to_have_text("1")
        sockets = []
        tab.page.on("websocket", lambda socket: sockets.append(socket))
        proxy.drop()
        tab.enter("rte")
        tab.swipe(SOLUTION["PORTE"].path)
        tab.page.clock.run_for(1000)
        expect(pending(tab)).to_contain_text(["porte", "rte"])
        expect(tab.verdict).to_contain_text("attend d’être envoyé")
        tab.page.clock.run_for(9000)
        expect(tab.offline).to_be_visible()
        # One that stayed open would hold up every later one.
        tab.until(lambda: len(sockets) > 1 and all(each.is_closed() for each in sockets[:-1]))
        inspect_screen(tab)

        proxy.restore()
        tab.page.clock.fast_forward(3000)
        expect(tab.score).to_have_text("3")
        expect(tab.page.locator(".refused-word")).to_contain_text("rte\xa0» n’est pas dans le")
        expect(pending(tab)).to_have_count(0)
        expect(tab.offline).to_be_hidden()


def test_twenty_waiting_words_are_all_answered_by_long_polling(browser, site):
    with phone_behind_proxy(browser, site) as (tab, proxy):
        tab.page.add_init_script(BLOCK_WEBSOCKETS)
        tab.play()
        proxy.cut()
        expect(tab.offline).to_be_visible()
        for key in [key for key in SOLUTION if len(key) == 4][:20]:
            tab.enter(key)
        proxy.restore()
        expect(tab.score).to_have_text("20")


def test_words_that_a_closed_tab_never_sent_are_listed_as_too_late(browser, site):
    player = site.player()
    round_id = player.post("/api/v1/rounds", json={"mode": "daily"}).json()["round_id"]
    with phone_behind_proxy(browser, site, player) as (tab, proxy):
        expect(tab.visit("/defi").field).to_be_enabled()
        proxy.cut()
        tab.enter("porte")
        tab.enter("Élire")
        later = tab.another()
        tab.page.close()
        player.post(f"/api/v1/rounds/{round_id}/finish")
        proxy.restore()
        expect(late(later.visit("/defi"))).to_have_text(["porte", "élire"])
        inspect_screen(later)


def test_a_round_that_ended_during_an_outage_is_a_tap_away_with_its_late_words(browser, own_site):
    room = Room(own_site.player())
    with phone_behind_proxy(browser, own_site) as (tab, proxy):
        room.enter(tab)
        room.ask(room.host, "room.join")
        room.ask(room.host, "room.start")
        expect(tab.field).to_be_enabled()
        proxy.cut()
        tab.enter("porte")
        own_site.clock.jump_past(room.host.wait_for("round.started"))
        room.host.wait_for("round.settled")
        room.ask(room.host, "room.start")
        proxy.restore()
        with tab.page.context.expect_page() as opened:
            tab.follow("Derniers résultats")
        expect(opened.value.locator(".late-words .chip")).to_have_text(["porte"])
