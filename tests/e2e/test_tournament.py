"""An evening's tournament, from the home page to the season."""

from playwright.sync_api import expect

from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import serving
from tests.e2e.test_ops import TOKEN, log_in
from tests.support.clock import SECOND
from tests.support.store import words_of


def test_a_latecomer_overtakes_and_wins_the_operators_tournament(tmp_path, browser):
    with serving(tmp_path, ops_token=TOKEN) as site, Devices(browser) as devices:
        ops = log_in(desk := devices.desktop(site), "/ops/tournaments")
        ops.get_by_label("Name").fill("Coupe d’hiver")
        ops.get_by_label("Rounds").fill("2")
        ops.get_by_role("button", name="Add the tournament").click()
        expect(ops.get_by_role("row", name="Coupe d’hiver")).to_contain_text("Planned")
        inspect_screen(desk)
        ops.close()

        tab = devices.phone(site, site.player("Ana")).visit("/")
        line = tab.page.locator(".tournament-line")
        expect(line).to_contain_text("Coupe d’hiver · dès la prochaine manche")
        bob = site.player("Bob")
        first = bob.join_arena()
        bob.submit(first["round_id"], words_of(first)[-1])
        tab.follow("Jouer dans l’arène")
        expect(line).to_contain_text("Manche 1 sur 2")
        tab.enter("zzz")
        expect(tab.verdict).to_contain_text("pas dans la grille")
        site.clock.jump_past(first)
        expect(tab.page.locator(".overall .standing")).to_have_count(2)
        inspect_screen(tab)

        site.clock.advance(25 * SECOND)
        second = bob.wait_for("round.started", lambda each: each["tournament"]["number"] == 2)
        expect(line).to_contain_text("Manche 2 sur 2")
        tab.enter(words_of(second)[0])
        expect(tab.score).to_have_text("11")
        site.clock.jump_past(second)
        expect(tab.heading("Ana gagne le tournoi")).to_be_visible()
        expect(tab.page.locator(".overall .own")).to_contain_text("gagne 1 place")
        inspect_screen(tab)

        tab.visit(f"/tournoi/{second['tournament']['tournament_id']}")
        expect(tab.page.get_by_role("link", name="Revoir")).to_have_count(2)
        inspect_screen(tab)
        tab.follow("La saison")
        expect(tab.page.get_by_role("row", name="Ana")).to_contain_text("100")
        expect(tab.page.locator(".rendezvous")).to_contain_text("aujourd’hui à")
        inspect_screen(tab)
        tab.page.get_by_role("row", name="Ana").get_by_role("link").click()
        expect(tab.page.locator(".trophies")).to_contain_text("1 en or")
        inspect_screen(tab)
