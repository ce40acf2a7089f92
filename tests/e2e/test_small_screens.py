"""Nothing is covered, off screen or too small to read where there is little room."""

from playwright.sync_api import expect

from tests.e2e.audit import audit
from tests.e2e.room import Room

SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("h2, bdi, .banner b")]
    .map((text) => parseFloat(getComputedStyle(text).fontSize)))"""


def test_the_menu_stays_on_screen_and_pages_pass_the_audit_under_large_system_text(devices, site):
    tab = devices.phone(site, is_mobile=False, disposable=True)
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    tab.visit("/")
    expect(tab.page.get_by_role("link", name="Profil")).to_be_in_viewport(ratio=0.99)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    audit(tab)
    for path, drawn in [("/arene", ".play"), ("/parcours", ".journey"), ("/salon", ".segments")]:
        expect(tab.visit(path).page.locator(drawn).first).to_be_visible()
        audit(tab)


def test_a_big_screen_is_readable_on_an_upright_phone(devices, site):
    tab = devices.phone(site).visit(Room(site.player()).path + "/ecran")
    expect(tab.page.locator(".roster bdi")).to_be_visible()
    assert tab.page.evaluate(SMALLEST_TEXT) >= 12
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390


def test_a_hint_covers_no_count_on_the_smallest_phone(devices, site):
    tab = devices.phone(site, viewport={"width": 320, "height": 568}).visit("/entrainement")
    tab.press("Grille 4×4")
    for sentence in ("part de", "lettres", "À toi"):
        tab.press("Indice")
        expect(tab.page.locator(".hint")).to_contain_text(sentence)
        for row in tab.page.locator(".lengths li").all():
            expect(row).to_be_in_viewport(ratio=0.95)
