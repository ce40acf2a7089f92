"""Meeting a player in the arena, following them, and finding them again."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.runs import arena_round, modest


def test_a_rival_is_followed_from_the_results_and_found_again_in_the_arena(own_site, devices):
    ana, zoe = own_site.player("Ana"), own_site.player("Zoé")
    with own_site.open_store() as store:
        for words in (1, 3):
            round_id = arena_round(store, {ana.id: modest(words), zoe.id: modest(5)})
    tab = devices.phone(own_site, ana).visit(f"/manche/{round_id}")
    expect(tab.page.locator(".outcome > h2")).to_contain_text("record : 3 points")
    inspect_screen(tab)

    tab.page.locator(".podium").get_by_role("link", name="Zoé").click()
    expect(tab.page.locator(".head-to-head")).to_contain_text("2 défaites")
    expect(tab.page.get_by_role("link", name="Face à face")).to_have_count(2)
    tab.press("Suivre")
    expect(tab.page.get_by_role("button", name="Ne plus suivre")).to_be_visible()
    inspect_screen(tab)

    zoe.join_arena()
    own_site.clock.advance(1)
    tab.follow("Les joueurs que tu suis")
    expect(tab.page.locator(".standing", has_text="Zoé")).to_contain_text("dans l’arène")
    inspect_screen(tab)
    tab.visit("/").page.get_by_role("link", name="est dans l’arène").click()
    expect(tab.rows.filter(has_text="Zoé")).to_contain_text("(que tu suis)")

    zoe.disconnect()
    tab.until(lambda: not ana.get("/api/v1/me/follows").json()["players"][0]["online"])
