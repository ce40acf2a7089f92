"""A class plays a match. The room's commands are called as its socket handlers would call them."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from unittest.mock import Mock

import pytest

from domain.nicknames import is_proposed
from domain.places import Place
from domain.room import decide
from domain.room.decide import RoomChanges
from domain.word_list import WordList
from infra.commands import orders, rooms
from infra.commands.settlement import revise_round, settle_round
from infra.commands.worksheets import make_worksheet
from infra.identity.players import names_of
from infra.names import GRID_PREFIX
from infra.queries import match_counts
from infra.queries.matches import match_standings
from infra.queries.rooms import lobby
from infra.store.rooms import load_room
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

    def play(self, words, grid="LUNE/FRAC/ETUP/ESCE"):
        with self.store.database.write() as connection:
            connection.exec_driver_sql("DELETE FROM stock")
        stock_grid(self.store, grid)
        round_id = rooms.start(self.store, self.code, self.host.id, 90_000)
        play(self.store, round_id, {player.id: text.split() for player, text in words.items()})
        self.store.clock.advance(90_000)
        return round_id

    def table(self, **query):
        rows = self.host.get(f"{self.path}/standings", params=query).json()["standings"]
        return [(row["nickname"], row["total"], row["scores"]) for row in rows]

    def lobby(self, revealing=False):
        room = load_room(self.store, self.code)
        attendance = room.attendance({}, self.store.clock.now())._replace(revealing=revealing)
        view = lobby(self.store, self.code, room, attendance)
        return [(row.nickname, row.rank, row.total) for row in view.standings]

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


def test_a_leader_who_leaves_stays_first_on_every_screen_and_can_still_read_the_match(school):
    room = Classroom(school)
    ana, bob = room.pupil("Ana"), room.pupil("Bob")
    room.play({ana: "lune rat fret", bob: "rat"})
    rooms.change(room.store, room.code, ana.id, decide.leave)
    room.play({bob: "lune"})
    assert room.table() == [("Ana", 3, [3, None]), ("Bob", 2, [1, 1])]
    assert room.lobby() == [("Ana", 1, 3), ("Bob", 2, 2)]
    assert room.lobby(revealing=True) == [("Ana", 1, 3), ("Bob", 2, 1)]

    room.ask(decide.new_match)
    told = ana.get(f"{room.path}/standings").json()
    assert (told["match"], told["standings"][0]["player_id"]) == (1, ana.id)
    assert all(ana.get(f"{room.path}/{part}").ok for part in ("words", "standings.csv"))
    assert code(ana.get(f"{room.path}/standings?match=2")) == (403, "secret")


def test_only_a_disqualification_changes_a_finished_match(school):
    room = Classroom(school, rounds=1, host_plays=True)
    ana = room.pupil("Ana")
    round_id = room.play({room.host: "lune rat", ana: "franc fret"})

    def read():
        told = ana.get(f"{room.path}/standings?match=1").json()
        return [told[name] for name in ("rounds", "finished", "standings", "awards")]

    at_the_end = read()
    assert [each["nickname"] for each in at_the_end[-1]] == ["Ana", "Ana"]
    room.ask(lambda request: decide.remove(request, ana.id))
    room.ask(partial(decide.configure, changes=RoomChanges({"host_plays": False, "rounds": None})))
    assert (read(), room.lobby()) == (at_the_end, [("Ana", 1, 3), ("Mme Martin", 2, 2)])
    room.ask(decide.new_match)
    assert read() == at_the_end
    revise_round(room.store, round_id, ana.id, disqualified=True)
    assert [each["nickname"] for each in read()[-1]] == ["Mme Martin", "Mme Martin"]


def test_a_host_who_stops_playing_keeps_the_points_that_they_have(school):
    room = Classroom(school, host_plays=True)
    room.play({room.host: "lune"})
    room.ask(partial(decide.configure, changes=RoomChanges({"host_plays": False})))
    assert room.table() == [("Mme Martin", 1, [1])]


def test_a_match_is_worked_out_once_however_many_ask_and_whoever_is_renamed(school, monkeypatch):
    room = Classroom(school, rounds=1)
    ana = room.pupil("Ana")
    settle_round(room.store, room.play({ana: "lune"}))
    spies = {name: Mock(wraps=getattr(match_counts, name)) for name in ("standings", "awards")}
    for name, spy in spies.items():
        monkeypatch.setattr(match_counts, name, spy)
    with ThreadPoolExecutor(8) as phones:
        told = list(phones.map(partial(match_standings, room.store, room.code, 1), [ana.id] * 60))
    rooms.rename(room.store, room.code, room.host.id, ana.id, "Anna")
    assert (told[-1].awards[0].word, room.lobby()) == ("lune", [("Anna", 1, 1)])
    assert [spy.call_count for spy in spies.values()] == [1, 1]


def test_a_matchs_words_mark_the_cancelled_and_list_apart_whoever_sent_none(school):
    room = Classroom(school, rounds=1, classic=True)
    ana, bob, _ = map(room.pupil, ("Ana", "Bob", "Eve"))
    room.play({ana: "lune rat pute", bob: "rat pute"})
    told = ana.get(f"{room.path}/standings").json()
    assert [each["nickname"] for each in told["silent"]] == ["Eve"]
    [words] = ana.get(f"{room.path}/words").json()["rounds"]
    assert words["cancelled"] == {ana.id: ["rat", "pute"], bob.id: ["rat", "****"]}
    assert room.host.get(f"{room.path}/standings.csv").text.splitlines()[1:4] == [
        '1;Ana;1;1;"lune, rat (annulé), **** (annulé)"',
        '2;Bob;0;0;"rat (annulé), **** (annulé)"',
        ";Eve;aucun mot",
    ]


def test_the_best_missed_words_are_a_few_long_ones_and_no_two_forms_of_one(school):
    room = Classroom(school)
    ana = room.pupil("Ana")
    round_id = room.play({ana: "rat"})
    [words] = ana.get(f"{room.path}/words").json()["rounds"]
    solution = ana.get(f"/api/v1/rounds/{round_id}/solution").json()["words"]
    best = words["best_missed"]
    lemmas = [lemma for word in solution if word["display"] in best for lemma in word["lemmas"]]
    assert (len(best), best[0]) == (10, words["missed"][0]["display"])
    assert len(lemmas) == len(set(lemmas))


@pytest.mark.parametrize(
    ("grid", "slang"), [("CHEL/SEUO/RATI/NESE", "cheloues"), ("BAGN/SELO/RITA/NESE", "bagnoles")]
)
def test_slang_is_not_among_the_best_missed_words(school, grid, slang):
    room = Classroom(school)
    room.play({room.pupil("Ana"): "zzz"}, grid)
    [words] = room.host.get(f"{room.path}/words").json()["rounds"]
    assert slang in [each["display"] for each in words["missed"]]
    assert [each for each in words["best_missed"] if each.startswith(slang[:6])] == []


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
    rude, polite = room.pupil("grosconnard"), room.pupil("Ana")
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
def test_the_host_alone_is_told_which_listed_words_a_match_never_hid(school):
    room, too_long = Classroom(school), "anticonstitutionnel"
    ana = room.pupil("Ana")

    def left_over(player, **query):
        return player.get(f"{room.path}/words", params=query).json()["left_over"]

    listed = RoomChanges(words=("chat", "élève", too_long))
    rooms.configure(room.store, room.code, room.host.id, listed)
    room.play({ana: "chat"})
    room.play({ana: "élève"})
    rooms.configure(room.store, room.code, room.host.id, RoomChanges(words=("lapin",)))
    assert (left_over(room.host), left_over(ana)) == ([too_long], [])
    room.ask(decide.new_match)
    assert (left_over(room.host), left_over(room.host, match=1)) == ([], [too_long])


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
