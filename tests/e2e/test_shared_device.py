"""Several people take turns on one tablet, and nobody is lost or taken for another."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen


def hand_over(tab, to="Nouveau joueur"):
    tab.press("Changer de joueur")
    with tab.page.expect_navigation():
        tab.press(to)


def test_two_pupils_do_a_homework_on_one_tablet_each_under_their_own_name(devices, site):
    teacher = site.player("Prof")
    code = teacher.post("/api/v1/challenges", json={"words": ["chat"]}).json()["code"]
    tab = devices.phone(site).visit(f"/grille/{code}")

    def play_as(name):
        tab.page.get_by_label("Ton prénom").fill(name)
        tab.press("Relever le défi")
        tab.enter("chat")
        expect(tab.score).to_have_text("1")
        tab.finish()
        expect(tab.page.locator(".played-by")).to_contain_text(name)
        site.clock.advance(1)

    expect(tab.page.get_by_label("Ton prénom")).to_be_visible()
    inspect_screen(tab)
    play_as("Capucine")
    hand_over(tab)
    play_as("Jules")
    expect(tab.page.locator(".card-link")).to_have_count(0)
    tab.press("Changer de joueur")
    inspect_screen(tab)
    tab.press("Capucine")
    expect(tab.page.locator(".played-by")).to_contain_text("Capucine")

    table = teacher.get(f"/api/v1/challenges/{code}").json()["ranking"]
    assert [each["nickname"] for each in table] == ["Capucine", "Jules"]
    expect(tab.visit("/profil").page.locator(".nickname")).not_to_contain_text("Capucine")
    expect(tab.visit("/").page.get_by_role("button", name="Changer de joueur")).to_be_visible()


def test_a_borrowed_computer_is_signed_out_after_offering_a_recovery_code(devices, site):
    player = site.player("Léa")
    tab = devices.desktop(site, player).visit("/profil")
    tab.press("Me déconnecter")
    for name in ("Créer un code de récupération", "Créer"):
        tab.press(name)
    code = tab.page.locator(".recovery-code").inner_text()
    tab.press("Fermer")
    tab.page.get_by_role("dialog").get_by_role("button", name="Déconnecter").click()
    expect(tab.heading("Ton profil est fermé ici")).to_be_visible()
    assert (tab.token(), tab.page.context.cookies()) == (None, [])
    assert player.get("/api/v1/me").status_code == 401
    assert site.post("/api/v1/recoveries", json={"code": code}).json()["nickname"] == "Léa"
