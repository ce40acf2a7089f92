"""A lone player's race against the hares, and the rating that comes of it."""

import pytest
from playwright.sync_api import expect

from infra.commands.ratings import any_rating_due, rate_due_rounds
from tests.e2e.crowded_site import Past
from tests.e2e.inspection import inspect_screen
from tests.support.clock import StoppedClock
from tests.support.site import Site
from tests.support.store import open_store


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """With no worker, nothing is rated until a test says so."""
    folder = tmp_path_factory.mktemp("ratings")
    with Site(folder) as site, open_store(folder, clock=StoppedClock()) as store:
        site.past = Past(store)
        site.web()
        yield site


def rate(site):
    while any_rating_due(site.past.store):
        rate_due_rounds(site.past.store)


def test_a_phone_shows_the_verdict_the_rating_and_missed_words_on_its_first_screen(devices, site):
    player = site.player()
    round_id = site.past.arena({player.id: ["MOT"]})
    tab = devices.phone(site, player).visit(f"/manche/{round_id}")
    verdict, rating = tab.page.locator(".hare-finish"), tab.page.locator(".rating-change")
    expect(rating).to_contain_text("On calcule ta cote")
    rate(site)
    value = player.get("/api/v1/me/profile").json()["rating"]["value"]
    expect(rating.locator("b")).to_have_text(f"{value:_} ?".replace("_", " "))
    expect(verdict).to_contain_text("t’a manqué")
    expect(tab.page.locator(".podium")).to_have_count(0)
    invite = tab.page.get_by_role("button", name="Défier des amis")
    for part in (verdict, rating, tab.page.locator(".missed-preview"), invite):
        expect(part).to_be_in_viewport(ratio=0.99)
    inspect_screen(tab)

    word = verdict.locator(".chip > :first-child").first
    word.tap()
    expect(tab.page.locator(".caption-word")).to_contain_text(word.inner_text())
    expect(tab.page.locator(".viewer")).to_be_in_viewport(ratio=0.99)


def test_a_stranger_goes_from_the_ranking_to_a_card_and_a_player_sees_their_curve(devices, site):
    player = site.player("Zoé")
    for days_ago in range(5, 0, -1):
        site.past.arena({player.id: ["MOT", "PORTE", "PORTEUR"]}, days_ago)
    rate(site)
    tab = devices.phone(site).visit("/classement/cote")
    rating = tab.page.locator(".standing-score").inner_text()
    expect(tab.page.get_by_text("Il faut cinq manches cotées")).to_be_in_viewport()
    inspect_screen(tab)
    tab.follow("Zoé")
    expect(tab.page.locator(".rating-now b")).to_have_text(rating)
    inspect_screen(tab)

    own = devices.phone(site, player).visit("/profil")
    expect(own.page.get_by_role("img", name="en 5 manches")).to_be_visible()
    expect(own.page.locator(".trends .figures b")).to_have_text(["3", "1"])


def test_past_rounds_mark_a_bot_and_lead_to_a_replay_with_its_hares(devices, site):
    bot = site.post("/api/v1/players", json={"nickname": "Hal", "bot": True}).json()
    site.past.arena({bot["player_id"]: ["MOT"]})
    tab = devices.phone(site).visit("/")
    expect(tab.page.locator("#arena-status")).to_contain_text("Personne, à part les lièvres")
    expect(tab.page.get_by_role("link", name="Vérifier un mot")).to_be_in_viewport(ratio=0.99)
    tab.follow("Revoir les manches passées")
    latest = tab.page.get_by_role("listitem").first
    expect(latest).to_contain_text("Hal robot")
    inspect_screen(tab)
    latest.get_by_role("link", name="Revoir").tap()
    expect(tab.page.locator(".hare-line")).to_contain_text(["lièvre"] * 3)
    expect(tab.page.locator(".curve.recorded")).to_have_count(3)
