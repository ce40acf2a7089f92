"""A challenge with a list: what its teacher sees and does, and what its pupils don't."""

from datetime import datetime

import pytest

from domain.days import DAY, PARIS
from domain.grid import Grid
from domain.visibility import LAST_START_SHOWS_WITHIN
from infra.commands.settlement import revise_round
from infra.names import CHALLENGE_PREFIX
from infra.projections.verify import round_differences, table_differences
from lexicon.builder import Builder
from tests.support.visitor import code


def in_paris(text):
    return int(datetime.fromisoformat(text).replace(tzinfo=PARIS).timestamp()) * 1000


class Homework:
    def __init__(self, site, teacher=None, **wish):
        self.site, self.teacher = site, teacher or site.player("Mme Martin")
        wish = {"words": ["chat, lapin"]} | wish
        self.link = self.teacher.post("/api/v1/challenges", json=wish).json()
        self.code = self.link["code"]
        self.path = f"/api/v1/challenges/{self.code}"

    def start(self, player):
        return player.post("/api/v1/rounds", json={"mode": "challenge", "code": self.code})

    def play(self, player, *words):
        round_id = self.start(player).json()["round_id"]
        for word in words:
            assert player.submit(round_id, word)["verdict"] == "accepted"
        player.post(f"/api/v1/rounds/{round_id}/finish")
        return round_id

    def ranking(self, reader):
        return [(row["player_id"], row["rank"]) for row in reader.get(self.path).json()["ranking"]]


@pytest.fixture
def site(site_with_builder):
    return site_with_builder


@pytest.fixture
def homework(site):
    return Homework(site)


def test_until_it_ends_a_pupil_sees_their_own_results_alone_and_the_teacher_all(homework, ana, bob):
    site, teacher = homework.site, homework.teacher
    hers, his = homework.play(ana, "lapin"), homework.play(bob, "chat")
    own = [f"/api/v1/rounds/{his}{part}" for part in ("", "/replay", "/overview", "/results.csv")]
    secret = [
        *(f"{homework.path}/{part}" for part in ("words", "solution")),
        *(f"/api/v1/rounds/{his}/{part}" for part in ("solution", "hares", "asked-words")),
        *(path.replace(his, hers) for path in own),
    ]

    def statuses(reader, paths):
        return {reader.get(path).status_code for path in paths}

    assert statuses(bob, own) == statuses(teacher, own + secret) == {200}
    assert statuses(bob, [*secret, f"/api/v1/rounds/{his}/coach"]) == {403}
    assert statuses(site, own + secret) == {403}
    mine = ("challenges", "revision", "export", "profile")
    open_to_him = [*own, homework.path, f"/api/v1/rounds/{his}/ghosts"]
    told = " ".join(bob.get(path).text for path in open_to_him + [f"/api/v1/me/{x}" for x in mine])
    assert "lapin" not in told.lower()
    assert ana.id not in told
    assert (homework.ranking(bob), homework.ranking(site)) == ([(bob.id, 2)], [])

    site.store.clock.advance(7 * DAY + LAST_START_SHOWS_WITHIN)
    assert statuses(bob, secret) == statuses(site, secret) == {200}
    assert homework.ranking(site) == [(ana.id, 1), (bob.id, 2)]


def test_the_teacher_sees_her_list_and_everyones_words_without_playing_and_has_no_rank(
    homework, ana
):
    teacher = homework.teacher

    def asked():
        listed = teacher.get(f"{homework.path}/words").json()["asked"]
        return [(each["word"]["display"], each["finders"]) for each in listed]

    assert asked() == [("chat", 0), ("lapin", 0)]
    homework.play(ana, "chat")
    [word] = teacher.get(f"{homework.path}/words").json()["words"]
    assert (word["key"], word["finders"]) == ("CHAT", [ana.id])

    homework.play(teacher, "chat", "lapin")
    assert (homework.ranking(teacher), asked()) == ([(ana.id, 1)], [("chat", 1), ("lapin", 0)])
    [listed] = teacher.get("/api/v1/me/challenges").json()["challenges"]
    assert (listed["players"], listed["rank"]) == (1, None)
    assert code(ana.post(f"{homework.path}/rematch")) == (400, "bad_request")


def test_only_the_teacher_moves_the_deadline_and_only_forward(homework, ana, bob):
    teacher, clock = homework.teacher, homework.site.store.clock

    def move(by, days):
        return by.patch(homework.path, json={"days": days})

    assert code(move(ana, 0)) == (403, "not_the_creator")
    assert move(teacher, 2).json()["ends_at"] == clock.now() + 2 * DAY
    assert code(move(teacher, 3)) == (400, "bad_request")
    under_way, ended_at = homework.start(ana).json()["round_id"], clock.now()
    assert move(teacher, 0).json()["ends_at"] == ended_at
    clock.advance(LAST_START_SHOWS_WITHIN)
    assert move(teacher, 0).json()["ends_at"] == ended_at
    assert code(homework.start(bob)) == (409, "challenge_over")

    assert code(bob.get(f"{homework.path}/solution")) == (403, "secret")
    assert ana.submit(under_way, "chat")["verdict"] == "accepted"
    ana.post(f"/api/v1/rounds/{under_way}/finish")
    grid = bob.get(f"{homework.path}/solution").json()["grid"]
    assert bob.post("/api/v1/rounds", json={"mode": "training", "grid": grid}).ok


def test_the_teacher_removes_a_pupil_and_can_undo_it(homework, ana, bob):
    teacher, pupil = homework.teacher, f"{homework.path}/players/{ana.id}"
    assert code(teacher.delete(pupil)) == (404, "unknown_player")
    round_id, _ = homework.play(ana, "lapin"), homework.play(bob, "chat")
    before = teacher.get(homework.path).json()
    assert code(bob.delete(pupil)) == (403, "not_the_creator")

    assert [teacher.delete(pupil).status_code for _ in range(2)] == [204, 204]
    assert homework.ranking(teacher) == [(bob.id, 1)]
    assert ana.id not in teacher.get(f"{homework.path}/words").text
    assert [each["player_id"] for each in teacher.get(homework.path).json()["removed"]] == [ana.id]
    assert bob.get(homework.path).json()["removed"] == []
    assert ana.get(f"/api/v1/rounds/{round_id}").json()["disqualified"]
    assert code(homework.start(ana)) == (409, "challenge_played")
    assert code(ana.post(f"{pupil}/readmit")) == (403, "not_the_creator")

    assert teacher.post(f"{pupil}/readmit").status_code == 204
    assert teacher.get(homework.path).json() == before
    store = homework.site.store
    assert [*round_differences(store, round_id), *table_differences(store)] == []


def test_the_teacher_cannot_undo_an_operators_disqualification(homework, ana):
    teacher, pupil = homework.teacher, f"{homework.path}/players/{ana.id}"
    round_id = homework.play(ana, "chat")
    ana.settled(round_id)
    revise_round(homework.site.store, round_id, ana.id, disqualified=True)
    teacher.delete(pupil)
    teacher.post(f"{pupil}/readmit")
    assert homework.ranking(teacher) == []


def test_all_of_a_teachers_homework_is_listed_by_name(site, ana, monkeypatch):
    monkeypatch.setattr("infra.queries.own_challenges._A_PAGE", 4)
    names = [f"Semaine {number}" for number in range(11)]
    for name in names:
        site.store.clock.advance(1)
        Homework(site, ana, name=name)
    ana.post("/api/v1/challenges", json={"name": "Entre amis"})
    Homework(site, name="Celui d’une autre").play(ana)
    listed, page = [], "/api/v1/me/challenges?homework=true"
    while page:
        answer = ana.get(page).json()
        listed, page = listed + [each["name"] for each in answer["challenges"]], answer["next"]
    assert listed == names[::-1]


def test_its_name_is_in_no_event_and_is_exported_and_erased_with_its_teacher(site, ana):
    homework = Homework(site, name="  Soutien de Zoé ")
    homework.play(ana)
    assert ana.get(homework.path).json()["name"] == "Soutien de Zoé"
    assert "Soutien" not in repr(site.store.read(CHALLENGE_PREFIX + homework.code))
    exports = [each.get("/api/v1/me/export").json() for each in (homework.teacher, ana)]
    assert [each["challenge_names"] for each in exports] == [{homework.code: "Soutien de Zoé"}, {}]
    homework.teacher.delete("/api/v1/me")
    assert ana.get(homework.path).json()["name"] is None
    assert code(ana.post("/api/v1/challenges", json={"name": "a" * 41})) == (400, "bad_request")


def test_seven_days_end_at_the_same_time_of_day_though_the_clocks_change(site):
    site.store.clock.advance(in_paris("2027-03-22T18:00") - site.store.clock.now())
    assert Homework(site, days=7).link["ends_at"] == in_paris("2027-03-29T18:00")


def test_its_teacher_alone_may_reuse_a_list_that_gives_much_the_same_grid(
    homework, ana, monkeypatch
):
    teacher, wish = homework.teacher, {"words": ["chat, lapin"]}
    grid = Grid.parse(teacher.get(f"{homework.path}/solution").json()["grid"])
    homework.start(ana)
    monkeypatch.setattr(Builder, "build", lambda *_: grid)
    for route in ("/api/v1/challenges", "/api/v1/worksheets"):
        assert teacher.post(route, json=wish).status_code == 201
        assert code(ana.post(route, json=wish)) == (403, "secret")
