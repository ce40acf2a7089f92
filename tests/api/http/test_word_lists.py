"""A list, from the pasted text to each answer that shows one of its words."""

import pytest

from domain.room.decide import RoomChanges, new_match
from domain.word_list import WordList
from infra.commands import orders, rooms
from infra.commands.grids import claim_grid
from infra.projections.verify import round_differences, table_differences
from infra.store.rooms import load_room
from infra.store.rounds import round_start
from lexicon import builder
from tests.support.app import local_site
from tests.support.clock import StoppedClock
from tests.support.store import lexicon, play, stock_grid
from tests.support.visitor import code

GIVEN = ["le maïs, un élève"]
WEEK = ["mouton", "jardin", "fenêtre", "bouche", "rideau", "voyage", "chemin", "plage"]


@pytest.fixture
def site(tmp_path, monkeypatch):
    with local_site(tmp_path, clock=StoppedClock()) as site:

        def work(_seconds):
            orders.fill_orders(site.store, lexicon(), make_way=lambda: None)

        monkeypatch.setattr(orders, "sleep", work)
        monkeypatch.setattr(builder, "FILLINGS", {4: 20, 5: 10})
        monkeypatch.setattr(builder, "LAYOUTS", 1)
        yield site


def displays(words, *keys):
    shown = {word["key"]: word["display"] for word in words}
    return [shown[key] for key in keys or shown]


def without_room(answer):
    return [each["text"] for each in answer["left_out"] if each["reason"] == "no_room"]


def test_anyone_is_told_how_a_list_is_read(site):
    reading = site.post("/api/v1/word-lists", json={"text": "est-ce, à, le maïs, jardin"}).json()
    assert reading["words"] == [
        {"key": "MAIS", "display": "maïs"},
        {"key": "JARDIN", "display": "jardin"},
    ]
    assert [(each["text"], each["reason"]) for each in reading["left_out"]] == [
        ("est-ce", "not_letters"),
        ("à", "too_short"),
    ]
    assert site.post("/api/v1/word-lists", json={"text": ""}).json()["words"] == []


def test_a_list_that_is_too_long_is_refused(ana):
    text = "chat" + "." * 16_000 + "a"
    assert code(ana.post("/api/v1/word-lists", json={"text": text})) == (400, "bad_words")
    assert code(ana.post("/api/v1/worksheets", json={"words": [text]})) == (400, "bad_words")


def test_a_worksheet_has_the_given_spellings_and_their_lemmas_and_sets_a_crude_word_aside(ana):
    sheet = ana.post("/api/v1/worksheets", json={"words": [*GIVEN, "pute"]}).json()
    assert sheet["asked_words"] == ["MAIS", "ELEVE"]
    assert displays(sheet["words"], "MAIS", "ELEVE") == ["maïs", "élève"]
    assert next(word for word in sheet["words"] if word["key"] == "MAIS")["lemmas"][0] == "maïs"
    assert [(each["text"], each["reason"]) for each in sheet["left_out"]] == [("pute", "crude")]


@pytest.mark.parametrize("mode", ["training", "challenge", "room"])
def test_a_listed_word_keeps_its_spelling_whatever_is_typed(site, ana, mode):
    if mode == "room":
        room = ana.post("/api/v1/rooms", json={}).json()["code"]
        round_id = rooms.start(site.store, room, ana.id, 90_000, WordList(["maïs", "élève"]))
    else:
        wish = {"words": GIVEN}
        if mode == "challenge":
            wish = {"code": ana.post("/api/v1/challenges", json=wish).json()["code"]}
        round_id = ana.post("/api/v1/rounds", json={"mode": mode, **wish}).json()["round_id"]
    play(site.store, round_id, {ana.id: ["mais", "ELEVE"]})
    path, expected = f"/api/v1/rounds/{round_id}", ["maïs", "élève"]
    assert displays(ana.get(path).json()["me"]["words"]) == expected
    assert displays(ana.get(f"{path}/solution").json()["words"], "MAIS", "ELEVE") == expected
    assert displays(ana.get(f"{path}/replay").json()["steps"]) == expected
    asked = ana.get(f"{path}/asked-words").json()["words"]
    assert displays(each["word"] for each in asked) == expected
    assert "élève" in ana.get(f"{path}/replay.csv").text


def test_each_player_is_shown_with_the_spelling_that_they_typed(site, ana):
    bob, room = site.player("Bob"), ana.post("/api/v1/rooms", json={"rounds": 1}).json()["code"]
    rooms.enter(site.store, room, bob.id)
    with site.store.transaction() as transaction:
        while claim_grid(transaction, 4, by="the test"):
            pass
    stock_grid(site.store, "ELEV/COTE/XXXX/XXXX")
    round_id = rooms.start(site.store, room, ana.id, 90_000)
    play(site.store, round_id, {ana.id: ["Élève", "côte"], bob.id: ["eleve", "COTE"]})
    own, usual = ["élève", "côte"], ["élevé", "côté"]

    path = f"/api/v1/rounds/{round_id}"
    assert [displays(each["words"]) for each in bob.get(path).json()["results"]] == [own, usual]
    assert [step["display"] for step in bob.get(f"{path}/replay").json()["steps"]] == own + usual
    [match] = bob.get(f"/api/v1/rooms/{room}/words").json()["rounds"]
    assert match["found"] == {ana.id: own, bob.id: usual}
    site.store.clock.advance(90_000)
    awards = bob.get(f"/api/v1/rooms/{room}/standings").json()["awards"]
    assert (awards[0]["player_id"], awards[0]["word"]) == (ana.id, "élève")
    assert displays(ana.get("/api/v1/me/profile").json()["best_words"]) == own
    assert [*round_differences(site.store, round_id), *table_differences(site.store)] == []


def test_homework_hides_all_that_fit_and_keeps_the_rest_for_its_creator(site, ana):
    small, large = (
        ana.post("/api/v1/challenges", json={"words": WEEK, "size": size}).json() for size in (4, 5)
    )
    rest = without_room(small)
    assert len(without_room(large)) < len(rest) < len(WEEK) - 2
    path = f"/api/v1/challenges/{small['code']}"
    page = ana.get(path).json()
    assert (page["left_over"], page["asked_count"]) == (rest, len(WEEK) - len(rest))
    assert site.player().get(path).json()["left_over"] == []
    attempt = ana.post("/api/v1/rounds", json={"mode": "challenge", "code": large["code"]}).json()
    assert (len(attempt["grid"].split("/")), attempt["listed"]) == (5, [])


def test_training_keeps_the_whole_list_and_tells_what_found_no_room(ana):
    round_ = ana.post("/api/v1/rounds", json={"mode": "training", "words": WEEK}).json()
    assert round_["listed"] == WEEK
    assert list(WordList(WEEK).left_over(round_["asked_words"])) == without_room(round_) != []


class Match:
    def __init__(self, site, host, words, **options):
        self.store, self.host = site.store, host
        self.code = host.post("/api/v1/rooms", json=options).json()["code"]
        rooms.configure(self.store, self.code, host.id, RoomChanges(words=tuple(words)))

    def next_round(self):
        """The keys that it hid."""
        round_id = rooms.start(self.store, self.code, self.host.id, 90_000)
        self.store.clock.advance(90_000)
        return round_start(self.store, round_id).occasion.words


def test_a_match_spreads_its_list_over_its_rounds(site, ana):
    match = Match(site, ana, WEEK, rounds=3)
    hidden = [match.next_round() for _ in range(3)]
    assert list(map(len, hidden)) == [3, 3, 2]
    assert sorted(key for keys in hidden for key in keys) == sorted(WordList(WEEK))
    assert "fenêtre" in str(ana.get("/api/v1/me/export").json()["rooms"])


def test_what_a_match_had_no_room_for_waits_for_the_next_and_never_stops_it(site, ana):
    match = Match(site, ana, ["anticonstitutionnel", "chat", "lune"], rounds=3)
    assert [match.next_round() for _ in range(3)] == [("CHAT",), ("LUNE",), ()]
    rooms.change(site.store, match.code, ana.id, new_match)
    rooms.configure(site.store, match.code, ana.id, RoomChanges({"size": 5}))
    assert match.next_round() == ("ANTICONSTITUTIONNEL",)
    assert load_room(site.store, match.code).words_to_hide == ()
