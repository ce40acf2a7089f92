import re

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION

STRICT_POLICY = """document.addEventListener("readystatechange", () => {
    const policy = { httpEquiv: "Content-Security-Policy", content: "default-src 'self'" };
    document.head.append(Object.assign(document.createElement("meta"), policy));
}, { once: true })"""


def test_the_home_page_passes_inspection(devices, site):
    tab = devices.phone(site).visit("/")
    tab.page.locator(".nickname").wait_for()
    inspect_screen(tab)


def test_the_arena_passes_inspection_in_mid_word(desktop):
    desktop.enter("porte")
    desktop.enter("portiere")
    expect(desktop.score).to_have_text("13")
    desktop.page.keyboard.type("motz")
    inspect_screen(desktop)


def test_an_unfinished_round_says_so_and_shows_nothing(devices, site):
    round_id = site.player().join_arena()["round_id"]
    tab = devices.phone(site).visit(f"/manche/{round_id}")
    expect(tab.heading("Cette manche n’est pas finie")).to_be_visible()
    expect(tab.page.locator(".chip")).to_have_count(0)


@pytest.mark.parametrize(
    ("path", "title"), [("/manche/<b>x", "Manche introuvable"), ("/ailleurs", "Mauvaise piste")]
)
def test_a_wrong_address_gets_a_way_back(devices, site, path, title):
    devices.expect_error("status of 404")
    tab = devices.phone(site).visit(path)
    expect(tab.heading(title)).to_be_visible()
    expect(tab.page.get_by_role("main").get_by_role("link")).to_be_visible()
    inspect_screen(tab)


def test_a_failed_sign_up_is_explained_and_can_be_tried_again(devices, site):
    devices.expect_error("ERR_FAILED")
    tab = devices.phone(site)
    tab.page.route("**/api/v1/players", lambda route: route.abort(), times=1)
    tab.visit("/arene")
    expect(tab.page.get_by_text("Le serveur ne répond pas")).to_be_visible()
    tab.page.get_by_role("button", name="Réessayer").tap()
    expect(tab.field).to_be_enabled()


def test_the_arena_is_light_and_plays_under_a_strict_content_security_policy(devices, site):
    tab, files = devices.phone(site, disposable=True, reduced_motion="no-preference"), []
    tab.page.add_init_script(STRICT_POLICY)
    tab.page.on("response", lambda response: files.append(response))
    tab.play().swipe(SOLUTION["PORTIERE"].path)
    expect(tab.score).to_have_text("11")
    assert sum(file.request.sizes()["responseBodySize"] for file in files) < 65_000


@pytest.mark.parametrize(
    "path",
    [
        "/",
        "/arene",
        "/defi",
        "/classement",
        "/regles",
        "/astuces",
        "/salon/x",
        "/salon/x/resultats",
        "/classe",
        "/devoir/x",
        "/fiche",
        "/manche/x",
        "/manches",
        "/grille/x",
        "/joueur/x",
        "/docs",
        "/ailleurs",
    ],
)
def test_no_page_has_an_inline_script_or_style(site, path):
    assert not re.search(r"<style|<script(?![^>]* src=)|\s(style|on\w+)=", site.get(path).text)


def test_the_small_print_is_a_tap_from_home_and_passes_inspection(devices, site):
    tab = devices.phone(site).visit("/")
    for title in ("Mentions légales", "Confidentialité", "Crédits"):
        tab.page.get_by_role("contentinfo").get_by_role("link", name=title).tap()
        expect(tab.heading(title)).to_be_visible()
        inspect_screen(tab)


def test_the_api_reference_leads_from_a_route_to_its_model_and_passes_inspection(devices, site):
    tab = devices.phone(site).visit("/docs")
    route = tab.page.locator("details", has_text="Start a solo round")
    route.locator("summary").tap()
    route.get_by_role("link", name="StartedRound", exact=True).tap()
    expect(tab.page.locator("#StartedRound")).to_be_in_viewport()
    # The other entries have the same markup, and axe would take seconds over them.
    others = "section:not(:target), details:nth-of-type(n+8):not([open])"
    tab.page.locator(others).evaluate_all("entries => entries.forEach(entry => entry.remove())")
    inspect_screen(tab)
