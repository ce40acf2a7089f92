"""What a teacher does besides a match: approve names, follow a round, give homework, print."""

import re

import pytest
from playwright.sync_api import expect

from domain.grid import Grid
from domain.visibility import LAST_START_SHOWS_WITHIN
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import stock_the_grid
from tests.e2e.room import Room, row
from tests.support.site import Site


def test_a_host_approves_a_name_then_sees_how_each_is_doing_and_no_word(devices, site):
    room = Room(site.player("Prof"), host_plays=False, names="approved")
    host = room.enter(devices.desktop(site, room.host))
    screen = host.another().visit(f"{room.path}/ecran")
    ana = room.enter(devices.phone(site, site.player("Ana")))
    expect(screen.page.get_by_role("link", name="à valider")).to_be_visible()
    expect(screen.page.get_by_text("Ana", exact=True)).to_have_count(0)
    host.page.get_by_role("button", name="Valider", exact=True).click()
    expect(row(screen, "Ana")).to_be_visible()

    screen.press("Mots de la semaine")
    expect(screen.page.get_by_role("dialog")).to_contain_text("doit rester secrète")
    expect(screen.page.get_by_role("textbox")).to_have_count(0)
    screen.press("Fermer")

    room.ask(room.host, "room.start", words=["lapin", "chat"])
    ana.enter("lapin")
    expect(ana.score).to_have_text("2")
    ana.page.reload()
    expect(ana.page.locator(".checklist li")).to_have_text([re.compile("lapin"), "…"])
    inspect_screen(ana)
    host.page.reload()
    expect(host.page.locator(".player-progress li b")).to_have_text(["1"])
    inspect_screen(host)

    with site.player("Bob") as bob:
        room.ask(bob, "room.join")
    expect(screen.page.locator(".player-progress")).to_be_hidden()
    screen.page.keyboard.press("s")
    expect(screen.page.locator(".player-progress li")).to_have_count(2)
    for tab in (host, screen):
        assert "lapin" not in tab.page.inner_text("body")


def test_homework_is_a_link_then_a_page_with_each_pupils_words(devices, site):
    teacher = devices.phone(site).visit("/classe")
    inspect_screen(teacher)
    teacher.press("Donner un devoir")
    teacher.page.get_by_role("textbox").first.fill("\n".join(f"z{c}zz" for c in "bcdfghjklmnpq"))
    expect(teacher.page.get_by_role("dialog").get_by_role("listitem").last).to_contain_text("zqzz")
    create = teacher.page.get_by_role("button", name="Créer le devoir")
    create.scroll_into_view_if_needed()
    expect(create).to_be_in_viewport(ratio=1)
    teacher.page.get_by_role("textbox").first.fill("lapin, chat, extraordinairement")
    teacher.page.get_by_label("Nom", exact=True).fill("CE2, semaine 3")
    teacher.press("Créer le devoir")
    link = teacher.page.locator(".homework-link p").first.inner_text()

    pupil = devices.phone(site, site.player()).visit(f"http://{link}")
    expect(pupil.page.get_by_text("mots de la semaine se cachent")).to_be_visible()
    pupil.page.get_by_label("Ton prénom").fill("<b>Ana")
    pupil.press("Relever le défi")
    pupil.enter("chat")
    expect(pupil.page.locator(".checklist .ticked")).to_contain_text("chat")
    expect(pupil.own_row).to_contain_text("<b>Ana")
    pupil.finish()
    expect(pupil.heading("Devoir rendu")).to_be_visible()
    assert "lapin" not in pupil.page.inner_text("body")

    teacher.visit("/salon").follow("CE2, semaine 3")
    expect(teacher.page.locator("tbody tr > *")).to_contain_text(["<b>Ana", "1/2"])
    expect(teacher.page.locator(".weeks-words h3")).to_contain_text(["lapin", "chat"])
    expect(teacher.page.locator(".players-words p b")).to_have_text(["chat"])
    inspect_screen(teacher)
    teacher.press("Renommer")
    teacher.page.get_by_role("dialog").get_by_role("textbox").fill("Anaïs")
    teacher.press("Enregistrer")
    expect(teacher.page.locator("tbody th")).to_contain_text("Anaïs")
    teacher.press("Retirer")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Retirer").click()
    expect(teacher.page.locator("tbody tr")).to_have_count(0)
    teacher.press("Réadmettre")
    expect(teacher.page.locator("tbody tr")).to_have_count(1)

    teacher.press("Avancer la date limite")
    teacher.page.get_by_role("dialog").get_by_role("button", name="Avancer").click()
    expect(teacher.page.get_by_text("Clos depuis")).to_be_visible()
    site.clock.advance(LAST_START_SHOWS_WITHIN)
    pupil.page.reload()
    expect(pupil.page.locator(".weeks-words h3")).to_contain_text(["lapin", "chat"])
    teacher.press("Un autre devoir pour la suite")
    expect(teacher.page.get_by_role("textbox").first).to_have_value("extraordinairement")


@pytest.fixture
def site_of_one_grid(tmp_path):
    """Its 487 answers are about the most that are printed at full size."""
    with Site(tmp_path) as site:
        stock_the_grid(site, Grid.parse("RIPRN/RZLAE/ESRVM/STNOE/AIEUP"))
        site.web()
        yield site


def test_a_worksheet_prints_on_two_pages_with_the_answers_on_the_second(site_of_one_grid, devices):
    tab = devices.desktop(site_of_one_grid, disposable=True).visit("/fiche")
    tab.page.get_by_role("switch", name="Grande grille").check()
    tab.press("Tirer une grille")
    expect(tab.dice).to_have_count(2 * 25)
    letters = tab.dice.all_inner_texts()
    tab.page.reload()
    expect(tab.dice).to_have_text(letters)
    expect(tab.page.locator(".paper").last).to_contain_text("Les réponses")
    inspect_screen(tab)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type /Page\b", tab.page.pdf(format=paper))) == 2, paper
