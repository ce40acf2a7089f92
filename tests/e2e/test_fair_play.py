"""A cheat is held, a player reports, and a volunteer clears the queue on a phone."""

import pytest
from playwright.sync_api import expect

from infra.commands.settlement import settle_round
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID, serving
from tests.e2e.room import Room
from tests.support.runs import arena_round, modest, pasted, send


@pytest.fixture
def site(tmp_path):
    with serving(tmp_path, fair_play=None) as site:
        yield site


def test_a_held_run_and_a_reported_name_are_decided_on_a_phone(site, devices):
    ana, rude, cheat = (site.player(name) for name in ("Ana", "Vilain pseudo", "Turbo"))
    with site.open_store() as store:
        round_id = arena_round(store, {ana.id: modest(9), rude.id: modest(), cheat.id: pasted()})

    held = devices.phone(site, cheat).visit(f"/manche/{round_id}")
    expect(held.heading("Ta manche est retenue")).to_be_visible()
    inspect_screen(held)
    held.press("Demander un réexamen")
    expect(held.page.get_by_text("Réexamen demandé")).to_be_visible()

    witness = devices.phone(site, ana).visit(f"/manche/{round_id}")
    witness.heading("Classement").tap()
    witness.press("Signaler")
    witness.page.get_by_label("Pourquoi").select_option("name")
    inspect_screen(witness)
    witness.press("Envoyer")
    expect(witness.page.get_by_text("La modération va regarder")).to_be_visible()

    token = site.invoke("ops", "moderator", "add", "Inès").stdout.strip()
    tab = devices.phone(site).visit("/moderation")
    page, cases = tab.page, tab.page.locator(".case")
    page.get_by_label("Ton jeton").fill(token)
    inspect_screen(tab)
    tab.press("Entrer")
    expect(cases.locator(".name")).to_have_text(["Turbo", "Vilain pseudo"])
    inspect_screen(tab)
    cases.locator(".sentence").first.tap()
    expect(page.get_by_role("dialog").locator(".chip")).to_have_count(len(pasted()))
    inspect_screen(tab)
    tab.press("Fermer")

    tab.press("Renommer")
    expect(witness.page.locator(".ranking")).not_to_contain_text("Vilain pseudo")
    cases.first.get_by_role("button", name="Classer").tap()
    expect(held.heading("Tu gagnes la manche")).to_be_visible()
    cases.first.get_by_role("button", name="Annuler").tap()
    cases.first.get_by_label("Note").fill("Tous ses mots, de A à Z.")
    tab.press("Mettre à l’écart")
    expect(tab.heading("Aucun dossier en attente")).to_be_visible()
    expect(held.page.get_by_text("a mis tes résultats à l’écart")).to_be_visible()
    inspect_screen(tab)

    expect(held.visit("/profil").page.get_by_text("a mis tes résultats")).to_be_visible()
    held.visit(f"/manche/{round_id}")

    tab.follow("Turbo")
    expect(page.locator(".decisions")).to_contain_text("Tous ses mots, de A à Z.")
    expect(page.locator(".rounds")).to_contain_text("Retenue")
    inspect_screen(tab)
    tab.press("Exclure")
    expect(held.heading("Tu ne peux plus jouer ici")).to_be_visible()
    inspect_screen(held)
    held.follow("Mes données")
    expect(held.page.get_by_role("button", name="Télécharger")).to_be_visible()
    assert held.token() == cheat.token
    tab.press("Sortir")
    expect(page.get_by_label("Ton jeton")).to_be_visible()

    # In a room, the same run is only shown to its host.
    room = Room(ana)
    for player in (ana, rude):
        room.ask(player, "room.join")
    round_id = room.ask(ana, "room.start")["round_id"]
    with site.open_store() as store:
        send(store, round_id, {rude.id: pasted(str(GRID))})
        settle_round(store, round_id)
    room.enter(witness).heading("Franc-jeu").tap()
    inspect_screen(witness)
    witness.press("Disqualifier")
    expect(witness.page.get_by_role("button", name="Réintégrer")).to_be_visible()
