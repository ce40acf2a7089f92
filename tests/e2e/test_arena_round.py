"""One round played to its end by two players named Léa, then looked at from every side."""

import re
from types import SimpleNamespace
from urllib.parse import quote

import pytest
from playwright.sync_api import expect

from infra.commands.deadlines import GRACE
from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID, SOLUTION, stock_the_grid
from tests.support.clock import SECOND
from tests.support.site import Site


@pytest.fixture(scope="module")
def played(browser, tmp_path_factory):
    folder = tmp_path_factory.mktemp("round")
    with Site(folder) as site, Devices(browser) as devices:
        # With no worker there is no grid, so the round waits until both pages are ready for it.
        site.migrate()
        site.web()
        phone = devices.phone(site, site.player("Léa"))
        desktop = devices.desktop(site, site.player("Léa"))
        traffic = record(phone)
        for tab in (phone, desktop):
            tab.visit("/arene").page.locator(".nickname").wait_for()
            expect(tab.heading("On secoue les dés")).to_be_visible()
        stock_the_grid(site)
        for tab in (phone, desktop):
            expect(tab.dice).to_have_text(list(GRID.letters))
        phone.swipe(SOLUTION["PORTE"].path)
        desktop.page.keyboard.type("porte\nlecteurs\n")
        for tab in (phone, desktop):
            expect(tab.rows.locator(".standing-score")).to_have_text(["13", "2"])
        live = SimpleNamespace(
            names=[tab.rows.locator(".name").all_inner_texts() for tab in (phone, desktop)],
            traffic=" ".join(read() for read in traffic.copy()),
        )
        site.worker()
        site.clock.run_for(90 * SECOND + GRACE)
        for tab in (phone, desktop):
            # The rating comes last.
            expect(tab.page.locator(".results .rating-change")).to_contain_text("Ta première cote")
        yield SimpleNamespace(site=site, devices=devices, phone=phone, desktop=desktop, live=live)


def record(tab):
    """Readers for each frame and API answer that the arena page gets."""
    traffic = []
    tab.page.on("response", lambda answer: "/api/" in answer.url and traffic.append(answer.text))
    tab.page.on("websocket", lambda ws: ws.on("framereceived", lambda f: traffic.append(f.strip)))
    return traffic


def test_both_players_watch_one_leaderboard_that_tells_namesakes_apart(played):
    on_phone, on_desktop = played.live.names
    assert on_phone == on_desktop
    assert len(set(on_phone)) == 2
    assert all(re.fullmatch(r"Léa\s#\w{4}", name) for name in on_phone)


def test_the_traffic_holds_no_word_but_the_players_own(played):
    traffic = played.live.traffic
    assert set(re.findall(r'"(\w+)"', traffic)) & set(SOLUTION) == {"PORTE"}
    assert "lecteurs" not in traffic.lower()
    assert set(re.findall(r"(?:[A-Z]{4}/){3}[A-Z]{4}", traffic)) == {str(GRID)}


def test_the_results_show_the_podium_and_each_players_place(played):
    expect(played.desktop.heading("Tu gagnes la manche")).to_be_visible()
    expect(played.phone.heading("Tu finis 2e sur 2")).to_be_visible()
    expect(played.phone.page.locator(".podium-step")).to_have_text(["1 13 points", "2 2 points"])
    expect(played.phone.page.get_by_role("timer")).to_contain_text("Prochaine grille dans")
    first, second = (step.bounding_box() for step in played.phone.page.locator(".podium li").all())
    assert second["x"] + second["width"] <= first["x"]
    near = played.phone.page.get_by_role("radiogroup", name="Près de porte")
    expect(near).to_contain_text("portes")
    assert near.bounding_box()["y"] > first["y"] + first["height"]
    played.phone.heading("Classement").tap()
    played.phone.page.locator(".ranking .standing").first.tap()
    expect(played.phone.page.locator(".ranking .chip")).to_contain_text(["porte", "lecteurs"])


def test_a_missed_word_shows_its_path_and_the_meaning_of_each_homograph(played):
    tab = played.phone
    tab.word_lists.locator("[data-key=ETE]").tap()
    assert GRID.spell(tab.lit()) == "ETE"
    expect(tab.dice.first).to_be_in_viewport()
    meaning = tab.page.get_by_role("region", name="Sens du mot")
    expect(meaning.get_by_role("listitem").first).to_be_in_viewport()
    tab.page.locator(".homographs").get_by_role("button", name="être").tap()
    expect(meaning.get_by_text("participe passé d’être")).to_be_in_viewport()
    link = meaning.get_by_role("link", name="« être » dans le Wiktionnaire")
    expect(link).to_have_attribute("href", f"https://fr.wiktionary.org/wiki/{quote('être')}")


def test_the_arrow_keys_walk_through_the_words(played):
    tab = played.desktop
    tab.word_lists.locator("[data-key=LECTEURS]").click()
    tab.page.keyboard.press("ArrowRight")
    assert GRID.spell(tab.lit()) == "PORTE"


def test_a_visitor_in_the_break_sees_the_results_and_can_keep_reading_them(played):
    tab = played.devices.desktop(played.site).visit("/arene")
    expect(tab.page.get_by_role("timer")).to_contain_text("Prochaine grille dans")
    expect(tab.page.get_by_text(f"La grille cachait {len(SOLUTION)} mots.")).to_be_visible()
    tab.page.get_by_role("link", name="Lire sans chrono").click()
    expect(tab.page).to_have_url(re.compile("/manche/"))
    expect(tab.page.locator(".podium li")).to_have_count(2)


def test_the_results_pass_inspection(played):
    inspect_screen(played.phone)
