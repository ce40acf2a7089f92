from playwright.sync_api import expect

from tests.e2e.known_grid import GRID
from tests.e2e.network import Network


def test_typing_anywhere_lights_the_path_and_enter_sends_the_word(desktop):
    keyboard = desktop.page.keyboard
    keyboard.type("portz")
    expect(desktop.page.locator(".entry")).to_have_attribute("data-tone", "refused")
    keyboard.press("Backspace")
    assert GRID.spell(desktop.lit()) == "PORT"
    keyboard.press("Escape")
    assert desktop.lit() == ()
    keyboard.type("portiere\n")
    expect(desktop.verdict).to_have_text("Magnifique ! « portière » vaut 11 points")
    expect(desktop.score).to_have_text("11")
    expect(desktop.field).to_be_empty()


def test_a_dead_key_makes_one_letter_and_its_enter_sends_nothing(devices, site):
    tab = devices.desktop(site)
    network = Network(tab)
    keyboard = tab.play().page.keyboard
    tab.devtools.send("Input.dispatchKeyEvent", {"type": "rawKeyDown", "key": "Dead"})
    expect(tab.field).to_be_focused()
    caret = {"selectionStart": 1, "selectionEnd": 1}
    tab.devtools.send("Input.imeSetComposition", {"text": "^", **caret})
    expect(tab.page.locator(".entry")).to_have_attribute("data-tone", "traced")
    keyboard.press("Enter")
    keyboard.insert_text("ê")
    assert GRID.spell(tab.lit()) == "E"
    keyboard.type("tre\n")
    expect(tab.verdict).to_have_text("« être » vaut 1 point")
    assert [submission["word"] for submission in network.submissions] == ["être"]


def test_a_phone_keyboard_may_add_a_capital_and_a_space(phone):
    for setting, value in [("autocorrect", "off"), ("autocapitalize", "none")]:
        expect(phone.field).to_have_attribute(setting, value)
    phone.field.tap()
    phone.page.keyboard.insert_text("Porte ")
    assert GRID.spell(phone.lit()) == "PORTE"
    phone.page.get_by_role("button", name="Valider").tap()
    expect(phone.verdict).to_have_text("« porte » vaut 2 points")
    expect(phone.field).to_be_focused()


def test_a_long_verdict_is_read_to_its_end_on_a_small_phone(phone):
    phone.page.set_viewport_size({"width": 320, "height": 568})
    is_cut = "text => text.scrollWidth > text.clientWidth || text.scrollHeight > text.clientHeight"
    for typed, end in [("lecteurs", "points"), ("l’eau", "apostrophe"), ("mceltoapen", "naire")]:
        phone.enter(typed)
        expect(phone.verdict).to_contain_text(end)
        assert not phone.verdict.locator("span").evaluate(is_cut)
