"""Friends play a match in teams: a host who plays, a projector, and two sockets."""

from playwright.sync_api import expect

from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.room import SHORT, Room, spaced
from tests.support.site import Site
from tests.support.store import words_of


def expect_teams(tab, *texts):
    """Each team's name and score, in order."""
    expect(tab.page.locator(".team-line :is(b, .standing-score)")).to_have_text(list(texts))


def test_teams_are_formed_play_a_match_and_lead_every_screen(browser, tmp_path):
    with Site(tmp_path, round_seconds=SHORT) as site, Devices(browser) as devices:
        site.launch()
        host, bob, eve = map(site.player, ("Ana", "Bob", "Eve"))
        room = Room(host, rounds=1)
        ana = room.enter(devices.phone(site, host))
        projector = devices.desktop(site, host).visit(f"{room.path}/ecran")
        room.ask(bob, "room.join")
        ana.page.get_by_role("heading", name="Réglages").click()
        ana.page.get_by_role("combobox", name="Équipes").select_option("2")
        for name in ("Ana", "Bob"):
            ana.page.locator(".teammates").get_by_role("button", name=name).click()
            ana.page.get_by_role("dialog").get_by_role("button", name="Flammes").click()
        expect(projector.page.locator('li[data-team="1"] bdi')).to_have_text(["Ana", "Bob"])
        inspect_screen(ana)

        ana.press("Lancer")
        round_ = bob.wait_for("round.started")
        longest, *_, shortest = words_of(round_)
        room.ask(eve, "room.join")
        assert eve.submit(round_["round_id"], longest)["points"] == 11
        bob.submit(round_["round_id"], "zzz")
        ana.enter(shortest)
        for tab in (ana, projector):
            expect_teams(tab, "Vagues", "11", "Flammes", "0,5")
            inspect_screen(tab)

        site.clock.run_past(round_)
        projector.press("Podium")
        for tab in (projector, ana):
            expect(tab.heading("Les Vagues gagnent le match")).to_be_visible()
            inspect_screen(tab)
        expect(ana.page.get_by_text(spaced("Ton équipe finit 2e sur 2"))).to_be_visible()

        for path in (f"{room.path}/resultats", f"/manche/{round_['round_id']}/revoir?t=99"):
            expect_teams(ana.visit(path), "Vagues", "11", "Flammes", "0,5")
            inspect_screen(ana)
