"""Who gets into a room, under what name, and what the others are told."""

import pytest
from playwright.sync_api import expect

from domain.room.state import PRESENT_FOR
from tests.e2e.inspection import inspect_screen
from tests.e2e.network import Network
from tests.e2e.room import Room, row
from tests.support.store import words_of

LOCK_THE_PHONE = """hidden => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def room(site):
    return Room(site.player("Ana"))


@pytest.fixture
def host(devices, site, room):
    return room.enter(devices.phone(site, room.host))


@pytest.fixture
def bob(devices, site, room):
    return room.enter(devices.phone(site, site.player("Bob")))


def test_when_the_host_locks_their_phone_a_stand_in_starts_the_round(site, room, host, bob):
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


def test_a_removed_player_is_kept_out_under_any_name_until_readmitted(
    devices, site, room, host, bob
):
    host.heading("Réglages").click()
    host.page.get_by_role("switch", name="Verrouiller").check()
    expect(bob.page.get_by_text("Le salon est verrouillé")).to_be_visible()
    host.press("Gérer")
    row(host, "Bob").get_by_role("button", name="Faire sortir").click()
    host.press("Faire sortir")
    expect(bob.heading("L’hôte t’a fait sortir")).to_be_visible()
    in_disguise = devices.phone(site).visit(room.path)
    expect(in_disguise.heading("Ce salon est verrouillé")).to_be_visible()
    inspect_screen(in_disguise)
    inspect_screen(host)

    row(host, "Bob").get_by_role("button", name="Réadmettre").click()
    expect(bob.page.locator(".roster bdi")).to_have_text(["Ana", "Bob"])
    host.page.get_by_role("switch", name="Verrouiller").uncheck()
    expect(in_disguise.page.locator(".roster li")).to_have_count(3)


def test_a_slur_is_refused_markup_stays_text_and_the_host_has_the_last_word(devices, host, bob):
    bob.press("Changer de pseudo")
    bob.page.keyboard.type("bougnoule\n")
    expect(bob.page.get_by_role("dialog").get_by_role("alert")).to_contain_text("pseudo")
    bob.page.get_by_role("dialog").get_by_role("textbox").fill("<b>x</b>")
    bob.page.keyboard.press("Enter")
    host.press("Gérer")
    row(host, "<b>x</b>").get_by_role("button", name="Renommer").click()
    host.page.keyboard.type("Robert\n")
    expect(bob.page.locator(".own-panel .nickname bdi")).to_have_text("Robert")

    host.heading("Réglages").click()
    host.page.get_by_text("5×5").click()
    expect(bob.page.get_by_text("5×5")).to_be_visible()
    host.press("Lancer la partie")
    expect(bob.dice).to_have_count(25)
    bob.enter(words_of({"grid": "".join(bob.dice.all_inner_texts())})[0])
    expect(bob.score).to_have_text("11")
    bob.page.reload()
    expect(bob.score).to_have_text("11")
    expect(bob.own_row.locator("bdi")).to_have_text("Robert")


def test_a_round_that_starts_while_the_link_is_down_is_joined_on_return(devices, site, room):
    tab = devices.phone(site)
    network = Network(tab)
    room.enter(tab)
    network.cut(stays_down=True)
    expect(tab.offline).to_be_visible()
    tab.until(lambda: network.connections == 2)
    room.ask(room.host, "room.start")
    network.cut()
    expect(tab.field).to_be_enabled()
    expect(tab.offline).to_be_hidden()


def test_wrong_codes_are_explained_until_there_are_too_many(devices, site):
    player = site.player()
    tab = devices.phone(site, player).visit("/salon")
    field = tab.page.get_by_label("Code du salon")
    field.fill("AAA")
    tab.press("Entrer")
    expect(tab.page.get_by_role("alert")).to_contain_text("six caractères")
    inspect_screen(tab)
    field.fill("aaa-aaa")
    tab.press("Entrer")
    expect(tab.heading("Salon introuvable")).to_be_visible()
    expect(field).to_have_value("AAAAAA")
    inspect_screen(tab)

    for _ in range(10):
        player.call("room.join", {"code": "AAAAAA"})
    tab.press("Entrer")
    expect(tab.heading("Trop de codes erronés")).to_be_visible()
