"""Several people take turns on one tablet, and nobody is lost or taken for another."""

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.room import Room, row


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


def test_each_pupil_takes_a_seat_and_the_host_refuses_one_name_and_approves_another(devices, site):
    room = Room(site.player("Prof"), host_plays=False, names="approved")
    host, first = room.enter(devices.desktop(site, room.host)), site.player("Lynx agile")
    tab = room.enter(devices.phone(site, first))
    for name, answer in (("Prof nulle", "Refuser"), ("Capucine", "Valider")):
        tab.press("Changer de pseudo")
        tab.page.keyboard.type(f"{name}\n")
        waiting = host.page.locator(".name-approval li", has_text=name)
        expect(waiting).to_be_visible()
        waiting.get_by_role("button", name=answer).click()
        expect(waiting).to_have_count(0)
    expect(tab.page.locator(".own-panel .nickname bdi")).to_have_text("Capucine")
    assert first.get("/api/v1/me").json()["nickname"] == "Lynx agile"

    hand_over(tab)
    expect(host.page.locator(".roster li")).to_have_count(2)
    expect(row(host, "Capucine")).to_be_visible()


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
