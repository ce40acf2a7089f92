"""Watching the arena, and sharing a picture of one's result."""

from PIL import Image
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION
from tests.support.clock import SECOND


def test_a_stranger_watches_a_round_whose_player_then_saves_its_picture(own_site, devices):
    phone = devices.phone(own_site).visit("/arene/direct")
    hall = devices.desktop(own_site).visit("/arene/ecran")
    expect(phone.heading("L’arène se repose")).to_be_visible()

    ana = own_site.player("Ana")
    round_ = ana.join_arena()
    ana.submit(round_["round_id"], "portes")
    own_site.clock.advance(SECOND)
    for tab in (phone, hall):
        expect(tab.rows).to_contain_text(["Ana"])
        expect(tab.timer).to_have_text("1:29")
    inspect_screen(phone)

    own_site.clock.jump_past(round_)
    ana.settled(round_["round_id"])
    own_site.clock.advance(SECOND)
    expect(hall.page.get_by_role("button", pressed=True)).to_contain_text("portes")
    assert hall.lit() == SOLUTION["PORTES"].path
    inspect_screen(hall)
    assert hall.page.get_by_role("link").count() == 0
    assert (phone.token(), phone.page.context.cookies()) == (None, [])

    own = devices.desktop(own_site, ana).visit(f"/manche/{round_['round_id']}")
    own.press("Partager")
    with own.page.expect_download() as saved:
        own.press("Enregistrer aussi l’image")
    with Image.open(saved.value.path()) as picture:
        assert picture.size == (1200, 630)
