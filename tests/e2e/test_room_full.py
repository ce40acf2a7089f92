"""A full room: a teacher and 59 pupils."""

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import WIDE_GRID, stock_the_grid
from tests.e2e.room import Room, row
from tests.support.store import open_store, play, words_of

PUPILS = [f"Élève {number}" for number in range(1, 60)]


def test_a_class_of_sixty_fits_a_phone_and_a_television(devices, site):
    room = Room(site.player("Prof"), size=5, classic=True)
    stock_the_grid(site, WIDE_GRID)
    with open_store(site.folder) as store:
        pupils = room.add_members(store, PUPILS)
    phone = room.enter(devices.phone(site, room.host))
    row(phone, "Élève 30").scroll_into_view_if_needed()
    expect(phone.page.get_by_role("button", name="Lancer")).to_be_in_viewport(ratio=1)
    phone.page.close()
    latecomer = devices.phone(site).visit(room.path)
    expect(latecomer.heading("Ce salon est complet")).to_be_visible()
    inspect_screen(latecomer)

    screen = devices.desktop(site, room.host, viewport={"width": 1920, "height": 1080})
    page = screen.visit(f"{room.path}/ecran").page
    expect(row(screen, "Élève 59")).to_be_in_viewport(ratio=0.99)
    screen.press("Lancer la partie")
    expect(screen.dice).to_have_count(25)
    inspect_screen(screen)

    # Everyone finds words of their own, so a page of results left unread would show in the count.
    round_ = room.ask(room.host, "room.join")["round"]
    longest, shared, *others = words_of(round_)
    sheets = {pupil: [shared, *others[n :: len(pupils)]] for n, pupil in enumerate(pupils)}
    sheets[room.host.id] = [longest]
    with open_store(site.folder) as store:
        play(store, round_["round_id"], sheets)
    expect(screen.heading("mots en rafale")).to_be_visible()
    page.keyboard.press("Space")
    expect(page.locator(".word-batch .chip").last).to_be_in_viewport(ratio=0.99)
    inspect_screen(screen)

    page.keyboard.press("Enter")
    expect(page.get_by_text(f"{len(others) + 2} mots, dont 1 barré")).to_be_visible()
    expect(page.locator(".roster li")).to_have_count(60)
    expect(page.locator(".roster li").last).to_be_in_viewport(ratio=0.99)
    page.reload()
    expect(page.locator(".podium bdi").nth(2)).to_be_visible()
    expect(page.locator(".winners footer")).to_be_in_viewport(ratio=0.99)
    page.keyboard.press("r")
    expect(page.get_by_role("progressbar")).to_be_visible()


@pytest.mark.parametrize("runners_up", [("MOT",), ("PORTE", "MOT")], ids=["second", "third"])
def test_the_fullest_podium_leaves_room_for_the_next_rounds_code(devices, site, runners_up):
    """A name of two lines wins with a word of a long meaning, and more tie than a step shows."""
    room = Room(site.player("W" * 24))
    stock_the_grid(site)
    with open_store(site.folder) as store:
        first, *others = room.add_members(store, PUPILS[:9])
        room.ask(room.host, "room.join")
        sheets = {room.host.id: ["APURER"], first: runners_up[:1]}
        sheets |= dict.fromkeys(others, runners_up[-1:])
        play(store, room.ask(room.host, "room.start")["round_id"], sheets)
    screen = devices.desktop(site, room.host, viewport={"width": 1920, "height": 1080})
    screen.visit(f"{room.path}/ecran")
    expect(screen.page.locator(".best-word-meaning")).to_contain_text("Wiktionnaire")
    expect(screen.page.get_by_text("et d’autres")).to_be_visible()
    for part in (screen.heading("gagne"), screen.page.locator(".winners footer")):
        expect(part).to_be_in_viewport(ratio=0.99)
