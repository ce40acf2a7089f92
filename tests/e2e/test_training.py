import re

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import WIDE_GRID, stock_the_grid
from tests.e2e.network import Network
from tests.support.store import play_solo, words_of

NOTHING_SCROLLS = """[document.documentElement, document.querySelector(".lengths ol")]
    .every((box) => box.scrollHeight <= box.clientHeight)"""


def train(devices, crowded_site):
    player = crowded_site.player()
    stock_the_grid(crowded_site)
    round_ = player.post("/api/v1/rounds", json={"mode": "training"}).json()
    return devices.phone(crowded_site, player), player, round_


def test_a_large_grid_is_hinted_resumed_and_ended_on_a_phone_with_no_scrolling(
    devices, crowded_site
):
    player = crowded_site.player()
    stock_the_grid(crowded_site, WIDE_GRID)
    tab = devices.phone(crowded_site, player).visit("/entrainement")
    tab.press("Grille 5×5")
    expect(tab.dice).to_have_count(25)
    expect(tab.timer).to_be_hidden()
    keys = words_of(player.get("/api/v1/me/open-rounds").json()["rounds"][0])
    tab.enter(keys[-1])
    threes = sum(len(key) == 3 for key in keys)
    expect(tab.page.locator(".lengths li").first).to_contain_text(f"1/{threes}")

    first_cell, hint = tab.page.locator(".die[data-label]"), tab.page.locator(".hint")
    tab.press("Indice")
    expect(first_cell).to_have_attribute("data-label", "?")
    tab.press("Indice")
    expect(hint).to_contain_text("lettres")
    length = int(first_cell.get_attribute("data-label"))
    assert tab.page.evaluate(NOTHING_SCROLLS)
    inspect_screen(tab)

    tab.visit("/").follow(re.compile("Entraînement.*Reprendre"))
    expect(tab.score).to_have_text("1")
    expect(first_cell).to_have_attribute("data-label", str(length))
    tab.press("Indice")
    expect(tab.page.locator(".die.suggested")).to_have_count(length)
    tab.enter(re.search("«(.*)»", hint.inner_text())[1])
    expect(tab.finds).to_have_count(2)
    expect(first_cell).to_have_count(0)

    tab.finish()
    tab.page.reload()
    expect(tab.word_lists.locator(".chip")).to_have_count(len(keys))
    tab.press("Grille 4×4")
    expect(tab.score).to_have_text("0")
    expect(tab.dice).to_have_count(16)


def test_every_length_is_in_sight_under_a_browsers_bars(devices, crowded_site):
    tab, _, _ = train(devices, crowded_site)
    tab.page.set_viewport_size({"width": 390, "height": 664})
    expect(tab.visit("/entrainement").page.locator(".lengths li").last).to_contain_text("8+")
    assert tab.page.evaluate(NOTHING_SCROLLS)


def test_a_round_does_not_end_while_a_word_is_on_its_way(devices, crowded_site):
    tab, _, round_ = train(devices, crowded_site)
    network = Network(tab)
    expect(tab.visit("/entrainement").field).to_be_enabled()
    network.loses_words = True
    tab.enter(words_of(round_)[0])
    tab.press("Terminer")
    tab.press("Terminer")
    expect(tab.page.get_by_role("dialog")).to_contain_text("Un mot attend d’être envoyé")
    network.cut()
    expect(tab.score).to_have_text("11")
    tab.press("Terminer")
    expect(tab.page.locator(".outcome")).to_contain_text("11 points")


def test_a_round_that_another_device_ends_gives_way_to_its_results(devices, crowded_site):
    tab, player, round_ = train(devices, crowded_site)
    expect(tab.visit("/entrainement").field).to_be_enabled()
    player.post(f"/api/v1/rounds/{round_['round_id']}/finish")
    expect(tab.heading("Bredouille")).to_be_visible()


def test_a_round_is_private_until_its_player_shares_the_link(devices, crowded_site):
    devices.expect_error("status of 403")
    player = crowded_site.player("Léa")
    page = f"/manche/{play_solo(player, 2, mode='training')['round_id']}"
    owner = devices.desktop(crowded_site, player, permissions=["clipboard-read", "clipboard-write"])
    owner.visit(page).press("Partager le lien")
    expect(owner.page.get_by_role("button", name="Copié")).to_be_visible()

    friend = devices.phone(crowded_site).visit(page)
    expect(friend.heading("Cette manche est privée")).to_be_visible()
    friend.visit(owner.page.evaluate("navigator.clipboard.readText()"))
    expect(friend.heading("La chasse de Léa")).to_be_visible()
    expect(friend.heading("Ses mots 2")).to_be_visible()
    expect(friend.heading("Mots courants manqués")).to_be_visible()
    expect(friend.page.get_by_role("button", name="Partager")).to_have_count(0)
