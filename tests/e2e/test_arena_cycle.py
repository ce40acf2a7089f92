"""From round to round."""

from playwright.sync_api import expect

from infra.names import ARENA_STREAM
from tests.support.clock import SECOND


def sit_out_a_round(tab, site):
    """To the end of its break. Gives its id."""
    expect(tab.field).to_be_enabled()
    with site.open_store() as store:
        started = store.latest(ARENA_STREAM)
    site.clock.jump_past({"ends_at": started.ends_at})
    expect(tab.field).to_have_count(0)
    site.clock.advance(25 * SECOND)
    return started.round_id


def test_a_player_who_only_looks_wakes_the_arena_and_is_told_of_an_outage(own_site, devices):
    tab = devices.phone(own_site).visit("/arene")
    for _ in range(2):
        expect(tab.field).to_be_enabled()
        tab.page.keyboard.press("Shift")
        sit_out_a_round(tab, own_site)
    tab.enter("zzz")
    expect(tab.verdict).to_contain_text("pas dans la grille")
    tab.visit(f"/manche/{sit_out_a_round(tab, own_site)}")
    expect(tab.page.locator(".rating-change")).to_contain_text("une panne")
