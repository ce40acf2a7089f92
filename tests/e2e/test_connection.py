import math

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID
from tests.e2e.network import Network
from tests.support.clock import MINUTE, SECOND


@pytest.fixture
def tab_and_network(devices, site):
    tab = devices.desktop(site)
    network = Network(tab)
    return tab.play(), network


def shows_the_servers_time(tab, site):
    seconds = math.ceil((site.player().join_arena()["ends_at"] - site.clock.now()) / SECOND)
    expect(tab.timer).to_have_text(f"{seconds // 60}:{seconds % 60:02}")


@pytest.mark.parametrize("minutes_off", [-5, 5])
def test_the_timer_ignores_a_wrong_device_clock(devices, site, minutes_off):
    tab = devices.phone(site, disposable=True)
    tab.page.context.add_init_script(f"Date.now = () => {site.clock.now() + minutes_off * MINUTE}")
    shows_the_servers_time(tab.play(), site)


def test_a_tab_that_wakes_catches_up_with_the_time_and_the_words(devices, site):
    player = site.player()
    tab = devices.phone(site, player).play()
    # For the page, time stands still for 30 s: its clock falls that far behind the server's.
    tab.page.evaluate("() => { Date.now = ((now) => () => now)(Date.now() - 30_000) }")
    tab.devtools.send("Page.setWebLifecycleState", {"state": "frozen"})
    player.submit(player.join_arena()["round_id"], "porte")
    tab.devtools.send("Page.setWebLifecycleState", {"state": "active"})
    tab.come_back()
    expect(tab.score).to_have_text("2")
    shows_the_servers_time(tab, site)


def test_a_reload_keeps_the_grid_the_words_the_score_and_the_deadline(desktop, site):
    desktop.enter("porte")
    desktop.enter("elire")
    expect(desktop.score).to_have_text("4")
    words = desktop.finds.all_inner_texts()
    desktop.page.reload()
    expect(desktop.dice).to_have_text(list(GRID.letters))
    expect(desktop.finds).to_have_text(words)
    expect(desktop.score).to_have_text("4")
    shows_the_servers_time(desktop, site)


def test_a_word_whose_answer_is_lost_counts_once_and_gets_its_first_verdict(tab_and_network):
    tab, network = tab_and_network
    network.loses_answers = True
    tab.enter("elire")
    tab.until(lambda: network.said('"verdict"'))
    network.cut()
    expect(tab.verdict).to_have_text("« élire » vaut 2 points")
    expect(tab.finds).to_have_text(["élire"])
    expect(tab.score).to_have_text("2")
    first, *again = network.submissions
    assert again == [first]


def test_a_link_that_dies_in_silence_is_replaced(devices, site):
    tab = devices.desktop(site)
    tab.fake_timers()
    network = Network(tab)
    tab.play()
    network.go_silent()
    tab.enter("elire")
    tab.page.clock.fast_forward(9_000)
    expect(tab.verdict).to_have_text("« élire » vaut 2 points")
    assert network.connections == 2


def test_a_word_that_never_arrived_survives_a_reload(tab_and_network):
    tab, network = tab_and_network
    network.loses_words = True
    tab.enter("elire")
    tab.until(lambda: network.submissions)
    network.loses_words = False
    tab.page.reload()
    expect(tab.verdict).to_have_text("« élire » vaut 2 points")
    assert len({submission["submission_id"] for submission in network.submissions}) == 1


def test_a_word_is_sent_again_until_a_struggling_server_takes_it(tab_and_network):
    tab, network = tab_and_network
    network.refusals = ["busy", "unavailable"]
    tab.enter("elire")
    expect(tab.verdict).to_have_text("« élire » vaut 2 points")
    assert network.submissions == 3 * network.submissions[:1]


def test_play_goes_on_offline_and_the_words_follow(tab_and_network):
    tab, network = tab_and_network
    network.cut(stays_down=True)
    expect(tab.offline).to_be_visible()
    tab.enter("porte")
    tab.enter("elire")
    expect(tab.verdict).to_have_text("« elire » attend d’être envoyé")
    inspect_screen(tab)
    tab.until(lambda: network.connections > 1)
    network.cut()
    expect(tab.score).to_have_text("4")
    expect(tab.offline).to_be_hidden()


def test_a_network_that_blocks_websockets_plays_by_long_polling(devices, site):
    devices.expect_error("WebSocket connection")
    tab = devices.desktop(site)
    tab.page.add_init_script(
        "WebSocket = class extends WebSocket { constructor() { super('/blocked'); } }"
    )
    tab.play().enter("porte")
    expect(tab.score).to_have_text("2")
