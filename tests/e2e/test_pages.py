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


@pytest.mark.parametrize(
    ("path", "title"), [("/manche/<b>x", "Manche introuvable"), ("/ailleurs", "Mauvaise piste")]
)
def test_a_wrong_address_gets_a_way_back(devices, site, path, title):
    devices.expect_error("status of 404")
    tab = devices.phone(site).visit(path)
    expect(tab.heading(title)).to_be_visible()
    expect(tab.page.get_by_role("main").get_by_role("link")).to_be_visible()
    inspect_screen(tab)


def test_the_arena_is_light_and_plays_under_a_strict_content_security_policy(devices, site):
    tab, files = devices.phone(site, disposable=True, reduced_motion="no-preference"), []
    tab.page.add_init_script(STRICT_POLICY)
    tab.page.on("response", lambda response: files.append(response))
    tab.play().swipe(SOLUTION["PORTIERE"].path)
    expect(tab.score).to_have_text("11")
    assert sum(file.request.sizes()["responseBodySize"] for file in files) < 65_000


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


# What Safari 15, Chrome 109 or Firefox 115 lacks, of all that a page might be tempted by.
OLD_SCRIPTS = """
    delete AbortSignal.timeout; delete AbortSignal.any; delete window.DecompressionStream;
    for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
    delete Object.groupBy; delete Navigator.prototype.userActivation;
    CSS.supports = (property, value) => !/cq/.test(value);
"""


def without_in_styles(tab, unit):
    def rewrite(route):
        styles = route.fetch(headers={"Accept-Encoding": "identity"}).text()
        route.fulfill(content_type="text/css", body=styles.replace(unit, "unknown"))

    tab.page.route("**/*.css", rewrite)


def test_a_schools_browser_plays_on_the_same_board_and_an_older_one_is_told(phone, devices, site):
    expect(phone.page.get_by_text("trop ancien")).to_be_hidden()
    tab = devices.phone(site)
    tab.page.add_init_script(OLD_SCRIPTS)
    without_in_styles(tab, "1cq")
    letter_size = phone.dice.first.evaluate("die => parseInt(getComputedStyle(die).fontSize)")
    expect(tab.play().dice.first).to_have_css("font-size", re.compile(rf"^{letter_size}\b"))
    tab.swipe(SOLUTION["PORTIERE"].path)
    expect(tab.score).to_have_text("11")

    without_in_styles(tab, "dvh")
    expect(tab.visit("/arene").page.get_by_text("trop ancien")).to_be_visible()
    expect(tab.field).to_be_hidden()
