from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID
from tests.support.visitor import Visitor


def test_the_coach_shows_near_misses_on_the_grid_and_what_others_found(devices, replays):
    lesson = (
        Visitor(replays.site.url, replays.ana.token)
        .get(f"/api/v1/rounds/{replays.arena}/coach")
        .json()
    )
    tab = devices.phone(replays.site, replays.ana).visit(f"/manche/{replays.arena}")
    coach = tab.page.locator(".coach")
    expect(coach).to_contain_text(f"{lesson['points_left']}\xa0points à deux pas")
    expect(coach.locator(".families .chip")).to_have_count(len(lesson["near_misses"]))

    coach.get_by_role("radiogroup", name="Près de porte").locator("[data-key=PORTES]").tap()
    assert GRID.spell(tab.lit()) == "PORTES"

    expect(coach.locator(".popular .chip").first).to_have_attribute("data-key", "MOT")
    expect(coach.locator(".popular > small").first).to_have_text("2 sur 2")
    letters = str(GRID).replace("/", "")
    expect(coach.locator(".heat li b")).to_have_text([letters[n] for n in lesson["neglected"]])
    inspect_screen(tab)


def test_a_visitor_gets_no_coach_but_the_table_and_the_replay(devices, replays):
    page = devices.desktop(replays.site).visit(f"/manche/{replays.arena}").page
    with page.expect_download() as download:
        page.get_by_role("button", name="Résultats (CSV)").click()
    assert '2;Ana;4;2;"porte, pacte";' in download.value.path().read_text(encoding="utf-8")
    expect(page.locator(".coach")).to_have_count(0)
    page.get_by_role("link", name="Revoir la manche").click()
    expect(page.get_by_role("slider")).to_be_visible()
