import re

from playwright.sync_api import expect

from tests.e2e.crowded_site import CROWD
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import GRID, SOLUTION

LONG_WORDS = [key for key in SOLUTION if len(key) >= 8]


def test_the_daily_is_played_once_through_a_reload_then_ranked_and_shared(devices, crowded_site):
    player = crowded_site.player()
    crowded_site.past.daily(player.id, ["MOT"], days_ago=1)
    tab = devices.desktop(crowded_site, player, permissions=["clipboard-read", "clipboard-write"])
    expect(tab.visit("/defi").heading("un seul essai")).to_be_visible()
    inspect_screen(tab)
    assert player.get("/api/v1/daily").json()["attempt"] is None

    tab.press("Relever le défi")
    for key in LONG_WORDS[:6]:
        tab.enter(key)
    expect(tab.score).to_have_text("66")
    tab.page.reload()
    expect(tab.finds).to_have_count(6)
    tab.enter("mot")
    expect(tab.score).to_have_text("67")
    tab.finish()

    figures = [re.compile(r"1er sur \d+"), re.compile(r"100\s%"), "2 jours de suite"]
    expect(tab.page.locator(".figures li")).to_have_text(figures)
    expect(tab.own_row).to_contain_text(player.nickname)
    expect(tab.page.get_by_role("timer")).to_contain_text("Prochain défi dans")
    expect(tab.page.get_by_text("sa solution sera dévoilée demain")).to_be_visible()
    expect(tab.word_lists.locator(".chip")).to_have_count(7)
    inspect_screen(tab)

    tab.press("Partager mon résultat")
    expect(tab.page.get_by_role("button", name="Copié")).to_be_visible()
    shared = tab.page.evaluate("navigator.clipboard.readText()")
    assert shared.splitlines()[2:] == [
        "🟪" * 6 + "⬜",
        "🔥 2\xa0jours de suite",
        f"{crowded_site.url}/defi",
    ]


def test_a_past_day_shows_its_grid_its_solution_and_its_whole_ranking(devices, crowded_site):
    player = crowded_site.player()
    crowded_site.past.daily(player.id, ["PORTE"], days_ago=1)
    tab = devices.phone(crowded_site, player).visit("/defi")
    tab.heading("Défis passés").tap()
    tab.page.locator(".past-days a").first.tap()
    expect(tab.page).to_have_url(f"/defi/{crowded_site.past.day(1)}")
    expect(tab.dice).to_have_text(list(GRID.letters))
    expect(tab.word_lists.locator(".chip")).to_have_count(len(SOLUTION))
    expect(tab.page.locator(".found .chip")).to_contain_text(["porte"])
    tab.heading("Classement").tap()
    inspect_screen(tab)
    tab.press("Voir la suite")
    expect(tab.page.locator(".standing", has_text=re.compile(r"Joueur \d"))).to_have_count(CROWD)
