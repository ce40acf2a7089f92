from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.replay_site import Spectator


def test_a_replay_plays_on_a_phone_where_a_long_name_shares_its_line(devices, replays):
    tab = devices.phone(replays.site, reduced_motion="no-preference")
    replay, winner = Spectator(tab, replays.long_name), "Marie-Hélène de Maupassé"
    expect(replay.button("Mettre en pause")).to_be_visible()
    replay.speed.select_option(label="8×")
    replay.scrub(0.5, 0.9)
    expect(replay.word).to_have_text(f"{winner} gagne\xa0!")
    assert replay.word.evaluate("line => line.scrollWidth <= line.clientWidth")
    expect(replay.names).to_have_text([winner, "Eve"])
    expect(replay.scores).to_have_text(["11", "1"])
    replay.button("Revoir depuis le début").tap()
    expect(replay.word).not_to_contain_text("gagne")

    replay.button("Mot le plus long").tap()
    expect(replay.caption.locator("[data-kind]")).to_have_count(2)
    assert replay.caption.locator(".name").bounding_box()["width"] > 120
    tab.page.emulate_media(reduced_motion="reduce")
    inspect_screen(tab)


def test_a_player_saves_a_private_round_and_shares_a_moment_of_it(devices, replays):
    clipboard = ["clipboard-read", "clipboard-write"]
    tab = devices.desktop(replays.site, replays.ana, permissions=clipboard)
    replay = Spectator(tab, replays.classic)
    with tab.page.expect_download() as download:
        replay.button("Mot à mot (CSV)").click()
    assert ";Ana;accepté;porte;2;2;" in download.value.path().read_text(encoding="utf-8")
    replay.names.get_by_text("<b>Bob").click()
    replay.button("Mot suivant").click(click_count=3)
    expect(replay.word).to_have_text("mot+1")
    replay.button("Partager ce moment").click()
    expect(replay.button("Copié")).to_be_visible()
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"&joueur={replays.bob.id}&t=5")

    friend = Spectator(devices.phone(replays.site), replays.classic, link[link.index("?") :])
    expect(friend.word).to_have_text("mot+1")
    expect(friend.tab.dice).to_have_count(25)
    expect(friend.followed).to_have_value(replays.bob.id)
    friend.followed.select_option("")
    friend.button("Le décompte").tap()
    expect(friend.word.locator("s")).to_have_text("porte")
    expect(friend.scores).to_have_text(["12", "11"])
    inspect_screen(friend.tab)


def test_a_crowd_is_scrubbed_with_few_steps_and_one_question_at_a_time(devices, replays):
    tab, pages, held = devices.desktop(replays.site), [], []
    tab.page.on("response", lambda answer: "/replay?" in answer.url and pages.append(answer))
    tab.page.route("**/standings?*", lambda route: held.append(route))
    replay = Spectator(tab, replays.crowd)
    tab.until(lambda: held)
    replay.scrub(0.1, 0.9, steps=20)
    replay.press("End")
    assert len(held) == 1

    held[0].continue_()
    tab.until(lambda: len(held) == 2)
    tab.page.unroute("**/standings?*")
    results = replays.site.settled(replays.crowd)["results"]
    expect(replay.scores.first).to_have_text(str(results[0]["score"]))

    replay.followed.select_option(results[40]["player_id"])
    expect(tab.page.locator(".standing.followed")).to_contain_text(results[40]["nickname"])
    sizes = replay.names.evaluate_all("all => all.map((name) => getComputedStyle(name).fontSize)")
    assert len(set(sizes)) == 1
    replay.button("Mot précédent").click()
    expect(replay.word).to_contain_text(results[40]["words"][-1]["display"])
    assert [len(page.json()["steps"]) for page in pages] == [8 * 50, 50]


def test_a_player_faces_the_winner_learns_why_and_races_their_ghost(devices, replays):
    tab = devices.phone(replays.site, replays.ana)
    page = tab.visit(f"/manche/{replays.arena}").page
    page.get_by_role("link", name="Face à face", exact=True).tap()
    tab.press("Aller au bilan")
    expect(page.locator(".gap-now")).to_contain_text("l’emporte de 8 points")
    inspect_screen(tab)
    page.get_by_role("button", name="6 lettres et plus").tap()
    expect(page.locator(".second .frame-word")).to_have_text("portière+11")
    expect(page.get_by_role("button", name="Lire")).to_be_visible()

    tab.follow("Rejouer cette grille")
    tab.press("Lancer la course")
    expect(tab.rows.locator("bdi")).to_have_text(["Ana", "<b>Bob"])
    tab.finish()
    expect(tab.heading("À 12 points du fantôme")).to_be_visible()
    tab.follow("Face à face")
    tab.press("Aller au bilan")
    expect(page.locator(".runner-score b")).to_have_text(["0", "12"])
