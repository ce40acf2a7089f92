"""A solo round never ends, nor starts, behind its player's back."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.store import words_of


def start_training(player):
    return player.post("/api/v1/rounds", json={"mode": "training"}).json()


def test_starting_a_round_asks_before_ending_another_tabs(devices, site):
    player = site.player()
    tab = devices.phone(site, player).visit("/entrainement")
    expect(tab.heading("Prends ton temps")).to_be_visible()
    other = start_training(player)
    tab.press("Grille 5×5")
    expect(tab.page.get_by_role("dialog")).to_contain_text("déjà en cours")
    inspect_screen(tab)
    tab.follow("Reprendre la manche")
    expect(tab.dice).to_have_text(list(other["grid"].replace("/", "")))


def test_a_training_round_that_ended_meanwhile_is_announced(devices, site):
    player = site.player()
    round_id = start_training(player)["round_id"]
    tab = devices.phone(site, player).visit("/entrainement")
    expect(tab.field).to_be_enabled()
    tab.visit("/regles")
    player.post(f"/api/v1/rounds/{round_id}/finish")
    note = tab.visit("/entrainement").page.locator(".page-note")
    expect(note).to_contain_text("s’est terminée sans toi")
    expect(note.get_by_role("link")).to_have_attribute("href", f"/manche/{round_id}")


def test_the_daily_shows_the_new_day_before_it_spends_the_attempt(devices, site):
    player = site.player()
    yesterday = player.get("/api/v1/daily").json() | {"day": "2020-02-29"}
    tab = devices.phone(site, player)
    tab.page.route("**/api/v1/daily", lambda route: route.fulfill(json=yesterday), times=1)
    day = tab.visit("/defi").page.locator(".eyebrow")
    expect(day).to_contain_text("2020")
    tab.press("Relever le défi")
    expect(day).not_to_contain_text("2020")
    assert player.get("/api/v1/daily").json()["attempt"] is None


def test_enter_sends_the_word_that_was_clicked_after_a_hint(devices, site):
    player = site.player()
    word = words_of(start_training(player))[-1]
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
