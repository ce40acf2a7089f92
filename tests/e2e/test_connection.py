import math

import pytest
from playwright.sync_api import expect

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


def test_a_word_that_never_arrived_survives_a_reload(tab_and_network):
    tab, network = tab_and_network
    network.loses_words = True
    tab.enter("elire")
    tab.until(lambda: network.submissions)
    network.loses_words = False
    tab.page.reload()
    expect(tab.verdict).to_have_text("« élire » vaut 2 points")
    assert len({submission["submission_id"] for submission in network.submissions}) == 1
