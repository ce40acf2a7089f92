"""Training on a grid made to order."""

import pytest

from domain.grid import Grid
from domain.orders import Order
from domain.refusals import Refusal
from domain.word_list import WordList
from infra.commands import orders, rooms
from infra.commands.arena import Timetable, advance_arena
from infra.projections.verify import round_differences, table_differences
from infra.queries.challenges import load_challenge
from infra.queries.stock import inventory
from infra.store.rounds import round_start
from lexicon import builder
from lexicon.levels import load_levels
from lexicon.solver import find_paths
from tests.support.store import lexicon, play_solo
from tests.support.visitor import code

LETTERS = "PLAS/OINR/UTEC/EDMI"


@pytest.fixture
def site(site_with_builder):
    return site_with_builder


def train(player, **request):
    return player.post("/api/v1/rounds", json={"mode": "training", **request})


def play(site, player, round_, *words):
    for word in words:
        assert player.submit(round_["round_id"], word)["verdict"] == "accepted"
    site.store.clock.advance(1_000)
    player.post(f"/api/v1/rounds/{round_['round_id']}/finish")


def to_revise(player):
    return {
        each["key"]: each["missed"] for each in player.get("/api/v1/me/revision").json()["words"]
    }


def test_a_list_becomes_a_round_that_records_it_and_takes_nothing_from_the_stock(site, ana):
    round_ = train(ana, words=["Chat; école", "coq"]).json()
    assert round_["asked_words"] == ["CHAT", "ECOLE", "COQ"]
    assert inventory(site.store, target=2).ready == {4: 2, 5: 1}
    play(site, ana, round_, "chat", "école", "coq")
    assert ana.settled(round_["round_id"])["results"][0]["score"] == 4
    assert [
        *round_differences(site.store, round_["round_id"]),
        *table_differences(site.store),
    ] == []


@pytest.mark.parametrize("typed", ["qzzz zzzz zzzz zzzz", '"a";"b";"c";"d";"é"\r\n' * 5])
def test_a_typed_grid_need_not_be_rich_nor_obey_the_q_rule(site, ana, typed):
    round_ = train(ana, grid=typed).json()
    grid = Grid.parse(typed)
    assert round_["grid"] == str(grid)
    assert round_start(site.store, round_["round_id"]).rules.size == grid.size
    play(site, ana, round_)
    assert ana.get(f"/api/v1/rounds/{round_['round_id']}/coach").ok


@pytest.mark.parametrize(
    ("request_", "expected", "told"),
    [
        ({"grid": "ABC"}, (400, "bad_grid"), "en a 3"),
        ({"grid": LETTERS, "size": 5}, (400, "bad_grid"), "a 25 lettres, et celle-ci en a 16"),
        ({"grid": ""}, (400, "bad_grid"), "en a 0"),
        ({"grid": "PLAS/OINR/UTEC/EDM1"}, (400, "bad_grid"), "1"),
        ({"grid": "PLAS/OINRU/TEC/EDMI"}, (400, "bad_grid"), "ligne 2"),
        ({"grid": "PLAS/OINR/QUTEC/EDMI"}, (400, "bad_grid"), "Qu"),
        ({"words": []}, (400, "bad_words"), "au moins un mot"),
        ({"words": ["os", "Lyon"]}, (400, "bad_words"), "Lyon"),
        ({"words": ["anticonstitutionnel"]}, (400, "bad_words"), "5×5"),
        ({"words": ["chat"], "grid": LETTERS}, (400, "bad_request"), "Choisis"),
        ({"mode": "daily", "grid": LETTERS}, (400, "bad_request"), "Ce mode"),
        ({"revise": True}, (409, "nothing_to_revise"), "défi du jour compte dès le lendemain"),
    ],
)
def test_a_bad_order_is_told_why_and_ends_no_round(ana, request_, expected, told):
    under_way = train(ana).json()["round_id"]
    answer = train(ana, **request_)
    assert code(answer) == expected
    assert told in answer.json()["error"]["message"]
    assert ana.get(f"/api/v1/rounds/{under_way}").json()["state"] == "running"


def disguises(text):
    """The grid itself, with another last row, mirrored, and inside a 5×5."""
    rows = Grid.parse(text).rows
    return [
        text,
        "/".join([*rows[:3], "WXYZ"]),
        "/".join(row[::-1] for row in rows),
        "/".join([*(f"{r}Z" for r in rows), "Z" * 5]),
    ]


def test_todays_daily_cannot_be_typed_until_tomorrow(site, ana):
    daily = ana.post("/api/v1/rounds", json={"mode": "daily"}).json()
    play(site, ana, daily)
    assert {code(train(ana, grid=each)) for each in disguises(daily["grid"])} == {(403, "secret")}
    assert to_revise(ana) == {}, "nor does the list of words to revise give any away"
    site.store.clock.advance(86_400_000)
    assert train(ana, grid=daily["grid"]).ok
    assert to_revise(ana)


def test_the_running_arena_round_can_be_neither_typed_nor_built(site, ana, monkeypatch):
    for _ in range(2):
        advance_arena(site.store, Timetable(90_000, 25_000))
    grid = round_start(site.store, site.get("/api/v1/arena").json()["round_id"]).grid
    assert {code(train(ana, grid=each)) for each in disguises(str(grid))} == {(403, "secret")}
    monkeypatch.setattr(builder.Builder, "build", lambda *_: grid)
    assert code(train(ana, words=list(find_paths(lexicon(), grid))[:5])) == (403, "secret")
    site.store.clock.advance(90_000)
    assert train(ana, grid=str(grid)).ok


def test_a_rooms_round_cannot_be_typed_while_it_runs(site, ana):
    room = ana.post("/api/v1/rooms", json={"size": 5}).json()["code"]
    grid = round_start(site.store, rooms.start(site.store, room, ana.id, 90_000)).grid
    corner = "/".join(row[:4] for row in grid.rows[:4])
    assert {code(train(ana, grid=each)) for each in (str(grid), corner)} == {(403, "secret")}
    site.store.clock.advance(90_000)
    assert train(ana, grid=str(grid)).ok


@pytest.mark.parametrize("wish", [{}, {"words": ["lapin"]}], ids=["challenge", "homework"])
def test_a_shared_grid_is_solved_for_nobody_until_its_last_attempt_ends(
    site, ana, bob, wish, monkeypatch
):
    shared = ana.post("/api/v1/challenges", json={"days": 1} | wish).json()["code"]
    grid = load_challenge(site.store, shared).opened.grid
    assert {code(train(bob, grid=each)) for each in disguises(str(grid))} == {(403, "secret")}
    monkeypatch.setattr(builder.Builder, "build", lambda *_: grid)
    word = next(key for key in find_paths(lexicon(), grid) if lexicon()[key].common)
    for route in ("worksheets", "challenges"):
        assert code(bob.post(f"/api/v1/{route}", json={"words": [word]})) == (403, "secret")

    site.store.clock.advance(86_400_000 - 1)
    assert bob.post("/api/v1/rounds", json={"mode": "challenge", "code": shared}).ok
    site.store.clock.advance(60_000)
    assert code(train(ana, grid=str(grid))) == (403, "secret")
    site.store.clock.advance(30_000)
    assert train(ana, grid=str(grid)).ok


def test_a_level_of_the_journey_cannot_be_typed_but_a_grid_that_is_being_raced_can(site, ana, bob):
    assert code(train(ana, grid=str(load_levels()[0].grid))) == (403, "secret")
    daily = play_solo(ana, 1, mode="daily")
    site.store.clock.advance(86_400_000)
    assert bob.post("/api/v1/rounds", json={"mode": "ghost", "day": daily["day"]}).ok
    assert train(ana, grid=daily["grid"]).ok


def test_an_export_holds_the_grid_that_was_typed_and_the_words_that_were_asked_for(site, ana):
    play(site, ana, typed := train(ana, grid=LETTERS).json(), "planète")
    built = train(ana, words=["chat, école"]).json()
    exported = {each["round_id"]: each for each in ana.get("/api/v1/me/export").json()["rounds"]}
    assert exported[typed["round_id"]]["grid"] == LETTERS
    assert exported[built["round_id"]]["asked_words"] == ["CHAT", "ECOLE"]


def test_the_words_hidden_in_a_challenge_are_in_the_export_of_its_creator_alone(site, ana):
    bob = site.player("Bob")
    shared = ana.post("/api/v1/challenges", json={"words": ["chat"]}).json()["code"]
    assert bob.post("/api/v1/rounds", json={"mode": "challenge", "code": shared}).ok
    exports = [each.get("/api/v1/me/export").json() for each in (ana, bob)]
    assert [each["challenges"] for each in exports] == [[shared], [shared]]
    assert [each["words_hidden_in_challenges"] for each in exports] == [{shared: ["CHAT"]}, {}]
    assert "CHAT" not in str(exports[1]["rounds"])


def test_a_revision_grid_holds_missed_words_which_leave_the_list_once_found(site, ana):
    for _ in range(2):
        play(site, ana, train(ana, grid=LETTERS).json(), "planète")
    listed = to_revise(ana)
    assert len(listed) == 12
    assert set(listed.values()) == {2}
    assert all(lexicon()[key].common and key != "PLANETE" for key in listed)
    assert len(ana.get("/api/v1/me/export").json()["words_to_revise"]) == 12

    round_ = train(ana, revise=True).json()
    learned, *others = round_["asked_words"]
    assert round_["revision"]
    assert others
    assert {learned, *others} <= listed.keys()
    assert ana.submit(round_["round_id"], learned)["verdict"] == "accepted"
    assert learned not in to_revise(ana)
    play(site, ana, round_)
    after = to_revise(ana)
    assert learned not in after
    assert {key for key, missed in after.items() if missed == 3} == set(others)


def test_orders_are_rate_limited_and_dealt_grids_are_not_held_up(ana):
    answers = [train(ana, grid="Z" * 16) for _ in range(21)]
    assert all(answer.ok for answer in answers[:20])
    assert code(answers[20]) == (429, "too_many_orders")
    assert train(ana).ok


def test_with_no_worker_a_request_gives_up_and_only_so_many_wait(site, ana, monkeypatch):
    monkeypatch.setattr(orders, "sleep", lambda _seconds: None)
    monkeypatch.setattr(orders, "MOST_WAITING", 1)
    assert code(train(ana, words=["chat"])) == (503, "busy")
    assert orders.order_grid(site.store, Order(4, WordList(["lune"]))) is Refusal.ORDERS_WAIT
    assert len(orders.orders_to_fill(site.store)) == 1
    site.store.clock.advance(orders.LONGEST_WAIT)
    assert orders.orders_to_fill(site.store) == []
