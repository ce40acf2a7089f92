import json

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen


def test_a_player_reads_their_profile_downloads_their_data_then_erases_it(devices, crowded_site):
    player = crowded_site.player("Zoé")
    played = [
        crowded_site.past.arena({player.id: words}, days_ago)
        for days_ago, words in ((21, ["PORTIERE", "MOT"]), (20, ["PORTE"]))
    ]
    tab = devices.phone(crowded_site, player).visit("/profil")
    expect(tab.page.locator(".best-words .chip").first).to_contain_text("portière")
    expect(tab.page.locator(".history a")).to_have_count(2)
    inspect_screen(tab)
    with tab.page.expect_download() as download:
        tab.press("Télécharger")
    data = json.loads(download.value.path().read_bytes())
    assert {each["round_id"] for each in data["rounds"]} == set(played)

    tab.press("Tout effacer")
    tab.press("Annuler")
    assert player.get("/api/v1/me").ok
    tab.press("Tout effacer")
    tab.page.get_by_role("dialog").get_by_role("button", name="Effacer").click()
    expect(tab.heading("Ton profil est effacé")).to_be_visible()
    assert (tab.token(), player.get("/api/v1/me").status_code) == (None, 401)
    tab.visit(f"/manche/{played[0]}")
    expect(tab.page.locator(".podium bdi")).to_have_text(["Joueur anonyme"])


def test_a_scanned_code_adds_a_device_which_renames_and_then_signs_out_the_first(devices, site):
    devices.expect_error("status of 401")
    player, teacher = site.player("Léa"), site.player("Bob")
    playing = devices.phone(site, player).play()
    old = playing.another().visit("/profil")
    with old.page.expect_response("**/transfer-code") as made:
        old.press("Ajouter un appareil")
    expect(old.page.locator(".recovery-code")).to_have_text(made.value.json()["code"])
    inspect_screen(old)

    assert teacher.post("/api/v1/rooms").ok
    new = devices.desktop(site, teacher).visit(made.value.json()["link"])
    new.press("Continuer")
    expect(new.page.get_by_role("dialog", name="Passer au profil")).to_contain_text("Bob")
    assert new.token() == teacher.token
    inspect_screen(new)
    new.press("Changer")
    expect(new.page.locator(".nickname bdi")).to_have_text("Léa")
    expect(new.page).to_have_url("/profil")
    assert teacher.get("/api/v1/me").status_code == 401
    expect(old.page.get_by_role("dialog")).to_contain_text("Ce code a servi")

    new.press("Changer de pseudo")
    new.page.keyboard.type("Zoé\n")
    expect(playing.own_row).to_contain_text("Zoé")
    for tab in (playing, old):
        expect(tab.page.locator(".nickname")).to_contain_text("Zoé")

    new.page.locator(".devices").get_by_role("button", name="Déconnecter").click()
    new.page.get_by_role("dialog").get_by_role("button", name="Déconnecter").click()
    expect(new.page.locator(".devices li")).to_have_count(1)
    for tab in (playing, old):
        expect(tab.heading("Ton profil n’est plus ouvert ici")).to_be_visible()
    inspect_screen(old)
    old.follow("J’ai un code")
    expect(old.page.get_by_role("dialog", name="Saisis ton code")).to_be_visible()
    expect(playing.field).to_be_enabled()
    assert playing.token() not in (player.token, new.token())
