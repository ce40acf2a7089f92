import pytest

from domain.grid import Grid
from domain.occasions import InArena, InRoom
from domain.room.decide import RoomChanges
from domain.rules import Rules
from domain.scoring import SCALE
from domain.solution import Deal
from infra.commands.rooms import open_room
from infra.commands.rounds import start_round
from infra.commands.settlement import settle_round
from tests.support import runs
from tests.support.app import local_site
from tests.support.clock import DAY, StoppedClock
from tests.support.past_rounds import record
from tests.support.store import ARENA_RULES, play, play_solo, stock_grid
from tests.support.visitor import code


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faces")
    with local_site(folder, clock=StoppedClock(), signups_per_minute=10_000) as site:
        yield site


def start_on_the_grid(store, rules, occasion, players=()):
    """Whatever else is in stock."""
    deal = Deal(stock_grid(store, runs.GRID), Grid.parse(runs.GRID), SCALE)
    with store.transaction() as transaction:
        return start_round(transaction, rules, occasion, players, deal).round_id


def facing(visitor, round_id, player, rival, **query):
    query |= {"player": player, "rival": rival}
    return visitor.get(f"/api/v1/rounds/{round_id}/face-to-face", params=query)


def unmatched(answer):
    return [
        [step["display"] for step in side["steps"] if step["index"] in side["unmatched"]]
        for side in answer.json()["sides"]
    ]


def race(player, round_id, rival):
    return player.post(
        "/api/v1/rounds", json={"mode": "ghost", "round_id": round_id, "rival": rival}
    )


def ghosts(player, started):
    field = player.get(f"/api/v1/rounds/{started.json()['round_id']}/ghosts").json()
    return [(each["nickname"], each["score"]) for each in field["ghosts"]], field["scores"]


@pytest.fixture
def arena(site, ana, bob):
    script = [(1, ana.id, "rite"), (2, ana.id, "zzz"), (3, bob.id, "rital"), (4, bob.id, "rite")]
    script += [(5, bob.id, "rites"), (30, bob.id, "reste"), (31, bob.id, "restes")]
    script += [(32, bob.id, "rester"), (40, ana.id, "lait"), (41, ana.id, "tri")]
    return record(
        site.store, start_on_the_grid(site.store, ARENA_RULES, InArena()), script, closed_after=90
    )


def test_anyone_sets_two_players_of_the_arena_side_by_side_and_reads_no_slur(site, ana, bob, arena):
    answer = facing(site, arena, ana.id, bob.id)
    assert unmatched(answer) == [["tri"], ["*****", "rites", "reste", "restes", "rester"]]
    assert [(each["cause"], each["points"]) for each in answer.json()["reasons"]] == [
        ("silence", [13, 0]),
        ("chain", [8, 0]),
        ("long_words", [6, 0]),
    ]
    assert "rital" not in answer.text.lower()
    assert "zzz" not in facing(ana, arena, ana.id, bob.id).text.lower()
    assert code(facing(site, arena, ana.id, ana.id)) == (400, "bad_request")
    assert code(facing(site, arena, ana.id, "\0")) == (404, "unknown_player")


def test_a_followed_player_has_highlights_and_chains_of_their_own(site, ana, bob, arena):
    def close_up(who):
        return site.get(f"/api/v1/rounds/{arena}/players/{who}").json()

    assert {each["step"]["nickname"] for each in close_up(ana.id)["highlights"]} == {"Ana"}
    assert close_up(bob.id)["chains"] == [
        {"stem": "RITE", "steps": [3, 4]},
        {"stem": "RESTE", "steps": [5, 6, 7]},
    ]
    kinds = {each["kind"]: each["step"]["key"] for each in close_up(bob.id)["highlights"]}
    assert (kinds["chain"], kinds["longest"]) == ("RESTER", "RESTES")
    assert close_up("nobody") == {"highlights": [], "chains": []}


def test_one_player_is_raced_alone_and_faced_again_after_the_race(ana, bob, arena):
    started = race(ana, arena, bob.id)
    assert (started.json()["rival"], started.json()["hares"]) == (bob.id, [])
    assert ghosts(ana, started) == ([("Bob", 13)], [[13, 1]])
    rerun = started.json()["round_id"]
    assert code(facing(ana, rerun, ana.id, bob.id)) == (403, "secret")
    ana.submit(rerun, "rester")
    ana.post(f"/api/v1/rounds/{rerun}/finish")
    assert unmatched(facing(ana, rerun, ana.id, ana.id)) == [["rester"], ["rite", "tri"]]
    first_step = facing(ana, rerun, ana.id, bob.id).json()["sides"][1]["steps"][0]
    assert first_step["at"] == started.json()["starts_at"] + 3_000
    assert code(facing(bob, rerun, ana.id, bob.id)) == (403, "secret")
    assert code(race(ana, arena, "nobody")) == (403, "no_ghosts")


def test_a_hare_is_faced_and_raced_as_a_hare(site, ana, arena):
    hare = site.get(f"/api/v1/rounds/{arena}").json()["hares"][3]
    side = facing(site, arena, ana.id, "Zéphyr").json()["sides"][1]
    assert (side["nickname"], side["hare"], side["score"]) == ("Zéphyr", True, hare["score"])
    started = race(ana, arena, "Zéphyr")
    assert (started.json()["hares"], ghosts(ana, started)) == ([hare], ([], []))


def test_a_held_run_is_faced_by_its_own_player_alone(site, ana, bob):
    round_id = runs.arena_round(site.store, {ana.id: runs.modest(), bob.id: runs.pasted()})
    assert code(facing(ana, round_id, ana.id, bob.id)) == (404, "unknown_player")
    assert (
        code(race(ana, round_id, bob.id)) == code(race(bob, round_id, bob.id)) == (403, "no_ghosts")
    )
    assert facing(bob, round_id, bob.id, ana.id).json()["sides"][0]["score"] > 60


def test_an_erased_rival_keeps_no_name(ana, bob, arena):
    assert bob.delete("/api/v1/me").ok
    answer = facing(ana, arena, ana.id, bob.id)
    assert (answer.status_code, "Bob" in answer.text) == (200, False)


def in_a_room(site, host, guest, rules):
    room = InRoom(open_room(site.store, host.id, RoomChanges()))
    round_id = start_on_the_grid(site.store, rules, room, [host.id, guest.id])
    play(site.store, round_id, {host.id: ["rite", "tri"], guest.id: ["rite", "rester"]})
    settle_round(site.store, round_id)
    return round_id


def test_a_room_keeps_its_face_to_face_and_its_ghosts_to_itself(site, ana, bob):
    round_id, eve = in_a_room(site, ana, bob, Rules("room", 4, 90_000, classic=True)), site.player()
    answer = facing(ana, round_id, ana.id, bob.id).json()
    assert [step["points"] for step in answer["sides"][1]["steps"]] == [1, 3, -1]
    assert ([side["score"] for side in answer["sides"]], answer["can_race"]) == ([1, 3], True)
    started = race(ana, round_id, bob.id)
    assert ghosts(ana, started) == ([("Bob", 4)], [[4, 1]])

    key = ana.get(f"/api/v1/rounds/{round_id}").json()["share_key"]
    assert code(facing(eve, round_id, ana.id, bob.id)) == (403, "secret")
    assert facing(eve, round_id, ana.id, bob.id, key=key).json()["can_race"] is False
    assert code(race(eve, round_id, bob.id)) == (403, "no_ghosts")

    assert ana.request("PUT", f"/api/v1/rounds/{round_id}/disqualified/{bob.id}").ok
    assert code(facing(ana, round_id, ana.id, bob.id)) == (404, "unknown_player")
    assert ghosts(ana, started) == ([], [])


def test_a_long_round_is_not_raced(site, ana, bob):
    round_id = in_a_room(site, ana, bob, Rules("room", 4, 180_000))
    assert code(race(ana, round_id, bob.id)) == (403, "no_ghosts")


def test_a_shared_grid_is_faced_by_those_who_played_and_raced_once_it_ends(site, ana, bob):
    link = ana.post("/api/v1/challenges", json={"days": 1}).json()
    attempt = {"mode": "challenge", "code": link["code"]}
    anas = play_solo(ana, 1, **attempt)["round_id"]
    assert code(facing(bob, anas, ana.id, "Pompon")) == (403, "secret")
    bobs = play_solo(bob, 2, **attempt)["round_id"]
    answer = facing(ana, anas, ana.id, bob.id)
    assert [len(words) for words in unmatched(answer)] == [0, 1]
    assert (answer.json()["sides"][1]["round_id"], answer.json()["can_race"]) == (bobs, False)
    assert code(race(ana, bobs, bob.id)) == (403, "no_ghosts")
    site.store.clock.advance(2 * DAY)
    assert race(ana, bobs, bob.id).status_code == 201


def test_a_pupil_reads_no_hares_word_before_the_deadline(site_with_builder):
    teacher, pupil = site_with_builder.player(), site_with_builder.player()
    link = teacher.post("/api/v1/challenges", json={"words": ["mouton"]}).json()
    round_id = play_solo(pupil, 1, mode="challenge", code=link["code"])["round_id"]
    assert code(facing(pupil, round_id, pupil.id, "Pompon")) == (403, "secret")
