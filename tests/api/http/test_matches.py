"""A class plays a match. The room's commands are called as its socket handlers would call them."""

from functools import partial

import pytest

from domain.nicknames import is_proposed
from domain.places import Place
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.word_list import WordList
from infra.commands import orders, rooms
from infra.commands.settlement import revise_round
from infra.commands.worksheets import make_worksheet
from infra.identity.players import names_of
from infra.names import GRID_PREFIX
from tests.support.app import LocalPlayer, local_site
from tests.support.clock import StoppedClock
from tests.support.store import lexicon, open_store, play, stock_grid
from tests.support.visitor import code


class Classroom:
    def __init__(self, site, **options):
        self.site, self.store, self.host = site, site.store, site.player("Mme Martin")
        choices = {"name": " 5e  B ", "rounds": 2, "host_plays": False, "family": True} | options
        self.code = self.host.post("/api/v1/rooms", json=choices).json()["code"]
        self.path = f"/api/v1/rooms/{self.code}"

    def pupil(self, nickname, here=None):
        player = self.site.player(nickname)
        rooms.enter(self.store, self.code, player.id, nickname=here)
        return player

    def ask(self, rule):
        return rooms.change(self.store, self.code, self.host.id, rule)

    def play(self, words):
        with self.store.database.write() as connection:
            connection.exec_driver_sql("DELETE FROM stock")
        stock_grid(self.store, "LUNE/FRAC/ETUP/ESCE")
        round_id = rooms.start(self.store, self.code, self.host.id, 90_000)
        play(self.store, round_id, {player.id: text.split() for player, text in words.items()})
        self.store.clock.advance(90_000)
        return round_id

    def table(self, **query):
        rows = self.host.get(f"{self.path}/standings", params=query).json()["standings"]
        return [(row["nickname"], row["total"], row["scores"]) for row in rows]

    def shown(self, player):
        return names_of(self.store.database, [player.id], Place(self.code))[player.id]["nickname"]


@pytest.fixture(scope="module")
def school(tmp_path_factory):
    with local_site(tmp_path_factory.mktemp("school"), clock=StoppedClock()) as site:
        yield site


def test_a_match_has_an_end_its_results_are_kept_and_its_host_is_in_no_ranking(school):
    room = Classroom(school)
    ana, bob = room.pupil("Ana"), room.pupil("=Bob")
    first = room.play({ana: "lune", bob: "rat fret"})
    eve = room.pupil("Eve")
    room.play({ana: "lunes rats", eve: "face"})
    assert rooms.start(room.store, room.code, room.host.id, 90_000) == "match_over"
    assert room.host.get(f"/api/v1/rounds/{first}").json()["players"] == 2

    told = ana.get(f"{room.path}/standings").json()
    assert (told["name"], told["finished"], told["awards"][0]["kind"]) == (
        "5e B",
        True,
        "longest_word",
    )
    kept = [("=Bob", 2, [2, None]), ("Ana", 2, [1, 1]), ("Eve", 0, [None, 0])]
    assert room.table() == kept
    *lines, nobody = ana.get(f"{room.path}/standings.csv").text.splitlines()
    _, title, *_, first_missed, second_missed = (cell.strip('"') for cell in nobody.split(";"))
    assert title == "Mots courants que personne n’a trouvés"
    assert ("rat" in first_missed.split(", "), "rat" in second_missed.split(", ")) == (False, True)
    assert lines[:2] == [
        "\ufeffRang;Pseudo;Total;Manche 1;Manche 2;Mots de la manche 1;Mots de la manche 2",
        '1;\'=Bob;2;2;;"rat, fret";',
    ]

    room.ask(decide.new_match)
    room.play({eve: "lune"})
    assert (room.table(), room.table(match=1)) == ([("Eve", 1, [1])], kept)
    [latest, _] = eve.get("/api/v1/me/history").json()["rounds"]
    assert (latest["scope"], latest["room_name"]) == (room.code, "5e B")
    assert [each["name"] for each in eve.get("/api/v1/me/rooms").json()["rooms"]] == ["5e B"]
    assert code(ana.get(f"{room.path}/standings?match=3")) == (404, "unknown_match")
    assert code(school.player().get(f"{room.path}/standings")) == (403, "secret")


def test_a_disqualification_or_a_removal_corrects_the_standings(school):
    room = Classroom(school)
    ana, bob, eve = map(room.pupil, ("Ana", "Bob", "Eve"))
    round_id = room.play({ana: "lune rat", bob: "lune", eve: "rat"})
    assert len(room.table()) == 3
    revise_round(room.store, round_id, ana.id, disqualified=True)
    room.ask(lambda request: decide.remove(request, bob.id))
    assert room.table() == [("Eve", 1, [1])]
    assert bob.get("/api/v1/me/rooms").json()["rooms"] == []


def test_a_bot_plays_a_round_and_has_no_place_in_the_match(school):
    room = Classroom(school)
    ana = room.pupil("Ana")
    bot = LocalPlayer(school, school.post("/api/v1/players", json={"bot": True}).json())
    rooms.enter(room.store, room.code, bot.id)
    room.play({ana: "rat", bot: "lune fret"})
    assert room.table() == [("Ana", 1, [1])]


def test_a_family_room_treats_a_crude_word_as_a_slur(school):
    room = Classroom(school)
    ana, bob = room.pupil("Ana"), room.pupil("Bob")
    round_ = f"/api/v1/rounds/{room.play({ana: 'pute lune', bob: 'rat'})}"
    assert ana.get(round_).json()["me"]["score"] == 2
    for path in (
        round_,
        f"{round_}/solution",
        f"{round_}/replay",
        f"{room.path}/words",
        f"{room.path}/standings.csv",
    ):
        answer = room.host.get(path).text
        assert ("lune" in answer, '"pute"' in answer or ";pute" in answer) == (True, False), path


def test_a_crude_nickname_is_replaced_on_entering_and_on_renaming(school):
    room = Classroom(school)
    rude, polite = room.pupil("La prof est une pute"), room.pupil("Ana")
    assert (is_proposed(room.shown(rude)), room.shown(polite)) == (True, "Ana")
    rude.patch("/api/v1/me", json={"nickname": "Léo"})
    polite.patch("/api/v1/me", json={"nickname": "GrossePute"})
    assert (room.shown(rude), is_proposed(room.shown(polite))) == ("Léo", True)


def test_a_host_may_approve_each_name_or_require_proposed_ones(school):
    room = Classroom(school, names="approved")
    ana, bob, _ = map(room.pupil, ("Ana", "Bob", "Pute"))
    asked = f"{room.path}/asked-names"
    assert sorted(each["asked"] for each in room.host.get(asked).json()["players"]) == [
        "Ana",
        "Bob",
    ]
    assert (is_proposed(room.shown(ana)), ana.get(asked).status_code) == (True, 403)
    rooms.rename(room.store, room.code, room.host.id, ana.id, "Ana")
    for policy, bobs_own in (("free", True), ("proposed", False)):
        rooms.configure(room.store, room.code, room.host.id, RoomChanges({"names": policy}))
        assert (room.shown(ana), room.shown(bob) == "Bob") == ("Ana", bobs_own)
    assert room.shown(room.host) == "Mme Martin"


@pytest.mark.parametrize(
    ("choice", "cause"),
    [
        ({"rounds": 21}, "au plus 20"),
        ({"name": "x" * 41}, "40 caractères"),
        ({"name": "a\0"}, "invisibles"),
        ({"name": "Les putes"}, "grossier"),
    ],
)
def test_a_bad_option_is_told_in_french(school, choice, cause):
    assert cause in school.player().post("/api/v1/rooms", json=choice).json()["error"]["message"]


def test_a_rooms_name_is_in_its_hosts_export_and_is_erased_with_them(school):
    room = Classroom(school)
    ana = room.pupil("Ana")
    assert [each["name"] for each in room.host.get("/api/v1/me/export").json()["rooms"]] == ["5e B"]
    room.host.delete("/api/v1/me")
    assert ana.get(f"{room.path}/standings").json()["name"] is None


@pytest.fixture
def worker(school, monkeypatch):
    """Fills each order while its request waits."""

    def work(_seconds):
        orders.fill_orders(school.store, lexicon(), make_way=lambda: None)

    monkeypatch.setattr(orders, "sleep", work)
    monkeypatch.setattr("lexicon.builder.FILLINGS", {4: 100, 5: 50})


@pytest.mark.usefixtures("worker")
def test_the_weeks_words_hide_in_the_grid_and_the_count_says_who_found_each(school):
    room = Classroom(school)
    ana, bob = room.pupil("Ana"), room.pupil("Bob")
    start = partial(rooms.start, room.store, room.code)
    assert start(ana.id, 90_000, WordList(["chat"])) == "not_the_creator"
    round_id = start(room.host.id, 90_000, WordList(["chat", "lapin"]))
    path = f"/api/v1/rounds/{round_id}"
    running = ana.get(path)
    assert (
        running.json()["asked_count"],
        "LAPIN" in running.text.replace(running.json()["grid"], ""),
    ) == (2, False)
    assert ana.get(f"{path}/asked-words").status_code == 403

    play(room.store, round_id, {ana.id: ["chat", "lapin"], bob.id: ["chat"]})
    told = room.host.get(f"{path}/asked-words").json()["words"]
    assert [(each["word"]["display"], each["finders"]) for each in told] == [
        ("chat", 2),
        ("lapin", 1),
    ]
    assert ana.get(f"{room.path}/words").json()["rounds"][0]["asked"] == ["chat", "lapin"]


@pytest.mark.usefixtures("worker")
def test_homework_is_a_shared_grid_around_a_list(school):
    teacher, ana = school.player(), school.player()
    assert code(teacher.post("/api/v1/challenges", json={"words": ["zzz"]})) == (
        400,
        "bad_words",
    )
    link = teacher.post("/api/v1/challenges", json={"words": ["Chat ; lapin"]}).json()
    round_ = ana.post("/api/v1/rounds", json={"mode": "challenge", "code": link["code"]}).json()
    assert (round_["asked_count"], round_["asked_words"]) == (2, [])
    assert ana.submit(round_["round_id"], "lapin")["verdict"] == "accepted"
    ana.post(f"/api/v1/rounds/{round_['round_id']}/finish")

    told = teacher.get(f"/api/v1/challenges/{link['code']}").json()
    [row] = told["ranking"]
    assert (told["asked_count"], row["asked_found"]) == (2, 1)
    assert row["ended_at"] == school.store.clock.now()
    for player, is_creator in ((teacher, True), (ana, False)):
        [own] = player.get("/api/v1/me/challenges").json()["challenges"]
        assert (own["is_creator"], own["asked_count"]) == (is_creator, 2)


def test_a_worksheet_takes_the_easiest_grid_out_of_play_and_leaves_crude_words_out(tmp_path):
    with open_store(tmp_path) as store:
        stock_grid(store, "XXXX/XXXX/XXXX/LUNE")
        easy = stock_grid(store, "LUNE/FRAC/ETUP/ESCE")
        sheet = make_worksheet(store, 4, WordList())
        keys = {word.key for word in sheet.words}
        assert (sheet.grid, "LUNE" in keys, "PUTE" in keys) == ("LUNE/FRAC/ETUP/ESCE", True, False)
        assert store.latest(GRID_PREFIX + easy).by == "paper"
