import re

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import WIDE_GRID, stock_the_grid
from tests.support.store import words_of

NOTHING_SCROLLS = """[document.documentElement, document.querySelector(".lengths ol")]
    .every((box) => box.scrollHeight <= box.clientHeight)"""


def test_a_large_grid_is_hinted_resumed_and_ended_on_a_phone_with_no_scrolling(
    devices, crowded_site
):
    player = crowded_site.player()
    stock_the_grid(crowded_site, WIDE_GRID)
    tab = devices.phone(crowded_site, player).visit("/entrainement")
    expect(tab.heading("Prends ton temps")).to_be_visible()
    inspect_screen(tab)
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
    stock_the_grid(crowded_site)
    tab.press("Grille 4×4")
    expect(tab.score).to_have_text("0")
    expect(tab.dice).to_have_count(16)
    tab.page.set_viewport_size({"width": 390, "height": 664})
    expect(tab.page.locator(".lengths li").last).to_contain_text("8+")
    assert tab.page.evaluate(NOTHING_SCROLLS), "under a browser's bars"


def test_enter_sends_the_word_that_was_clicked_after_a_hint(devices, site):
    player = site.player()
    word = words_of(player.post("/api/v1/rounds", json={"mode": "training"}).json())[-1]
    tab = devices.desktop(site, player).visit("/entrainement")
    tab.page.get_by_role("button", name="Indice").press("Enter")
    tab.field.fill(word)
    path = tab.lit()
    tab.field.fill("")
    tab.page.get_by_role("button", name="Indice").focus()
    for centre in tab.centres(path):
        tab.page.mouse.click(*centre)
    tab.page.keyboard.press("Enter")
    expect(tab.finds).to_have_count(1)
