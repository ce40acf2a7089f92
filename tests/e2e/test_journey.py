from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.store import play_solo, words_of


def keys_in_play(player):
    (round_,) = player.get("/api/v1/me/open-rounds").json()["rounds"]
    return words_of(round_)


def test_a_level_is_failed_tried_again_and_won_which_opens_the_next(devices, crowded_site):
    player = crowded_site.player()
    tab = devices.phone(crowded_site, player).visit("/parcours")
    tab.follow("Jouer le niveau 1")
    expect(tab.page.locator(".targets li")).to_have_text(["4 points", "8 points", "13 points"])
    inspect_screen(tab)
    tab.press("Jouer")
    tab.finish()
    expect(tab.heading("Pas d’étoile cette fois")).to_be_visible()
    expect(tab.page.get_by_role("link", name="Niveau suivant")).to_have_count(0)

    tab.press("Rejouer")
    expect(tab.score).to_have_text("0")
    tab.enter(keys_in_play(player)[0])
    expect(tab.page.locator(".level-targets .reached")).to_have_count(2)
    tab.page.reload()
    expect(tab.page.get_by_text("Encore 2 points pour la troisième étoile")).to_be_visible()
    inspect_screen(tab)
    tab.finish()
    expect(tab.heading("Deux étoiles")).to_be_visible()
    expect(tab.page.get_by_text("Gagne les trois étoiles de ce niveau")).to_be_visible()
    expect(tab.page.locator(".podium")).to_have_count(0)
    inspect_screen(tab)
    tab.follow("Niveau suivant")
    expect(tab.page.get_by_role("heading", name="Niveau 2", exact=True)).to_be_visible()


def test_the_map_opens_where_the_player_is_with_stars_scores_and_locks(devices, crowded_site):
    player = crowded_site.player()
    scores = [play_solo(player, 2, mode="journey", level=n)["me"]["score"] for n in (1, 11)]
    tab = devices.phone(crowded_site, player).visit("/parcours")
    levels = tab.page.locator(".level")
    expect(levels).to_have_count(60)
    expect(levels.nth(11)).to_be_in_viewport(ratio=0.99)
    expect(levels.first).not_to_be_in_viewport()
    expect(levels.first).to_have_accessible_name(f"Niveau 1 3 étoiles {scores[0]} points")
    expect(tab.page.locator(".level.locked")).to_have_count(48)
    inspect_screen(tab)
