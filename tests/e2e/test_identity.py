"""A browser keeps its player, even if its storage is erased."""

from playwright.sync_api import expect

from tests.support.store import play_solo


def test_the_cookie_brings_back_a_player_whose_storage_was_erased(devices, site):
    player = site.player("Léa")
    private_round = play_solo(player, 1, mode="training")["round_id"]
    tab = devices.phone(site, player)
    for path, proof in [("/profil", ".nickname"), (f"/manche/{private_round}", ".found")] * 2:
        expect(tab.visit(path).page.locator(proof)).to_be_visible()
        assert tab.token() == player.token
        # Between two visits, as a browser does it, and not under a page that is still loading.
        tab.visit("/healthz").page.evaluate("localStorage.clear()")
