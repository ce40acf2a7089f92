from playwright.sync_api import expect

from tests.e2e.crowded_site import CROWD
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION


def test_the_own_row_stays_in_view_through_every_page_and_period(devices, crowded_site):
    player = crowded_site.player()
    crowded_site.past.arena({player.id: ["MOT"]})
    crowded_site.past.arena(
        {player.id: [key for key in SOLUTION if len(key) >= 8][:10]}, days_ago=30
    )
    tab = devices.phone(crowded_site, player).visit("/")
    tab.follow("Classement")
    rows = tab.page.locator(".standing")
    expect(rows).to_have_count(51)
    expect(tab.own_row.locator(".standing-rank")).to_have_text(str(CROWD + 1))
    expect(tab.own_row).to_be_in_viewport(ratio=0.99)
    inspect_screen(tab)
    tab.press("Voir la suite")
    expect(rows).to_have_count(CROWD + 1)
    expect(tab.page.get_by_role("button", name="Voir la suite")).to_be_hidden()

    tab.follow("Toujours")
    expect(rows.first).to_contain_text("(toi)111")
    rows.last.scroll_into_view_if_needed()
    expect(tab.own_row).to_be_in_viewport(ratio=0.99)
