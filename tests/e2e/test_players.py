import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION
from tests.e2e.tab import Tab


@pytest.mark.parametrize("origin", ["secure", "plain HTTP"])
def test_two_tabs_opened_at_once_are_one_player(devices, site, origin):
    first = devices.desktop(site, disposable=True)
    if origin == "plain HTTP":
        first.page.context.add_init_script("delete Navigator.prototype.locks")
    first.visit("/regles")
    opened = []
    first.page.on("popup", lambda page: opened.append(page))
    first.page.evaluate("() => { open('/arene'); open('/arene'); }")
    first.until(lambda: len(opened) == 2)
    left, right = map(Tab, opened)
    # Without locks both may sign up, and one then reloads as the other.
    first.until(lambda: len({tab.page.inner_text(".nickname bdi") for tab in (left, right)}) == 1)
    for tab in (left, right):
        expect(tab.field).to_be_enabled()
    left.enter("elire")
    expect(right.finds).to_have_text(["élire"])
    right.enter("mot")
    for tab in (left, right):
        expect(tab.finds).to_have_count(2)
        expect(tab.score).to_have_text("3")


def test_a_newcomer_plays_in_one_tap_takes_a_name_and_climbs_through_a_crowd(devices, site):
    devices.expect_error("status of 400")
    phone = devices.phone(site).visit("/")
    proposed = phone.page.locator(".nickname bdi").inner_text()
    phone.page.get_by_role("link", name="Jouer").tap()
    expect(phone.own_row).to_contain_text(proposed)
    phone.press("Changer de pseudo")
    phone.page.keyboard.type(" \n")
    expect(phone.page.get_by_role("dialog").get_by_role("alert")).not_to_be_empty()
    inspect_screen(phone)
    phone.page.keyboard.type("<b>x</b>\n")
    expect(phone.own_row.locator("bdi")).to_have_text("<b>x</b>")
    expect(phone.page.get_by_role("dialog")).to_be_hidden()

    # Each is worth 11 points, and no other test of this round comes near three of them.
    long_words = [key for key in SOLUTION if len(key) >= 8]
    for _ in range(12):
        rival = site.player()
        round_id = rival.join_arena()["round_id"]
        for key in long_words[:4]:
            rival.submit(round_id, key)
    phone.page.emulate_media(reduced_motion="no-preference")
    # The keyboard is the round's again, now that the dialog has closed.
    phone.page.keyboard.type("\n".join(long_words[:3]) + "\n")
    expect(phone.own_row.locator(".standing-rank")).to_have_text("13")
    expect(phone.own_row).to_contain_text("(toi)33points")
    expect(phone.page.locator(".gauge.rank b")).to_have_text("13e")
    expect(phone.own_row).to_be_in_viewport(ratio=0.99)
    for key in long_words[3:5]:
        phone.enter(key)
    expect(phone.rows.first).to_contain_text("(toi)55")
    expect(phone.page.locator(".gauge.rank b")).to_have_text("1er")
