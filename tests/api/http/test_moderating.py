"""Fair play as players, hosts and moderators meet it."""

import pytest

from domain.room.decide import RoomChanges
from infra.commands import rooms
from infra.commands.admin import Admin
from tests.support.app import LocalPlayer, local_site
from tests.support.runs import (
    LENGTH,
    arena_round,
    closed_arena_round,
    modest,
    pasted,
    send,
    with_peeks,
)
from tests.support.store import stock_grid
from tests.support.visitor import code

DAY = 86_400_000


@pytest.fixture
def site(tmp_path, database_url):
    with local_site(tmp_path, database_url, ops_token="sesame") as site:
        site.moderator = site.visitor(Admin(site.store, "test").add_moderator("Inès"))
        yield site


@pytest.fixture
def cast(site):
    return [site.player(name) for name in ("Ana", "Bob", "Eve")]


def read(visitor, path):
    answer = visitor.get(f"/api/v1/{path}")
    assert answer.ok, answer.text
    return answer.json()


def ids(rows):
    return [row["player_id"] for row in rows]


def queue(site):
    return read(site.moderator, "ops/cases")["cases"]


def decide(site, player, action, note=""):
    body = {"action": action, "note": note}
    answer = site.moderator.post(f"/api/v1/ops/players/{player.id}/decisions", json=body)
    assert answer.ok, answer.text
    return answer.json()


def undo(site, player, number=None):
    number = number or read(site.moderator, f"ops/players/{player.id}")["undoable"]
    return site.moderator.post(f"/api/v1/ops/players/{player.id}/undo", json={"number": number})


def report(by, player, reason="cheating", **more):
    return by.post("/api/v1/reports", json={"player_id": player.id, "reason": reason} | more)


def play_alone(site, player, words, **wish):
    round_ = player.post("/api/v1/rounds", json=wish).json()
    return send(site.store, round_["round_id"], {player.id: words(grid=round_["grid"])})


def public_view(site, round_id):
    paths = ["", "/replay", "/overview", "/standings", "/results.csv"]
    lists = ["arena/rounds", "rankings/day", "rankings/week", "rankings/all", "rankings/rating"]
    pages = [*(f"rounds/{round_id}{path}" for path in paths), *lists]
    return " ".join(site.get(f"/api/v1/{page}").text for page in pages)


def test_a_solvers_run_is_held_explained_reviewed_and_given_back(site, cast):
    ana, _, eve = cast
    round_id = arena_round(site.store, {ana.id: modest(), eve.id: pasted()})
    assert eve.id not in public_view(site, round_id)
    assert read(ana, f"rounds/{round_id}")["held"] is None
    own = read(eve, f"rounds/{round_id}")
    assert (ids(own["results"]), own["me"], own["held"]["review"]) == ([ana.id], None, "possible")
    assert own["held"]["reasons"][0].startswith("T")
    assert eve.get(f"/api/v1/rounds/{round_id}/coach").ok

    assert code(ana.post("/api/v1/me/review")) == (409, "nothing_to_review")
    assert [eve.post("/api/v1/me/review").status_code for _ in range(2)] == [204, 204]
    assert read(eve, f"rounds/{round_id}")["held"]["review"] == "asked"
    [case] = queue(site)
    assert (case["player_id"], case["review_asked"], case["reports"]) == (eve.id, True, 0)
    steps = read(site.moderator, f"ops/players/{eve.id}/rounds/{round_id}")["steps"]
    assert [step["key"] for step in steps] == pasted()
    assert case["evidence"][0]["at"] in [step["at"] for step in steps]
    assert case["evidence"][0]["elapsed"] == case["evidence"][0]["at"] - own["starts_at"]
    [listed] = read(site.moderator, f"ops/players/{eve.id}/rounds")["rounds"]
    assert (listed["held"], listed["words"], listed["evidence"]) == (True, 60, case["evidence"])

    assert decide(site, eve, "clear")["recounts_left"] == 1
    own = read(eve, f"rounds/{round_id}")
    assert (ids(own["results"]), own["held"], queue(site)) == ([eve.id, ana.id], None, [])
    assert undo(site, eve).json()["case"] == case
    assert eve.id not in public_view(site, round_id)


def test_a_declared_bot_is_not_concerned_and_review_only_opens_a_case(tmp_path):
    with local_site(tmp_path, ops_token="sesame", fair_play="review") as site:
        eve, site.moderator = site.player(), site.visitor("sesame")
        bot = LocalPlayer(site, site.post("/api/v1/players", json={"bot": True}).json())
        assert ids(site.settled(arena_round(site.store, {bot.id: pasted()}))["results"]) == [bot.id]
        for _ in range(3):
            round_id = closed_arena_round(site.store, {eve.id: pasted()})
            assert read(eve, f"rounds/{round_id}")["me"]["rank"] == 1
        assert [(each["player_id"], each["set_aside"]) for each in queue(site)] == [(eve.id, False)]


def test_a_held_daily_is_in_no_ranking_and_its_player_and_moderators_still_see_its_words(
    site, cast
):
    eve = cast[2]
    round_id = play_alone(site, eve, pasted, mode="daily")
    own = read(eve, f"rounds/{round_id}")
    assert own["held"]["reasons"]
    assert read(site, f"daily/{own['day']}/ranking")["ranking"] == []
    assert len(read(eve, f"rounds/{round_id}/replay")["steps"]) == 60
    assert len(read(site.moderator, f"ops/players/{eve.id}/rounds/{round_id}")["steps"]) == 60
    site.store.clock.advance(2 * DAY)
    assert read(site, f"rounds/{round_id}/replay?key={own['share_key']}")["steps"] == []


def test_three_held_rounds_set_a_player_aside_until_they_are_cleared(site, cast):
    eve = cast[2]
    honest = arena_round(site.store, {eve.id: modest()})
    for _ in range(3):
        assert read(eve, "me/fair-play")["set_aside"] is None
        arena_round(site.store, {eve.id: pasted()})
    told = read(eve, "me/fair-play")
    assert ("Trois" in told["set_aside"]["reasons"][0], len(told["held_rounds"])) == (True, 3)
    assert eve.id not in public_view(site, honest)
    assert [(each["player_id"], each["set_aside"]) for each in queue(site)] == [(eve.id, True)]
    assert read(site.visitor("sesame"), "ops/audit")["entries"][0]["actor"] == "fair play"
    decide(site, eve, "clear")
    assert read(site, "rankings/all")["ranking"][0]["rounds"] == 4


def test_peeks_add_up_to_a_case_and_a_cleared_one_starts_afresh(site, cast):
    ana, _, eve = cast
    for _ in range(8):
        round_id = arena_round(site.store, {ana.id: modest(15), eve.id: with_peeks()})
        assert len(site.settled(round_id)["results"]) == 2
    [case] = queue(site)
    assert (case["player_id"], case["evidence"][0]["kind"]) == (eve.id, "longest")
    decide(site, eve, "clear")
    arena_round(site.store, {eve.id: with_peeks()})
    assert queue(site) == []


def test_a_player_who_is_set_aside_sees_their_own_scores_and_nobody_else_does(site, cast):
    ana, bob, eve = cast
    daily = play_alone(site, eve, modest, mode="daily")
    for _ in range(5):
        past = arena_round(site.store, {ana.id: modest(3), eve.id: modest(6)})

    def own_view():
        profile, today = read(eve, "me/profile"), read(eve, "daily")
        modes = {name: each | {"wins": 0} for name, each in profile["modes"].items()}
        return read(eve, "me/history"), modes, profile["trend"], today["attempt"], today["streak"]

    before, rating = own_view(), read(ana, f"players/{ana.id}")["rating"]["value"]
    decide(site, eve, "set_aside")
    assert own_view() == before
    assert read(ana, f"players/{ana.id}")["rating"]["value"] > rating
    later = closed_arena_round(site.store, {ana.id: modest(3), eve.id: modest(6)})
    for round_id in (past, later):
        assert eve.id not in public_view(site, round_id)
        own = read(eve, f"rounds/{round_id}")
        assert (own["me"]["rank"], len(own["me"]["words"]), own["held"]) == (1, 6, None)
        assert own["set_aside"]["review"] == "possible"
    assert read(site, f"daily/{read(eve, f'rounds/{daily}')['day']}/ranking")["players"] == 0
    race = bob.post("/api/v1/rounds", json={"mode": "ghost", "round_id": past}).json()
    assert ids(read(bob, f"rounds/{race['round_id']}/ghosts")["ghosts"]) == [ana.id]
    assert len(read(eve, "me/export")["rounds"]) == 7


def test_a_banned_player_keeps_their_rounds_and_leaves_the_rankings(site, cast):
    ana, _, eve = cast
    for _ in range(5):
        round_id = arena_round(site.store, {ana.id: modest(3), eve.id: modest(6)})

    def rankings():
        pages = [read(site, f"rankings/{each}") for each in ("week", "rating")]
        return [[(row["player_id"], row["rank"]) for row in page["ranking"]] for page in pages]

    decide(site, eve, "ban")
    assert rankings() == [[(ana.id, 1)]] * 2
    assert ids(site.settled(round_id)["results"]) == [eve.id, ana.id]
    assert code(eve.get("/api/v1/me")) == (403, "banned")
    undo(site, eve)
    assert rankings() == [[(eve.id, 1), (ana.id, 2)]] * 2


def test_a_name_is_replaced_everywhere_locked_and_given_back(site, cast):
    ana, bob, eve = cast
    room = rooms.open_room(site.store, ana.id, RoomChanges())
    rooms.enter(site.store, room, eve.id, nickname="Évita")
    report(bob, eve, "name")
    before = read(site.moderator, f"ops/players/{eve.id}")
    page = decide(site, eve, "rename", " Pseudo blessant. ")
    assert (before["names"], page["names"], page["case"]) == (["Évita"], [], None)
    [decision] = page["decisions"]
    told = decision["by"], decision["note"], decision["former_names"]
    assert told == ("Inès", "Pseudo blessant.", ["Eve", "Évita"])
    assert code(eve.patch("/api/v1/me", json={"nickname": "Zoé"})) == (400, "bad_nickname")
    assert rooms.enter(site.store, room, eve.id, nickname="Zoé") == "name_locked"
    assert decide(site, eve, "rename")["nickname"] == page["nickname"] != "Eve"

    assert undo(site, eve).json() | {"decisions": []} == before
    assert eve.patch("/api/v1/me", json={"nickname": "Evita"}).ok
    log = read(site.visitor("sesame"), "ops/audit")["entries"]
    assert {(each["actor"], each["action"]) for each in log if each["subject"] == eve.id} == {
        ("moderator Inès", "rename"),
        ("moderator Inès", "undo"),
    }
    assert "blessant" not in str(log)


def test_decisions_are_undone_from_the_latest(site, cast):
    eve = cast[2]
    decide(site, eve, "set_aside")
    assert "unban" in decide(site, eve, "ban")["actions"]
    assert code(undo(site, eve, 1)) == (409, "overruled")
    assert [undo(site, eve, number).json()["undoable"] for number in (2, 2, 1)] == [1, 1, None]


def test_reports_only_open_a_case_count_once_and_weigh_by_their_authors_past(site, cast):
    ana, bob, eve = cast
    round_id = arena_round(site.store, {eve.id: modest()})
    assert code(report(ana, ana)) == (400, "bad_request")
    assert code(report(ana, bob, round_id=round_id)) == (404, "unknown_player")
    for reason in ("cheating", "cheating", "name"):
        assert report(ana, eve, reason, round_id=round_id).status_code == 201
    [case] = queue(site)
    assert (case["reports"], case["reported_for"], case["evidence"]) == (
        1,
        ["cheating", "name"],
        [],
    )
    assert ids(site.settled(round_id)["results"]) == [eve.id]
    decide(site, eve, "set_aside")

    first, second, solver = (site.player() for _ in range(3))
    report(bob, first)
    site.store.clock.advance(1_000)
    report(ana, second)
    arena_round(site.store, {solver.id: pasted()})
    assert ids(queue(site)) == [solver.id, second.id, first.id]
    status = read(site.visitor("sesame"), "ops/overview")
    assert status["cases"] == {"waiting": 3, "oldest_at": site.store.clock.now() - 116_000}
    assert "chasse_oldest_case_seconds 116.0" in site.visitor("sesame").get("/metrics").text
    decide(site, first, "clear")
    assert report(bob, first).ok
    assert first.id not in ids(queue(site))
    assert [report(bob, eve).status_code for _ in range(9)] == [201] * 8 + [429]


def test_the_export_has_what_is_kept_and_erasure_takes_reports_and_notes(site, cast):
    ana, bob, eve = cast
    round_id = arena_round(site.store, {eve.id: pasted()})
    report(ana, eve), report(eve, bob, "name")
    decide(site, eve, "uphold", "Solveur évident.")
    export = eve.get("/api/v1/me/export")
    kept = export.json()["fair_play"]
    assert (kept["decisions"][0]["note"], list(kept["seen_in_rounds"])) == (
        "Solveur évident.",
        [round_id],
    )
    assert (len(kept["reports_received"]), ids(kept["reports_made"])) == (1, [bob.id])
    assert [each in export.text for each in ("RunHeld", ana.id, "Inès")] == [True, False, False]

    eve.delete("/api/v1/me")
    page = decide(site, eve, "set_aside", "Même effacée.")
    assert (page["erased"], page["set_aside"], page["reports"], queue(site)) == (True, True, [], [])
    assert [each["note"] for each in page["decisions"]] == ["", ""]


def test_a_rooms_host_sees_the_evidence_and_alone_decides(site, cast):
    ana, bob, eve = cast
    room = rooms.open_room(site.store, ana.id, RoomChanges())
    for player in cast:
        rooms.enter(site.store, room, player.id)
    stock_grid(site.store)
    round_id = rooms.start(site.store, room, ana.id, LENGTH)
    grid = read(ana, f"rounds/{round_id}")["grid"]
    assert read(ana, f"rounds/{round_id}/evidence") == {"players": []}
    send(site.store, round_id, {bob.id: modest(grid=grid), eve.id: pasted(grid)})
    ruling = f"/api/v1/rounds/{round_id}/disqualified/{eve.id}"

    def first():
        return read(ana, f"rounds/{round_id}")["results"][0]["player_id"]

    assert (first(), queue(site)) == (eve.id, [])
    [suspect] = read(ana, f"rounds/{round_id}/evidence")["players"]
    assert (suspect["player_id"], suspect["evidence"][0]["round_id"]) == (eve.id, round_id)
    for refused in (bob.get(f"/api/v1/rounds/{round_id}/evidence"), bob.put(ruling)):
        assert code(refused) == (403, "not_the_creator")
    assert code(site.moderator.get(f"/api/v1/ops/players/{eve.id}/rounds/{round_id}")) == (
        403,
        "secret",
    )
    ana.put(ruling)
    assert (first(), read(eve, f"rounds/{round_id}")["disqualified"]) == (bob.id, True)
    assert read(ana, f"rounds/{round_id}/evidence")["players"][0]["disqualified"]
    ana.delete(ruling)
    assert first() == eve.id
    Admin(site.store, "test").disqualify(round_id, eve.id)
    ana.put(ruling), ana.delete(ruling)
    assert first() == bob.id, "a host cannot undo what the operator did"


def test_so_does_the_creator_of_a_shared_grid_once_they_have_played_it(site, cast):
    ana, _, eve = cast
    shared = ana.post("/api/v1/challenges", json={}).json()["code"]
    play_alone(site, eve, pasted, mode="challenge", code=shared)
    assert code(ana.get(f"/api/v1/challenges/{shared}/evidence")) == (403, "secret")
    play_alone(site, ana, modest, mode="challenge", code=shared)
    assert ids(read(ana, f"challenges/{shared}/evidence")["players"]) == [eve.id]
    assert code(eve.delete(f"/api/v1/challenges/{shared}/players/{ana.id}")) == (
        403,
        "not_the_creator",
    )
    ana.delete(f"/api/v1/challenges/{shared}/players/{eve.id}")
    page = read(ana, f"challenges/{shared}")
    assert (ids(page["ranking"]), ids(page["removed"])) == ([ana.id], [eve.id])
