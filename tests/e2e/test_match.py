"""A class plays a match: a host, a projector, two phones and three sockets."""

from playwright.sync_api import expect

from domain.nicknames import is_proposed
from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.room import SHORT, Room, expect_ranking, row, spaced
from tests.support.site import Site
from tests.support.store import words_of


def test_a_class_plays_a_match_to_its_ceremony_and_keeps_the_results(browser, tmp_path):
    with Site(tmp_path, round_seconds=SHORT) as site, Devices(browser) as devices:
        site.launch()
        host = site.player("Mme Martin")
        teacher = devices.phone(site, host)
        room = Room(host, open_a_room(teacher))
        projector = devices.desktop(site, viewport={"width": 1280, "height": 720})
        projector.visit(f"{room.path}/ecran")
        confirm_the_projector(teacher, projector)
        ana, bob = (room.enter(devices.phone(site, site.player(name))) for name in ("Ana", "Bob"))
        eve, rude, late = map(site.player, ("Eve", "grosconnard", "Zoé"))
        for pupil in (eve, rude):
            room.ask(pupil, "room.join")
        expect(projector.page.locator(".roster bdi")).to_have_count(4)
        *chosen, replaced = projector.page.locator(".roster bdi").all_inner_texts()
        assert (chosen, is_proposed(replaced)) == (["Ana", "Bob", "Eve"], True)

        play_the_first_round(site, teacher, projector, ana, bob, eve)
        room.ask(eve, "room.leave")
        room.ask(late, "room.join")
        play_the_weeks_words(site, teacher, projector, bob, late)
        attend_the_ceremony(teacher, projector, ana)
        start_again(teacher, projector)
        read_the_results(teacher)


def open_a_room(teacher):
    page = teacher.visit("/salon").page
    page.get_by_role("switch", name="Pour une classe").check()
    page.get_by_role("textbox", name="Nom").fill("5e <B>")
    page.get_by_role("combobox", name="Match").select_option("2")
    teacher.press("Créer le salon")
    expect(teacher.heading("5e <B>")).to_be_visible()
    return page.url.rpartition("/")[2]


def confirm_the_projector(teacher, projector):
    number = projector.page.get_by_text(spaced("Écran 1, à confirmer"))
    expect(number).to_be_visible()
    teacher.page.get_by_role("switch", name=spaced("L’écran 1 est le mien")).check()
    expect(number).to_be_hidden()


def play_the_first_round(site, teacher, projector, ana, bob, eve):
    """Eve scores 11, Ana 1 and Bob nothing."""
    teacher.press(spaced("Lancer la manche 1 sur 2"))
    round_ = eve.wait_for("round.started")
    longest, *_, shortest = words_of(round_)
    assert eve.submit(round_["round_id"], longest)["points"] == 11
    ana.enter(shortest)
    bob.enter("zzz")
    for tab in (teacher, projector, ana):
        expect(tab.page.get_by_text(spaced("^Manche 1 sur 2$"))).to_be_visible()
    expect(teacher.field).to_have_count(0)
    expect(ana.score).to_have_text("1")

    site.clock.run_past(round_)
    projector.press("Podium")
    expect(projector.heading("Eve gagne la manche")).to_be_visible()
    expect(row(projector, "Ana").locator(".standing-rank")).to_have_text("2")
    expect(projector.page.locator(".roster .standing-rank")).to_have_text(["1", "2", "3", ""])
    expect(ana.page.locator(".own-place")).to_have_text(spaced("Au général : 2e · 1 point"))


def play_the_weeks_words(site, teacher, projector, bob, late):
    """Bob scores 12, and Zoé 1."""
    teacher.press("Mots de la semaine")
    dialog = teacher.page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill("un éléphant, zzz, le rat")
    expect(dialog.locator(".chip")).to_have_text(["éléphant", "rat"])
    expect(dialog.locator(".left-out")).to_contain_text("zzz")
    teacher.press("Garder la liste")
    teacher.press("2 mots à cacher")
    expect(dialog.get_by_role("textbox")).to_have_value("éléphant, rat")
    teacher.press("Annuler")
    teacher.press("Lancer")
    round_ = late.wait_for("round.started")
    assert late.submit(round_["round_id"], "rat")["asked"]
    bob.enter("elephant")
    bob.enter("rat")
    expect(bob.page.locator(".checklist .ticked")).to_contain_text(["éléphant", "rat"])
    expect(projector.page.get_by_text(spaced("2 mots de la semaine se cachent"))).to_be_visible()

    site.clock.run_past(round_)
    projector.press("Mots de la semaine")
    cards = projector.page.locator(".weeks-words li")
    expect(cards.locator("small")).to_have_text([spaced("1 sur 2"), spaced("2 sur 2")])
    expect(cards.first.locator(".sense")).to_contain_text("ammifère")
    projector.press("Rester ici")
    inspect_screen(projector)


def attend_the_ceremony(teacher, projector, ana):
    expect(ana.heading("Regarde le grand écran")).to_be_visible()
    expect(teacher.page.locator(".ceremony")).to_be_hidden()
    projector.press("Podium")
    for tab in (projector, teacher, ana):
        expect(tab.heading("Bob gagne le match")).to_be_visible()
    expect(projector.page.locator(".podium bdi")).to_have_text(["Bob", "Eve", "Ana", "Zoé"])
    expect(projector.page.locator(".awards")).to_contain_text("Mot le plus long")
    expect(ana.page.get_by_text(spaced("Tu finis 3e sur 4"))).to_be_visible()
    expect(ana.heading("dans la dernière manche")).to_be_visible()
    expect_ranking(
        teacher.page.locator(".members"), ("Bob", 12), ("Eve", 11), ("Ana", 1), ("Zoé", 1)
    )
    expect(row(teacher, "Bob")).to_contain_text(spaced("gagne 2 places"))
    expect(teacher.page.get_by_role("button", name="Lancer")).to_be_hidden()
    inspect_screen(projector)
    inspect_screen(teacher)


def start_again(teacher, projector):
    teacher.press("Nouveau match")
    teacher.press("Repartir de zéro")
    expect(projector.page.get_by_alt_text("QR code")).to_be_visible()
    expect(teacher.page.get_by_text(spaced("Match en 2 manches"))).to_be_visible()
    expect(teacher.page.locator(".standing-score")).to_have_count(0)


def read_the_results(teacher):
    page = teacher.visit("/salon").page
    expect(page.locator(".own-rooms")).to_contain_text("5e <B>")
    teacher.follow("Résultats")
    expect(page.locator("tbody bdi")).to_have_text(["Bob", "Eve", "Ana", "Zoé"])
    expect(page.locator("tbody tr").last.locator("td")).to_have_text(["1", "pas jouée", "1"])
    expect(page.locator(".players-words section", has_text="Bob")).to_contain_text("éléphant, rat")
    expect(page.locator(".silent bdi")).to_have_count(1)
    titles = page.locator(".document .panel > h2")
    expect(titles).to_have_text(["Classement", "Les mots de chacun", "Les grilles"])
    inspect_screen(teacher)
    with page.expect_download() as saved:
        teacher.press("Tableur")
    assert '\r\n1;Bob;12;0;12;;"éléphant, rat"\r\n' in saved.value.path().read_bytes().decode()
