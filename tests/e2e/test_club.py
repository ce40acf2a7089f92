"""A club's evening: its host schedules a match and leaves, and its members play it without them."""

from playwright.sync_api import expect

from tests.e2e.devices import Devices
from tests.e2e.inspection import inspect_screen
from tests.e2e.room import SHORT, Room, spaced
from tests.support.clock import HOUR, MINUTE, START
from tests.support.site import Site
from tests.support.store import words_of

EVENING = START + 11 * HOUR + 30 * MINUTE
"""20:30 in Paris."""


def test_a_club_plays_its_evening_without_its_host_and_keeps_the_season(browser, tmp_path):
    with Site(tmp_path, round_seconds=SHORT) as site, Devices(browser) as devices:
        site.launch()
        host, bob = site.player("Odile"), site.player("Bob")
        hosting = devices.phone(site, host)
        room = Room(host, open_a_club(hosting))
        ana = room.enter(devices.phone(site, site.player("Ana")))
        schedule_the_evening(hosting)
        public_page = "/club/" + room.ask(bob, "room.join")["room"]["club_id"]
        hosting.page.close()
        take_the_calendar(ana)
        ana.visit("/regles")
        bob.disconnect()

        site.clock.advance(EVENING - MINUTE - site.clock.now())
        ana.visit("/").follow(spaced("Les Lettrés Match aujourd’hui à 20:30"))
        expect(ana.page.get_by_role("timer")).to_have_text(spaced("Début du match dans 1:00"))
        inspect_screen(ana)
        site.clock.run_for(MINUTE)
        play_the_match(site, room, ana, bob)

        read_the_season(ana.visit(f"{room.path}/saison"))
        stranger = devices.desktop(site).visit(public_page)
        read_the_season(stranger)
        assert room.code not in stranger.page.content()
        assert stranger.token() is None


def open_a_club(hosting):
    page = hosting.visit("/classe").page
    hosting.follow("Ouvrir un club")
    page.get_by_role("textbox", name="Nom").fill("Les Lettrés")
    page.get_by_role("combobox", name="Match").select_option("2")
    hosting.press("Créer le salon")
    expect(hosting.heading("Les Lettrés")).to_be_visible()
    return page.url.rpartition("/")[2]


def schedule_the_evening(hosting):
    page = hosting.page
    hosting.press("Programmer un match")
    page.get_by_label("Jour et heure").fill("2027-01-15T20:30")
    page.get_by_role("switch", name="Chaque semaine").check()
    inspect_screen(hosting)
    page.get_by_role("dialog").get_by_role("button", name="Programmer").click()
    hosting.heading("Réglages").click()
    page.get_by_role("switch", name="Saison publique").check()
    expect(page.get_by_role("button", name="Partager la saison")).to_be_visible()


def take_the_calendar(ana):
    expect(ana.page.locator(".next-match")).to_contain_text(spaced("20:30 Chaque semaine"))
    ana.press("Ajouter à l’agenda")
    with ana.page.expect_download() as saved:
        ana.follow("Ouvrir le calendrier")
    assert "Les Lettrés" in saved.value.path().read_text(encoding="utf-8")


def play_the_match(site, room, ana, bob):
    """Ana wins the first round with 11 points. Bob comes late, and scores 1 in the second."""
    expect(ana.field).to_be_enabled()
    first = room.ask(bob, "room.join")["round"]
    ana.enter(words_of(first)[0])
    expect(ana.score).to_have_text("11")
    site.clock.run_past(first)
    expect(ana.page.get_by_role("timer")).to_contain_text(spaced("Manche 2 sur 2 dans 0:"))

    calendar = room.ask(bob, "room.join")["room"]["calendar"]
    site.clock.run_for(calendar["next_round_at"] - site.clock.now())
    second = bob.wait_for("round.started", lambda each: each["round_id"] != first["round_id"])
    assert bob.submit(second["round_id"], words_of(second)[-1])["points"] == 1
    expect(ana.field).to_be_enabled()
    site.clock.run_past(second)
    expect(ana.heading("Ana gagne le match")).to_be_visible()
    expect(ana.page.get_by_role("link", name="Le classement de la saison")).to_be_visible()


def read_the_season(tab):
    page = tab.page
    expect(page.locator("tbody td b")).to_have_text(["100", "50"])
    expect(page.locator(".next-match")).to_contain_text(spaced("vendredi 22 janvier à 20:30"))
    expect(page.locator(".season-matches small")).to_have_text(spaced("^2 manches · 2 joueurs$"))
    with page.expect_download() as saved:
        tab.press("Tableur")
    assert ";100;" in saved.value.path().read_text(encoding="utf-8")
    inspect_screen(tab)
