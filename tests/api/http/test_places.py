"""A name belongs to a place, and what was played there keeps the name under which it was played."""

import pytest

from domain.nicknames import ANONYMOUS, is_proposed
from domain.places import told_apart
from domain.room import decide
from domain.room.decide import RoomChanges
from infra.commands import orders, rooms
from infra.commands.admin import Admin
from infra.commands.players import change_player
from tests.api.http.test_matches import Classroom
from tests.support.app import local_site
from tests.support.clock import StoppedClock
from tests.support.store import lexicon
from tests.support.visitor import code

CRUDE = "Couille molle"


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with (
        local_site(tmp_path_factory.mktemp("places"), clock=StoppedClock()) as site,
        pytest.MonkeyPatch.context() as patch,
    ):
        patch.setattr(
            orders, "sleep", lambda _: orders.fill_orders(site.store, lexicon(), lambda: None)
        )
        patch.setattr("lexicon.builder.FILLINGS", {4: 100, 5: 50})
        yield site


class Homework:
    def __init__(self, site):
        self.teacher, self.clock = site.player("Mme Martin"), site.store.clock
        self.code = self.teacher.post("/api/v1/challenges", json={"words": ["lapin"]}).json()[
            "code"
        ]
        self.path = f"/api/v1/challenges/{self.code}"

    def play(self, pupil, **more):
        asked = {"mode": "challenge", "code": self.code} | more
        round_id = pupil.post("/api/v1/rounds", json=asked).json()["round_id"]
        pupil.submit(round_id, "lapin")
        pupil.post(f"/api/v1/rounds/{round_id}/finish")
        self.clock.advance(1)
        return f"/api/v1/rounds/{round_id}"

    def names(self):
        return [row["nickname"] for row in self.teacher.get(self.path).json()["ranking"]]


def rename(player, nickname):
    assert player.patch("/api/v1/me", json={"nickname": nickname}).ok


def names(room, **query):
    return [nickname for nickname, *_ in room.table(**query)]


def card(site, player):
    return site.get(f"/api/v1/players/{player.id}").json()["nickname"]


def every_view(round_):
    return [round_ + each for each in ("", "/replay", "/results.csv", "/replay.csv")]


def test_a_name_given_for_a_room_is_on_all_its_results_and_nowhere_else(school):
    room, other = Classroom(school, rounds=1), Classroom(school)
    pupil = room.pupil("Chasseuse", here="Capucine")
    rooms.enter(room.store, other.code, pupil.id)
    round_ = f"/api/v1/rounds/{room.play({pupil: 'lune'})}"
    for path in (*every_view(round_), f"{room.path}/standings", f"{room.path}/standings.csv"):
        assert "Capucine" in room.host.get(path).text, path
    assert other.shown(pupil) == card(school, pupil) == "Chasseuse"

    link = {"key": pupil.get(round_).json()["share_key"]}
    for path in every_view(round_):
        shared = school.get(path, params=link)
        assert (shared.ok, "Capucine" in shared.text) == (True, False), path


def test_each_finished_match_keeps_the_name_under_which_it_was_played(school):
    room = Classroom(school, rounds=1)
    pupil = room.pupil("Ana")
    first = room.play({pupil: "lune"})
    rename(pupil, "Bob")
    assert (names(room), room.shown(pupil)) == (["Ana"], "Bob")
    for here in ("Chloé", None, "Dora"):
        room.ask(decide.new_match)
        rooms.enter(room.store, room.code, pupil.id, nickname=here)
        room.play({pupil: "rat"})
    for here in ("Eve", "Fanny"):
        rooms.enter(room.store, room.code, pupil.id, nickname=here)
    rooms.configure(room.store, room.code, room.host.id, RoomChanges({"names": "proposed"}))
    kept = [name for match in (1, 2, 3, 4) for name in names(room, match=match)]
    assert kept == ["Ana", "Chloé", "Chloé", "Dora"]
    for path in (*every_view(f"/api/v1/rounds/{first}"), f"{room.path}/standings.csv?match=1"):
        assert "Ana" in room.host.get(path).text, path

    rooms.rename(room.store, room.code, room.host.id, pupil.id, "Anaïs")
    rooms.enter(room.store, room.code, pupil.id, nickname="Gus")
    assert names(room, match=1) + names(room) + [room.shown(pupil)] == ["Anaïs"] * 3


@pytest.mark.parametrize("rounds", [3, None])
@pytest.mark.parametrize("on_the_profile", [True, False])
def test_the_next_pupil_on_a_tablet_takes_nothing_of_a_match_under_way(
    school, rounds, on_the_profile
):
    room = Classroom(school, rounds=rounds)
    tablet = room.pupil("Ana")
    first = room.play({tablet: "lune"})
    assert names(room) == ["Ana"]
    for name in ("Bob", "Chloé"):
        if on_the_profile:
            rename(tablet, name)
        else:
            rooms.enter(room.store, room.code, tablet.id, nickname=name)
    assert (names(room), room.lobby(), room.shown(tablet)) == (["Ana"], [("Ana", 1, 1)], "Chloé")
    room.ask(decide.new_match)
    room.play({tablet: "rat"})
    assert names(room, match=1) + names(room) == ["Ana", "Chloé"]
    for path in (*every_view(f"/api/v1/rounds/{first}"), f"{room.path}/standings.csv?match=1"):
        assert "Ana" in room.host.get(path).text, path


def test_a_match_under_way_follows_a_name_that_takes_nobodys_points(school):
    room = Classroom(school)
    unnamed, hasty, idle = room.pupil(None), room.pupil(None, here="lea"), room.pupil("Ana")
    room.play({unnamed: "lune rat", hasty: "lune"})
    assert len(names(room)) == 2
    for pupil, name in ((unnamed, "Tom"), (hasty, "Léa"), (idle, "Bob")):
        rooms.enter(room.store, room.code, pupil.id, nickname=name)
    room.play({idle: "zzz"})
    assert names(room) == ["Tom", "Léa", "Bob"]


@pytest.mark.parametrize("by", ["host", "operator", "filter"])
def test_a_name_that_a_match_under_way_keeps_can_still_be_taken_away(school, by):
    room = Classroom(school, family=False)
    pupil = room.pupil(CRUDE)
    room.play({pupil: "lune"})
    assert names(room) == [CRUDE]
    rename(pupil, "Bob")
    assert names(room) == [CRUDE]
    if by == "host":
        rooms.rename(room.store, room.code, room.host.id, pupil.id, "Jules")
    elif by == "operator":
        Admin(school.store, "operator").reset_nickname(pupil.id)
    else:
        rooms.configure(room.store, room.code, room.host.id, RoomChanges({"family": True}))
    assert names(room) == [room.shown(pupil)] != [CRUDE]


def test_a_member_is_filtered_again_on_coming_back(school):
    room = Classroom(school)
    pupil = room.pupil("Ana")
    with room.store.database.write() as connection:
        change_player(connection, pupil.id, 0, nickname=CRUDE)  # As an older filter let through.
    rooms.enter(room.store, room.code, pupil.id)
    assert is_proposed(room.shown(pupil))


def test_a_homework_keeps_each_name_and_keeps_it_to_itself(school):
    homework, typed, untyped = Homework(school), school.player("Chasseuse"), school.player("Bob")
    round_ = homework.play(typed, nickname=" Capucine ")
    homework.play(untyped)
    assert card(school, typed) == "Chasseuse"
    rename(typed, "Zoé")
    rename(untyped, "Yann")
    assert homework.names() == ["Capucine", "Bob"]
    assert typed.get(round_).json()["me"]["nickname"] == "Capucine"
    [listed] = homework.teacher.get("/api/v1/me/challenges").json()["challenges"]
    assert listed["latest_answer"]["nickname"] == "Bob"

    school.store.clock.advance(8 * 86_400_000)
    for path in every_view(round_):
        shared = school.get(path)
        assert shared.ok
        assert ("Capucine" in shared.text, homework.code in shared.text) == (False, False), path
        assert "Capucine" in homework.teacher.get(path).text


def test_a_homework_filters_names_and_its_teacher_alone_may_give_another(school):
    homework, pupil = Homework(school), school.player()
    homework.play(pupil, nickname=CRUDE)
    assert is_proposed(*homework.names())
    path, name = f"{homework.path}/players/", {"nickname": "Jules"}
    assert code(pupil.put(path + pupil.id, json=name)) == (403, "not_the_creator")
    assert homework.teacher.put(path + school.player().id, json=name).status_code == 404
    assert homework.teacher.put(path + pupil.id, json={"nickname": " "}).status_code == 400
    assert homework.teacher.put(path + pupil.id, json=name).status_code == 204
    assert (homework.names(), card(school, pupil)) == (["Jules"], pupil.nickname)


def test_a_players_id_leads_to_no_name_that_a_room_hides(school):
    room = Classroom(school, names="approved")
    crude, waiting, renamed = map(room.pupil, (CRUDE, "Prof nulle", "Vieille bique"))
    rooms.rename(room.store, room.code, room.host.id, renamed.id, "Jules")
    assert all(is_proposed(card(school, each)) for each in (crude, waiting, renamed))

    daily = waiting.post("/api/v1/rounds", json={"mode": "daily"}).json()["round_id"]
    waiting.submit(daily, "zzz")
    waiting.post(f"/api/v1/rounds/{daily}/finish")
    assert card(school, waiting) == "Prof nulle", "It is in a public ranking anyway."


def test_a_host_refuses_a_name_by_keeping_the_proposed_one_and_another_may_be_asked_for(school):
    def waiting():
        return [
            each["asked"] for each in room.host.get(f"{room.path}/asked-names").json()["players"]
        ]

    room = Classroom(school, names="approved")
    pupil = room.pupil(None, here="Prof nulle")
    proposed = room.shown(pupil)
    assert (waiting(), is_proposed(proposed)) == (["Prof nulle"], True)
    rooms.rename(room.store, room.code, room.host.id, pupil.id, proposed)
    assert waiting() == []
    rooms.enter(room.store, room.code, pupil.id, nickname="Jules")
    assert (waiting(), room.shown(pupil)) == (["Jules"], proposed)


def test_namesakes_are_told_apart_in_each_csv_as_on_screen(school):
    room = Classroom(school, rounds=1)
    lea, other, bob = map(room.pupil, ("Léa", "lea", "Bob"))
    round_ = f"/api/v1/rounds/{room.play({lea: 'lune', other: 'rat', bob: 'fret'})}"
    expected = told_apart({each.id: each.nickname for each in (lea, other, bob)})
    assert (expected[bob.id], expected[lea.id][:5]) == ("Bob", "Léa #")
    for path in (f"{room.path}/standings.csv", f"{round_}/results.csv", f"{round_}/replay.csv"):
        assert all(name in room.host.get(path).text for name in expected.values()), path


def test_the_tag_is_the_one_that_the_client_shows():
    """The same pair is in the client's `avatar-and-name.test.ts`."""
    told = told_apart({"1qwfpgnzyfa56x": "Léa", "897ha30aw49hee": "LEA"})
    assert list(told.values()) == ["Léa #B018", "LEA #CF36"]


@pytest.mark.parametrize("erases", [False, True])
def test_a_reset_and_an_erasure_reach_every_name(school, erases):
    room, homework = Classroom(school, rounds=1), Homework(school)
    pupil = room.pupil("Chasseuse", here="Capucine")
    room.play({pupil: "lune"})
    rooms.enter(room.store, room.code, pupil.id, nickname="Violette")
    homework.play(pupil, nickname="Garance")
    exported = pupil.get("/api/v1/me/export").json()["names_by_place"]
    assert {each["nickname"] for each in exported} == {"Capucine", "Violette", "Garance"}

    if erases:
        pupil.delete("/api/v1/me")
    else:
        Admin(school.store, "operator").reset_nickname(pupil.id)
        again = rooms.enter(room.store, room.code, pupil.id, nickname="garance")
        assert again == "nickname_was_reset"
    [left] = {*names(room), room.shown(pupil), *homework.names()}
    assert left == ANONYMOUS if erases else is_proposed(left)
