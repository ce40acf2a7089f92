import pytest
from playwright.sync_api import expect

from tests.e2e.known_grid import GRID

PORTE = GRID.find("PORTE")


def test_a_quick_diagonal_swipe_takes_the_diagonal_alone(phone):
    phone.slide([0, 15])
    expect(phone.field).to_have_value("MORS")
    phone.lift()
    expect(phone.verdict).to_have_text("« mors » vaut 1 point")


def test_the_page_neither_scrolls_nor_zooms_under_the_finger(phone):
    before = phone.centres(range(16))
    phone.swipe([12, 0])
    expect(phone.verdict).to_contain_text("npam")
    phone.touch("touchStart", *phone.centres([5, 10]))
    for spread in ([1, 14], [0, 15]):
        phone.touch("touchMove", *phone.centres(spread))
    phone.lift()
    view = phone.page.evaluate("[scrollY, visualViewport.pageTop, visualViewport.scale]")
    assert view == [0, 0, 1]
    assert phone.centres(range(16)) == before


def test_a_path_shows_its_first_cell_and_its_direction(phone):
    phone.slide(PORTE)
    expect(phone.field).to_have_value("PORTE")
    start = phone.page.locator(".trail-start").bounding_box()
    middle = (start["x"] + start["width"] / 2, start["y"] + start["height"] / 2)
    assert middle == pytest.approx(phone.centres(PORTE)[0], abs=1)
    headings = phone.page.locator(".trail-arrow").evaluate_all(
        "arrows => arrows.map(arrow => Math.round(arrow.transform.baseVal[1].angle))"
    )
    assert headings == [-45, 45, -90, -90]


def test_the_mouse_drags_a_word(desktop):
    mouse = desktop.page.mouse
    first, *others = desktop.centres(PORTE)
    mouse.move(*first)
    mouse.down()
    for point in others:
        mouse.move(*point)
    mouse.up()
    expect(desktop.verdict).to_have_text("« porte » vaut 2 points")


def test_clicks_spell_a_word_that_a_second_click_or_enter_sends(desktop):
    for point in desktop.centres([*PORTE, PORTE[-1]]):
        desktop.page.mouse.click(*point)
    expect(desktop.verdict).to_have_text("« porte » vaut 2 points")
    for point in desktop.centres(GRID.find("MOT")):
        desktop.page.mouse.click(*point)
    desktop.page.keyboard.press("Enter")
    expect(desktop.verdict).to_have_text("« mot » vaut 1 point")


def test_the_whole_game_fits_each_screen_with_no_scrolling(phone):
    small, sideways, keyboard_up, tablet = (360, 640), (844, 390), (360, 330), (820, 1180)
    for width, height in [small, sideways, keyboard_up, tablet, (1280, 720)]:
        phone.page.set_viewport_size({"width": width, "height": height})
        parts = [phone.timer, phone.score, phone.field, phone.dice.first, phone.dice.last]
        for part in parts if (width, height) == keyboard_up else [*parts, phone.own_row]:
            expect(part).to_be_in_viewport(ratio=0.99)
        assert phone.dice.first.bounding_box()["width"] >= 44
        assert phone.page.evaluate("document.documentElement.scrollHeight") <= height
