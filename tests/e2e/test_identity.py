"""A browser keeps its player, and says so when it can't."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.store import play_solo

BLOCK_SITE_DATA = """
const refuse = () => { throw new DOMException("Access is denied.", "SecurityError"); };
for (const area of ["localStorage", "sessionStorage"])
    Object.defineProperty(window, area, { get: refuse });
navigator.locks.request = async () => refuse();
"""


def test_the_cookie_brings_back_a_player_whose_storage_was_erased(devices, site):
    player = site.player("Léa")
    private_round = play_solo(player, 1, mode="training")["round_id"]
    tab = devices.phone(site, player)
    for path, proof in [("/profil", ".nickname"), (f"/manche/{private_round}", ".found")] * 2:
        expect(tab.visit(path).page.locator(proof)).to_be_visible()
        assert tab.token() == player.token
        # Between two visits, as a browser does it, and not under a page that is still loading.
        tab.visit("/healthz").page.evaluate("localStorage.clear()")


def test_a_browser_that_blocks_site_data_plays_and_is_told_that_nothing_is_kept(devices, site):
    tab = devices.phone(site)
    tab.page.add_init_script(BLOCK_SITE_DATA)
    tab.play().enter("porte")
    expect(tab.score).to_have_text("2")
    expect(tab.page.locator(".page-note")).to_contain_text("rien ne sera gardé")


def test_a_second_device_follows_a_rename_and_is_told_when_it_is_signed_out(devices, site):
    player = site.player("Léa")
    code = player.post("/api/v1/me/recovery-code").json()["code"]
    second = site.post("/api/v1/recoveries", json={"code": code}).json()["token"]
    phone = devices.phone(site, player).play()
    desktop = devices.desktop(site).visit("/regles")
    desktop.page.evaluate("token => localStorage.setItem('chasse.token', token)", second)
    desktop.visit("/profil").press("Changer de pseudo")
    desktop.page.keyboard.type("Zoé\n")
    expect(phone.own_row).to_contain_text("Zoé")
    expect(phone.page.locator(".nickname")).to_contain_text("Zoé")

    desktop.page.locator(".devices").get_by_role("button", name="Déconnecter").click()
    desktop.page.get_by_role("dialog").get_by_role("button", name="Déconnecter").click()
    expect(desktop.page.locator(".devices li")).to_contain_text(["Cet appareil"])
    expect(phone.heading("Ton profil n’est plus ouvert ici")).to_be_visible()
    inspect_screen(phone)
    phone.press("Nouveau pseudo")
    expect(phone.field).to_be_enabled()
    assert phone.token() not in (player.token, second)


def test_a_profile_that_was_erased_elsewhere_is_not_replaced_in_silence(devices, site):
    player = site.player()
    player.delete("/api/v1/me")
    tab = devices.phone(site, player).visit("/")
    expect(tab.page.locator(".page-note")).to_contain_text("Ton ancien profil n’est plus ouvert")
