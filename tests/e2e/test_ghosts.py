import re

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.clock import SECOND


def start_a_race(tab, path):
    tab.visit(path).page.get_by_role("link", name="Course fantôme").click()
    tab.page.get_by_role("button", name="Lancer la course").click()
    expect(tab.field).to_be_enabled()


def finish(tab):
    tab.page.get_by_role("button", name="Terminer").click()
    tab.page.get_by_role("dialog").get_by_role("button", name="Terminer").click()


def test_ghosts_climb_as_they_did_and_the_race_survives_a_reload(devices, replays):
    tab = devices.desktop(replays.site, replays.site.player("Zoé"))
    start_a_race(tab, f"/manche/{replays.arena}/revoir")
    tab.enter("porteur")
    replays.site.clock.advance(10 * SECOND)
    so_far = [r"Bob\(fantôme\)12", r"Zoé\(toi\)5", r"Ana\(fantôme\)2", r"Eve\(fantôme\)1"]
    expect(tab.rows).to_have_text([re.compile(row) for row in so_far])
    tab.page.reload()
    expect(tab.rows).to_have_text([re.compile(row) for row in so_far])
    inspect_screen(tab)

    finish(tab)
    expect(tab.heading("Tu aurais fini 2e sur 4")).to_be_visible()
    expect(tab.page.locator(".finish .standing-score")).to_have_text(["12", "5", "4", "1"])
    expect(tab.page.locator(".finish")).to_contain_text("ne compte dans aucun classement")
    tab.page.reload()
    expect(tab.heading("Tu aurais fini 2e sur 4")).to_be_visible()
    inspect_screen(tab)

    tab.page.get_by_role("button", name="Rejouer").click()
    expect(tab.score).to_have_text("0")
    tab.visit("/profil")
    expect(tab.page.locator(".history")).to_contain_text("Course fantôme")


def test_a_past_day_is_raced_against_ones_own_ghost(devices, replays):
    tab = devices.phone(replays.site, replays.bob)
    start_a_race(tab, f"/defi/{replays.day}")
    replays.site.clock.advance(2 * SECOND)
    expect(tab.page.locator(".standing.ghost")).to_contain_text("Ton fantôme(fantôme)2")
    expect(tab.own_row).to_contain_text("<b>Bob(toi)0")
    # The home page has no card for a race under way, and must not trip over it.
    tab.visit("/").page.wait_for_load_state("networkidle")
    tab.visit("/fantomes")
    expect(tab.field).to_be_enabled()


def test_a_race_against_a_crowd_places_the_runner_among_all_of_it(devices, replays):
    tab = devices.phone(replays.site)
    start_a_race(tab, f"/manche/{replays.crowd}")
    finish(tab)
    expect(tab.heading("Tu aurais fini 111e sur 111")).to_be_visible()
    expect(tab.page.locator(".standing.ghost")).to_have_count(9)
    ranks = tab.page.locator(".finish .standing-rank")
    expect(ranks.last).to_have_text("111")
    last_ghost = replays.site.get(f"/api/v1/rounds/{replays.crowd}?after=109").json()["results"][0]
    expect(ranks.nth(8)).to_have_text(str(last_ghost["rank"]))


def test_a_race_with_nobody_to_race_says_so(devices, replays):
    devices.expect_error("status of 403")
    tab = devices.phone(replays.site).visit("/fantomes")
    expect(tab.heading("Pas de fantôme par ici")).to_be_visible()
    tab.visit(f"/fantomes?de={replays.training}")
    start = tab.page.get_by_role("button", name="Lancer la course")
    expect(start).to_be_visible()
    inspect_screen(tab)
    start.tap()
    expect(tab.page.get_by_role("dialog")).to_contain_text("Ça coince")
