"""What a host decides reaches the screens that are open."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.room import Room, row


def test_a_guest_is_removed_during_a_round(devices, site):
    room = Room(site.player("Ana"))
    room.ask(site.player("Bob"), "room.join")
    host = room.enter(devices.phone(site, room.host))
    host.press("Lancer la partie")
    expect(host.rows).to_have_count(2)
    host.press("Gérer")
    inspect_screen(host)
    row(host, "Bob").get_by_role("button", name="Faire sortir").click()
    host.press("Faire sortir")
    expect(host.rows).to_have_count(1)
