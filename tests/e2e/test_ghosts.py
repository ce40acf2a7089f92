import re

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.clock import SECOND


def test_ghosts_climb_as_they_did_and_the_race_survives_a_reload(devices, replays):
    tab = devices.desktop(replays.site, replays.site.player("Zoé"))
    tab.visit(f"/manche/{replays.arena}/revoir").follow("Course fantôme")
    expect(tab.page.get_by_role("button", name="Lancer la course")).to_be_visible()
    inspect_screen(tab)
    tab.press("Lancer la course")
    tab.enter("porteur")
    replays.site.clock.advance(10 * SECOND)
    so_far = [r"Bob\(fantôme\)12", r"Zoé\(toi\)5", r"Ana\(fantôme\)2", r"Eve\(fantôme\)1"]
    expect(tab.rows).to_have_text([re.compile(row) for row in so_far])
    # The home page has no card for a race under way, and must not trip over it.
    with tab.page.expect_response("**/me/open-rounds"):
        tab.visit("/")
    tab.visit("/fantomes")
    expect(tab.rows).to_have_text([re.compile(row) for row in so_far])
    inspect_screen(tab)

    tab.finish()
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
