"""A grid sent to a friend, from the first tap to the rematch."""

from playwright.sync_api import expect

from domain.orders import Order
from infra.commands.challenges import open_challenge
from tests.e2e.inspection import inspect_screen
from tests.support.clock import SECOND, StoppedClock
from tests.support.store import open_store, stock_grid, words_of


def words_on(tab):
    """Longest first."""
    expect(tab.field).to_be_enabled()
    return words_of({"grid": "".join(tab.dice.all_text_contents())})


def play(tab, words):
    for word in words:
        tab.enter(word)
    expect(tab.finds).to_have_count(len(words))


def test_a_friend_answers_a_shared_grid_and_the_home_page_says_so(devices, site):
    ana = devices.phone(site, site.player("Ana")).visit("/")
    ana.press("Défier des amis")
    longest, *_, short, shared = words_on(ana)
    expect(ana.page.locator(".hare-line bdi")).to_have_count(3)
    site.clock.advance(SECOND)
    play(ana, [short, shared])
    ana.finish()
    expect(ana.page.get_by_role("button", name="Envoyer le lien")).to_be_in_viewport()
    link = ana.page.url

    friend = site.player("<b>Bob")
    bob = devices.phone(site, friend).visit(link)
    expect(bob.heading("te défie")).to_contain_text("Ana")
    assert friend.get("/api/v1/me/open-rounds").json()["rounds"] == []
    expect(bob.dice).to_have_count(0)
    inspect_screen(bob)
    bob.press("Relever le défi")
    expect(bob.page.locator(".standing.ghost")).to_contain_text("Ana")
    bob.page.reload()
    site.clock.advance(SECOND)
    play(bob, [longest, shared])
    bob.finish()
    expect(bob.heading("Tu bats")).to_contain_text("Ana")
    lists = bob.page.locator(".comparison .chips")
    expect(lists).to_have_count(3)
    found = [each.locator(".chip").get_attribute("data-key") for each in lists.all()]
    assert found == [longest, short, shared]
    inspect_screen(bob)
    bob.follow("Face à face avec Ana")
    bob.press("Aller au bilan")
    expect(bob.page.locator(".unmatched .chip")).to_have_count(2)
    bob.follow("Revoir sa manche")
    expect(bob.rows.locator("bdi")).to_have_text(["Ana", "<b>Bob"])
    expect(bob.page.locator(".hare-line").first).to_be_visible()

    ana.visit("/").follow("a répondu")
    expect(ana.heading("l’emporte")).to_contain_text("<b>Bob")
    with ana.page.expect_response("**/me/challenges"):
        ana.visit("/")
    expect(ana.page.locator("#answers a")).to_have_count(0)
    ana.visit(link).press("Revanche")
    expect(ana.field).to_be_enabled()
    assert ana.page.url != link
    ana.visit("/").follow("Reprendre la grille partagée")
    expect(ana.field).to_be_enabled()

    # Bob is told of it while he has another shared grid running.
    bob.visit("/").press("Défier des amis")
    expect(bob.field).to_be_enabled()
    bob.visit("/").follow("propose une revanche")
    bob.press("Relever le défi")
    expect(bob.page.get_by_role("dialog")).to_contain_text("déjà en cours")
    inspect_screen(bob)
    bob.press("Lancer l’autre")
    expect(bob.dice).to_have_text(ana.dice.all_text_contents())


def test_a_challenge_that_has_ended_offers_a_new_one(devices, site):
    creator = site.player()
    with open_store(site.folder, clock=StoppedClock(now=0)) as store:
        stock_grid(store)
        ended, _ = open_challenge(store, creator.id, days=1, duration=90_000, order=Order(4))
    tab = devices.phone(site).visit(f"/grille/{ended}")
    expect(tab.heading("Cette grille est close")).to_be_visible()
    expect(tab.page.get_by_role("button", name="Défier des amis")).to_be_visible()
    inspect_screen(tab)
