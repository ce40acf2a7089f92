"""A room goes on when its host's phone sleeps."""

from playwright.sync_api import expect

from domain.room.state import PRESENT_FOR
from tests.e2e.inspection import inspect_screen
from tests.e2e.room import Room, row

LOCK_THE_PHONE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def test_when_the_host_locks_their_phone_a_stand_in_starts_the_round(devices, site):
    room = Room(site.player("Ana"))
    host, bob = (room.enter(devices.phone(site, each)) for each in (room.host, site.player("Bob")))
    expect(host.page.get_by_text("Ce lien ne s’ouvre que sur cet appareil")).to_be_visible()
    room.ask(room.host, "room.configure", locked=True)
    host.page.evaluate(LOCK_THE_PHONE, True)
    his_turn = bob.page.get_by_text("à toi de lancer")
    bob.until(lambda: site.clock.advance(PRESENT_FOR) or his_turn.is_visible())
    expect(row(bob, "Ana")).to_contain_text("hors ligne")
    inspect_screen(bob)
    bob.press("Déverrouiller")
    expect(bob.page.get_by_text("Le salon est verrouillé")).to_be_hidden()
    bob.press("Lancer la partie")
    expect(bob.field).to_be_enabled()

    host.page.evaluate(LOCK_THE_PHONE, False)
    expect(host.dice).to_have_text(bob.dice.all_inner_texts())
    expect(host.offline).to_be_hidden()
