import re

import pytest
from playwright.sync_api import expect

from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import SOLUTION
from tests.e2e.replay_site import Spectator
from tests.support.visitor import Visitor


def test_a_replay_plays_by_itself_to_the_final_standings(devices, replays):
    tab = devices.phone(replays.site, reduced_motion="no-preference")
    replay = Spectator(tab, replays.arena)
    expect(replay.button("Mettre en pause")).to_be_visible()
    replay.speed.select_option(label="8×")
    replay.scrub(0.5, 0.9)
    expect(replay.word).to_have_text("<b>Bob gagne\xa0!")
    expect(replay.names).to_have_text(["<b>Bob", "Ana", "Eve"])
    expect(replay.scores).to_have_text(["12", "4", "1"])
    replay.button("Revoir depuis le début").tap()
    expect(replay.word).not_to_contain_text("gagne")


def test_whoever_sent_no_word_has_no_place_and_nobody_wins_against_them(devices, replays):
    replay = Spectator(devices.desktop(replays.site), replays.alone)
    replay.press("End")
    expect(replay.word).to_have_text("2\xa0points")
    expect(replay.names).to_have_text(["Ana"])


def test_the_keyboard_steps_through_words_and_highlights(devices, replays):
    replay = Spectator(devices.desktop(replays.site), replays.arena)
    replay.press("ArrowRight")
    expect(replay.word).to_have_text("porte+2")
    expect(replay.scores).to_have_text(["2", "0", "0"])
    assert replay.tab.lit() == SOLUTION["PORTE"].path

    replay.press("s")
    expect(replay.caption).to_contain_text(re.compile("portière.*Mot le plus longPrend la tête"))
    expect(replay.names.first).to_have_text("<b>Bob")
    inspect_screen(replay.tab)
    replay.word.get_by_role("button").click()
    expect(replay.tab.page.get_by_role("dialog")).to_contain_text("Wiktionnaire")
    replay.press("Escape")

    replay.press("Shift+ArrowRight")
    expect(replay.clock).to_have_text("0:09 / 1:30")
    replay.press("Home", "-", "-")
    expect(replay.word).to_have_text("C’est parti\xa0!")
    expect(replay.speed).to_have_value("0.5")
    replay.press("Space")
    expect(replay.button("Mettre en pause")).to_be_visible()


def test_a_long_name_shares_its_line_with_badges_and_with_victory(devices, replays):
    replay = Spectator(devices.phone(replays.site), replays.long_name, "?t=2")
    expect(replay.caption.locator("[data-kind]")).to_have_count(2)
    assert replay.caption.locator(".name").bounding_box()["width"] > 120
    replay.press("End")
    expect(replay.word).to_have_text("Marie-Hélène de Maupassé gagne\xa0!")
    assert replay.word.evaluate("line => line.scrollWidth <= line.clientWidth")


def test_a_refused_word_is_spelt_out_to_its_sender_alone(devices, replays):
    for player, shown in [(replays.bob, "kiwi"), (replays.ana, "Essai refusé")]:
        replay = Spectator(devices.phone(replays.site, player), replays.arena, "?t=3")
        expect(replay.word).to_have_text(shown)
        expect(replay.caption).to_contain_text("pas dans la grille")
    inspect_screen(replay.tab)


def test_a_shared_moment_opens_on_the_same_word_of_the_same_player(devices, replays):
    tab = devices.desktop(replays.site, permissions=["clipboard-read", "clipboard-write"])
    replay = Spectator(tab, replays.arena)
    replay.names.get_by_text("Ana").click()
    replay.button("Mot suivant").click(click_count=2)
    expect(replay.word).to_have_text("pacte+2")
    replay.button("Partager ce moment").click()
    expect(replay.button("Copié")).to_be_visible()
    link = tab.page.evaluate("navigator.clipboard.readText()")
    assert link.endswith(f"/revoir?joueur={replays.ana.id}&t=60")
    expect(tab.page).to_have_url(link)

    friend = Spectator(devices.phone(replays.site), replays.arena, link[link.index("?") :])
    expect(friend.word).to_have_text("pacte+2")
    expect(friend.followed).to_have_value(replays.ana.id)
    friend.button("Mot le plus long").tap()
    expect(friend.word).to_have_text("portière+11")
    expect(friend.followed).to_have_value("")


def test_a_classic_round_opens_with_its_key_and_ends_with_the_striking_out(devices, replays):
    key = Visitor(replays.site.url, replays.ana.token).settled(replays.classic)["share_key"]
    replay = Spectator(devices.phone(replays.site), replays.classic, f"?cle={key}&t=90")
    expect(replay.tab.dice).to_have_count(25)
    expect(replay.scores).to_have_text(["14", "13"])
    replay.button("Le décompte").tap()
    expect(replay.word.locator("s")).to_have_text("porte")
    expect(replay.scores).to_have_text(["12", "11"])
    replay.button("Mot suivant").tap()
    expect(replay.scores).to_have_text(["1", "0"])
    expect(replay.page).to_have_url(re.compile(f"cle={key}&t=92"))
    inspect_screen(replay.tab)


def test_hours_of_training_play_in_seconds_and_download_with_the_players_token(devices, replays):
    replay = Spectator(
        devices.desktop(replays.site, replays.ana), replays.training, "?t=junk&joueur=nobody"
    )
    replay.scrub(0.1, 0.55)
    expect(replay.word).to_have_text("porte+2")
    replay.press("+", "+", "+", "Space")
    expect(replay.clock).to_have_text("5:00:00 / 5:00:00")
    expect(replay.caption).to_have_text("4\xa0points2\xa0mots")
    with replay.page.expect_download() as download:
        replay.button("Mot à mot (CSV)").click()
    assert ";Ana;accepté;pacte;2;4;" in download.value.path().read_text(encoding="utf-8")


def test_a_crowds_grid_shows_before_its_record_is_read(devices, replays):
    tab, held = devices.phone(replays.site), []
    tab.page.route("**/overview", lambda route: held.append(route))
    tab.visit(f"/manche/{replays.crowd}/revoir")
    expect(tab.dice).to_have_count(16)
    tab.until(lambda: held)
    held[0].continue_()
    expect(tab.page.get_by_role("slider")).to_be_visible()


def test_a_crowd_is_scrubbed_with_few_steps_and_one_question_at_a_time(devices, replays):
    tab, pages, held = devices.desktop(replays.site), [], []
    tab.page.on("response", lambda answer: "/replay?" in answer.url and pages.append(answer))
    tab.page.route("**/standings?*", lambda route: held.append(route))
    replay = Spectator(tab, replays.crowd)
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
    replay.button("Mot précédent").click()
    expect(replay.word).to_contain_text(results[40]["words"][-1]["display"])
    assert [len(page.json()["steps"]) for page in pages] == [8 * 50, 50]


@pytest.mark.parametrize(
    ("kind", "title"),
    [
        ("unknown", "Manche introuvable"),
        ("classic", "Cette manche est privée"),
        ("empty", "Rien à revoir"),
    ],
)
def test_a_round_with_no_replay_says_why(devices, replays, kind, title):
    devices.expect_error("status of 40")
    tab = devices.phone(replays.site).visit(f"/manche/{getattr(replays, kind, kind)}/revoir")
    expect(tab.heading(title)).to_be_visible()
    expect(tab.dice).to_have_count(0)


def test_an_unfinished_round_is_replayed_as_soon_as_it_ends(devices, replays):
    player = replays.site.player()
    round_id = player.post("/api/v1/rounds", json={"mode": "training"}).json()["round_id"]
    player.submit(round_id, "zz")
    tab = devices.phone(replays.site, player).visit(f"/manche/{round_id}/revoir")
    expect(tab.heading("Cette manche n’est pas finie")).to_be_visible()
    player.post(f"/api/v1/rounds/{round_id}/finish")
    expect(tab.page.get_by_role("slider")).to_be_visible()
