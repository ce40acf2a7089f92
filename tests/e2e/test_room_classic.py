"""An evening in a classic room: two phones, a third player and a television."""

import re

from playwright.sync_api import expect

from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID, SOLUTION, stock_the_grid
from tests.e2e.room import SHORT, expect_ranking, row
from tests.support.clock import SECOND
from tests.support.site import Site


def test_a_classic_room_is_played_and_counted_on_the_big_screen(browser, tmp_path):
    with Site(tmp_path, round_seconds=SHORT) as site, Devices(browser) as devices:
        site.copy_stock()
        stock_the_grid(site)
        site.launch()
        ana, bob = (devices.phone(site, site.player(name)) for name in ("Ana", "Bob"))
        eve = site.player("Eve")
        television = devices.desktop(site, viewport={"width": 1280, "height": 720})
        television.fake_timers()
        players = ana, bob, eve

        gather(*players, television)
        play_the_known_grid(*players, television)
        site.clock.run_for((SHORT + 1) * SECOND)
        follow_the_count(television, ana)
        read_the_results(ana, bob)
        hand_the_phone_over(bob, television)


def gather(ana, bob, eve, television):
    ana.visit("/salon").page.get_by_role("switch", name="Règle classique").check()
    ana.press("Créer le salon")
    code = "".join(ana.page.locator(".code-dice").inner_text().split()[-6:])
    bob.visit(ana.page.url)
    expect(row(ana, "Bob")).to_be_visible()
    assert eve.call("room.join", {"code": code})["ok"]
    television.visit("/salon").page.get_by_label("Code du salon").fill(code.lower())
    television.press("Afficher sur un grand écran")

    for tab in (ana, bob, television):
        expect(tab.page.locator(".roster bdi")).to_have_text(["Ana", "Bob", "Eve"])
    expect(television.page.locator(".code-dice b")).to_have_text(list(code))
    expect(television.page.get_by_alt_text("QR code")).not_to_have_js_property("naturalWidth", 0)
    expect(bob.page.get_by_text(re.compile(r"15\ssecondes · règle\sclassique"))).to_be_visible()
    ana.page.get_by_role("switch", name="est le mien").check()
    expect(bob.page.get_by_role("button", name="Lancer")).to_be_hidden()
    inspect_screen(television)


def play_the_known_grid(ana, bob, eve, television):
    ana.press("Lancer la partie")
    for tab, words in [(ana, "porte lecteurs"), (bob, "porte mot")]:
        for word in words.split():
            tab.enter(word)
    round_id = eve.wait_for("round.started")["round_id"]
    for word in ("mot", "elire", "ete"):
        eve.submit(round_id, word)
    expect(television.dice).to_have_text(list(GRID.letters))
    expect_ranking(television.page, ("Ana", 13), ("Eve", 4), ("Bob", 3))
    for tab in (bob, television):
        expect(tab.heading("Scores provisoires")).to_be_visible()
    assert not re.search("porte|lecteurs", television.page.inner_text("body"))


def follow_the_count(television, ana):
    page, keyboard = television.page, television.page.keyboard
    word, outcome = page.locator(".callout h2"), page.locator(".word-outcome")
    page.locator(".view.count").wait_for()
    keyboard.press("Space")
    expect(ana.heading("Regarde le grand écran")).to_be_visible()
    for _ in range(4):
        keyboard.press("ArrowLeft")
    expect(word.locator("s")).to_have_text("mot")
    expect(page.locator(".finders bdi")).to_have_text(["Eve", "Bob"])
    assert GRID.spell(television.lit()) == "MOT"
    inspect_screen(television)
    expect(word).to_have_text("mot")
    expect_ranking(page, ("Ana", 0), ("Bob", 0), ("Eve", 0))

    keyboard.press("ArrowRight")
    keyboard.press("ArrowRight")
    expect(word.locator("s")).to_have_text("porte")
    expect_ranking(page, ("Eve", 1), ("Ana", 0), ("Bob", 0))
    keyboard.press("ArrowRight")
    expect(outcome).to_have_text("+ 2 points")
    assert television.lit() == SOLUTION["ELIRE"].path
    expect_ranking(page, ("Eve", 3), ("Ana", 0), ("Bob", 0))

    keyboard.press("Space")
    television.run_until(television.heading("Ana gagne"))
    expect(page.locator(".podium bdi")).to_have_text(["Ana", "Eve"])
    expect(page.locator(".best-word-meaning i")).to_contain_text("lecteur")
    expect_ranking(page, ("Ana", 11), ("Eve", 3), ("Bob", 0))
    inspect_screen(television)


def read_the_results(ana, bob):
    expect(ana.heading("Tu gagnes la manche")).to_be_visible()
    bob.page.reload()
    expect(bob.page.locator(".found .chip s")).to_have_text([re.compile("^port"), "mot"])
    inspect_screen(bob)
    ana.press("Retour au salon")
    expect_ranking(ana.page, ("Ana", 11), ("Eve", 3), ("Bob", 0))
    inspect_screen(ana)


def hand_the_phone_over(bob, television):
    bob.press("Changer de joueur")
    bob.press("Nouveau joueur")
    expect(bob.page.locator(".lobby")).to_be_visible()
    expect(television.page.locator(".roster li")).to_have_count(4)
    expect(row(television, "Bob")).to_be_visible()
