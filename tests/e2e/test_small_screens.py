"""Nothing is covered, off screen or too small to read where there is little room."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.room import Room

LONGEST_PROPOSED = "Libellule perspicace"
SMALLEST_TEXT = """Math.min(...[...document.querySelectorAll("h2, bdi, .banner b")]
    .map((text) => parseFloat(getComputedStyle(text).fontSize)))"""
HIDDEN_WIDTHS = "texts => texts.map((text) => text.scrollWidth - text.clientWidth)"


def enlarge_text(tab):
    """To 200%, as the browser's own setting does."""
    tab.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})


def test_the_menu_stays_on_screen_and_pages_pass_inspection_under_large_system_text(devices, site):
    tab = devices.phone(site, site.player(LONGEST_PROPOSED), is_mobile=False, disposable=True)
    enlarge_text(tab)
    tab.visit("/")
    expect(tab.page.get_by_role("link", name="Profil")).to_be_in_viewport(ratio=0.99)
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390
    inspect_screen(tab)
    for path, drawn in [("/arene", ".play"), ("/parcours", ".journey"), ("/salon", ".segments")]:
        expect(tab.visit(path).page.locator(drawn).first).to_be_visible()
        inspect_screen(tab)


def test_large_system_text_pushes_no_button_of_a_round_off_the_screen(devices, site):
    tab = devices.phone(site, disposable=True).visit("/entrainement")
    tab.press("Grille 4×4")
    enlarge_text(tab)
    for name in ("Indice", "Terminer"):
        expect(tab.page.get_by_role("button", name=name)).to_be_in_viewport(ratio=0.99)


def test_a_phones_podium_shows_the_whole_of_a_proposed_name(devices, crowded_site):
    first, *tied = map(crowded_site.player, (LONGEST_PROPOSED, "Hibou agile", "Koala solaire"))
    words = {first.id: ["PORTIERE"]} | {player.id: ["MOT"] for player in tied}
    round_id = crowded_site.past.arena(words, days_ago=60)
    names = devices.phone(crowded_site).visit(f"/manche/{round_id}").page.locator(".podium bdi")
    expect(names).to_have_count(3)
    assert names.evaluate_all(HIDDEN_WIDTHS) == [0, 0, 0]


def test_a_big_screen_is_readable_on_an_upright_phone(devices, site):
    tab = devices.phone(site).visit(Room(site.player()).path + "/ecran")
    expect(tab.page.locator(".roster bdi")).to_be_visible()
    assert tab.page.evaluate(SMALLEST_TEXT) >= 12
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 390


def test_the_longest_hint_covers_no_count_on_the_smallest_phone(devices, site):
    player = site.player()
    wish = {"mode": "training", "grid": "CONS/CURT/TION/EAML"}
    assert player.post("/api/v1/rounds", json=wish).ok
    tab = devices.phone(site, player, viewport={"width": 320, "height": 568})
    tab.visit("/entrainement")
    for sentence in ("part de ce C", "12\xa0lettres", "construction"):
        tab.press("Indice")
        expect(tab.page.locator(".hint")).to_contain_text(sentence)
        for row in tab.page.locator(".lengths li").all():
            expect(row).to_be_in_viewport(ratio=0.95)
