import json

from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.support.store import play_solo


def enter_code(tab, code):
    tab.page.get_by_role("textbox", name="Saisis ton code").fill(code)
    tab.press("Continuer")


def test_the_profile_shows_figures_best_words_and_a_history_of_several_pages(devices, crowded_site):
    player = crowded_site.player()
    first = crowded_site.past.arena({player.id: ["PORTIERE", "MOT"]}, days_ago=40)
    for days_ago in range(10, 31):
        crowded_site.past.arena({player.id: ["PORTE"]}, days_ago)
    tab = devices.phone(crowded_site, player).visit("/profil")
    figures = ["22 manches", "0 victoire", "23 mots", "12 record"]
    expect(tab.page.locator(".statistics li")).to_have_text(figures)
    expect(tab.page.locator(".best-words .chip").first).to_contain_text("portière")
    rounds = tab.page.locator(".history a")
    expect(rounds).to_have_count(20)
    inspect_screen(tab)
    tab.press("Voir la suite")
    expect(rounds).to_have_count(22)
    expect(rounds.last).to_have_attribute("href", f"/manche/{first}")


def test_a_recovery_code_brings_the_streak_and_the_journey_to_a_new_phone(devices, crowded_site):
    devices.expect_error("status of 401")
    player = crowded_site.player("Léa")
    for days_ago in (2, 1):
        crowded_site.past.daily(player.id, ["MOT"], days_ago)
    play_solo(player, 2, mode="journey", level=1)
    old = devices.phone(crowded_site, player).visit("/profil")
    old.press("Créer un code")
    old.press("Créer")
    code = old.page.locator(".recovery-code").inner_text()

    new = devices.phone(crowded_site).visit("/profil")
    new.press("J’ai un code")
    enter_code(new, "AAAA-AAAA")
    expect(new.page.get_by_role("dialog")).to_contain_text("n’est pas le bon")
    inspect_screen(new)
    enter_code(new, code.lower())
    expect(new.page.locator(".nickname bdi")).to_have_text("Léa")
    new.follow("accueil")
    expect(new.page.get_by_role("link", name="Défi du jour")).to_contain_text("série : 2")
    expect(new.page.get_by_role("link", name="Parcours")).to_contain_text("Niveau 2 · 3 ★")


def test_a_guest_who_has_played_is_warned_before_a_code_replaces_them(devices, crowded_site):
    guest, other = crowded_site.player("Bob"), crowded_site.player("Léa")
    code = other.post("/api/v1/me/transfer-code").json()["code"]
    crowded_site.past.arena({guest.id: ["MOT"]}, days_ago=20)
    tab = devices.phone(crowded_site, guest).visit("/profil")
    tab.press("J’ai un code")
    enter_code(tab, code)
    warning = tab.page.get_by_role("dialog", name="Passer au profil « Léa »")
    expect(warning).to_contain_text("Tu as déjà joué ici sous le nom « Bob »")
    assert tab.token() == guest.token
    warning.get_by_role("button", name="Annuler").tap()
    assert len(other.get("/api/v1/me/devices").json()["devices"]) == 1

    tab.press("J’ai un code")
    enter_code(tab, code)
    warning.get_by_role("button", name="Changer").tap()
    expect(tab.page.locator(".nickname bdi")).to_have_text("Léa")
    assert guest.get("/api/v1/me/devices").status_code == 401


def test_a_player_downloads_their_data_then_erases_it_after_confirming(devices, crowded_site):
    player = crowded_site.player("Zoé")
    round_id = crowded_site.past.arena({player.id: ["PORTE"]}, days_ago=20)
    tab = devices.desktop(crowded_site, player).visit("/profil")
    with tab.page.expect_download() as download:
        tab.press("Télécharger")
    data = json.loads(download.value.path().read_bytes())
    assert [each["round_id"] for each in data["rounds"]] == [round_id]

    tab.press("Tout effacer")
    tab.press("Annuler")
    assert player.get("/api/v1/me").ok
    tab.press("Tout effacer")
    tab.page.get_by_role("dialog").get_by_role("button", name="Effacer").click()
    expect(tab.heading("Ton profil est effacé")).to_be_visible()
    assert (tab.token(), player.get("/api/v1/me").status_code) == (None, 401)
    tab.visit(f"/manche/{round_id}")
    expect(tab.page.locator(".podium bdi")).to_have_text(["Joueur anonyme"])


def test_a_scanned_code_moves_a_profile_but_not_unasked_over_a_teacher_s(devices, crowded_site):
    old = devices.phone(crowded_site, crowded_site.player("Léa")).visit("/profil")
    with old.page.expect_response("**/transfer-code") as made:
        old.press("Ajouter un appareil")
    expect(old.page.locator(".recovery-code")).to_have_text(made.value.json()["code"])
    inspect_screen(old)

    teacher = crowded_site.player("Bob")
    assert teacher.post("/api/v1/rooms").ok
    new = devices.phone(crowded_site, teacher).visit(made.value.json()["link"])
    new.press("Continuer")
    expect(new.page.get_by_role("dialog", name="Passer au profil")).to_contain_text("Bob")
    assert new.token() == teacher.token
    new.press("Changer")
    expect(new.page.locator(".nickname bdi")).to_have_text("Léa")
    expect(new.page).to_have_url("/profil")
