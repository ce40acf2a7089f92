"""What a host decides reaches the screens that are open, and leaves nobody at a dead end."""

from playwright.sync_api import expect

from infra.commands.admin import Admin
from infra.commands.players import sign_up
from tests.e2e.inspection import inspect_screen
from tests.e2e.known_grid import stock_the_grid
from tests.e2e.room import Room, row
from tests.support.store import open_store, play


def test_open_results_follow_a_disqualification_and_name_everyone_who_ties(devices, crowded_site):
    store, tied = crowded_site.past.store, ["Ana", "Bob", "Eve", "Max"]
    words = {sign_up(store, nickname)[0].player_id: ["MOT"] for nickname in tied}
    cheat = sign_up(store, "Tricheur")[0].player_id
    round_id = crowded_site.past.arena(words | {cheat: ["PORTIERE"]}, days_ago=50)
    tab = devices.phone(crowded_site).visit(f"/manche/{round_id}")
    winners = tab.page.locator(".podium [data-rank='1'] bdi")
    expect(winners).to_have_text(["Tricheur"])
    Admin(store, "test").disqualify(round_id, cheat)
    expect(winners).to_have_count(4)
    assert sorted(winners.all_inner_texts()) == tied
    inspect_screen(tab)


def test_a_matchs_page_is_up_to_date_when_its_tab_comes_back_and_stays_on_that_match(
    own_site, devices
):
    site = own_site
    room = Room(site.player("Prof"), rounds=1, host_plays=False)
    room.ask(room.host, "room.join")
    stock_the_grid(site)
    with open_store(site.folder) as store:
        ana, cheat = room.add_members(store, ["Ana", "Tricheur"])
        round_id = room.ask(room.host, "room.start")["round_id"]
        play(store, round_id, {ana: ["MOT"], cheat: ["PORTIERE"]})
    room.host.settled(round_id)
    tab = devices.phone(site, room.host).visit(f"{room.path}/resultats")
    page, names = tab.page, tab.page.locator("tbody bdi")
    expect(names).to_have_text(["Tricheur", "Ana"])
    expect(page.locator(".players-words")).to_contain_text("portière")

    room.ask(room.host, "room.remove", player_id=cheat)
    tab.come_back()
    expect(names).to_have_text(["Ana"])
    expect(page.locator(".players-words")).not_to_contain_text("portière")

    stock_the_grid(site)
    site.clock.jump_past(room.host.settled(round_id))
    room.ask(room.host, "room.new_match")
    room.ask(room.host, "room.start")
    tab.come_back()
    expect(page.get_by_role("link", name="Match 1")).to_have_attribute("aria-current", "page")
    expect(names).to_have_text(["Ana"])


def test_a_guest_is_removed_during_a_round(devices, site):
    room = Room(site.player("Ana"))
    room.ask(site.player("Bob"), "room.join")
    host = room.enter(devices.phone(site, room.host))
    host.press("Lancer la partie")
    expect(host.rows).to_have_count(2)
    host.press("Gérer")
    inspect_screen(host)
    row(host, "Bob").get_by_role("button", name="Faire sortir").click()
    host.press("Faire sortir")
    expect(host.rows).to_have_count(1)


def test_a_guest_leaves_a_room_from_all_their_tabs(devices, site):
    room = Room(site.player("Ana"))
    first = room.enter(devices.desktop(site))
    second = room.enter(first.another())
    second.press("Quitter le salon")
    second.page.get_by_role("dialog").get_by_role("button", name="Quitter").click()
    for tab in (first, second):
        expect(tab.heading("Tu as un code")).to_be_visible()
    members = room.ask(room.host, "room.join")["room"]["members"]
    assert [member["nickname"] for member in members] == ["Ana"]
